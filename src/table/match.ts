import { createBot, isLevel } from '../bots/levels.js';
import type { Card } from '../engine/card.js';
import { HOUSE } from '../engine/house.js';
import type { Step } from '../engine/reducer.js';
import { makeRules } from '../engine/rules.js';
import { isFinished } from '../engine/scoring.js';
import { type Deal, type MatchState, roundNumber } from '../engine/state.js';
import { legalCards } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { isPersonsChoice } from '../match/authorship.js';
import { type BotEntry, levelName, looksOf, namesOf, peopleAmong } from '../match/lineup.js';
import { playOn, type Seat } from '../match/loop.js';
import { fullRules, type MatchRecord, recordStep, rewind, type TableSetup } from '../match/record.js';
import { replayRecord } from '../match/replay.js';
import { botSeed, freshSeed, seededDeals } from '../match/seed.js';
import type { Autosave } from '../storage/autosave.js';
import { stampAsPlayed, writeBookmark } from '../storage/bookmark.js';
import type { Look } from '../words/looks.js';
import { cleanText } from '../words/text.js';
import type { Holder } from './host.js';
import type { ModuleBots } from './setup.js';
import type { BotReason } from './snapshot.js';

/** The least time between two saves while they are throttled. */
const SAVE_GAP_MS = 1000;
const LONGEST_REASON = 200;
const STAND_IN = 'medium';

export interface MatchParts {
  /** By seat. */
  readonly looks?: readonly Look[];
  readonly moduleBots?: ModuleBots;
  readonly autosave?: Autosave;
  /** Takes the place of the last seat. */
  readonly firstDealer?: number;
  /** An arranged position to start from, which no deal leads to. Its cards are not recorded. */
  readonly position?: MatchState;
  /** What its players should know about its file. It is shown until the next deal. */
  readonly notice?: string;
}

interface MatchHooks {
  /** Plays for every person at the table. Each gives nothing if it was called off, for a bot to take over. */
  readonly person: {
    choose(view: View): Promise<Card | undefined>;
    beforeDraw?(view: View): Promise<object | undefined>;
  };
  /** A script's card for the seat on turn. Where there is one, that seat is not asked. */
  readonly reply?: (state: MatchState) => Card | undefined;
  readonly onStep: (step: Step) => unknown;
  /** While this gives a promise, no card is played or drawn. */
  readonly pause?: () => Promise<void> | undefined;
  readonly signal?: AbortSignal;
  /** For bots at full speed, where a write after every card would be nearly all the work. */
  readonly shouldThrottleSaves?: () => boolean;
}

/** A match's record, its bots and its save. */
export class Match {
  state: MatchState;
  readonly names: readonly string[];
  readonly levels: readonly string[];
  readonly looks: readonly Look[];
  readonly hasPeople: boolean;
  /** The people who are playing, and those for whom a bot is standing in. */
  people: readonly number[] = [];
  resting: readonly number[] = [];
  readonly seed: string;
  autosave: Autosave | undefined;
  fileNotice: string | undefined;
  /** What a bot said about its card, until the next trick. It may tell about that bot's hand. */
  reason: BotReason | undefined;
  /** The state before each card that a person has chosen in this round. */
  private undoPoints: MatchState[] = [];
  private hasUnsavedSteps = false;
  /** Whether the next save makes this the match that people last played. */
  private isToBeLatest = false;
  /** The seats whose hands were last at this machine's keyboard. */
  private readonly atKeyboard: Set<number>;

  constructor(
    readonly record: MatchRecord,
    readonly parts: MatchParts = {},
  ) {
    record.seed ??= freshSeed();
    this.seed = record.seed;
    this.autosave = parts.autosave;
    this.fileNotice = parts.notice;
    this.names = namesOf(record.seats);
    this.levels = record.seats.map(levelName);
    this.looks = parts.looks ?? looksOf(record.seats);
    this.hasPeople = peopleAmong(record.seats).length > 0;
    this.updatePeople();
    this.atKeyboard = new Set(record.rounds.length > 0 ? peopleAmong(record.seats) : []);
    this.state = parts.position ?? replayRecord(record, (step, before) => this.noteUndoPoint(step, before));
  }

  get setup(): TableSetup {
    const { record } = this;
    return { seats: record.seats, rules: fullRules(record), open: record.open, hosted: record.hosted };
  }

  get canBeCutShort(): boolean {
    const { state } = this;
    return !isFinished(state) && roundNumber(state) < (state.rules.rounds ?? HOUSE.rounds.most() + 1);
  }

