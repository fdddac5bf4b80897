import { createBot, isLevel } from '../../bots/levels.js';
import type { Card } from '../../engine/card.js';
import { HOUSE } from '../../engine/house.js';
import type { Step } from '../../engine/reducer.js';
import { findRulesProblem, type HouseRules, makeRules } from '../../engine/rules.js';
import { isFinished } from '../../engine/scoring.js';
import { type MatchState, roundNumber } from '../../engine/state.js';
import { legalCards } from '../../engine/trick.js';
import type { Bot } from '../../engine/view.js';
import { InputError } from '../../errors.js';
import { recordDay } from '../../modes/daily/results.js';
import { Autosave } from '../../storage/autosave.js';
import { isUnfinished, openMatch, type SavedMatch, writeBookmark } from '../../storage/matches.js';
import { type Entry, isModule, namesOf, peopleAmong } from '../lineup.js';
import { playOn, type Seat } from '../loop.js';
import { fullRules, type MatchRecord, newRecord, recordStep, rewind } from '../record.js';
import { replayRecord } from '../replay.js';
import { botSeed, freshSeed, seededDeals, seedFor } from '../seed.js';
import type { Scenario } from './mode.js';

const SELDOM_MS = 1000;

/** Bots that are not built in, by seat. */
export type ModuleBots = ReadonlyMap<number, Bot>;

export interface MatchSetup {
  readonly rules?: HouseRules;
  readonly seed?: string;
  readonly save?: string;
  readonly isOpen?: boolean;
  readonly moduleBots?: ModuleBots;
}

interface Parts {
  readonly moduleBots?: ModuleBots;
  readonly autosave?: Autosave;
  readonly scenario?: Scenario;
  /** A later try at a daily deal. */
  readonly isPractice?: boolean;
  /** About the file that it was resumed from. */
  readonly notice?: string;
}

export interface Host {
  /** Plays for every person at the table. */
  readonly person: Seat;
  readonly onStep: (step: Step) => unknown;
  readonly signal?: AbortSignal;
  /** For a match that is printed at once, where a write after every card would be nearly all the work. */
  readonly savesSeldom?: boolean;
}

/** A match's record, its bots and its save. */
export class Match {
  state: MatchState;
  readonly names: readonly string[];
  readonly people: readonly number[];
  autosave: Autosave | undefined;
  readonly scenario: Scenario | undefined;
  /** It is shown until the next deal. */
  fileNotice: string | undefined;
  private readonly seed: string;
  /** This round's positions in which a person played from the hand. */
  private plays: MatchState[] = [];
  private isLaterTry: boolean;
  private hasUnsaved = false;
  private bookmarked: string | undefined;

  static start(
    seats: readonly Entry[],
    { rules = {}, seed, save, moduleBots, isOpen }: MatchSetup = {},
  ): Match {
    const problem = findRulesProblem(seats.length, rules);
    if (problem) throw new InputError(`The ${problem.key} ${problem.message}.`);
    const isSaved = save !== undefined || peopleAmong(seats).length > 0;
    const record = newRecord(seats, rules, seed);
    for (const entry of record.seats) if (isOpen && entry.kind === 'human') entry.helped = record.open = true;
    return new Match(record, {
      moduleBots,
      autosave: isSaved ? new Autosave(save) : undefined,
    });
  }

  static resume({ record, path, content, notice, skipped }: SavedMatch, moduleBots?: ModuleBots): Match {
    const notices = [skipped, notice].filter(Boolean).join(' ');
    return new Match(record, {
      moduleBots,
      autosave: new Autosave(path, content),
      notice: notices || undefined,
    });
  }

  /** For a match chosen from a list. It is read afresh, as another game may have played on in it. */
  static reopen({ path, skipped }: SavedMatch): Match {
    const saved = openMatch(path);
    if (!isUnfinished(saved)) throw new InputError('That match is finished.');
    if (saved.record.seats.some(isModule))
      throw new InputError('It had a bot module. Use: go-boom resume bot:MODULE');
    return Match.resume({ ...saved, skipped });
  }

  /** The same cards again. Whoever plays them has seen them, and so is helped. */
  static again(earlier: MatchRecord, moduleBots?: ModuleBots): Match {
    const { seats, rounds, sameDeals = [], seed, open } = earlier;
    if (!moduleBots && seats.some(isModule))
      throw new InputError('It had a bot module, which a save never loads.');
    const deals = [...rounds, ...sameDeals.slice(rounds.length)].map(({ dealer, deck }) => ({
      dealer,
      deck,
    }));
    const record = { ...newRecord(seats, fullRules(earlier), seed), open, sameDeals: deals };
    for (const entry of record.seats) if (entry.kind === 'human') entry.helped = true;
    const autosave = peopleAmong(seats).length > 0 ? new Autosave() : undefined;
    return new Match(record, { moduleBots, autosave });
  }

  static of(scenario: Scenario, notice?: string): Match {
    return new Match(newRecord(scenario.seats, scenario.position.rules), { scenario, notice });
  }

  constructor(
    readonly record: MatchRecord,
    private readonly parts: Parts = {},
  ) {
    record.seed ??= freshSeed();
    this.seed = record.seed;
    this.autosave = parts.autosave;
    this.scenario = parts.scenario;
    this.isLaterTry = Boolean(parts.isPractice);
    this.fileNotice = parts.notice;
    this.names = namesOf(record.seats);
    this.people = peopleAmong(record.seats);
    this.state =
      parts.scenario?.position ?? replayRecord(record, (step, before) => this.notePlay(step, before));
  }

  get seats(): readonly Entry[] {
    return this.record.seats;
  }

  /** Whether people play it with all hands face up. */
  get isOpen(): boolean {
    return Boolean(this.record.open) || this.scenario?.kind === 'puzzle';
  }

