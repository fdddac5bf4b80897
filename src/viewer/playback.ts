import type { Step } from '../engine/reducer.js';
import type { MatchState } from '../engine/state.js';
import type { MatchRecord } from '../match/record.js';
import { stepsOfRound } from '../match/replay.js';

export interface Recorded {
  readonly record: MatchRecord;
  /** Where the record ends. */
  readonly state: MatchState;
}

/** A place in a recorded match, which never changes. A finished round has one place more than steps, for its scores. */
export class Playback {
  readonly round: number;
  readonly index: number;
  readonly steps: readonly Step[];

  /** Either number may lie beyond its ends. */
  constructor(
    private readonly match: Recorded,
    round = 0,
    index = 0,
    from?: Playback,
  ) {
    this.round = Math.max(0, Math.min(round, this.lastRound));
    this.steps =
      from?.round === this.round ? from.steps : stepsOfRound(match.record, match.state, this.round);
    this.index = Math.max(0, Math.min(index, this.lastIndex));
  }

  get step(): Step {
    return this.steps[Math.min(this.index, this.steps.length - 1)];
  }

  get isRoundFinished(): boolean {
    return this.round < this.match.state.results.length;
  }

  get isAtScores(): boolean {
    return this.index === this.steps.length;
  }

  get isAtEnd(): boolean {
    return this.round === this.lastRound && this.index === this.lastIndex;
  }

  at(round: number, index: number): Playback {
    return new Playback(this.match, round, index, this);
  }

  byCard(direction: number): Playback {
    const index = this.index + direction;
    if (index < 0 && this.round > 0) return this.at(this.round - 1, Infinity);
    return index > this.lastIndex && !this.isAtEnd ? this.at(this.round + 1, 0) : this.at(this.round, index);
  }

  byTrick(direction: number): Playback {
    const next = this.byCard(direction);
    const isStop =
      next.index === 0 ||
      next.isAtEnd ||
      next.step.events.some(({ type }) => type === 'trick' || type === 'boom');
    return isStop ? next : next.byTrick(direction);
  }

  /** Going back from the middle of a round stops at its own deal first. */
  byRound(direction: number): Playback {
    if (direction > 0 && this.round === this.lastRound) return this.at(this.round, Infinity);
    return this.at(direction < 0 && this.index > 0 ? this.round : this.round + direction, 0);
  }

  private get lastRound(): number {
    return this.match.record.rounds.length - 1;
  }

  private get lastIndex(): number {
    return this.steps.length - (this.isRoundFinished ? 0 : 1);
  }
}
