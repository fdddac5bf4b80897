/* A face-up hand, as a fan of small cards. A long one goes on in further lines, each under the last. */

import { type Card, rankOf } from '../../engine/card.js';
import type { Style } from '../../terminal/style.js';
import { range } from '../../viewer/command.js';
import type { Space } from '../layout.js';
import { cardArt, SHORT_CARD, SMALL_CARD } from './cards.js';

interface FanShape {
  /** From the roomiest. The narrowest shows the two digits of a ten, and for an outline its edge. */
  readonly steps: readonly number[];
  /** How much shows of the last card in a line, beyond a step. */
  readonly overhang: number;
  /** How many rows show of a line that another lies on, and how many the last line has more. */
  readonly lineRows: number;
  readonly footRows: number;
}

const SOLID_FAN: FanShape = { steps: [4, 3, 2], overhang: 0, lineRows: 2, footRows: 0 };
const OUTLINE_FAN: FanShape = { steps: [4, 3], overhang: 1, lineRows: 3, footRows: 1 };

const linesFor = (count: number, width: number, step: number, { overhang }: FanShape): number =>
  Math.ceil(count / Math.floor((width - overhang) / step));

/** In the narrowest steps a ten would run into the next rank, so it takes one more column while any is spare. */
export function stepsWithin(cards: readonly Card[], step: number, spare: number): number[] {
  let left = step < 3 ? spare : 0;
  return cards.map((card) => step + Number(rankOf(card) === '10' && left-- > 0));
}

export function rowsForFan(count: number, width: number, isSolid: boolean): number {
  const shape = isSolid ? SOLID_FAN : OUTLINE_FAN;
  const lines = linesFor(count, width, shape.steps[shape.steps.length - 1], shape);
  return Math.max(SHORT_CARD.height, lines * shape.lineRows + shape.footRows);
}

/** There is none where the cards do not fit. While some are `legal`, the rest are dimmed. */
export function fanArt(
  cards: readonly Card[],
  legal: readonly Card[],
  { width, rows }: Space,
  style: Style,
): string[] | undefined {
  const shape = style.isSolid ? SOLID_FAN : OUTLINE_FAN;
  const ways = shape.steps.map((step) => ({ step, lines: linesFor(cards.length, width, step, shape) }));
  // The fewest lines read most like a hand, and of those the roomiest.
  const way = ways.find(({ lines }) => lines === ways[ways.length - 1].lines);
  if (!way || way.lines * shape.lineRows + shape.footRows > rows) return undefined;
  const { step, lines } = way;
  const inLine = Math.ceil(cards.length / lines);
  // Solid cards have no edge, so their lines are parted by a row of felt wherever there is one to spare.
  const gap = style.isSolid && lines * (shape.lineRows + 1) - 1 <= rows ? [''] : [];
  const lastHeight = style.isSolid
    ? lines > 1
      ? shape.lineRows
      : Math.min(SMALL_CARD.height, rows)
    : SMALL_CARD.height;
  return range(0, lines - 1).flatMap((line) => {
    const own = cards.slice(line * inLine, (line + 1) * inLine);
    const steps = stepsWithin(own, step, width - own.length * step);
    const arts = own.map((card, index) => {
      const isLast = index === own.length - 1;
      const lastWidth = Math.min(style.isSolid ? (step > 2 ? 4 : step) : 5, width - (inLine - 1) * step);
      const size = { width: style.isSolid || !isLast ? SMALL_CARD.width : lastWidth, height: lastHeight };
      return cardArt(card, size, style, {
        visible: isLast ? lastWidth : steps[index],
        isTight: step < 3,
        mark: legal.length > 0 && !legal.includes(card) ? 'dim' : undefined,
        isShaded: (index + line) % 2 === 1,
      });
    });
    const isLastLine = line === lines - 1;
    const shown = range(0, (isLastLine ? lastHeight : shape.lineRows) - 1);
    return [...shown.map((row) => arts.map((art) => art[row]).join('')), ...(isLastLine ? [] : gap)];
  });
}