  /** What is wrong with its file, if anything. */
  get notice(): string | undefined {
    if (this.autosave?.failure) return `Not saving: ${this.autosave.failure}.`;
    return this.autosave?.hasMoved
      ? 'Its file was changed elsewhere, so this game now saves to a copy.'
      : this.fileNotice;
  }

  async play({ person, reply, onStep, pause, signal, shouldThrottleSaves }: MatchHooks): Promise<void> {
    const { record } = this;
    let pendingReason: BotReason | undefined;
    const seats = record.seats.map((entry, seat): Seat => {
      const player =
        entry.kind === 'human' ? this.withStandIn(person, seat, pause) : this.botFor(entry, seat);
      return {
        beforeDraw: player.beforeDraw,
        choose: async (view) => {
          const answer = reply?.(this.state) ?? (await player.choose(view, signal));
          const why = typeof answer === 'string' ? '' : cleanText(answer.why?.slice(0, LONGEST_REASON) ?? '');
          pendingReason = why ? { seat, why } : undefined;
          await pause?.();
          return answer;
        },
      };
    });
    const fromSeed = seededDeals(this.seed);
    const nextDeal = (state: MatchState): Deal => {
      const deal = record.sameDeals?.[state.results.length] ?? fromSeed(state);
      return state.results.length === 0 ? { ...deal, dealer: this.parts.firstDealer ?? deal.dealer } : deal;
    };
    let nextSaveAt = 0;
    const recordAndSave = (step: Step): unknown => {
      this.noteUndoPoint(step, this.state);
      this.isToBeLatest ||= isPersonsChoice(record, this.state.results.length, step);
      this.state = step.state;
      const { action } = step;
      const isLead =
        action.type === 'deal' || (action.type === 'play' && step.state.round.trick.length === 1);
      this.reason = pendingReason ?? (isLead ? undefined : this.reason);
      pendingReason = undefined;
      if (!this.parts.position) recordStep(record, step);
      if (step.action.type === 'deal' && record.rounds.length > 1) this.fileNotice = undefined;
      this.hasUnsavedSteps = true;
      if (!shouldThrottleSaves?.() || performance.now() >= nextSaveAt) {
        this.save();
        nextSaveAt = performance.now() + SAVE_GAP_MS;
      }
      return onStep(step);
    };
    const flush = (): void => this.flush();
    process.on('exit', flush);
    try {
      await playOn(this.state, nextDeal, { seats, onStep: recordAndSave, signal });
    } finally {
      process.off('exit', flush);
      flush();
    }
  }

  /** Writes any step that throttling or a failed write has left unsaved. For when play stops. */
  flush(): void {
    if (this.hasUnsavedSteps) this.save();
  }

  save(): void {
    const { autosave, record } = this;
    if (!autosave) return;
    // A match of bots gets no date, so that the same seed always gives the same file.
    if (this.hasPeople) record.updated ??= new Date().toISOString();
    // Until a person plays a card in it, a match takes no other's place as the latest.
    const isLatest = this.hasPeople && (this.isToBeLatest || isFinished(this.state));
    if (isLatest) stampAsPlayed(record, autosave.path);
    autosave.save(record);
    this.hasUnsavedSteps = autosave.failure !== undefined;
    if (autosave.failure || !isLatest) return;
    this.isToBeLatest = false;
    writeBookmark(autosave.path);
  }

  setHosted(isHosted: boolean): void {
    if (isHosted === Boolean(this.record.hosted)) return;
    this.record.hosted = isHosted || undefined;
    if (isHosted) this.becomeLatest();
    // A match that is not dealt yet has no file, and needs none.
    if (this.record.rounds.length > 0) this.save();
  }

  holderOf(seat: number): Holder | undefined {
    const entry = this.record.seats[seat];
    if (entry.kind === 'human' && entry.device) return { device: entry.device };
    return this.atKeyboard.has(seat) ? 'keyboard' : undefined;
  }

  noteHolder(seat: number, holder: Holder | undefined): void {
    const entry = this.record.seats[seat];
    const device = holder === 'keyboard' ? undefined : holder?.device;
    if (holder === 'keyboard') this.atKeyboard.add(seat);
    else this.atKeyboard.delete(seat);
    if (entry.kind === 'bot' || entry.device === device) return;
    entry.device = device;
    if (this.record.rounds.length > 0) this.save();
  }

