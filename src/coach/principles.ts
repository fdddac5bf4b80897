/* What wins this game, as facts about two cards that are certain from their holder's view. `npm run principles` tests each. */
import { rivalOf } from '../bots/search/counts.js';
import { type Card, matches, pointsOf, type Suit, strengthOf, suitOf } from '../engine/card.js';
import { winningPlay } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { knownLacks, possibleLastCards, unseenCards } from './tracker.js';

export const PRINCIPLES = ['block', 'gap', 'scarce', 'cover', 'save', 'control', 'shed'] as const;

/** Once any hand is this short, the round is near its end. */
const SHORT_HAND = 3;
/** At a larger table, saving a top card loses points: rounds are short, and the lead seldom comes back. */
const MOST_SEATS_TO_SAVE = 4;

/** Why a card is better than another. A pair of numbers is for the card, and then for the other. */
export type Reason =
  /** As a lead, the other is sure to fit `seat`'s last card, or else this one is sure not to. `suit` is that card's, if it is known. */
  | { readonly idea: 'block'; readonly seat: number; readonly isSureToFit: boolean; readonly suit?: Suit }
  /** Early on, the other is a card that at most one unseen card beats, and this is not so good a one. */
  | { readonly idea: 'save'; readonly beatenBy: number }
  /** As a lead, fewer unseen cards fit it. */
  | { readonly idea: 'scarce'; readonly fitting: readonly [number, number] }
  /** As a lead, more seats are known to lack its suit. `seat` is one that may hold the other's. */
  | { readonly idea: 'gap'; readonly seat: number }
  /** The hand that it leaves can follow `more` of the unseen cards. `suit` is set if the other is the last of it. */
  | { readonly idea: 'cover'; readonly more: number; readonly suit?: Suit }
  /** `seat` holds only `size` cards, and fewer unseen cards can beat this one. A card that is beaten already has null. */
  | {
      readonly idea: 'control';
      readonly seat: number;
      readonly size: number;
      readonly beatenBy: readonly [number, number | null];
    }
  /** Another seat holds only `size` cards, and this card counts `more` points than the other. */
  | { readonly idea: 'shed'; readonly seat: number; readonly size: number; readonly more: number };

/** Whether leading `card` is safer than leading `other`, as far as anyone's last card is known. */
function blockOf(view: View, card: Card, other: Card): Reason | undefined {
  const lastCards = possibleLastCards(view);
  const sureToGoOut = (lead: Card) =>
    lastCards.find(({ cards }) => cards.every((last) => matches(last, lead)));
  const mayGoOut = (lead: Card) => lastCards.find(({ cards }) => cards.some((last) => matches(last, lead)));
  if (sureToGoOut(card)) return undefined;
  const threat = sureToGoOut(other) ?? (mayGoOut(card) ? undefined : mayGoOut(other));
  if (!threat) return undefined;
  const suits = new Set(threat.cards.map(suitOf));
  const suit = suits.size === 1 ? suitOf(threat.cards[0]) : undefined;
  return { idea: 'block', seat: threat.seat, isSureToFit: threat === sureToGoOut(other), suit };
}

/** Every principle that `card` follows and `other` does not: a block first, and then the one that usually gains the most. */
export function reasonsFor(view: View, card: Card, other: Card): Reason[] {
  const { hand, trick, seat, handSizes, rules } = view;
  const unseen = unseenCards(view);
  const both = <Value>(measure: (each: Card) => Value): [Value, Value] => [measure(card), measure(other)];
  const count = (test: (out: Card) => boolean): number => unseen.filter(test).length;
  const higher = both((each) =>
    count(
      (out) => suitOf(out) === suitOf(each) && strengthOf(out, rules.aces) > strengthOf(each, rules.aces),
    ),
  );
  const rival = rivalOf(seat, handSizes);
  const shortest = handSizes[rival] < hand.length ? rival : seat;
  const isLead = trick.length === 0;
  // Each weight is roughly the points that the principle gained in such positions, where it was found.
  const found: [weight: number, Reason][] = [];

  if (handSizes[shortest] > SHORT_HAND) {
    if (handSizes.length <= MOST_SEATS_TO_SAVE && higher[1] <= 1 && higher[0] > higher[1])
      found.push([2.5 - 1.5 * higher[1], { idea: 'save', beatenBy: higher[1] }]);
  } else {
    const isAhead = both((each) => winningPlay([...trick, { seat, card: each }], rules.aces).seat === seat);
    const [risk, otherRisk] = higher.map((cards, which) =>
      !isAhead[which] ? null : trick.length === handSizes.length - 1 ? 0 : cards,
    );
    if (risk !== null && (otherRisk === null || otherRisk - risk >= (risk === 0 ? 1 : 2)))
      found.push([
        6 - risk / 2,
        { idea: 'control', seat: shortest, size: handSizes[shortest], beatenBy: [risk, otherRisk] },
      ]);
  }

  if (isLead) {
    const block = blockOf(view, card, other);
    if (block) found.push([Infinity, block]);
    const fitting = both((each) => count((out) => matches(out, each)));
    if (fitting[0] < fitting[1]) found.push([fitting[1] - fitting[0] - 0.2, { idea: 'scarce', fitting }]);
    const lacks = knownLacks(view).sort((one, another) => handSizes[one.seat] - handSizes[another.seat]);
    const [lacking, lackingOther] = both((each) => lacks.filter(({ suits }) => suits.includes(suitOf(each))));
    const gap = lacking.length > lackingOther.length && lacking.find((lack) => !lackingOther.includes(lack));
    if (gap) found.push([gap.seat === rival ? 6.5 : 3.5, { idea: 'gap', seat: gap.seat }]);
  }

  const covered = both((each) => count((out) => hand.some((held) => held !== each && matches(held, out))));
  const wider = covered[0] - covered[1];
  const isLastOfSuit = hand.filter((held) => suitOf(held) === suitOf(other)).length === 1;
  if (wider >= 2)
    found.push([wider / 2, { idea: 'cover', more: wider, suit: isLastOfSuit ? suitOf(other) : undefined }]);

  const more = pointsOf(card) - pointsOf(other);
  if (more >= 2 && handSizes[rival] <= SHORT_HAND && !rules.booms)
    found.push([0.6 * more, { idea: 'shed', seat: rival, size: handSizes[rival], more }]);

  return found.sort(([one], [another]) => another - one).map(([, reason]) => reason);
}
