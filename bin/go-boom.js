#!/usr/bin/env node
import('../dist/js/main.js').catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  console.error(
    'go-boom: It has not been built yet. In its folder, run: npm ci --include=dev && npm run build',
  );
  process.exitCode = 1;
});
