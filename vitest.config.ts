import { defineConfig } from 'vitest/config';

// Tests wait for what the screen shows. The timeout is only there to end a hang.
// React runs as it does in the built game, which is much the faster.
export default defineConfig({
  test: { testTimeout: 180_000, maxWorkers: 2, env: { NODE_ENV: 'production' } },
  oxc: { jsx: { development: false } },
});
