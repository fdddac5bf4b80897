import { defineConfig } from 'vitest/config';

// Tests wait for what the screen shows. The timeout is only there to end a hang.
export default defineConfig({ test: { testTimeout: 180_000, maxWorkers: 2 } });
