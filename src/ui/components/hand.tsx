import type { ReactNode } from 'react';
import { type Aces, type Card, rankOf, SUITS, sortHand, suitOf } from '../../engine/card.js';
import { centre, padRight } from '../../terminal/width.js';
import { SUIT_SYMBOLS } from '../../wording/cards.js';
import type { Style } from '../../wording/style.js';
import { useStyle } from '../hooks/context.js';
import { backArt, type CardSize, cardArt, LARGE_CARD, SMALL_CARD } from './card-art.js';
import { Art } from './text.js';

/** An edge and the two digits of a ten. */
const NARROWEST = 3;

export interface Room {
  readonly width: number;
  readonly rows: number;
}

interface HandProps extends Room {
  /** In the order shown. */
  readonly cards: readonly Card[];
  readonly legal?: readonly Card[];
  readonly cursor?: Card;
  /** Cards just drawn. */
  readonly fresh?: readonly Card[];
}

const sizeFor = (rows: number): CardSize => (rows >= LARGE_CARD.height + 2 ? LARGE_CARD : SMALL_CARD);

/** How far each card starts from the one before. Less than a card's width means that they overlap. */
const stepFor = (count: number, size: CardSize, width: number): number =>
  Math.min(size.width + 1, Math.floor((width - size.width) / Math.max(1, count - 1)));

function fan(
  { cards, legal = [], cursor, fresh = [], rows }: HandProps,
  step: number,
  style: Style,
): string[] {
  const size = sizeFor(rows);
  const lines: string[] = Array.from({ length: size.height + 2 }, () => '');
  cards.forEach((card, place) => {
    const room = place === cards.length - 1 ? size.width : step;
    const isRaised = card === cursor || card === fresh.at(-1);
    const edge = isRaised
      ? style.accent
      : legal.length === 0 || legal.includes(card)
        ? style.plain
        : style.faint;
    const art = cardArt(card, size, style, { edge, visible: step < size.width ? room : undefined });
    const mark = card === cursor ? style.accent('▲▲') : legal.includes(card) ? style.good('••') : '';
    const under = centre(fresh.includes(card) ? style.faint('new') : mark, Math.min(room, size.width));
    const column = isRaised ? [...art, '', under] : ['', ...art, under];
    column.forEach((line, row) => {
      lines[row] += padRight(line, room);
    });
  });
  return lines;
}

function suitRows({ cards, legal = [], cursor, fresh = [], width, rows }: HandProps, style: Style): string[] {
  const gap = width >= 60 ? ' ' : '';
  const cell = (card: Card): string => {
    const rank = style.suits[suitOf(card)](rankOf(card));
    if (card === cursor) return `${style.accent('[')}${style.strong(rank)}${style.accent(']')}`;
    if (legal.includes(card)) return ` ${style.strong(rank)}${style.good('•')}`;
    return ` ${rank}${fresh.includes(card) ? style.accent('+') : ' '}`;
  };
  const lines = SUITS.map((suit) =>
    [
      style.suits[suit](`${SUIT_SYMBOLS[suit]} `),
      ...cards.filter((card) => suitOf(card) === suit).map(cell),
    ].join(gap),
  );
  return rows > lines.length ? ['', ...lines] : lines;
}

/** Cards side by side, then overlapping as the hand grows, then one row for each suit. */
export function Hand(props: HandProps): ReactNode {
  const { cards, width, rows } = props;
  const style = useStyle();
  const step = stepFor(cards.length, sizeFor(rows), width);
  const isFanned = step >= NARROWEST && rows >= SMALL_CARD.height + 2;
  return <Art lines={isFanned ? fan(props, step, style) : suitRows(props, style)} rows={rows} />;
}

/** A hand face down. */
export function CoveredHand({ count, width, rows }: Room & { readonly count: number }): ReactNode {
  const style = useStyle();
  const size = sizeFor(rows);
  const shown = Math.min(count, Math.floor((width - size.width) / NARROWEST));
  const backs = Array.from({ length: shown }, (_, place) =>
    backArt(size, style, place < shown - 1 ? NARROWEST : undefined),
  );
  const lines = backArt(size, style).map((_, row) => backs.map((back) => back[row]).join(''));
  return <Art lines={rows > size.height ? ['', ...lines] : lines} rows={rows} />;
}

interface OpenHandsProps extends Room {
  readonly hands: readonly (readonly Card[])[];
  readonly names: readonly string[];
  readonly aces: Aces;
  readonly turn: number | null;
}

/** Every hand, a line each. Where not all fit, the seat on turn comes first. */
export function OpenHands({ hands, names, aces, turn, width, rows }: OpenHandsProps): ReactNode {
  const style = useStyle();
  const nameWidth = width >= 60 ? 16 : 8;
  const lines = hands.map((hand, seat) => {
    const sorted = sortHand(hand, aces);
    const gap = nameWidth + 2 * hand.length + 16 <= width ? ' ' : '';
    const groups = SUITS.flatMap((suit) => {
      const ranks = sorted.filter((card) => suitOf(card) === suit).map(rankOf);
      return ranks.length === 0 ? [] : [style.suits[suit]([SUIT_SYMBOLS[suit], ...ranks].join(gap))];
    });
    const name = padRight(names[seat], nameWidth - 1);
    return padRight(
      `${seat === turn ? style.accent(name) : name} ${groups.join(` ${gap}`)}`,
      Math.min(width, 76),
    );
  });
  const first = hands.length > rows ? (turn ?? 0) : 0;
  return <Art lines={[...lines.slice(first), ...lines.slice(0, first)]} rows={rows} />;
}
