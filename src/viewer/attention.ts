import type { Speed } from '../storage/speed.js';

const timeToLook = (speed: Speed): number => (speed === 'instant' ? 150 : 400);
/** One early press is a slip. After this many, the player is wondering why nothing happens. */
const PRESSES_BEFORE_NUDGE = 2;

export const NUDGE = 'No hurry! Let go, have a look, then press once.';

/**
 * Enter, Space and a click act only on what their player has had time to see. Terminals do not report
 * that a key was let go, so a press counts as deliberate only after a short time with no other key
 * or click. Times are in milliseconds.
 */
export class Attention {
  private question: unknown;
  private quietSince = -Infinity;
  private hasLooked = false;
  private refusals = 0;

  get needsNudge(): boolean {
    return this.refusals >= PRESSES_BEFORE_NUDGE;
  }

  /** Notes what is being asked, as any value that differs from one question to the next. */
  show(question: unknown, now: number): void {
    if (question === this.question) return;
    this.question = question;
    this.noteKey(now);
    this.hasLooked = false;
    this.refusals = 0;
  }

  /** For any other key, which starts the waiting time again. */
  noteKey(now: number): void {
    this.quietSince = Math.max(this.quietSince, now);
  }

  /** The player has moved the cursor or named a card. */
  noteLook(): void {
    this.hasLooked = true;
    this.refusals = 0;
  }

  /** Whether a press of Enter or Space counts. It must be told of every one, even when nothing is asked. */
  admits(now: number, speed: Speed): boolean {
    const counts =
      this.question === undefined || this.hasLooked || now - this.quietSince >= timeToLook(speed);
    this.noteKey(now);
    this.refusals = counts ? 0 : this.refusals + 1;
    return counts;
  }

  /** The same for a click or a tap, which may be on a command. */
  admitsClick(now: number, speed: Speed, { isLook = false, isHarmless = false } = {}): boolean {
    const counts = this.admits(now, speed);
    if (counts && isLook) this.noteLook();
    return counts || isHarmless;
  }
}
