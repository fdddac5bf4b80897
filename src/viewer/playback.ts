import { type PositionAfterTurn, turnsOf } from '../coach/broadcast.js';
import type { Hands } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { ONLOOKER } from '../engine/view.js';
import { causeOf, InputError } from '../errors.js';
import { levelName, namesOf, peopleAmong } from '../match/lineup.js';
import { type Recorded, seedToShow, stepsOfRound } from '../match/replay.js';
import { firstFreePath, writeWhole } from '../storage/files.js';
import { looksAt } from '../storage/household.js';
import { SCORES_MS, timeToSee } from '../table/pace.js';
import { type Position, positionFor, type SeatSnapshot } from '../table/snapshot.js';

/** Who played a recorded match. */
export const playersOf = ({
  record: { seats },
}: Recorded): Pick<SeatSnapshot, 'names' | 'levels' | 'looks' | 'people'> => ({
  looks: looksAt(seats),
  names: namesOf(seats),
  levels: seats.map(levelName),
  people: peopleAmong(seats),
});

/** An immutable position in a replay. A finished round has one for each step, and a last one for its scores. */
export class Playback {
  readonly round: number;
  readonly index: number;
  /** Of this round. There are none while it is unfinished. */
  readonly turns: readonly PositionAfterTurn[];
  private readonly steps: readonly Step[];

  /** `round` and `index` are clamped to the match. `from` saves replaying the round again, if it is the same one. */
  constructor(
    private readonly match: Recorded,
    round = 0,
    index = 0,
    from?: Playback,
  ) {
    this.round = Math.max(0, Math.min(round, this.lastRound));
    if (from?.round === this.round) {
      this.steps = from.steps;
      this.turns = from.turns;
    } else {
      this.steps = stepsOfRound(match.record, match.state, this.round);
      this.turns = this.isRoundFinished ? turnsOf(this.steps) : [];
    }
    this.index = Math.max(0, Math.min(index, this.lastIndex));
  }

  /** In a round that is still being played, every seat sees only what an onlooker does. */
  positionFor(seat: number): Position {
    return positionFor(this.step.state, this.isRoundFinished ? seat : ONLOOKER);
  }

  get seed(): string | undefined {
    return seedToShow(this.match);
  }

  /** Writes what the seat on turn was given to a new file in the working folder, as the one line that a program reads. It returns the name. */
  saveView(seat: number): string {
    const path = firstFreePath((number) => `view-${number}.json`);
    try {
      writeWhole(path, `${JSON.stringify(this.positionFor(seat).view)}\n`);
    } catch (error) {
      throw new InputError(`The view could not be written: ${causeOf(error)}.`);
    }
    return path;
  }

  get hands(): Hands | undefined {
    return this.isRoundFinished ? this.step.state.round.hands : undefined;
  }

  /** How long it stays up when the replay plays by itself, at normal speed. */
  get ms(): number {
    return this.isAtScores ? SCORES_MS : timeToSee(this.step, []);
  }

  private get step(): Step {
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

  get lastRound(): number {
    return this.match.record.rounds.length - 1;
  }

  private get lastIndex(): number {
    return this.steps.length - (this.isRoundFinished ? 0 : 1);
  }
}
