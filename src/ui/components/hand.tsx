import type { ReactNode } from 'react';
import type { MarkedCard } from '../../coach/marks.js';
import { type Card, rankOf, SUITS, suitOf } from '../../engine/card.js';
import type { Point } from '../../terminal/mouse.js';
import type { Style } from '../../terminal/style.js';
import { centre, padRight, widthOf } from '../../terminal/width.js';
import type { Command } from '../../viewer/command.js';
import { markLabel, signOf } from '../../viewer/wording/marks.js';
import { SUIT_SYMBOLS } from '../../words/cards.js';
import {
  type CardSize,
  cardArt,
  LARGE_CARD,
  MEDIUM_CARD,
  PICTURE_CARD,
  POSTER_CARD,
  SHORT_CARD,
  SMALL_CARD,
  TINY_CARD,
} from '../art/cards.js';
import { stepsWithin } from '../art/fan.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Spot } from './spot.js';
import { Art } from './text.js';

interface HandProps extends Space {
  /** In the order shown. */
  readonly cards: readonly Card[];
  readonly legal?: readonly Card[];
  readonly cursor?: Card;
  /** Cards just drawn. */
  readonly fresh?: readonly Card[];
  readonly marks?: readonly MarkedCard[];
  readonly onClick?: (card: Card) => Command | undefined;
}

/** Lines, and which card is drawn where. */
interface Laid {
  readonly lines: string[];
  readonly cardAt: (point: Point) => Card | undefined;
}

const SOLID_SIZES = [POSTER_CARD, LARGE_CARD, PICTURE_CARD, MEDIUM_CARD, SHORT_CARD, TINY_CARD];

/** Two rows are kept for the cards to stand higher and lower. A card with a large rank gives way to a smaller one before it overlaps. */
function sizeFor({ cards, width, rows }: HandProps, { isSolid }: Style): CardSize {
  const sizes = isSolid ? SOLID_SIZES : [SMALL_CARD];
  const fits = (size: CardSize): boolean =>
    size.height + 2 <= rows && (!size.hasLargeRank || cards.length * (size.width + 1) <= width + 1);
  return sizes.find(fits) ?? sizes[sizes.length - 1];
}

/** The two digits of a ten, and for an outline its edge. */
const narrowest = ({ isSolid }: Style): number => (isSolid ? 2 : 3);

/** How one card stands in the hand. */
interface Stance {
  readonly isCursor: boolean;
  readonly isLegal: boolean;
  readonly isNew: boolean;
  readonly isDim: boolean;
  readonly isRaised: boolean;
  readonly mark?: MarkedCard['mark'];
}

function stanceOf(card: Card, { legal = [], cursor, fresh = [], marks }: HandProps): Stance {
  const isCursor = card === cursor;
  const isLegal = legal.includes(card);
  const isChoosing = legal.length > 0;
  return {
    isCursor,
    isLegal,
    mark: marks?.find((each) => each.card === card)?.mark,
    isNew: fresh.includes(card),
    isDim: isChoosing && !isLegal,
    isRaised: isCursor || (!isChoosing && card === fresh.at(-1)),
  };
}

function artMark({ isRaised, isDim }: Stance): 'picked' | 'dim' | undefined {
  if (isRaised) return 'picked';
  return isDim ? 'dim' : undefined;
}

function newLabel({ isNew }: Stance, width: number, style: Style): string {
  if (!isNew) return '';
  return centre(style.good(width < 4 ? '+' : 'new'), width);
}

const markUnder = ({ mark }: Stance, width: number, style: Style): string =>
  mark ? centre(markLabel(mark, width, style), width) : '';

/** A solid card stands at one of three heights, so the pointer and the label share a row. */
function solidColumn(art: string[], stance: Stance, width: number, style: Style): string[] {
  const label = newLabel(stance, width, style);
  const foot = markUnder(stance, width, style);
  if (stance.isCursor) {
    const pointer = stance.mark ? '' : style.accent('▲');
    const hasLabel = stance.isNew && width >= 5;
    return [...art, centre(hasLabel ? `${pointer} ${style.good('new')}` : pointer, width), foot];
  }
  if (stance.isRaised) return [...art, label, ''];
  if (stance.isDim) return ['', label, ...art];
  return [label, ...art, foot];
}

