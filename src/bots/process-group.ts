/* Starts a process so that neither it nor anything that it starts can outlast the game. */
import { type ChildProcess, spawn } from 'node:child_process';

/** It becomes the command only once it is sent a line, so that the command never runs unguarded. */
const GATE = 'read _ && exec "$@"';
/** Its input ends when the game does, even by SIGKILL, which no handler in the game could answer. */
const GUARD = 'read _; kill -s KILL -- "-$1"';

/** `more` follows the three standard pipes. When the process ends, so does all that it started. */
export function spawnGuarded(command: readonly string[], more: ('pipe' | 'ipc')[] = []): ChildProcess {
  const stdio = ['pipe' as const, 'pipe' as const, 'pipe' as const, ...more];
  // Windows has no process groups, but there Node's children end with it.
  if (process.platform === 'win32') return spawn(command[0], command.slice(1), { stdio });
  // Each leads a group of its own, out of the terminal's, so Ctrl+C is the game's to answer.
  const child = spawn('/bin/sh', ['-c', GATE, 'sh', ...command], { stdio, detached: true });
  if (!child.pid) return child;
  const guard = spawn('/bin/sh', ['-c', GUARD, 'sh', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  guard.on('error', (error) => child.emit('error', error));
  child.on('exit', () => guard.stdin?.destroy());
  if (guard.pid) child.stdin?.write('\n');
  return child;
}
