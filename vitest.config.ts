import { configDefaults, defineConfig } from 'vitest/config';
import { PATIENCE_MS } from './tools/player.js';

const SLOW = 'test/**/*.slow.test.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'quick', exclude: [...configDefaults.exclude, SLOW], maxWorkers: 2 } },
      {
        extends: true,
        test: {
          name: 'slow',
          include: [SLOW],
          globalSetup: 'test/support/code-cache.js',
          // One more than the cores that it is tuned for, since many tests wait for a process or a browser.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
        },
      },
    ],
    // These only end a hang. They leave time for a wait to fail first, since it can say what never came.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: PATIENCE_MS } },
    // Node loads the source itself, once for each worker. Through Vite the search runs three times slower.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    setupFiles: 'test/support/typescript.js',
    isolate: false,
    unstubEnvs: true,
    env: {
      // React runs as it does in the built game, which is much the faster.
      NODE_ENV: 'production',
      GO_BOOM_SKIP_FSYNC: '1',
      // No bot is late on a busy machine. `cleanEnvironment` does the same for the processes that tests start.
      GO_BOOM_LOAD_SECONDS: '600',
      GO_BOOM_ANSWER_SECONDS: '600',
    },
  },
});
