import type { Step } from '../../engine/reducer.js';
import { until } from '../../runtime/thinking.js';
import type { Broadcast, OpenTable } from '../../table/destination.js';
import type { Pacing } from '../../table/pace.js';
import type { BotReason } from '../../table/snapshot.js';
import { Reel, type Waypoint } from './reel.js';

/** A match that bots are still playing. They take a step only when one is asked for, so it never runs away from its watcher. */
export class LiveMatch {
  readonly reel: Reel;
  isOver = false;
  /** What bots have said about their cards, by place. */
  private readonly reasons = new Map<string, BotReason>();
  private letPlayGoOn = (): void => this.start();
  private asked: Promise<void> | undefined;
  private answer = (): void => {};

  constructor(
    readonly table: OpenTable,
    private readonly broadcast: Broadcast,
    private readonly pacing: Pacing,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.reel = new Reel(broadcast.match);
  }

  /** Resolves when the reel has one more step, or the match is over. */
  advance(): Promise<void> {
    if (this.isOver) return Promise.resolve();
    this.asked ??= new Promise((resolve) => {
      this.answer = () => {
        this.asked = undefined;
        resolve();
      };
      queueMicrotask(this.letPlayGoOn);
    });
    return this.asked;
  }

  /** Lets the bots play a round out behind the screen. */
  async finishRound(round: number): Promise<void> {
    while (!this.isOver && !this.reel.hasEnded(round)) await this.advance();
  }

  reasonAt({ round, step }: Waypoint): BotReason | undefined {
    return this.reasons.get(`${round} ${step}`);
  }

  private start(): void {
    const { reel, broadcast } = this;
    let lastReason: BotReason | undefined;
    const afterStep = (step: Step, signal: AbortSignal): Promise<void> => {
      reel.add(step);
      const { reason } = broadcast.match;
      const round = reel.roundCount - 1;
      if (reason && reason !== lastReason)
        this.reasons.set(`${round} ${reel.stepsOf(round).length - 1}`, reason);
      lastReason = reason;
      return until(signal, (goOn) => {
        this.letPlayGoOn = goOn;
        this.answer();
      });
    };
    const end = (): void => {
      this.isOver = true;
      this.answer();
    };
    // The settings can change in mid-match, so they are not copied.
    const { pacing } = this;
    this.table
      .play({
        get settings() {
          return pacing.settings;
        },
        afterStep,
      })
      .then(end, this.onFailure);
  }
}
