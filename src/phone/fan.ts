/* Where the cards of a hand go. All lengths are in pixels. */

const CARD_HEIGHT = 1.4;
/** What a finger needs. Less of a card shows only where a row has no room for more. */
const NARROWEST = 44;
const WIDEST = 150;
/** As shares of a card's width: its corner, which always shows, and the most that shows of a card under another. */
const CORNER_WIDTH = 0.31;
const CORNER_HEIGHT = 0.72;
const LOOSEST = 0.62;
const MOST_IN_A_ROW = 13;
/** The room over each row for a picked card to rise into, and under a lone row for its curve. */
export const RISE = 14;
const MARGIN = 8;

export interface FannedCard {
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly tilt: number;
  /** The part that no other card covers. */
  readonly shownWidth: number;
  readonly shownHeight: number;
}

export interface Fan {
  readonly cardWidth: number;
  readonly height: number;
  readonly cards: readonly FannedCard[];
}

function fanOfCards(count: number, width: number, cardWidth: number): Fan {
  const cardHeight = CARD_HEIGHT * cardWidth;
  const span = width - 2 * MARGIN - cardWidth;
  const rows =
    Math.ceil(count / Math.min(MOST_IN_A_ROW, 1 + Math.floor(span / (CORNER_WIDTH * cardWidth)))) || 1;
  const inRow = Math.ceil(count / rows);
  // A row curves as far as it has room to: its outer cards lean out, which takes width.
  const spare = span - (inRow - 1) * CORNER_WIDTH * cardWidth;
  const lean = rows > 1 ? 0 : Math.min(1.8 * (inRow - 1), 9, (25 * spare) / cardHeight);
  const loosest = Math.max(NARROWEST, LOOSEST * cardWidth);
  const step = Math.min(loosest, (span - (lean * cardHeight) / 25) / Math.max(1, inRow - 1));
  const rowStep = CORNER_HEIGHT * cardWidth + RISE;
  const cards = Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / inRow), index % inRow];
    const last = Math.min(inRow, count - row * inRow) - 1;
    const fromMiddle = last > 0 ? (2 * column) / last - 1 : 0;
    return {
      x: (width - cardWidth + fromMiddle * last * step) / 2,
      y: RISE + row * rowStep + lean * fromMiddle ** 2,
      tilt: lean * fromMiddle,
      shownWidth: column === last ? cardWidth : step,
      shownHeight: row === rows - 1 ? cardHeight : rowStep - RISE,
    };
  });
  return { cardWidth, height: 2 * RISE + (rows - 1) * rowStep + cardHeight + MARGIN, cards };
}

/** The cards keep one size, in as many rows as it takes, and shrink only when those would be too high for the room. */
export function fanFor(count: number, width: number, height: number): Fan {
  let cardWidth = Math.max(NARROWEST, Math.floor(Math.min(WIDEST, 0.22 * width, 0.4 * height)));
  while (cardWidth > NARROWEST && fanOfCards(count, width, cardWidth).height > height) cardWidth--;
  return fanOfCards(count, width, cardWidth);
}
