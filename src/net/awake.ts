import { spawn } from 'node:child_process';

/** Each holds off sleep for as long as it runs, and ends by itself if the game is killed: `cat` when its input closes. */
const INHIBITORS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['caffeinate', '-di', '-w', String(process.pid)],
  linux: ['systemd-inhibit', '--what=idle:sleep', '--who=go-boom', '--why=Hosting a card game', 'cat'],
};

/** Keeps this computer awake until the signal fires. `onFailure` is called if the system offers no way, or refuses. */
export function keepAwake(signal: AbortSignal, onFailure: () => void): void {
  const [command, ...words] = INHIBITORS[process.platform] ?? [];
  if (!command) {
    onFailure();
    return;
  }
  // Detached, so that it cannot ask for a password on the game's terminal.
  const inhibitor = spawn(command, words, { stdio: ['pipe', 'ignore', 'ignore'], detached: true, signal });
  // An error is followed by a close.
  inhibitor.on('error', () => {});
  inhibitor.on('close', () => signal.aborted || onFailure());
}
