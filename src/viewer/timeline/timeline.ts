import type { Decision, SeatAtStep } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import type { WinningRun } from '../../coach/moments.js';
import type { Step } from '../../engine/reducer.js';
import type { Rules } from '../../engine/rules.js';
import { peopleAmong } from '../../match/lineup.js';
import { cardPlayedBy, seedToShow } from '../../match/replay.js';
import { Observable } from '../../runtime/observable.js';
import { think } from '../../runtime/thinking.js';
import { Countdown } from '../../table/countdown.js';
import type { HandsInSight, Viewing } from '../../table/destination.js';
import { AFTER_FRAME_MS, atSpeed, type Pacing, pausesAfter, SCORES_MS } from '../../table/pace.js';
import { type Motion, MotionTimer, motionAfter, sweepTo } from '../motion.js';
import { Commentary } from './commentary.js';
import type { LiveMatch } from './live.js';
import type { Reel, Stride, Waypoint } from './reel.js';
import { type Tableau, tableauAt } from './tableau.js';

/** The time to read twenty words aloud in, on top of the card's own. Nobody reads faster because the cards move faster. */
const READING_MS = 4000;

export interface TimelineOptions {
  readonly live?: LiveMatch;
  readonly viewing: Viewing;
  readonly start?: Waypoint;
  readonly decisions?: readonly Decision[];
  readonly winningRun?: WinningRun;
  readonly onFailure: (error: unknown) => void;
}

export interface TimelineState {
  /** There is none before a live match has been dealt. */
  readonly tableau?: Tableau;
  readonly isPlaying: boolean;
  /** Set once the watcher has gone past the end of a live match. */
  readonly isOver: boolean;
  readonly motion?: Motion;
  readonly search?: 'looking' | 'none after' | 'none before';
  readonly boomsSeen: number;
}

/** A match as something to look through: a place in it, which moves by itself or by keys. While bots are still playing, its end keeps moving. */
export class Timeline extends Observable<TimelineState> {
  readonly viewing: Viewing;
  private readonly live: LiveMatch | undefined;
  private readonly commentary: Commentary;
  private readonly countdown = new Countdown();
  private readonly motionTimer: MotionTimer;
  private waypoint: Waypoint | undefined;
  private isPlaying: boolean;
  private isInSight = false;
  private isOver = false;
  private search: TimelineState['search'];
  private boomsSeen = 0;
  private knownMistakes: Timeline['mistakes'] | undefined;
  /** The seat that `toggleHands` goes back to. */
  private closedSight: Viewing['sight'] = 'none';
  /** These end the playing or the search, and the thinking about the present place. */
  private journey = new AbortController();
  private thinking = new AbortController();

  constructor(
    readonly reel: Reel,
    private readonly pacing: Pacing,
    private readonly options: TimelineOptions,
  ) {
    super();
    this.live = options.live;
    this.viewing = options.viewing;
    this.commentary = new Commentary(reel, options.decisions, options.winningRun);
    this.motionTimer = new MotionTimer(pacing, () => {
      this.motionTimer.stop();
      this.changed();
    });
    this.isPlaying = this.live !== undefined;
    if (reel.roundCount > 0)
      this.waypoint = this.live ? reel.end : reel.nearest(options.start ?? { round: 0, step: 0 });
  }

  get isLive(): boolean {
    return this.live !== undefined;
  }

  /** How far through the match each reviewed mistake is, from 0 to 1. */
  get mistakes(): { share: number; decision: Decision }[] {
    this.knownMistakes ??= this.commentary.decisions.flatMap((decision) =>
      isClose(decision) ? [] : { decision, share: this.reel.shareAt(decision) },
    );
    return this.knownMistakes;
  }

  get rules(): Rules {
    return this.reel.match.state.rules;
  }

  /** A recorded match keeps it to itself until it is over. */
  get seed(): string | undefined {
    return seedToShow(this.reel.match);
  }

  /** What is wrong with the file of a live match. */
  get notice(): string | undefined {
    return this.live?.table.notice();
  }

  /** It stands still while another page is over it. */
  setInSight(isInSight: boolean): void {
    this.isInSight = isInSight;
    this.restart();
  }

