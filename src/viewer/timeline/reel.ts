import type { Step } from '../../engine/reducer.js';
import { cardPlayedBy, type Recorded, stepsOfRound } from '../../match/replay.js';
import { range } from '../command.js';

/** A place in a match. Step 0 is a round's deal, and a round that has ended has one place more, for its scores. */
export interface Waypoint {
  readonly round: number;
  readonly step: number;
}

export type Stride = 'card' | 'trick' | 'round';

const ROUNDS_KEPT = 4;

/** Keeps a value for each of the few rounds that were last asked for, so that a long match takes no more memory than a short one. */
export class RecentRounds<Value> {
  private readonly values = new Map<number, Value>();

  constructor(private readonly make: (round: number) => Value) {}

  of(round: number): Value {
    const value = this.values.get(round) ?? this.make(round);
    this.values.delete(round);
    this.values.set(round, value);
    const [oldest] = this.values.keys();
    if (this.values.size > ROUNDS_KEPT) this.values.delete(oldest);
    return value;
  }
}

const endsTrick = ({ events }: Step): boolean =>
  events.some(({ type }) => type === 'trick' || type === 'boom');

/** The steps of a recorded match, and the ways from one place in it to another. */
export class Reel {
  private readonly replayed: RecentRounds<readonly Step[]>;
  /** The last round is kept as it comes, since a record does not hold a pass until a card has followed it. */
  private latest: Step[];

  constructor(readonly match: Recorded) {
    this.replayed = new RecentRounds((round) => stepsOfRound(match.record, match.state, round));
    this.latest = this.roundCount > 0 ? [...this.replayed.of(this.roundCount - 1)] : [];
  }

  get roundCount(): number {
    return this.match.record.rounds.length;
  }

  get end(): Waypoint {
    return this.nearest({ round: Infinity, step: Infinity });
  }

  /** For a step that has just been added to the record. */
  add(step: Step): void {
    if (step.action.type === 'deal') this.latest = [];
    this.latest.push(step);
  }

  stepsOf(round: number): readonly Step[] {
    return round === this.roundCount - 1 ? this.latest : this.replayed.of(round);
  }

  hasEnded(round: number): boolean {
    return round < this.match.state.results.length;
  }

  isAtScores({ round, step }: Waypoint): boolean {
    return step === this.stepsOf(round).length;
  }

  /** The step that led to a place. At the scores it is the Boom. */
  stepAt({ round, step }: Waypoint): Step {
    const steps = this.stepsOf(round);
    return steps[Math.min(step, steps.length - 1)];
  }

  /** The place just after the last card that had been played in its round by then. */
  latestCardBy({ round, step }: Waypoint): Waypoint | undefined {
    const found = this.stepsOf(round).findLastIndex((each, at) => at <= step && cardPlayedBy(each));
    return found < 0 ? undefined : { round, step: found };
  }

  nearest(wanted: Waypoint): Waypoint {
    const round = Math.max(0, Math.min(wanted.round, this.roundCount - 1));
    return { round, step: Math.max(0, Math.min(wanted.step, this.lastStepOf(round))) };
  }

  /** By trick, the step that ends it. One that is still being played ends with the latest. */
  trickEnds(round: number): number[] {
    const steps = this.stepsOf(round);
    return steps.flatMap((each, step) =>
      endsTrick(each) || (step > 0 && step === steps.length - 1) ? step : [],
    );
  }

  /** There is none where the match has not got so far. */
  after({ round, step }: Waypoint, by: Stride): Waypoint | undefined {
    const next = this.stopsIn(round, by).find((each) => each > step);
    if (next !== undefined) return { round, step: next };
    return round + 1 < this.roundCount ? { round: round + 1, step: 0 } : undefined;
  }

  before({ round, step }: Waypoint, by: Stride): Waypoint {
    if (step > 0) return { round, step: this.stopsIn(round, by).findLast((each) => each < step) ?? 0 };
    return round > 0 ? { round: round - 1, step: this.stopsIn(round - 1, by).at(-1) ?? 0 } : { round, step };
  }

  /** How far through the match a place is, from 0 to 1. Every round takes an equal share. */
  shareAt({ round, step }: Waypoint): number {
    return (round + step / Math.max(1, this.lastStepOf(round))) / this.roundCount;
  }

  waypointAt(share: number): Waypoint {
    const { round } = this.nearest({ round: Math.floor(share * this.roundCount), step: 0 });
    return this.nearest({
      round,
      step: Math.round((share * this.roundCount - round) * this.lastStepOf(round)),
    });
  }

  private lastStepOf(round: number): number {
    return this.stepsOf(round).length - (this.hasEnded(round) ? 0 : 1);
  }

  private stopsIn(round: number, by: Stride): number[] {
    const steps = this.stepsOf(round);
    const isStop = (step: number): boolean =>
      step === 0 || by === 'card' || (by === 'trick' && (step === steps.length || endsTrick(steps[step])));
    return range(0, this.lastStepOf(round)).filter(isStop);
  }
}
