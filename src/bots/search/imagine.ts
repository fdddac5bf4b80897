import type { Card } from '../../engine/card.js';
import { forcedAction, reduce, type Step } from '../../engine/reducer.js';
import { makeRules } from '../../engine/rules.js';
import type { MatchState, RoundEvent, RoundResult } from '../../engine/state.js';
import { legalCards } from '../../engine/trick.js';
import { type View, viewOf } from '../../engine/view.js';
import { gatherEvidence } from './evidence.js';
import { hashText, Random } from './random.js';
import { Sampler } from './sampler.js';

/** A round with every card in place, to be played on. It never changes, and all that it gives out are copies. */
export class ImaginedPosition {
  readonly #state: MatchState;

  /** Makes any draws and passes that are due. */
  constructor(from: MatchState) {
    let state = from;
    for (let forced = forcedAction(state.round); forced; forced = forcedAction(state.round))
      state = (reduce(state, forced) as Step).state;
    this.#state = state;
  }

  /** The seat that is to choose a card, or null once someone has gone out. */
  get turn(): number | null {
    return this.#state.round.turn;
  }

  get legal(): Card[] {
    const { turn, hands, trick } = this.#state.round;
    return turn === null ? [] : legalCards(hands[turn], trick);
  }

  /** By seat. */
  get hands(): Card[][] {
    return this.#state.round.hands.map((hand) => hand.slice());
  }

  /** Who went out, and the value left in each hand. It is null until then. */
  get result(): RoundResult | null {
    const last = this.turn === null && this.#state.results.at(-1);
    return last ? { winner: last.winner, points: last.points.slice() } : null;
  }

  /** The position after the seat on turn plays a card. It throws for a card that is not legal. */
  play(card: Card): ImaginedPosition {
    const outcome = reduce(this.#state, { type: 'play', seat: this.turn ?? 0, card });
    if (outcome.ok) return new ImaginedPosition(outcome.state);
    const choices =
      this.turn === null ? 'The round is over' : `Seat ${this.turn} could play ${this.legal.join(' ')}`;
    throw new RangeError(`${String(card)} is not a legal card. ${choices}.`);
  }

  /** What a bot in that seat would be given. By default it is the seat on turn. */
  view(seat = this.turn ?? 0): View {
    if (this.#state.round.hands[seat]) return viewOf(this.#state, seat);
    throw new RangeError(`There is no seat ${String(seat)}.`);
  }

  /** These two make it print as its fields, which would otherwise be hidden. */
  toJSON(): Pick<ImaginedPosition, 'turn' | 'legal' | 'hands' | 'result'> {
    return { turn: this.turn, legal: this.legal, hands: this.hands, result: this.result };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return this.toJSON();
  }
}

/** Returns a function that deals the unseen cards. Most of the work depends on the view alone, and is done here, once. */
function dealerOf(view: View): (random: Random) => MatchState {
  if (view.handSizes.includes(0)) throw new RangeError('The round in this view is over.');
  const { seat, dealer, scores, hand, trick, history, round = 0, booms = [] } = structuredClone(view);
  const rules = makeRules(scores.length, structuredClone(view.rules));
  const evidence = gatherEvidence({ ...view, rules });
  const { board, slots } = evidence;
  const sampler = new Sampler(evidence, new Random(0), false);
  const { cards, numberOf } = board.numbering;
  const played = new Set(history.flatMap((event) => (event.type === 'play' ? numberOf(event.card) : [])));
  // Of the earlier rounds, a view tells only how many there were and how many Booms each seat has.
  const winners = booms.flatMap((count, each) => Array<number>(count).fill(each));
  const results = Array.from({ length: Math.max(round, winners.length) }, (_, index) => ({
    winner: winners[index] ?? -1,
    points: [],
  }));
  // A card that was drawn and played at once is known. One that was kept is in the slot that was opened for it.
  const known = history.map((event, at): RoundEvent => {
    const next = history[at + 1];
    return event.type === 'draw' && next?.type === 'play' && next.seat === event.seat
      ? { ...event, card: next.card }
      : event;
  });

  return (random) => {
    const dealt = sampler.dealApart(random);
    const hands = scores.map((_, each): Card[] => (each === seat ? hand.slice() : []));
    const events = known.slice();
    for (let index = 0; index < slots.length; index++) {
      const { seat: holder, since } = slots[index];
      const card = cards[dealt[index]];
      if (!played.has(dealt[index])) hands[holder].push(card);
      if (since > 0) events[since - 1] = { type: 'draw', seat: holder, card };
    }
    const stock: Card[] = [];
    for (let index = slots.length; index < dealt.length; index++) stock.push(cards[dealt[index]]);
    return {
      rules,
      scores,
      results,
      round: { dealer, hands, stock, turn: board.turn, trick, history: events },
    };
  };
}

/** A search imagines one view many times. A view that its owner has since added to is read afresh. */
const dealers = new WeakMap<
  View,
  { readonly events: number; readonly deal: (random: Random) => MatchState }
>();

/** Deals the cards that a view cannot see, in agreement with every draw and pass. One view and one seed give one position. */
export function imagine(view: View, options: { readonly seed?: number | string } = {}): ImaginedPosition {
  if (!view?.history || !view.handSizes || !view.scores)
    throw new TypeError(
      'imagine needs the whole view that choose was given, or one from position.view(seat).',
    );
  if (typeof options !== 'object')
    throw new TypeError('The seed goes in an object: imagine(view, { seed }).');
  const { seed = Math.random() } = options;
  let dealer = dealers.get(view);
  if (dealer?.events !== view.history.length) {
    dealer = { events: view.history.length, deal: dealerOf(view) };
    dealers.set(view, dealer);
  }
  return new ImaginedPosition(dealer.deal(new Random(hashText(String(seed)))));
}
