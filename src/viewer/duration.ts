import { createBot } from '../bots/levels.js';
import type { Step } from '../engine/reducer.js';
import { makeRules, type Rules } from '../engine/rules.js';
import { isFinished } from '../engine/scoring.js';
import { newMatch } from '../engine/state.js';
import { peopleAmong } from '../match/lineup.js';
import { playOn } from '../match/loop.js';
import { seededDeals } from '../match/seed.js';
import { atSpeed, boomMs, SCORES_MS, timeToSee } from '../match/table/pace.js';
import type { TableSetup } from '../storage/settings.js';
import type { Speed } from '../storage/speed.js';

export type Length = Pick<Rules, 'rounds' | 'target'>;

/** The lengths that the menus offer, from the shortest. */
export const LENGTHS: readonly Length[] = [
  { rounds: 1, target: 250 },
  { rounds: 3, target: 250 },
  { rounds: 5, target: 250 },
  { rounds: null, target: 100 },
  { rounds: null, target: 250 },
];

const MATCHES = 6;
// What a person is guessed to take.
const CHOICE_MS = 3000;
const HANDOVER_MS = 3000;
const DRAW_MS = 700;

function timeOf(step: Step, people: readonly number[], speed: Speed): number {
  const { action, events } = step;
  const isPerson = people.includes(events[0].seat);
  const choosing = CHOICE_MS + (people.length > 1 ? HANDOVER_MS : 0);
  const deciding = !isPerson ? 0 : action.type === 'play' ? choosing : action.type === 'draw' ? DRAW_MS : 0;
  return (
    atSpeed(timeToSee(step, people), speed) +
    deciding +
    (step.state.round.turn === null ? boomMs(isPerson) + SCORES_MS : 0)
  );
}

/** How many minutes each of `LENGTHS` takes at a table, from a few quick matches timed at its own pace. */
export async function minutesFor({ seats, rules }: TableSetup, speed: Speed): Promise<number[]> {
  const people = peopleAmong(seats);
  const bots = seats.map(() => createBot('easy'));
  const start = newMatch(seats.length, makeRules(seats.length, { ...rules, ...LENGTHS.at(-1) }));
  const totals = LENGTHS.map(() => 0);
  for (let match = 0; match < MATCHES; match++) {
    let going = [...LENGTHS.keys()];
    const onStep = (step: Step): void => {
      const { state } = step;
      for (const place of going) totals[place] += timeOf(step, people, speed);
      if (state.round.turn === null)
        going = going.filter(
          (place) => !isFinished({ ...state, rules: { ...state.rules, ...LENGTHS[place] } }),
        );
    };
    await playOn(start, seededDeals(`length ${match}`), { seats: bots, onStep });
  }
  return totals
    .map((ms) => Math.max(1, ms / MATCHES / 60_000))
    .map((minutes) => (minutes < 15 ? Math.round(minutes) : 5 * Math.round(minutes / 5)));
}

/** -1 for a length that is not one of `LENGTHS`. */
export const placeOfLength = (rules: Rules): number =>
  LENGTHS.findIndex(({ rounds, target }) => rounds === rules.rounds && target === rules.target);
