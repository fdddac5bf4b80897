import { CommanderError } from 'commander';
import { codeOf, type Detailed, InputError, messageOf } from '../errors.js';
import { cleanText } from '../text.js';
import { makeProgram } from './program.js';

function statusFor(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  // commander has already printed the help.
  if (error instanceof CommanderError && error.code === 'commander.help') return 2;
  const isUnknown = error instanceof CommanderError && error.code !== 'commander.invalidArgument';
  const message = cleanText(messageOf(error)).replace(/^error: /, '');
  process.stderr.write(`go-boom: ${message}${isUnknown ? ' (see go-boom --help)' : ''}\n`);
  for (const line of (error as Detailed | undefined)?.details ?? [])
    process.stderr.write(`  ${cleanText(line)}\n`);
  return error instanceof CommanderError || error instanceof InputError ? 2 : 1;
}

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

try {
  await makeProgram().parseAsync();
} catch (error) {
  process.exitCode = statusFor(error);
}
