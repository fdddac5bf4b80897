import { createBot } from '../bots/levels.js';
import type { Step } from '../engine/reducer.js';
import { type HouseRules, MIN_SEATS, makeRules } from '../engine/rules.js';
import { isFinished } from '../engine/scoring.js';
import { newMatch } from '../engine/state.js';
import { peopleAmong } from '../match/lineup.js';
import { playOn } from '../match/loop.js';
import type { TableSetup } from '../match/record.js';
import { seededDeals } from '../match/seed.js';
import type { Speed } from '../storage/speed.js';
import { atSpeed, boomMs, SCORES_MS, timeToSee } from '../table/pace.js';
import { lengthName } from '../viewer/wording/scores.js';
import { choiceOf, type RowChoice } from './menu.js';

export type Length = Pick<HouseRules, 'rounds' | 'target' | 'booms'>;

/** From the shortest. */
export const POINT_LENGTHS: readonly Length[] = [
  { rounds: 1, target: 250 },
  { rounds: 3, target: 250 },
  { rounds: 5, target: 250 },
  { rounds: null, target: 100 },
  { rounds: null, target: 250 },
];

/** The lengths that New game offers. */
export const LENGTHS: readonly Length[] = [...POINT_LENGTHS, { booms: 2 }, { booms: 3 }];

/** The length that some rules set, if they set one. */
export const lengthIn = ({ rounds, target, booms }: HouseRules): Length | undefined =>
  rounds || target || booms ? { rounds, target, booms } : undefined;

/** Replaces all three limits together. Otherwise a match of three rounds could still end at an earlier choice's two stars. */
export const withLength = (rules: HouseRules, { rounds, target, booms }: Length): HouseRules => ({
  ...rules,
  rounds,
  target,
  booms,
});

const lengthKey = (length: Length): string => JSON.stringify(lengthIn(makeRules(MIN_SEATS, length)));

/** -1 for a length that is not on offer. */
const indexOfLength = (rules: HouseRules, lengths: readonly Length[]): number =>
  lengths.findIndex((length) => lengthKey(length) === lengthKey(rules));

/** A length that is not on offer, as one from a flag, is shown all the same. */
export const lengthChoice = (
  rules: HouseRules,
  lengths: readonly Length[],
  pick: (length: Length) => void,
  nameOf: (length: Length) => string = lengthName,
): RowChoice => ({
  ...choiceOf(lengths, lengths[indexOfLength(rules, lengths)], nameOf, pick),
  ...(indexOfLength(rules, lengths) < 0 && { value: lengthName(rules) }),
});

const MATCHES = 6;
// What a person is guessed to take.
const DECIDING_MS: Partial<Record<Step['action']['type'], number>> = { play: 3000, draw: 700 };
const HANDOVER_MS = 8000;

function timeOf(step: Step, people: readonly number[], speed: Speed): number {
  const { action, events } = step;
  const isPerson = people.includes(events[0].seat);
  const deciding = isPerson ? (DECIDING_MS[action.type] ?? 0) : 0;
  return (
    atSpeed(timeToSee(step, people), speed) +
    deciding +
    (step.state.round.turn === null ? boomMs(isPerson) + SCORES_MS : 0)
  );
}

/**
 * How many minutes each of `LENGTHS` takes at a table, from a few quick matches timed at its own pace.
 * `hasHandovers` is false where the hands are face up, or on screens of their own.
 */
export async function minutesFor(
  { seats, rules }: TableSetup,
  speed: Speed,
  hasHandovers = true,
): Promise<number[]> {
  const people = peopleAmong(seats);
  const bots = seats.map(() => createBot('easy'));
  const byLength = LENGTHS.map((length) => makeRules(seats.length, withLength(rules, length)));
  const totals = LENGTHS.map(() => 0);
  for (let match = 0; match < MATCHES; match++) {
    let unfinished = [...LENGTHS.keys()];
    let holder = people[0];
    const onStep = (step: Step): void => {
      const { action, state } = step;
      const isPassed = action.type === 'play' && people.includes(action.seat) && action.seat !== holder;
      if (isPassed) holder = action.seat;
      const ms = timeOf(step, people, speed) + (isPassed && hasHandovers ? HANDOVER_MS : 0);
      for (const index of unfinished) totals[index] += ms;
      if (state.round.turn === null)
        unfinished = unfinished.filter((index) => !isFinished({ ...state, rules: byLength[index] }));
    };
    // One match of the longest length serves for them all: each stops counting when it would have ended.
    const start = newMatch(seats.length, byLength[POINT_LENGTHS.length - 1]);
    await playOn(start, seededDeals(`length ${match}`), { seats: bots, onStep });
  }
  return totals
    .map((ms) => Math.max(1, ms / MATCHES / 60_000))
    .map((minutes) => (minutes < 15 ? Math.round(minutes) : 5 * Math.round(minutes / 5)));
}
