import type { Step } from '../engine/reducer.js';
import { atSpeed, boomMs, isMoving, timeToSee } from '../match/table/pace.js';
import { type Clock, Pacer } from '../match/table/pacer.js';
import type { Settings } from '../storage/settings.js';
import type { Table } from './moment.js';
import { type Motion, motionOf, SWEEP_MS } from './motion.js';

export type Moment = Pick<
  Table,
  'stage' | 'booms' | 'isTrickCleared' | 'motion' | 'remark' | 'ending' | 'failure'
>;

/** Shows each step in its own time: the movement, the pause, the sweep of a trick and the Boom. */
export class Presenter {
  readonly pacer: Pacer;
  moment: Moment = { stage: 'waiting', booms: 0, isTrickCleared: true };
  private cancelMotion = (): void => {};

  constructor(
    private readonly clock: Clock,
    private readonly preferences: { readonly settings: Settings },
    private readonly onChange: () => void,
  ) {
    this.pacer = new Pacer(clock);
  }

  update(change: Partial<Moment>): void {
    this.moment = { ...this.moment, ...change };
    this.onChange();
  }

  endMotion(): void {
    this.cancelMotion();
    if (this.moment.motion) this.update({ motion: undefined });
  }

  /** Resolves with whether it ran out by itself. `ms` is at normal speed. */
  pause(ms: number, signal: AbortSignal): Promise<boolean> {
    return this.pacer.wait(atSpeed(ms, this.preferences.settings.speed), signal);
  }

  /**
   * Movement runs beside the pause, or beside the next question, so it never adds to a match's length.
   * Resolves with whether there was a pause that ran out by itself.
   */
  async linger(step: Step, people: readonly number[], signal: AbortSignal): Promise<boolean> {
    const last = step.events[step.events.length - 1];
    const sweepMs = last.type === 'trick' && isMoving(this.preferences.settings) ? SWEEP_MS : 0;
    const ms = timeToSee(step, people) - sweepMs;
    this.move(motionOf(step));
    let hasRunOut = ms > 0 && (await this.pause(ms, signal));
    if (sweepMs > 0 && hasRunOut) {
      this.move({ kind: 'sweep', seat: last.seat, ms: sweepMs });
      hasRunOut = await this.pause(sweepMs, signal);
    }
    if (ms > 0) this.endMotion();
    this.update({ isTrickCleared: true });
    if (last.type !== 'boom') return hasRunOut;

    this.update({ stage: 'boom', booms: this.moment.booms + 1 });
    if (isMoving(this.preferences.settings))
      await this.pacer.wait(boomMs(people.includes(last.seat)), signal);
    this.update({ stage: 'scores' });
    return true;
  }

  private move(motion: Motion | undefined): void {
    const { settings } = this.preferences;
    this.endMotion();
    if (!motion || !isMoving(settings)) return;
    const ms = Math.min(motion.ms, atSpeed(motion.ms, settings.speed));
    this.update({ motion: { ...motion, ms } });
    // A sweep ends with its pause, or the trick would be seen to come back.
    if (motion.kind !== 'sweep') this.cancelMotion = this.clock(ms, () => this.endMotion());
  }
}
