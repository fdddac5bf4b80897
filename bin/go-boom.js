#!/usr/bin/env node
// An old Node must be able to read this file, so it keeps to old syntax.
function refuse(reason) {
  console.error(`go-boom: ${reason}`);
  process.exitCode = 1;
}

// No hand can be shown without this, which came with Node 20. A version number would misjudge other runtimes.
if (Array.prototype.toSorted) {
  import('../dist/js/main.js').catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    refuse('It has not been built yet. In its folder, run: npm ci --include=dev && npm run build');
  });
} else {
  refuse(`Node ${process.versions.node} is too old. Install Node 20.19, 22.12, or 24 or later.`);
}
