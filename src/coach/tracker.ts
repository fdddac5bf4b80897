import { possibleHolders } from '../bots/search/holders.js';
import { type Card, PACK, RANKS, type Rank, rankOf, SUITS, type Suit } from '../engine/card.js';
import { dealFor } from '../engine/rules.js';
import { tricksOf } from '../engine/trick.js';
import type { View } from '../engine/view.js';

export interface Lack {
  readonly seat: number;
  readonly suits: readonly Suit[];
  readonly ranks: readonly Rank[];
}

export const playedCards = ({ history }: View): Card[] =>
  history.flatMap((event) => (event.type === 'play' ? [event.card] : []));

/** The cards in the other hands and the stock. */
export function unseenCards(view: View): Card[] {
  const seen = new Set([...playedCards(view), ...view.hand]);
  return PACK.filter((card) => !seen.has(card));
}

/** For each other seat that is down to one card, the cards that it can be. */
export function possibleLastCards(view: View): { seat: number; cards: Card[] }[] {
  const others = [...view.handSizes.keys()].filter((seat) => seat !== view.seat);
  const onLastCard = others.filter((seat) => view.handSizes[seat] === 1);
  if (onLastCard.length === 0) return [];
  const { mayHold } = possibleHolders(view);
  return onLastCard.map((seat) => {
    const cards = unseenCards(view).filter((card) => mayHold(seat, card));
    const nowhereElse = cards.filter(
      (card) => view.stockSize === 0 && others.every((other) => other === seat || !mayHold(other, card)),
    );
    return { seat, cards: nowhereElse.length > 0 ? nowhereElse : cards };
  });
}

/** What each other seat's draws and passes prove that it does not hold now. */
export function knownLacks(view: View): Lack[] {
  const { mayHold, lacksSuit } = possibleHolders(view);
  const unseen = unseenCards(view);
  const lacksRank = (seat: number, rank: Rank): boolean => {
    const cards = unseen.filter((card) => rankOf(card) === rank);
    return cards.length > 0 && !cards.some((card) => mayHold(seat, card));
  };
  return view.handSizes.flatMap((size, seat) => {
    if (seat === view.seat || size === 0) return [];
    const suits = SUITS.filter((suit) => lacksSuit(seat, suit));
    return [{ seat, suits, ranks: RANKS.filter((rank) => lacksRank(seat, rank)) }];
  });
}

/** The most cards that a seat has held in this round. */
export function peakOf({ history, rules }: Pick<View, 'history' | 'rules'>, seat: number): number {
  let size = dealFor(rules, seat);
  let peak = size;
  for (const { draws, card } of tricksOf(history).flatMap(({ turns }) =>
    turns.filter((turn) => turn.seat === seat),
  )) {
    size += draws - Number(card !== undefined);
    peak = Math.max(peak, size);
  }
  return peak;
}