  get isPractice(): boolean {
    return this.isLaterTry || Boolean(this.autosave?.hasGivenWay);
  }

  get allowsHints(): boolean {
    return !this.record.daily;
  }

  get allowsUndo(): boolean {
    return this.allowsHints && (this.scenario?.kind ?? 'lesson') === 'lesson';
  }

  get isCutShort(): boolean {
    return this.record.cutShort !== undefined;
  }

  get canBeCutShort(): boolean {
    const round = roundNumber(this.state);
    return (
      !this.scenario &&
      !this.record.daily &&
      !isFinished(this.state) &&
      round < (this.state.rules.rounds ?? HOUSE.rounds.most() + 1)
    );
  }

  /** What is wrong with its file, if anything. */
  get notice(): string | undefined {
    if (this.autosave?.failure) return `Not saving: ${this.autosave.failure}.`;
    if (this.autosave?.hasGivenWay)
      return 'This deal went on in another window, so here it is only practice.';
    return this.autosave?.hasMoved
      ? 'Its file was changed elsewhere, so this game now saves to a copy.'
      : this.fileNotice;
  }

  async play({ person, onStep, signal, savesSeldom }: Host): Promise<void> {
    const seats = this.record.seats.map((entry, seat) => this.seatFor(entry, seat, person));
    let saveAt = 0;
    const keep = (step: Step): unknown => {
      this.notePlay(step, this.state);
      this.state = step.state;
      if (!this.scenario) recordStep(this.record, step);
      if (step.action.type === 'deal' && this.record.rounds.length > 1) this.fileNotice = undefined;
      this.hasUnsaved = true;
      if (!savesSeldom || performance.now() >= saveAt) {
        this.save();
        saveAt = performance.now() + SELDOM_MS;
      }
      if (this.record.daily && !this.isPractice && isFinished(step.state)) {
        const { counts, notice } = recordDay(this.record, step.state);
        this.isLaterTry = !counts;
        this.fileNotice = notice;
      }
      return onStep(step);
    };
    process.on('exit', this.flush);
    try {
      const fromSeed = seededDeals(this.seed);
      await playOn(this.state, (state) => this.record.sameDeals?.[state.results.length] ?? fromSeed(state), {
        seats,
        onStep: keep,
        signal,
      });
    } finally {
      process.off('exit', this.flush);
      this.flush();
    }
  }

  /** Saves what has not been saved, since no later card may come to try again. */
  readonly flush = (): void => {
    if (this.hasUnsaved) this.save();
  };

  /** A match of bots is only saved when that is asked for. */
  keep(): void {
    this.autosave ??= new Autosave();
    this.save();
  }

  /** The same table again. Its seed follows from this one, so a seeded evening repeats too. */
  rematch(): Match {
    const { seats, open } = this.record;
    return Match.start(seats, {
      rules: fullRules(this.record),
      isOpen: open,
      seed: seedFor(this.seed, 'rematch'),
      moduleBots: this.parts.moduleBots,
    });
  }

  sameDealsAgain(): Match {
    return Match.again(this.record, this.parts.moduleBots);
  }

  /** `hinted` is the card that the coach suggested, if it did. */
  markHelped(seat: number, hinted?: Card): void {
    const round = this.record.rounds.at(-1);
    if (round && hinted) round.hinted = [...new Set([...(round.hinted ?? []), hinted])];
    const entry = this.record.seats[seat];
    if (entry.kind !== 'human') return;
    entry.helped = true;
    this.save();
  }

  hasTutor(seat: number, setting: boolean): boolean {
    const entry = this.record.seats[seat];
    return !this.scenario && this.allowsHints && entry.kind === 'human' && (entry.tutor ?? setting);
  }

  // After any of the next three, `play` must be stopped and called anew.

  /** Goes back to the last real choice that a person had in this round, if there is one. */
  undo(): boolean {
    return this.goBack(
      this.plays.findLastIndex(
        ({ round }) => legalCards(round.hands[round.turn ?? 0], round.trick).length > 1,
      ),
    );
  }

  /** Goes back to before a person's last card. It does not ask whether there was a choice, since to refuse would tell. */
  takeBack(): boolean {
    return this.goBack(this.plays.length - 1);
  }

  toggleLastRound(): void {
    const { record, state } = this;
    const whole = fullRules(record);
    record.cutShort = record.cutShort ? undefined : { rounds: whole.rounds ?? null };
    record.rules = record.cutShort ? { ...whole, rounds: roundNumber(state) } : whole;
    this.state = { ...state, rules: makeRules(record.seats.length, record.rules) };
    this.save();
  }

  private goBack(place: number): boolean {
    if (place < 0 || this.state.round.turn === null) return false;
    const [earlier] = this.plays.splice(place);
    this.state = { ...earlier, rules: this.state.rules };
    if (!this.scenario) rewind(this.record, earlier);
    this.markHelped(earlier.round.turn ?? 0);
    return true;
  }

  private notePlay({ action }: Step, before: MatchState): void {
    if (action.type === 'deal') this.plays = [];
    if (action.type === 'play' && this.people.includes(action.seat)) this.plays.push(before);
  }

  private seatFor(entry: Entry, seat: number, person: Seat): Seat {
    const { scenario } = this;
    if (scenario) {
      return {
        choose: (view, signal) => scenario.reply(this.state) ?? person.choose(view, signal),
        beforeDraw: entry.kind === 'human' ? person.beforeDraw : undefined,
      };
    }
    if (entry.kind === 'human') return person;
    const bot = isLevel(entry.level)
      ? createBot(entry.level, { seed: botSeed(this.seed, seat) })
      : this.parts.moduleBots?.get(seat);
    if (bot) return bot;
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
