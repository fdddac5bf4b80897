import type { Card } from '../engine/card.js';
import { type ErrorCode, forcedAction, reduce, type Step } from '../engine/reducer.js';
import { makeRules } from '../engine/rules.js';
import { addRound, isFinished } from '../engine/scoring.js';
import { type MatchState, newMatch, type Play } from '../engine/state.js';
import { InputError } from '../runtime/errors.js';
import { cleanText } from '../words/text.js';
import { namesOf } from './lineup.js';
import { perform } from './loop.js';
import type { MatchRecord } from './record.js';

export interface Recorded {
  readonly record: MatchRecord;
  /** Where the record ends. */
  readonly state: MatchState;
}

/** A seed may come from a file, and be any text of any length. */
export const printableSeed = (seed: string): string => cleanText(seed.slice(0, 200));

/** A match keeps its seed to itself until it is over, since the seed gives the deals that are still to come. */
export const seedToShow = ({ record: { seed }, state }: Recorded): string | undefined =>
  seed !== undefined && isFinished(state) ? printableSeed(seed) : undefined;

/** Is shown each step, and the state that it was taken in. */
export type Visitor = (step: Step, before: MatchState) => void;

const openingOf = ({ seats, rules }: MatchRecord): MatchState =>
  newMatch(seats.length, makeRules(seats.length, rules));

/** Feeds a record through the reducer. One that breaks the rules is refused, with the place and the cause. */
export function replayRecord(record: MatchRecord, visit?: Visitor): MatchState {
  return record.rounds.reduce(
    (state, _, index) => replayRound(record, index, state, visit),
    openingOf(record),
  );
}

/** The steps of one round, the deal first. `end` is what `replayRecord` gave, and saves replaying the rounds before. */
export function stepsOfRound(record: MatchRecord, end: MatchState, index: number): Step[] {
  const opening = openingOf(record);
  const results = end.results.slice(0, index);
  const scores = results.reduce((sofar, result) => addRound(sofar, result, end.rules), opening.scores);
  const steps: Step[] = [];
  replayRound(record, index, { ...opening, results, scores }, (step) => steps.push(step));
  return steps;
}

export const cardPlayedBy = ({ events }: Step): Play | undefined =>
  events.find((event) => event.type === 'play');

const cardPlayedIn = (step: Step): Card | undefined => cardPlayedBy(step)?.card;

function replayRound(record: MatchRecord, index: number, start: MatchState, visit?: Visitor): MatchState {
  const { dealer, deck, plays, drawn = 0 } = record.rounds[index];
  let state = start;
  const take = (step: Step): void => {
    visit?.(step, state);
    state = step.state;
  };

  const dealt = reduce(state, { type: 'deal', dealer, deck });
  if (!dealt.ok) throw new InputError(`round ${index + 1}: ${dealProblem(dealt.error, record, index)}`);
  take(dealt);

  for (let position = 0; position < plays.length; ) {
    const card = plays[position];
    const outcome = reduce(
      state,
      forcedAction(state.round) ?? { type: 'play', seat: state.round.turn ?? 0, card },
    );
    const played = outcome.ok ? cardPlayedIn(outcome) : undefined;
    if (!outcome.ok || (played && played !== card)) {
      const cause = playProblem(outcome.ok ? undefined : outcome.error, record, state, card, played);
      throw new InputError(`round ${index + 1}, play ${position + 1}: ${cause}`);
    }
    take(outcome);
    if (played) position++;
  }

  // An edited `drawn` may be too large, so this stops short of any card that would be played.
  for (let left = drawn; left > 0; ) {
    const forced = forcedAction(state.round);
    const step = forced && perform(state, forced);
    if (!step || cardPlayedIn(step)) break;
    take(step);
    if (forced.type === 'draw') left--;
  }
  return state;
}

/** Lowers each `drawn` to the cards that really were drawn, and names those that were too large. `end` is what `replayRecord` gave. */
export function correctDraws({ rounds }: MatchRecord, end: MatchState): string[] {
  const { history } = end.round;
  const sinceLastPlay = history.slice(history.findLastIndex(({ type }) => type === 'play') + 1);
  const drawnAtEnd = sinceLastPlay.filter(({ type }) => type === 'draw').length;
  return rounds.flatMap((round, index) => {
    const possible = index === rounds.length - 1 ? drawnAtEnd : 0;
    if ((round.drawn ?? 0) <= possible) return [];
    round.drawn = possible || undefined;
    return `"drawn" of round ${index + 1} (must be at most ${possible})`;
  });
}

function dealProblem(error: ErrorCode, record: MatchRecord, index: number): string {
  const { dealer, deck } = record.rounds[index];
  if (error === 'round-in-progress')
    return `it is dealt before round ${index} has ended, so that round lacks plays`;
  if (error === 'match-finished') return 'it is dealt after the match has ended';
  if (error === 'no-such-dealer') {
    return `dealer ${dealer} is not at the table, whose seats are 0 to ${record.seats.length - 1}`;
  }
  const twice = deck.slice(0, 53).find((card, position) => deck.indexOf(card) < position);
  return twice ? `the deck holds ${twice} twice` : `the deck has ${deck.length} cards, not 52`;
}

function playProblem(
  error: ErrorCode | undefined,
  record: MatchRecord,
  { round }: MatchState,
  card: Card,
  drawnMatch: Card | undefined,
): string {
  if (round.turn === null) return `${card} is played after the Boom`;
  const name = namesOf(record.seats)[round.turn];
  if (drawnMatch) return `${card} is an illegal play, because ${name} had to draw and play ${drawnMatch}`;
  if (error === 'not-in-hand') return `${card} is an illegal play, because ${name} does not hold it`;
  return `${card} is an illegal play, because it matches neither the suit nor the rank of ${round.trick[0].card}`;
}
