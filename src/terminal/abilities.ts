import { WriteStream } from 'node:tty';

const term = (): string => process.env.TERM ?? '';

const understandsEscapes = (): boolean => Boolean(process.stdout.isTTY) && term() !== 'dumb';

export const isFullScreenPossible = (): boolean => Boolean(process.stdin.isTTY) && understandsEscapes();

/** Node's own list gives these no colour, or too few. */
const HAS_256_COLOURS = /256col|direct|truecolor|^(alacritty|contour|foot|rio|tmux|wezterm)|ghostty|kitty/;
const HAS_NO_COLOUR = /^$|^vt\d|-(m|mono)$/;

/** A level for chalk, whose own detection ignores NO_COLOR and gives up when CI is set. */
export function colourLevel(): 0 | 1 | 2 {
  const { CI: _ignored, NO_COLOR, ...env } = process.env;
  if (NO_COLOR || !(understandsEscapes() || env.FORCE_COLOR)) return 0;
  // A pipe lacks this method, which reads only the environment.
  const depth = WriteStream.prototype.getColorDepth(env);
  const isForced = env.FORCE_COLOR !== undefined || env.NODE_DISABLE_COLORS !== undefined;
  if (depth >= 8 || (!isForced && HAS_256_COLOURS.test(term()))) return 2;
  return depth >= 4 || (!isForced && !HAS_NO_COLOUR.test(term())) ? 1 : 0;
}

export function canShowSymbols(): boolean {
  // The usual fonts of the Linux console draw every suit as a diamond.
  if (process.stdout.isTTY && /^linux/.test(term())) return false;
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  // Only a locale that names another character set is believed. Windows and most containers name no
  // locale at all, and `en_IN` is UTF-8 without saying so.
  return !/^(C|POSIX)$|\.(?!utf-?8)|^[^.]*@euro/i.test(LC_ALL || LC_CTYPE || LANG || '');
}
