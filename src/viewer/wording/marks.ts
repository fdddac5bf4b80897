import { goodCount, type Mark, type MarkedChoice, markOf } from '../../coach/marks.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid, type Tone } from '../../terminal/style.js';

/** A square for pasting elsewhere, a sign for those who cannot tell the colours apart, and how the sign is painted. */
const MARKS: Record<Mark, { square: string; sign: string; tone: Tone; colours: [number, number] }> = {
  good: { square: '🟩', sign: '+', tone: 'good', colours: [PALETTE.black, PALETTE.praise] },
  fair: { square: '🟨', sign: '~', tone: 'fire', colours: [PALETTE.black, PALETTE.flash] },
  poor: { square: '🟥', sign: '×', tone: 'alarm', colours: [PALETTE.white, PALETTE.alarm] },
};

export const MARKS_KEY = '+ is a good choice, ~ a small mistake and × a large one.';

/** "12 of 14". */
export const goodShare = (choices: readonly MarkedChoice[]): string =>
  `${goodCount(choices)} of ${choices.length}`;

export const squaresOf = (choices: readonly MarkedChoice[]): string =>
  choices.map((choice) => MARKS[markOf(choice)].square).join('');

/** A sign for each choice. They are drawn as squares where the width allows. */
export function markLine(choices: readonly MarkedChoice[], width: number, style: Style): string {
  const margin = 3 * choices.length <= width ? ' ' : '';
  const signs = choices.slice(0, width).map((choice) => {
    const { sign, tone, colours } = MARKS[markOf(choice)];
    const text = margin + sign + margin;
    return style.isSolid ? solid(text, ...colours) : style[tone](text);
  });
  return signs.join('');
}
