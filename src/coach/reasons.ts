import { type Card, pointsOf, type Suit, strengthOf, suitOf } from '../engine/card.js';
import { winningPlay } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { knownLacks, unseenCards } from './tracker.js';

/** Each is a fact about a card in a position, certain from what its holder can see. */
export type Reason =
  /** Nobody still to play can beat it. With `thenOut`, one card is left to lead after it. */
  | { readonly kind: 'sure-winner'; readonly thenOut: boolean }
  /** As a lead: this seat holds none of its suit. */
  | { readonly kind: 'lacks-suit'; readonly seat: number }
  /** As a lead: only `count` cards of its suit are unseen. */
  | { readonly kind: 'scarce-suit'; readonly count: number }
  /** As a lead: no suit in the hand is longer. */
  | { readonly kind: 'long-suit'; readonly count: number }
  /** It beats the cards played so far, and the other card does not. */
  | { readonly kind: 'beats-table' }
  /** The other card is the hand's last of this suit, and this card is not the last of its own. */
  | { readonly kind: 'keeps-suit'; readonly suit: Suit }
  /** It leaves in the hand a higher card that nobody else can beat. */
  | { readonly kind: 'keeps-winner'; readonly kept: Card }
  /** It counts `points` more than the other card. */
  | { readonly kind: 'sheds-points'; readonly points: number }
  /** It leaves a higher card in the hand. */
  | { readonly kind: 'keeps-higher'; readonly kept: Card }
  /** As a lead: it is higher than the other card of the same suit. */
  | { readonly kind: 'leads-higher'; readonly than: Card }
  /** It leaves `count` cards of another suit together, the longest in the hand. */
  | { readonly kind: 'keeps-long-suit'; readonly suit: Suit; readonly count: number }
  /** Nothing simple sets it apart: it did best in the search. */
  | { readonly kind: 'tested' };

/** Finds a true fact that speaks for `card` and, where there is one, does not also hold for `other`. */
export function reasonFor(view: View, card: Card, other: Card): Reason {
  const ofOther = new Set(factsAbout(view, other, card).map((fact) => JSON.stringify(fact)));
  const facts = factsAbout(view, card, other);
  return facts.find((fact) => !ofOther.has(JSON.stringify(fact))) ?? facts[0] ?? { kind: 'tested' };
}

/** Every fact that speaks for `card` against `other`, the most telling first. */
export function factsAbout(view: View, card: Card, other: Card): Reason[] {
  const { hand, trick, seat, handSizes, rules } = view;
  const unseen = unseenCards(view);
  const strength = (each: Card): number => strengthOf(each, rules.aces);
  const sameSuit = (cards: readonly Card[], as: Card): Card[] =>
    cards.filter((each) => suitOf(each) === suitOf(as));
  const length = (each: Card): number => sameSuit(hand, each).length;
  const isLongest = (each: Card): boolean =>
    length(each) > 1 && hand.every((held) => length(held) <= length(each));
  const isUnbeatable = (each: Card): boolean =>
    sameSuit(unseen, each).every((out) => strength(out) < strength(each));
  const beatsTable = (each: Card): boolean =>
    winningPlay([...trick, { seat, card: each }], rules.aces).seat === seat;
  const isLead = trick.length === 0;
  const isLast = trick.length === handSizes.length - 1;
  // A seat on its last card could end the round before the trick is won.
  const trickWillEnd = handSizes.every((size, each) => size > 1 || trick.some((play) => play.seat === each));
  const lacking = knownLacks(view)
    .filter((lack) => lack.suits.includes(suitOf(card)))
    .sort((a, b) => handSizes[a.seat] - handSizes[b.seat])[0];
  const unseenInSuit = sameSuit(unseen, card).length;
  const isOtherHigher = strength(other) > strength(card);
  const isSameSuit = suitOf(other) === suitOf(card);

  const facts: (Reason | false)[] = [
    beatsTable(card) &&
      (isLast || isUnbeatable(card)) &&
      trickWillEnd && { kind: 'sure-winner', thenOut: hand.length === 2 },
    isLead && lacking !== undefined && { kind: 'lacks-suit', seat: lacking.seat },
    isLead && unseenInSuit <= 3 && { kind: 'scarce-suit', count: unseenInSuit },
    isLead && isLongest(card) && { kind: 'long-suit', count: length(card) },
    !isLead && beatsTable(card) && !beatsTable(other) && { kind: 'beats-table' },
    length(other) === 1 && length(card) > 1 && { kind: 'keeps-suit', suit: suitOf(other) },
    isOtherHigher && isUnbeatable(other) && { kind: 'keeps-winner', kept: other },
    isLead && isSameSuit && !isOtherHigher && { kind: 'leads-higher', than: other },
    !rules.booms &&
      pointsOf(card) > pointsOf(other) && { kind: 'sheds-points', points: pointsOf(card) - pointsOf(other) },
    isOtherHigher && { kind: 'keeps-higher', kept: other },
    !isSameSuit && isLongest(other) && { kind: 'keeps-long-suit', suit: suitOf(other), count: length(other) },
  ];
  return facts.filter((fact) => fact !== false);
}