  /** Makes this the match that Continue opens, before anyone has played a card in it. */
  becomeLatest(): void {
    this.isToBeLatest = true;
  }

  /** `hinted` is the card that the coach suggested, if it did. */
  markHelped(seat: number, hinted?: Card): void {
    const round = this.record.rounds.at(-1);
    if (round && hinted) round.hinted = [...new Set([...(round.hinted ?? []), hinted])];
    const entry = this.record.seats[seat];
    if (entry.kind === 'human') entry.helped = true;
    this.save();
  }

  canUndo(seat: number): boolean {
    return this.undoIndex(seat) >= 0;
  }

  /** Goes back to before a person's card. `play` must then start anew. */
  undo(seat: number): void {
    const [earlier] = this.undoPoints.splice(this.undoIndex(seat));
    this.state = { ...earlier, rules: this.state.rules };
    rewind(this.record, earlier);
    this.markHelped(seat);
  }

  /** Makes this round the last, or calls that off. `play` must then start anew. */
  toggleLastRound(): void {
    const { record, state } = this;
    const whole = fullRules(record);
    record.cutShort = record.cutShort ? undefined : { rounds: whole.rounds ?? null };
    record.rules = record.cutShort ? { ...whole, rounds: roundNumber(state) } : whole;
    this.state = { ...state, rules: makeRules(record.seats.length, record.rules) };
    this.save();
  }

  /** Lets a bot stand in for a person, or gives the seat back. */
  toggleResting(seat: number): void {
    const entry = this.record.seats[seat];
    if (entry.kind === 'human') entry.resting = entry.resting ? undefined : true;
    this.updatePeople();
    this.save();
  }

  /**
   * The index in `undoPoints` that an undo goes back to, or -1. A lone person skips cards that were the only legal ones.
   * Among several people even such a card comes back, since to refuse would reveal that it was the only one.
   */
  private undoIndex(seat: number): number {
    if (this.state.round.turn === null) return -1;
    const isAlone = this.people.length === 1;
    const index = this.undoPoints.findLastIndex(
      ({ round }) =>
        round.turn === seat && (!isAlone || legalCards(round.hands[seat], round.trick).length > 1),
    );
    // An undo never takes back another person's card, even if a bot now plays for them.
    const wouldUndoAnother = this.undoPoints.slice(index).some(({ round }) => round.turn !== seat);
    return wouldUndoAnother ? -1 : index;
  }

  private updatePeople(): void {
    const { seats } = this.record;
    this.resting = seats.flatMap((entry, seat) => (entry.kind === 'human' && entry.resting ? [seat] : []));
    this.people = peopleAmong(seats).filter((seat) => !this.resting.includes(seat));
  }

  /** A person's seat, which a bot plays while they rest. Its cards are noted, so that no review takes them for the person's. */
  private withStandIn(person: MatchHooks['person'], seat: number, pause: MatchHooks['pause']): Seat {
    const { beforeDraw } = person;
    const isPlaying = (): boolean => this.people.includes(seat);
    /** Whose turn it is gets settled when a pause ends, since a seat can be given to a bot and back again during one. */
    const askWhilePlaying = async <Answer>(
      ask: () => Promise<Answer | undefined>,
    ): Promise<Answer | undefined> => {
      for (;;) {
        const answer = isPlaying() ? await ask() : undefined;
        await pause?.();
        if (answer || !isPlaying()) return answer;
      }
    };
    const standIn = async (view: View): Promise<Card> => {
      const card = await createBot(STAND_IN).choose(view);
      const round = this.record.rounds[this.record.rounds.length - 1];
      round.byBot = [...(round.byBot ?? []), card];
      Object.assign(this.record.seats[seat], { helped: true });
      return card;
    };
    return {
      beforeDraw: beforeDraw && ((view) => askWhilePlaying(() => beforeDraw(view))),
      choose: async (view) => (await askWhilePlaying(() => person.choose(view))) ?? standIn(view),
    };
  }

  private noteUndoPoint(step: Step, before: MatchState): void {
    if (step.action.type === 'deal') this.undoPoints = [];
    if (isPersonsChoice(this.record, before.results.length, step)) this.undoPoints.push(before);
  }

  private botFor({ level }: BotEntry, seat: number): Seat {
    const bot = isLevel(level)
      ? createBot(level, { seed: botSeed(this.seed, seat) })
      : this.parts.moduleBots?.get(seat);
    if (bot) return bot;
    throw new Error(`Nobody is there to play for ${this.names[seat]}.`);
  }
}
