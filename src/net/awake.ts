import { spawn } from 'node:child_process';

const WHY = 'Hosting a card game';

/** A command that holds off sleep for as long as it runs, and ends by itself if the game is killed: `cat` when its input closes. */
function inhibitorHere(): string[] {
  if (process.platform === 'darwin') return ['caffeinate', '-di', '-w', String(process.pid)];
  if (process.platform !== 'linux') return [];
  // GNOME goes by its own session's inhibitors, and would blank the screen in spite of systemd's.
  if (/gnome/i.test(process.env.XDG_CURRENT_DESKTOP ?? ''))
    return [
      'gnome-session-inhibit',
      '--inhibit',
      'idle:suspend',
      '--app-id',
      'go-boom',
      '--reason',
      WHY,
      'cat',
    ];
  return ['systemd-inhibit', '--what=idle:sleep', '--who=go-boom', `--why=${WHY}`, 'cat'];
}

/** Keeps this computer awake until the signal fires. `onFailure` is called if the system offers no way, or refuses. */
export function keepAwake(signal: AbortSignal, onFailure: () => void): void {
  const [command, ...words] = inhibitorHere();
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
