#!/usr/bin/env node
// An old Node must be able to read this file, so it keeps to old syntax.
// The package.json beside it makes it CommonJS, which Node starts sooner than a module.
function refuse(reason) {
  console.error(`go-boom: ${reason}`);
  process.exitCode = 1;
}

// No hand can be shown without this, which came with Node 20. A version number would misjudge other runtimes.
if (Array.prototype.toSorted) {
  try {
    require('../dist/js/loader.cjs');
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND') throw error;
    refuse('It has not been built yet. In its folder, run: npm ci --include=dev && npm run build');
  }
} else {
  refuse(`Node ${process.versions.node} is too old. Install Node 20.19, 22.12, or 24 or later.`);
}
