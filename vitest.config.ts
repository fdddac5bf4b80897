import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Tests wait for what the screen shows. The timeout is only there to end a hang.
    testTimeout: 180_000,
    // One more than the cores that it is tuned for, since many tests wait for a process or a disk.
    maxWorkers: 3,
    // Node loads the source itself, once for each worker. Through Vite the search runs three times slower.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    setupFiles: 'test/support/typescript.js',
    isolate: false,
    unstubEnvs: true,
    // React runs as it does in the built game, which is much the faster.
    env: { NODE_ENV: 'production', GO_BOOM_SKIP_FSYNC: '1' },
  },
});
