/* What a friend on the sofa would notice. These are only facts, and are worked out from what the screen shows. */

import { type Card, handPoints, matches, PACK } from '../engine/card.js';
import { runAtEnd } from '../engine/lists.js';
import { dealFor } from '../engine/rules.js';
import { gainOf, placesOf, ranking } from '../engine/scoring.js';
import type { Play, RoundResult } from '../engine/state.js';
import { type Trick, tricksOf } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { peakOf, playedCards } from './tracker.js';

/** There is no stock in it, and no hand that is face down, so nothing that follows from it can give one away. */
export interface Seen {
  /** An onlooker's. */
  readonly view: View;
  /** By seat, those that are face up. */
  readonly hands: readonly (readonly Card[] | undefined)[];
  /** Those that have ended. */
  readonly rounds: readonly RoundResult[];
  /** Whether the round's scores are up, which lays every hand open. */
  readonly isAtScores?: boolean;
  /** Who won the matches just before this one. */
  readonly winningRun?: WinningRun;
}

export interface WinningRun {
  readonly seat: number;
  readonly length: number;
}

/** `seat` is whom it is about. */
export type Moment = { readonly seat: number } & Facts;

type Facts =
  // At the deal.
  | { readonly kind: 'run of matches'; readonly length: number }
  | { readonly kind: 'match point' }
  | { readonly kind: 'last round'; readonly chaser: number; readonly gap: number }
  | { readonly kind: 'on the brink' | 'nearly home'; readonly gap: number }
  // Before a lead.
  | { readonly kind: 'danger'; readonly risky: Card; readonly safe: Card; readonly letsOut: number }
  | { readonly kind: 'trapped' | 'unstoppable' }
  // At a lead.
  | { readonly kind: 'fatal lead'; readonly led: Card; readonly safe: Card; readonly letsOut: number }
  | { readonly kind: 'narrow escape'; readonly led: Card; readonly risky: Card; readonly letsOut: number }
  | { readonly kind: 'way out' | 'nobody follows' | 'stopped short'; readonly led: Card }
  | { readonly kind: 'thin stock'; readonly led: Card; readonly fitting: number; readonly stock: number }
  // At any other card.
  | { readonly kind: 'waiting for'; readonly card: Card }
  | { readonly kind: 'fistful'; readonly points: number; readonly threat: number }
  | { readonly kind: 'big hand'; readonly size: number; readonly threat: number }
  | { readonly kind: 'lucky draw'; readonly card: Card; readonly fitting: number; readonly stock: number }
  | { readonly kind: 'drew the winner'; readonly card: Card }
  | { readonly kind: 'long dig'; readonly drawn: number; readonly before: number }
  | { readonly kind: 'dry dig'; readonly drawn: number }
  | { readonly kind: 'run of tricks'; readonly length: number }
  // At the scores.
  | { readonly kind: 'comeback'; readonly peak: number }
  | { readonly kind: 'pipped'; readonly card: Card; readonly winner: number }
  | { readonly kind: 'run of Booms'; readonly length: number }
  | { readonly kind: 'new leader'; readonly wasLast: boolean }
  | { readonly kind: 'caught'; readonly size: number; readonly points: number }
  | { readonly kind: 'clean round' };

const NEAR_TARGET = 0.15;
const FISTFUL_POINTS = 55;
const BIG_HAND = 9;
const LONG_DIG = 5;
const LONG_RUN = 3;
/** The share of the stock that fits, up to which a draw is likely to be long, and a short one lucky. */
const THIN = 0.2;
const FEWEST_IN_THIN_STOCK = 8;
/** How many cards over the deal a hand must have been for its Boom to be a comeback. */
const COMEBACK_CARDS = 3;

/** The others, in the order in which they follow a seat's lead. */
const seatsAfter = (seat: number, { handSizes: { length } }: View): number[] =>
  Array.from({ length: length - 1 }, (_, step) => (seat + 1 + step) % length);

/** The stock's cards, in no order. They are known only while every hand is. */
function cardsInStock({ view, hands }: Seen): Card[] | undefined {
  if (!hands.every(Boolean)) return undefined;
  const elsewhere = new Set([...playedCards(view), ...hands.flatMap((hand) => hand ?? [])]);
  return PACK.filter((card) => !elsewhere.has(card));
}

/** A seat that is down to one card, and what that card can be: one card, any of a few, or if it is hidden anything. */
interface Threat {
  readonly seat: number;
  readonly cards: readonly Card[] | undefined;
}

const threatsTo = (leader: number, { view, hands }: Seen): Threat[] =>
  seatsAfter(leader, view).flatMap((seat) =>
    view.handSizes[seat] === 1 ? { seat, cards: hands[seat] } : [],
  );

const letOutBy = (lead: Card, threats: readonly Threat[]): number | undefined =>
  threats.find(({ cards }) => cards?.every((card) => matches(card, lead)))?.seat;

const isSafe = (lead: Card, threats: readonly Threat[]): boolean =>
  threats.every(({ cards }) => cards?.every((card) => !matches(card, lead)));

