#!/usr/bin/env node
// An old Node must be able to read this file, so it keeps to old syntax.
// The package.json beside it makes it CommonJS, which Node starts sooner than a module.
// biome-ignore lint/style/useNodejsImportProtocol: an old Node does not know the prefix.
const { existsSync } = require('fs');

const folder = `${__dirname}/..`;

function refuse(reason) {
  console.error(`go-boom: ${reason}`);
  process.exitCode = 1;
}

/** Only a clone has what a build needs. The build's words go to stderr, which leaves the game's own output clean. */
function build() {
  if (!existsSync(`${folder}/tools/build.ts`)) return false;
  const options = { cwd: folder, shell: true, stdio: ['ignore', 2, 2] };
  return require('node:child_process').spawnSync('npm run --silent build', options).status === 0;
}

// No hand can be shown without this, which came with Node 20. A version number would misjudge other runtimes.
if (Array.prototype.toSorted) {
  // A build writes this file after the program and the page, so one that was cut short does not count.
  if (existsSync(`${folder}/dist/NOTICES.txt`) || build()) require('../dist/js/loader.cjs');
  else refuse('It has not been built yet. In its folder, run: npm ci --include=dev && npm run build');
} else {
  refuse(`Node ${process.versions.node} is too old. Install Node 20.19, 22.12, or 24 or later.`);
}
