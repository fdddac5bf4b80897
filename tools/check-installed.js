/* Runs before a build, on Node alone, so that a missing tool gets advice and not "command not found". */
import { createRequire } from 'node:module';

try {
  createRequire(import.meta.url).resolve('tsx');
} catch {
  console.error(
    'go-boom is built with its development packages, which are missing. Run: npm ci --include=dev',
  );
  process.exit(1);
}
