import type { Hands } from '../engine/card.js';
import { ONLOOKER } from '../engine/view.js';
import type { People } from '../family/people.js';
import { levelName, namesOf, peopleAmong } from '../match/lineup.js';
import { type Recorded, seedToShow, stepsOfRound } from '../match/replay.js';
import { type Position, positionFor, type SeatSnapshot } from '../table/snapshot.js';

/** Who played a recorded match. */
export const playersOf = (
  { record: { seats } }: Recorded,
  people: People,
): Pick<SeatSnapshot, 'names' | 'levels' | 'looks' | 'people'> => ({
  looks: people.looksAt(seats),
  names: namesOf(seats),
  levels: seats.map(levelName),
  people: peopleAmong(seats),
});

/** A place in a replay. A finished round has one for each step, and a last one for its scores. */
export interface ReplayPlace {
  readonly round: number;
  readonly step: number;
}

/** What a replay shows at one place. */
export interface Playback extends ReplayPlace {
  readonly roundCount: number;
  readonly position: Position;
  /** There are none in a round that is still being played, where every seat sees only what an onlooker does. */
  readonly hands?: Hands;
  readonly isAtScores: boolean;
  readonly seed?: string;
  /** A step either way, into the next round if need be. */
  readonly previous: ReplayPlace;
  readonly next: ReplayPlace;
}

/** As one seat saw it. A place outside the match is taken for the nearest one in it. */
export function playbackAt(match: Recorded, wanted: ReplayPlace, seat: number): Playback {
  const roundCount = match.record.rounds.length;
  const round = Math.max(0, Math.min(wanted.round, roundCount - 1));
  const steps = stepsOfRound(match.record, match.state, round);
  const isFinished = round < match.state.results.length;
  const lastStep = isFinished ? steps.length : steps.length - 1;
  const step = Math.max(0, Math.min(wanted.step, lastStep));
  const { state } = steps[Math.min(step, steps.length - 1)];
  return {
    round,
    step,
    roundCount,
    position: positionFor(state, isFinished ? seat : ONLOOKER),
    hands: isFinished ? state.round.hands : undefined,
    isAtScores: step === steps.length,
    seed: seedToShow(match),
    previous: step === 0 && round > 0 ? { round: round - 1, step: Infinity } : { round, step: step - 1 },
    next:
      step === lastStep && round < roundCount - 1 ? { round: round + 1, step: 0 } : { round, step: step + 1 },
  };
}