function atDeal({ view, rounds, winningRun }: Seen): Moment[] {
  const { rules, scores, booms } = view;
  if (rounds.length === 0)
    return winningRun && winningRun.length > 1 ? [{ kind: 'run of matches', ...winningRun }] : [];
  const order = ranking(view);
  const [first, second] = order;
  if (booms)
    return booms[first] === (rules.booms ?? 0) - 1 && booms[second] < booms[first]
      ? [{ kind: 'match point', seat: first }]
      : [];
  const lead = Math.abs(scores[first] - scores[second]);
  if (rounds.length + 1 === rules.rounds)
    return lead > 0 ? [{ kind: 'last round', seat: first, chaser: second, gap: lead }] : [];
  const isCollecting = rules.scoring === 'collect';
  const seat = isCollecting ? first : order[order.length - 1];
  const gap = rules.target - scores[seat];
  // It is news only when the last round brought it about.
  const isNews = gainOf(rounds[rounds.length - 1], seat, rules) > 0;
  return isNews && gap <= NEAR_TARGET * rules.target
    ? [{ kind: isCollecting ? 'nearly home' : 'on the brink', seat, gap }]
    : [];
}

function beforeLead(seen: Seen, seat: number): Moment[] {
  if (seen.view.handSizes[seat] === 1) return [{ kind: 'unstoppable', seat }];
  const threats = threatsTo(seat, seen);
  const hand = seen.hands[seat] ?? [];
  const fatal = hand.filter((card) => letOutBy(card, threats) !== undefined);
  const safe = hand.find((card) => isSafe(card, threats));
  if (fatal.length === 0) return [];
  if (fatal.length === hand.length) return [{ kind: 'trapped', seat }];
  return safe
    ? [{ kind: 'danger', seat, risky: fatal[0], safe, letsOut: letOutBy(fatal[0], threats) as number }]
    : [];
}

function atLead(seen: Seen, { seat, card: led }: Play): Moment[] {
  const { view, hands } = seen;
  const threats = threatsTo(seat, seen);
  const rest = hands[seat] ?? [];
  const letsOut = letOutBy(led, threats);
  const safe = rest.find((card) => isSafe(card, threats));
  if (letsOut !== undefined)
    return [
      safe ? { kind: 'fatal lead', seat, led, safe, letsOut } : { kind: 'way out', seat: letsOut, led },
    ];
  const risky = rest.find((card) => letOutBy(card, threats) !== undefined);
  if (risky && isSafe(led, threats))
    return [{ kind: 'narrow escape', seat, led, risky, letsOut: letOutBy(risky, threats) as number }];

  const followers = seatsAfter(seat, view);
  const stuck = followers.filter((each) => hands[each]?.every((card) => !matches(card, led)));
  if (stuck.length === 0 || view.stockSize === 0) return [];
  const stock = cardsInStock(seen) ?? [];
  const fitting = stock.filter((card) => matches(card, led)).length;
  const nearlyOut = stuck.find((each) => view.handSizes[each] === 1);
  const found: (Moment | false)[] = [
    stock.length >= FEWEST_IN_THIN_STOCK &&
      fitting <= THIN * stock.length && {
        kind: 'thin stock',
        seat: stuck[0],
        led,
        fitting,
        stock: stock.length,
      },
    stuck.length > 1 && stuck.length === followers.length && { kind: 'nobody follows', seat, led },
    nearlyOut !== undefined && { kind: 'stopped short', seat: nearlyOut, led },
  ];
  return found.filter((moment) => moment !== false);
}

/** For a turn that has just ended, with a card or a pass. */
function afterDraws(seen: Seen, { turns, plays, winner }: Trick): Moment[] {
  const { seat, draws, card } = turns[turns.length - 1];
  if (draws >= LONG_DIG)
    return [
      card
        ? { kind: 'long dig', seat, drawn: draws, before: seen.view.handSizes[seat] - draws + 1 }
        : { kind: 'dry dig', seat, drawn: draws },
    ];
  const best = turns.find((turn) => turn.seat === winner);
  const drewWinner: Moment[] =
    best?.card && best.draws > 0 ? [{ kind: 'drew the winner', seat: best.seat, card: best.card }] : [];
  const left = draws === 1 && card ? cardsInStock(seen) : undefined;
  if (!left || !card) return drewWinner;
  const [fitting, stock] = [left.filter((each) => matches(each, plays[0].card)).length + 1, left.length + 1];
  return fitting <= THIN * stock
    ? [{ kind: 'lucky draw', seat, card, fitting, stock }, ...drewWinner]
    : drewWinner;
}

/** For a seat that has just played down to its last card. */
function atLastCard({ view: { handSizes, rules }, hands }: Seen, threat: number): Moment[] {
  const points = hands.map((hand) => handPoints(hand ?? []));
  const [richest, largest] = [points, handSizes].map((values) => values.indexOf(Math.max(...values)));
  const [card] = hands[threat] ?? [];
  const found: (Moment | false | undefined)[] = [
    !rules.booms &&
      points[richest] >= FISTFUL_POINTS && {
        kind: 'fistful',
        seat: richest,
        points: points[richest],
        threat,
      },
    !rules.booms &&
      !hands[largest] &&
      handSizes[largest] >= BIG_HAND && { kind: 'big hand', seat: largest, size: handSizes[largest], threat },
    card && { kind: 'waiting for', seat: threat, card },
  ];
  return found.flatMap((moment) => moment || []);
}

