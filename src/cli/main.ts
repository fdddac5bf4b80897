import { codeOf } from '../runtime/errors.js';
import { runProgram, statusFor } from './program.js';

// A reader that has seen enough, as in `go-boom watch | head`, is no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : statusFor(error)));
process.stderr.on('error', () => {});
// A worker thread waits for its output to be taken, even when the reader has gone.
process.stderr.on('unpipe', (output) => output.resume());

// The message is written last of all, after the terminal has been given back.
process.on('uncaughtException', (error) => {
  process.on('exit', () => statusFor(error));
  process.exit(1);
});

await runProgram(process.argv.slice(2));
