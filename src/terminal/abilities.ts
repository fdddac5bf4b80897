const understandsEscapes = (): boolean => Boolean(process.stdout.isTTY) && process.env.TERM !== 'dumb';

export const isFullScreenPossible = (): boolean => Boolean(process.stdin.isTTY) && understandsEscapes();

/** A level for chalk, whose own detection ignores NO_COLOR and gives up when CI is set. */
export function colourLevel(): 0 | 1 | 2 {
  const { CI: _ignored, ...env } = process.env;
  if (env.NO_COLOR || !understandsEscapes()) return 0;
  const depth = process.stdout.getColorDepth(env);
  return depth >= 8 ? 2 : depth >= 4 ? 1 : 0;
}

/** Windows and most containers name no locale at all, and show Unicode well. */
export function isUtf8(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return !locale || /utf-?8/i.test(locale);
}
