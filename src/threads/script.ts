/**
 * Where a worker's script is. Workers cannot run from TypeScript on Node 20, so they always come
 * from the build. This file and the built ones both lie two folders below the package's root.
 */
export const workerScript = (name: 'arena' | 'review' | 'module'): URL =>
  new URL(`../../dist/js/${name}-worker.js`, import.meta.url);
