import type { Ranking } from '../../coach/hints.js';
import type { Card } from '../../engine/card.js';
import { padLeft, padRight } from '../../terminal/width.js';
import { objectName } from '../../words/phrasing.js';
import type { Voice } from './voice.js';

const CELL_WIDTH = 24;

/** A heading, and a seat's options side by side, best first. If they do not all fit, it gives the page that has the cursor. */
export function rankingLines(
  { rows: options }: Ranking,
  { seat, cursor }: { readonly seat: number; readonly cursor?: Card },
  { names, card: cardName, style }: Voice,
  { width, rows }: { readonly width: number; readonly rows: number },
): string[] {
  const cells = options.map(({ card, goesOut, points, remark }) => {
    const pointer = card === cursor ? style.accent('▸') : ' ';
    const figures = goesOut.padStart(4) + (points ? points.padStart(6) : '');
    return padRight(
      `${pointer}${padLeft(cardName(card), 3)}${figures} ${style.good(remark.split(' ')[0])}`,
      CELL_WIDTH,
    );
  });
  const perLine = Math.floor(width / CELL_WIDTH);
  const perPage = perLine * (rows - 1);
  const place = Math.max(
    0,
    options.findIndex(({ card }) => card === cursor),
  );
  const first = place - (place % perPage);
  const page = cells.slice(first, first + perPage);
  const share = page.length < cells.length ? ` (${page.length} of ${cells.length})` : '';
  const heading = `Goes out first${options[0].points && ' and points'}, for ${objectName(names, seat)}${share}:`;
  const lines = Array.from({ length: rows - 1 }, (_, line) =>
    page.slice(line * perLine, (line + 1) * perLine).join(''),
  );
  return [style.strong(heading), ...lines];
}