  /** For after the place, the speed or the playing has changed. */
  restart(): void {
    this.motionTimer.stop();
    this.search = undefined;
    this.playOn();
    this.noteChange();
  }

  leave(): void {
    this.journey.abort();
    this.countdown.skip();
    this.thinking.abort();
    this.motionTimer.stop();
  }

  /** At the end of a replay, playing starts again from the beginning. */
  togglePlaying(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && !this.live && this.waypoint && !this.reel.after(this.waypoint, 'card'))
      this.waypoint = { round: 0, step: 0 };
    this.restart();
  }

  /** The end of a live match plays on. Anywhere else waits to be looked at. */
  goTo(where: Waypoint | 'start' | 'end'): void {
    if (!this.waypoint) return;
    const ends = { start: { round: 0, step: 0 }, end: this.reel.end };
    this.waypoint = typeof where === 'string' ? ends[where] : this.reel.nearest(where);
    this.isPlaying = where === 'end' && this.live !== undefined;
    this.restart();
  }

  /** Bots may have to play first, which goes on behind the screen. Any other move calls it off. */
  step(by: Stride, direction: 1 | -1): void {
    if (!this.waypoint) return;
    if (direction < 0) {
      this.goTo(this.reel.before(this.waypoint, by));
      return;
    }
    this.during(this.newJourney(), async (signal) => {
      await this.forward(by, signal);
      if (!signal.aborted) this.playOn();
    });
  }

  /** The search goes on behind the screen, and any other move calls it off. */
  goToMoment(direction: 1 | -1): void {
    const { waypoint, commentary } = this;
    if (!waypoint) return;
    this.goTo(waypoint);
    this.thinking.abort();
    this.search = 'looking';
    this.changed();
    this.during(this.journey.signal, async (signal) => {
      const found = await think(
        commentary.nearestMoment(waypoint, direction, (round) => this.sightIn(round)),
        signal,
      );
      const decision = found && commentary.decisionAt(found);
      if (decision && this.viewing.sight !== 'all') this.viewing.sight = decision.seat;
      this.goTo(found ?? waypoint);
      this.search = found ? undefined : direction > 0 ? 'none after' : 'none before';
      this.changed();
    });
  }

  /** Where a watcher would take a seat: the one that they look from, or else the one on turn. A round that is over is played from its deal. */
  get seatToTake(): SeatAtStep | undefined {
    const { waypoint, reel, viewing } = this;
    if (!waypoint || (!reel.hasEnded(waypoint.round) && peopleAmong(reel.match.record.seats).length > 0))
      return undefined;
    const from = reel.stepAt(waypoint).state.round.turn === null ? { ...waypoint, step: 0 } : waypoint;
    const { turn } = reel.stepAt(from).state.round;
    return { ...from, seat: typeof viewing.sight === 'number' ? viewing.sight : (turn as number) };
  }

  /** Stays at this place while someone practises from it. Live bots play the round out meanwhile, so that there is something to compare. */
  holdForPractice(): void {
    if (!this.waypoint) return;
    this.goTo(this.waypoint);
    void this.live?.finishRound(this.waypoint.round);
  }

  toggleHands(): void {
    const { sight } = this.viewing;
    if (sight !== 'all') this.closedSight = sight;
    this.view({ sight: sight === 'all' ? this.closedSight : 'all' });
  }

  view(change: Partial<Viewing>): void {
    Object.assign(this.viewing, change);
    this.noteChange();
  }

  protected takeSnapshot(): TimelineState {
    const { waypoint, isPlaying, isOver, search, boomsSeen, reel, commentary, live } = this;
    const tableau =
      waypoint &&
      tableauAt(waypoint, {
        reel,
        commentary,
        live,
        viewing: { ...this.viewing, sight: this.sightIn(waypoint.round) },
      });
    return { tableau, isPlaying, isOver, search, boomsSeen, motion: this.motionTimer.motion };
  }

  /** A round that people may yet go on with shows no hand, whatever has been asked for. */
  private sightIn(round: number): HandsInSight {
    return this.live || this.reel.hasEnded(round) ? this.viewing.sight : 'none';
  }

  private newJourney(): AbortSignal {
    this.journey.abort();
    this.journey = new AbortController();
    return this.journey.signal;
  }

  private playOn(): void {
    const journey = this.newJourney();
    if (!this.isPlaying || !this.isInSight) return;
    this.during(journey, async (signal) => {
      while (this.isPlaying && !signal.aborted) {
        if (this.waypoint) await this.linger(this.waypoint, signal);
        await this.forward('card', signal);
      }
    });
  }

  /** Leaves a place up for long enough to be seen, and slides a finished trick to its winner. */
  private async linger(waypoint: Waypoint, signal: AbortSignal): Promise<void> {
    const wait = (ms: number): Promise<boolean> =>
      this.countdown.wait(atSpeed(ms, this.pacing.settings.speed), signal);
    if (this.reel.isAtScores(waypoint)) {
      await wait(SCORES_MS - READING_MS);
      const isRead = this.getSnapshot().tableau?.comment && this.pacing.settings.speed === 'fast';
      return void (await (isRead ? this.countdown.wait(READING_MS, signal) : wait(READING_MS)));
    }
    const step = this.reel.stepAt(waypoint);
    for (const { stage, ms } of pausesAfter(step, [], this.pacing.settings)) {
      if (stage === 'sweeping') {
        this.motionTimer.start(sweepTo(step.events[step.events.length - 1].seat));
        this.changed();
      }
      await this.countdown.wait(ms, signal);
      if (stage === 'showing' && this.hasWordsAbout(step)) await this.countdown.wait(READING_MS, signal);
    }
  }

  private hasWordsAbout(step: Step): boolean {
    const { comment, explanation } = this.getSnapshot().tableau ?? {};
    const words = this.viewing.asksWhy ? explanation?.isHidden === false && cardPlayedBy(step) : comment;
    return Boolean(words) && this.pacing.settings.speed !== 'instant';
  }

  /** In a live match, the bots play on for as far as that takes. */
  private async forward(by: Stride, signal: AbortSignal): Promise<void> {
    const { reel, live, waypoint } = this;
    const next = (): Waypoint | undefined =>
      waypoint ? reel.after(waypoint, by) : reel.roundCount > 0 ? reel.end : undefined;
    while (live && !live.isOver && !next() && !signal.aborted) {
      // The cards on the way are shown as they come, since a slow bot may take a long time over them all.
      if (waypoint && reel.after(waypoint, 'card')) {
        this.waypoint = reel.end;
        this.changed();
      }
      await live.advance();
    }
    if (signal.aborted) return;
    const isPastEnd = !next();
    this.waypoint = next() ?? reel.end;
    this.search = undefined;
    this.motionTimer.stop();
    if (isPastEnd) {
      // The last scores are seen before the result.
      this.isOver = live !== undefined && waypoint?.step === this.waypoint.step;
      this.isPlaying &&= live !== undefined && !this.isOver;
    } else if (by === 'card' && !reel.isAtScores(this.waypoint)) {
      const { events, state } = reel.stepAt(this.waypoint);
      this.motionTimer.start(motionAfter(state.round));
      if (events.at(-1)?.type === 'boom') this.boomsSeen++;
    }
    this.noteChange();
  }

  /** Draws the place, and then thinks about it. Nothing is worked out for places that flash past at full speed. */
  private noteChange(): void {
    this.changed();
    this.thinking.abort();
    const { waypoint } = this;
    if (!waypoint || (this.isPlaying && this.pacing.settings.speed === 'instant')) return;
    this.thinking = new AbortController();
    this.during(this.thinking.signal, async (signal) => {
      await new Countdown().wait(AFTER_FRAME_MS, signal);
      const sight = this.sightIn(waypoint.round);
      const explained =
        this.getSnapshot().tableau?.explanation?.isHidden === false
          ? this.reel.latestCardBy(waypoint)
          : undefined;
      await think(
        this.commentary.catchUp(waypoint, sight, explained, () => this.changed()),
        signal,
      );
    });
  }

  private during(signal: AbortSignal, work: (signal: AbortSignal) => Promise<void>): void {
    work(signal).catch((error: unknown) => signal.aborted || this.options.onFailure(error));
  }
}
