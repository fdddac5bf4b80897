/*
 * Go Boom. The seat left of the dealer leads any card, and each seat in turn plays a card of the
 * led suit or rank. A seat with no match draws until it has one and plays that card at once, or
 * passes when the stock is empty. The highest card of the led suit takes the trick and leads next.
 * The round ends the instant a hand is empty, and the cards left in the other hands are scored.
 */
import { type Card, handPoints, PACK } from './card.js';
import { joined, replaced, without } from './lists.js';
import { dealFor } from './rules.js';
import { addRound, isFinished } from './scoring.js';
import { leftOf, type MatchEvent, type MatchState, type Play, type Round, type RoundEvent } from './state.js';
import { mayPlay, winningPlay } from './trick.js';

export type Action =
  | { readonly type: 'deal'; readonly dealer: number; readonly deck: readonly Card[] }
  | { readonly type: 'play'; readonly seat: number; readonly card: Card }
  | { readonly type: 'draw'; readonly seat: number }
  | { readonly type: 'pass'; readonly seat: number };

export type ErrorCode =
  | 'match-finished'
  | 'round-in-progress'
  | 'no-such-dealer'
  | 'not-a-pack'
  | 'round-over'
  | 'not-your-turn'
  | 'not-in-hand'
  | 'does-not-match'
  | 'must-play'
  | 'stock-empty'
  | 'must-draw';

export interface Step {
  readonly ok: true;
  readonly action: Action;
  readonly state: MatchState;
  readonly events: readonly MatchEvent[];
}

export interface Refusal {
  readonly ok: false;
  readonly error: ErrorCode;
}

const refuse = (error: ErrorCode): Refusal => ({ ok: false, error });

export function reduce(state: MatchState, action: Action): Step | Refusal {
  if (action.type === 'deal') return deal(state, action);
  const { round } = state;
  if (round.turn === null) return refuse('round-over');
  const { seat } = action;
  if (seat !== round.turn) return refuse('not-your-turn');
  const hand = round.hands[seat];

  if (action.type === 'play') {
    const { card } = action;
    const index = hand.indexOf(card);
    if (index < 0) return refuse('not-in-hand');
    if (!mayPlay(card, round.trick)) return refuse('does-not-match');
    const trick = joined(round.trick, [{ seat, card }]);
    return settle(state, action, without(hand, index), round.stock, trick, [{ type: 'play', seat, card }]);
  }

  const forced = forcedAction(round);
  if (!forced) return refuse('must-play');
  if (forced.type !== action.type) return refuse(action.type === 'draw' ? 'stock-empty' : 'must-draw');
  if (action.type === 'pass')
    return settle(state, action, hand, round.stock, round.trick, [{ type: 'pass', seat }]);

  const card = round.stock[0];
  const stock = round.stock.slice(1);
  const drawn: RoundEvent = { type: 'draw', seat, card };
  if (!mayPlay(card, round.trick))
    return settle(state, action, joined(hand, [card]), stock, round.trick, [drawn]);
  const trick = joined(round.trick, [{ seat, card }]);
  return settle(state, action, hand, stock, trick, [drawn, { type: 'play', seat, card }]);
}

/** The draw or pass that the seat on turn must make, if it holds no legal card. */
export function forcedAction({ turn, hands, trick, stock }: Round): Action | undefined {
  if (turn === null || hands[turn].some((card) => mayPlay(card, trick))) return undefined;
  return { type: stock.length > 0 ? 'draw' : 'pass', seat: turn };
}

const PACK_INDEX = new Map(PACK.map((card, index) => [card, index]));

export function isWholePack(deck: readonly Card[]): boolean {
  const seen = new Uint8Array(PACK.length);
  for (const card of deck) {
    const index = PACK_INDEX.get(card);
    if (index === undefined || seen[index]++) return false;
  }
  return deck.length === PACK.length;
}

function deal(state: MatchState, action: Extract<Action, { type: 'deal' }>): Step | Refusal {
  const { dealer, deck } = action;
  const { rules, scores, results } = state;
  const seatCount = scores.length;
  if (state.round.turn !== null) return refuse('round-in-progress');
  if (isFinished(state)) return refuse('match-finished');
  if (!Number.isInteger(dealer) || dealer < 0 || dealer >= seatCount) return refuse('no-such-dealer');
  if (!isWholePack(deck)) return refuse('not-a-pack');

  const turn = leftOf(dealer, seatCount);
  const hands = scores.map((): Card[] => []);
  let dealt = 0;
  for (let index = 0; index < rules.deal * seatCount; index++) {
    const seat = (turn + index) % seatCount;
    if (hands[seat].length < dealFor(rules, seat)) hands[seat].push(deck[dealt++]);
  }
  const round: Round = { dealer, hands, stock: deck.slice(dealt), turn, trick: [], history: [] };
  return {
    ok: true,
    action,
    state: { rules, scores, results, round },
    events: [{ type: 'deal', seat: dealer }],
  };
}

/** Given what the acting seat changed, finds what follows: the Boom, another draw, a won trick or the next turn. */
function settle(
  state: MatchState,
  action: Exclude<Action, { type: 'deal' }>,
  hand: readonly Card[],
  stock: readonly Card[],
  trick: readonly Play[],
  happened: RoundEvent[],
): Step {
  const { rules } = state;
  const { seat } = action;
  const hands = replaced(state.round.hands, seat, hand);
  let { scores, results } = state;
  let events: readonly MatchEvent[] = happened;
  let turn: number | null = leftOf(seat, hands.length);

  if (hand.length === 0) {
    const result = { winner: seat, points: hands.map(handPoints) };
    scores = addRound(scores, result, rules);
    results = joined(results, [result]);
    events = [...happened, { type: 'boom', seat }];
    turn = null;
  } else if (happened[happened.length - 1].type === 'draw') {
    turn = seat;
  } else if (turn === trick[0].seat) {
    turn = winningPlay(trick, rules.aces).seat;
    happened.push({ type: 'trick', seat: turn });
    trick = [];
  }

  const history = joined(state.round.history, happened);
  const round: Round = { dealer: state.round.dealer, hands, stock, turn, trick, history };
  return { ok: true, action, state: { rules, scores, results, round }, events };
}