/** An outline keeps its last row for the pointer, or for the dots of a legal card. */
function outlineColumn(art: string[], stance: Stance, width: number, style: Style): string[] {
  const label = newLabel(stance, width, style);
  const foot = markUnder(stance, width, style);
  if (stance.isCursor) return [...art, label, foot || centre(style.accent('▲▲'), width)];
  if (stance.isRaised) return [...art, label, ''];
  return [label, ...art, foot || (stance.isLegal ? centre(style.good('••'), width) : '')];
}

/** One card's column of the fan, from top to bottom. */
function column(
  card: Card,
  index: number,
  step: number,
  space: number,
  props: HandProps,
  style: Style,
): string[] {
  const size = sizeFor(props, style);
  const stance = stanceOf(card, props);
  const isLast = index === props.cards.length - 1;

  // Solid cards that touched would run together, so they have a column between them or, where that would cost too much, two shades.

  const hasGap = step > 3 && !(size.suit && step === size.width);
  const visible = style.isSolid && !isLast && hasGap ? space - 1 : space;
  const art = cardArt(card, size, style, {
    mark: artMark(stance),
    visible: visible < size.width ? visible : undefined,
    isTight: step < 3,
    isShaded: !hasGap && index % 2 === 1,
  });
  const layOut = style.isSolid ? solidColumn : outlineColumn;
  return layOut(art, stance, Math.min(space - Number(!isLast && space > 3), size.width), style);
}

function fan(props: HandProps, step: number, style: Style): Laid {
  const { cards } = props;
  const size = sizeFor(props, style);
  const widths = [
    ...stepsWithin(cards.slice(0, -1), step, props.width - size.width - step * (cards.length - 1)),
    size.width,
  ];
  const columns = cards.map((card, index) => column(card, index, step, widths[index], props, style));
  const byColumn = cards.flatMap((card, index) => Array<Card>(widths[index]).fill(card));
  return {
    lines: Array.from({ length: size.height + 2 }, (_, row) =>
      columns.map((lines, index) => padRight(lines[row], widths[index])).join(''),
    ),
    cardAt: ({ x }) => byColumn[x],
  };
}

function chipText(rank: string, { isCursor, isLegal, isNew, mark }: Stance): string {
  if (mark) return `${isCursor ? '[' : ' '}${rank}${signOf(mark)}`;
  if (isCursor) return `[${rank}]`;
  if (isLegal) return ` ${rank}•`;
  return isNew ? ` ${rank}+` : ` ${rank} `;
}

function chipShade({ isCursor, isDim }: Stance): 'lit' | 'grey' | 'white' {
  if (isCursor) return 'lit';
  return isDim ? 'grey' : 'white';
}

function suitRows(props: HandProps, style: Style): Laid {
  const { cards, width, rows } = props;
  const gap = width >= 60 ? ' ' : '';
  const cell = (card: Card): string => {
    const stance = stanceOf(card, props);
    const chip = style.chip(chipText(rankOf(card), stance), chipShade(stance), suitOf(card));
    return gap + (stance.isLegal && !style.isSolid ? style.strong(chip) : chip);
  };
  const suits = SUITS.map((suit) => cards.filter((card) => suitOf(card) === suit));
  const lines = SUITS.map(
    (suit, row) => style.suits[suit](`${SUIT_SYMBOLS[suit]} `) + suits[row].map(cell).join(''),
  );
  const top = rows > lines.length ? 1 : 0;
  return {
    lines: [...Array<string>(top).fill(''), ...lines],
    cardAt: ({ x, y }) =>
      suits[y - top]?.flatMap((card) => Array<Card>(widthOf(cell(card))).fill(card))[x - 2],
  };
}

/** Cards side by side, then overlapping as the hand grows, then one row for each suit. */
export function Hand(props: HandProps): ReactNode {
  const { cards, width, rows, onClick } = props;
  const style = useStyle();
  const size = sizeFor(props, style);
  const step = Math.min(size.width + 1, Math.floor((width - size.width) / Math.max(1, cards.length - 1)));
  const isFan = step >= narrowest(style) && rows >= size.height + 2;
  const { lines, cardAt } = isFan ? fan(props, step, style) : suitRows(props, style);
  const commandAt = (point: Point): Command | undefined => {
    const card = cardAt(point);
    return card && onClick?.(card);
  };
  return (
    <Spot alignSelf="center" height={rows} alignItems="center" commandAt={commandAt}>
      <Art lines={lines} rows={isFan ? undefined : rows} />
    </Spot>
  );
}
