import { lastStepIn } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { atSpeed, isMoving, type Pacing, SWEEP_MS } from '../table/pace.js';
import type { SeatSnapshot } from '../table/snapshot.js';

/** An animation of cards. It names no card, so it cannot reveal one that the view hides. */
export interface Motion {
  /** `turn-up` is a card that is drawn and played at once. `sweep` takes a trick to its winner. */
  readonly kind: 'deal' | 'play' | 'draw' | 'turn-up' | 'sweep';
  readonly seat: number;
  readonly ms: number;
}

export const sweepTo = (seat: number): Motion => ({ kind: 'sweep', seat, ms: SWEEP_MS });

/** The motion of a round's latest step. */
export function motionAfter({ history, dealer }: Pick<View, 'history' | 'dealer'>): Motion | undefined {
  const [first, second] = lastStepIn(history);
  if (!first) return { kind: 'deal', seat: dealer, ms: 760 };
  if (first.type === 'draw') return { kind: second ? 'turn-up' : 'draw', seat: first.seat, ms: 360 };
  return first.type === 'play' ? { kind: 'play', seat: first.seat, ms: 280 } : undefined;
}

/** Keeps the motion that is under way. It runs beside the table's own wait, so it never adds to a match's length. */
export class MotionTimer {
  motion: Motion | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly pacing: Pacing,
    private readonly onEnd: () => void,
  ) {}

  update(before: SeatSnapshot, now: SeatSnapshot): void {
    const isNewStep = now.steps !== before.steps;
    if (!isNewStep && now.stage === before.stage) return;
    this.stop();
    // A script that stops in mid-round leaves its last card still, to be talked about.
    const isScriptOver = now.nextLabel !== undefined && !now.ended;
    if (now.stage === 'sweeping') this.start(sweepTo(now.turn ?? 0));
    else if (isNewStep && !isScriptOver) this.start(motionAfter(now.view));
  }

  start(motion: Motion | undefined): void {
    this.stop();
    const { settings } = this.pacing;
    if (!motion || !isMoving(settings)) return;
    this.motion = { ...motion, ms: Math.min(motion.ms, atSpeed(motion.ms, settings.speed)) };
    // A sweep lasts until the table's next stage. If it ended sooner, the trick would reappear for a moment.
    if (motion.kind !== 'sweep') this.timer = setTimeout(this.onEnd, this.motion.ms);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.motion = undefined;
  }
}
