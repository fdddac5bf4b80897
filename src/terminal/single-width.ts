/** A colour or style code. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point.
export const SGR = /\x1b\[[\d;]*m/g;

// Latin letters, box drawing, blocks and the few symbols that the screens use.
const NOT_NARROW = /[^ -~\xa0-\xac\xae-\u017f…•←-↓─-■▲▸▼◂★☆♛♠♣♥♦✓√►◄]/;

/** Whether every terminal gives each character of this text exactly one column. */
export const isSingleWidth = (text: string): boolean => !NOT_NARROW.test(text);

/** The width of text, colour codes aside, where that is simply its length. Measuring it properly is far slower. */
export function narrowWidth(text: string): number | undefined {
  const bare = text.includes('\x1b') ? text.replace(SGR, '') : text;
  return isSingleWidth(bare) ? bare.length : undefined;
}
