import { createBot, isLevel } from '../bots/levels.js';
import { choicesInRound } from '../coach/decisions.js';
import type { Bot } from '../engine/bot.js';
import type { Step } from '../engine/reducer.js';
import { findRulesProblem, type HouseRules } from '../engine/rules.js';
import type { MatchState } from '../engine/state.js';
import { InputError } from '../errors.js';
import { type Entry, namesOf, peopleAmong } from '../match/lineup.js';
import { playOn, type Seat } from '../match/loop.js';
import { type MatchRecord, newRecord, recordStep } from '../match/record.js';
import { replayRecord } from '../match/replay.js';
import { freshSeed, seedFor, shuffledDeck } from '../match/seed.js';
import { Autosave } from '../storage/autosave.js';
import { type SavedMatch, writeBookmark } from '../storage/matches.js';

const SELDOM_MS = 1000;

/** Bots that are not built in, by seat. */
export type Guests = ReadonlyMap<number, Bot>;

export interface GameOptions {
  readonly rules?: HouseRules;
  readonly seed?: string;
  readonly save?: string;
  readonly guests?: Guests;
}

export interface Host {
  /** Plays for every person at the table. */
  readonly person?: Seat;
  readonly onStep: (step: Step) => void | Promise<void>;
  readonly signal?: AbortSignal;
  /** For a match that is printed at once, where a write after every card would be nearly all the work. */
  readonly savesSeldom?: boolean;
}

/** A match being played: its record, its bots and its save. The full screen and plain mode both drive one. */
export class Game {
  state: MatchState;
  readonly names: readonly string[];
  readonly people: readonly number[];
  private readonly seed: string;
  /** About the file that it was resumed from. It is shown until the next deal. */
  opening: string | undefined;
  private hasUnsaved = false;
  private bookmarked: string | undefined;

  static start(seats: readonly Entry[], { rules = {}, seed, save, guests }: GameOptions = {}): Game {
    const problem = findRulesProblem(seats.length, rules);
    if (problem) throw new InputError(`The ${problem.key} ${problem.message}.`);
    const isSaved = save !== undefined || peopleAmong(seats).length > 0;
    return new Game(newRecord(seats, rules, seed), guests, isSaved ? new Autosave(save) : undefined);
  }

  static resume({ record, path, content, notice, skipped }: SavedMatch, guests?: Guests): Game {
    const game = new Game(record, guests, new Autosave(path, content));
    game.opening = [skipped, notice].filter(Boolean).join(' ') || undefined;
    return game;
  }

  constructor(
    readonly record: MatchRecord,
    private readonly guests: Guests = new Map(),
    readonly autosave?: Autosave,
  ) {
    record.seed ??= freshSeed();
    this.seed = record.seed;
    this.state = replayRecord(record);
    this.names = namesOf(record.seats);
    this.people = peopleAmong(record.seats);
  }

  /** What is wrong with saving, if anything. */
  get notice(): string | undefined {
    if (this.autosave?.failure) return `Not saving: ${this.autosave.failure}.`;
    return this.autosave?.hasMoved
      ? 'Its file was changed elsewhere, so this game now saves to a copy.'
      : this.opening;
  }

  async play({ person, onStep, signal, savesSeldom }: Host): Promise<void> {
    const seats = this.record.seats.map((entry, seat) => this.seatFor(entry, seat, person));
    let saveAt = 0;
    const keep = (step: Step): void | Promise<void> => {
      this.state = step.state;
      recordStep(this.record, step);
      if (step.action.type === 'deal') this.opening = undefined;
      this.hasUnsaved = true;
      if (!savesSeldom || performance.now() >= saveAt) {
        this.save();
        saveAt = performance.now() + SELDOM_MS;
      }
      return onStep(step);
    };
    process.on('exit', this.flush);
    try {
      await playOn(this.state, (round) => shuffledDeck(this.seed, round), { seats, onStep: keep, signal });
    } finally {
      process.off('exit', this.flush);
      this.flush();
    }
  }

  /** Saves what has not been saved, since no later card may come to try again. */
  readonly flush = (): void => {
    if (this.hasUnsaved) this.save();
  };

  /** The same table again. Its seed follows from this one, so a seeded evening repeats too. */
  rematch(): Game {
    const { seats, rules } = this.record;
    return Game.start(seats, { rules, seed: seedFor(this.seed, 'rematch'), guests: this.guests });
  }

  markHelped(seat: number): void {
    const entry = this.record.seats[seat];
    if (entry.kind !== 'human' || entry.helped) return;
    entry.helped = true;
    this.save();
  }

  /** Takes back the only person's last choice in this round, if there is one. `play` must be stopped and called anew. */
  undo(): boolean {
    if (this.people.length !== 1 || this.state.round.turn === null) return false;
    const index = this.record.rounds.length - 1;
    const choice = choicesInRound(this.record, this.state, index).at(-1);
    if (!choice) return false;
    const round = this.record.rounds[index];
    round.plays = round.plays.slice(0, round.plays.indexOf(choice.played));
    round.drawn = undefined;
    this.state = replayRecord(this.record);
    this.markHelped(this.people[0]);
    this.save();
    return true;
  }

  private seatFor(entry: Entry, seat: number, person: Seat | undefined): Seat {
    const player = entry.kind === 'human' ? person : this.guests.get(seat);
    if (player) return player;
    if (entry.kind === 'bot' && isLevel(entry.level)) {
      return createBot(entry.level, { seed: seedFor(this.seed, `bot ${seat}`) });
    }
    throw new Error(`Nobody is there to play for ${this.names[seat]}.`);
  }

  private save(): void {
    const { autosave, record } = this;
    if (!autosave) return;
    // A match of bots has no date, so that one seed gives one file.
    if (this.people.length > 0) record.updated = new Date().toISOString();
    autosave.save(record);
    this.hasUnsaved = autosave.failure !== undefined;
    if (autosave.failure || this.people.length === 0 || this.bookmarked === autosave.path) return;
    this.bookmarked = autosave.path;
    writeBookmark(autosave.path);
  }
}
