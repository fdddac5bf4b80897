import { spawn } from 'node:child_process';

const WHY = 'Hosting a card game';

/** ES_CONTINUOUS, ES_DISPLAY_REQUIRED and ES_SYSTEM_REQUIRED. They hold for as long as the thread that set them. */
const WINDOWS_FLAGS = 0x80000003;
const WINDOWS_SCRIPT = [
  `$power = Add-Type -PassThru -Name Power -Namespace GoBoom -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'`,
  `if ($power::SetThreadExecutionState(${WINDOWS_FLAGS})) { Wait-Process -Id ${process.pid} }`,
].join('; ');

/** A command that holds off sleep for as long as it runs, and ends by itself if the game is killed: `cat` when its input closes. */
function inhibitorHere(): string[] {
  if (process.platform === 'darwin') return ['caffeinate', '-di', '-w', String(process.pid)];
  if (process.platform === 'win32')
    return ['powershell.exe', '-NoProfile', '-NonInteractive', '-Command', WINDOWS_SCRIPT];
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
  // Detached, so that it cannot ask for a password on the game's terminal. PowerShell does not run that way.
  const detached = process.platform !== 'win32';
  const inhibitor = spawn(command, words, {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached,
    windowsHide: true,
    signal,
  });
  // An error is followed by a close.
  inhibitor.on('error', () => {});
  inhibitor.on('close', () => signal.aborted || onFailure());
}
