import type { Step } from '../../engine/reducer.js';
import type { MatchState } from '../../engine/state.js';
import type { MatchRecord } from '../../match/record.js';
import { stepsOfRound } from '../../match/replay.js';

export interface Recorded {
  readonly record: MatchRecord;
  /** Where the record ends. */
  readonly state: MatchState;
}

/** A place in a recorded match. A finished round has one place more than steps, for its scores. */
export class Playback {
  round = 0;
  index = 0;
  private steps: Step[] = [];

  constructor(private readonly match: Recorded) {
    this.goTo(0, 0);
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

  /** Either number may lie beyond its ends. */
  goTo(round: number, index: number): void {
    const wanted = Math.max(0, Math.min(round, this.lastRound));
    if (wanted !== this.round || this.steps.length === 0)
      this.steps = stepsOfRound(this.match.record, this.match.state, wanted);
    this.round = wanted;
    this.index = Math.max(0, Math.min(index, this.lastIndex));
  }

  byCard(direction: number): void {
    const index = this.index + direction;
    if (index < 0 && this.round > 0) this.goTo(this.round - 1, Infinity);
    else if (index > this.lastIndex && !this.isAtEnd) this.goTo(this.round + 1, 0);
    else this.goTo(this.round, index);
  }

  byTrick(direction: number): void {
    const isStop = (): boolean =>
      this.index === 0 ||
      this.isAtEnd ||
      this.step.events.some(({ type }) => type === 'trick' || type === 'boom');
    do this.byCard(direction);
    while (!isStop());
  }

  /** Going back from the middle of a round stops at its own deal first. */
  byRound(direction: number): void {
    if (direction > 0 && this.round === this.lastRound) this.goTo(this.round, Infinity);
    else this.goTo(direction < 0 && this.index > 0 ? this.round : this.round + direction, 0);
  }

  private get lastRound(): number {
    return this.match.record.rounds.length - 1;
  }

  private get lastIndex(): number {
    return this.steps.length - (this.isRoundFinished ? 0 : 1);
  }
}
