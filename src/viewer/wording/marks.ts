import {
  CARD_MARKS,
  goodCount,
  type Mark,
  type MarkedCard,
  type MarkedChoice,
  markOf,
} from '../../coach/marks.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid, type Tone } from '../../terminal/style.js';
import type { Phrasing } from '../../words/phrasing.js';
import { capitalised, listed } from '../../words/text.js';

/** A square for pasting elsewhere, a sign for those who cannot tell the colours apart, and how the sign is painted. */
const MARKS: Record<Mark, { square: string; sign: string; tone: Tone; colours: [number, number] }> = {
  good: { square: '🟩', sign: '+', tone: 'good', colours: [PALETTE.black, PALETTE.praise] },
  fair: { square: '🟨', sign: '~', tone: 'fire', colours: [PALETTE.black, PALETTE.flash] },
  poor: { square: '🟥', sign: '×', tone: 'alarm', colours: [PALETTE.white, PALETTE.alarm] },
};

export const MARK_WORDS: Record<MarkedCard['mark'], string> = {
  best: 'best',
  good: 'good',
  fair: 'so-so',
  poor: 'poor',
};

export const signOf = (mark: MarkedCard['mark']): string => (mark === 'best' ? '!' : MARKS[mark].sign);

export const MARKS_KEY = '+ is good, ~ is so-so and × is poor.';

/** A card's mark by its sign and its word, or by as much of those as fits. */
export function markLabel(mark: MarkedCard['mark'], width: number, style: Style): string {
  const [sign, word] = [signOf(mark), MARK_WORDS[mark]];
  const text = [`${sign} ${word}`, word].find((each) => each.length <= width) ?? sign;
  return style[MARKS[mark === 'best' ? 'good' : mark].tone](text);
}

/** The colour of 256 behind a mark. */
export const markColour = (mark: Mark): number => MARKS[mark].colours[1];

/** "Best: the king of hearts. Poor: the two of clubs." */
export const markSentences = (marks: readonly MarkedCard[], voice: Phrasing): string[] =>
  CARD_MARKS.flatMap((kind) => {
    const cards = marks.filter(({ mark }) => mark === kind).map(({ card }) => voice.card(card));
    return cards.length > 0 ? `${capitalised(MARK_WORDS[kind])}: ${listed(cards)}.` : [];
  });

/** "12 of 14". */
export const goodShare = (choices: readonly MarkedChoice[]): string =>
  `${goodCount(choices)} of ${choices.length}`;

export const squaresOf = (choices: readonly MarkedChoice[]): string =>
  choices.map((choice) => MARKS[markOf(choice)].square).join('');

/** A sign for each choice. They are drawn as squares where the width allows. */
export function markLine(
  choices: readonly Pick<MarkedChoice, 'loss'>[],
  width: number,
  style: Style,
): string {
  const margin = 3 * choices.length <= width ? ' ' : '';
  const signs = choices.slice(0, width).map((choice) => {
    const { sign, tone, colours } = MARKS[markOf(choice)];
    const text = margin + sign + margin;
    return style.isSolid ? solid(text, ...colours) : style[tone](text);
  });
  return signs.join('');
}