/** A lead that let someone out, as it can be told once every hand lies open. */
function fatalLeadIn({ view, hands }: Seen, { turns }: Trick, winner: number): Moment[] {
  const [{ seat, card: led }] = turns;
  const threats = seatsAfter(seat, view).flatMap((each): Threat[] => {
    const { card, draws = 0 } = turns.find((turn) => turn.seat === each) ?? {};
    // Which of its cards a seat held before it drew is not to be seen, so a safe lead must fit none of them.
    const held = [...(hands[each] ?? []), ...(card && draws === 0 ? [card] : [])];
    return view.handSizes[each] + Number(card !== undefined) - draws === 1
      ? [{ seat: each, cards: held }]
      : [];
  });
  const safe = hands[seat]?.find((card) => isSafe(card, threats));
  return led && safe && seat !== winner ? [{ kind: 'fatal lead', seat, led, safe, letsOut: winner }] : [];
}

function newLeaderIn({ view, rounds }: Seen): Moment[] {
  const last = rounds[rounds.length - 1];
  const { rules, scores, booms } = view;
  const before = placesOf({
    rules,
    scores: scores.map((score, seat) => score - gainOf(last, seat, rules)),
    booms: booms?.map((count, seat) => count - Number(seat === last.winner)),
  });
  const now = placesOf(view);
  const seat = now.indexOf(1);
  const isAlone = now.lastIndexOf(1) === seat;
  return isAlone && before[seat] > 1
    ? [{ kind: 'new leader', seat, wasLast: scores.length > 2 && before[seat] === scores.length }]
    : [];
}

function atScores(seen: Seen, tricks: readonly Trick[]): Moment[] {
  const { view, hands, rounds } = seen;
  const { winner, points } = rounds[rounds.length - 1];
  const trick = tricks[tricks.length - 1];
  const [{ card: led }] = trick.plays;
  const peak = peakOf(view, winner);
  const next = seatsAfter(winner, view)[0];
  const [nextCard] = view.handSizes[next] === 1 && next !== trick.plays[0].seat ? (hands[next] ?? []) : [];
  const length = runAtEnd(rounds.map((round) => round.winner));
  const worst = points.indexOf(Math.max(...points));
  const hasDrawn = view.history.some(({ type, seat }) => type === 'draw' && seat === winner);
  const found: (Moment | false | undefined)[] = [
    ...fatalLeadIn(seen, trick, winner),
    peak >= dealFor(view.rules, winner) + COMEBACK_CARDS && { kind: 'comeback', seat: winner, peak },
    length >= LONG_RUN && { kind: 'run of Booms', seat: winner, length },
    nextCard && matches(nextCard, led) && { kind: 'pipped', seat: next, card: nextCard, winner },
    ...newLeaderIn(seen),
    !view.booms &&
      points[worst] >= FISTFUL_POINTS && {
        kind: 'caught',
        seat: worst,
        size: view.handSizes[worst],
        points: points[worst],
      },
    !hasDrawn && view.rules.deal > 3 && { kind: 'clean round', seat: winner },
  ];
  return found.flatMap((moment) => moment || []);
}

/** All that is worth noticing about the step that has just been taken, the most telling first. */
export function momentsAt(seen: Seen): Moment[] {
  const { view, isAtScores } = seen;
  const tricks = tricksOf(view.history);
  const trick = tricks.at(-1);
  if (!trick) return atDeal(seen);
  if (isAtScores) return atScores(seen, tricks);
  const turn = trick.turns[trick.turns.length - 1];
  // A Boom speaks for itself, and a draw is not over until a card fits.
  if (view.handSizes.includes(0) || !(turn.card || turn.passed)) return [];
  const { winner } = trick;
  const length = runAtEnd(tricks.map((each) => each.winner));
  const isDownToOne = turn.card !== undefined && turn.draws === 0 && view.handSizes[turn.seat] === 1;
  // What a last card is waiting for no longer matters once the round is as good as over.
  const isOpen = threatsTo(trick.plays[0].seat, seen).every(
    ({ seat, cards }) =>
      trick.turns.some((each) => each.seat === seat) ||
      letOutBy(trick.plays[0].card, [{ seat, cards }]) === undefined,
  );
  const moments = [
    ...(trick.turns.length === 1 ? atLead(seen, trick.plays[0]) : []),
    ...(winner === undefined ? [] : beforeLead(seen, winner)),
    ...afterDraws(seen, trick),
    ...(winner !== undefined && length >= LONG_RUN
      ? [{ kind: 'run of tricks', seat: winner, length } as const]
      : []),
    ...(isDownToOne ? atLastCard(seen, turn.seat) : []),
  ];
  const isDecided = !isOpen || moments.some(({ kind }) => kind === 'unstoppable');
  return moments.filter(({ kind }) => !(isDecided && kind === 'waiting for'));
}
