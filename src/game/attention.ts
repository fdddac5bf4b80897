import type { Speed } from '../storage/speed.js';

const timeToLook = (speed: Speed): number => (speed === 'instant' ? 150 : 400);
const SLOW_CLICK_MS = 1500;
/** One early press is a slip. After this many, the player is wondering why nothing happens. */
const PRESSES_BEFORE_NUDGE = 2;

export const NUDGE = 'No hurry! Let go, have a look, then press once.';

/**
 * A key acts only on what its player has had time to see. Terminals report no release, so a held
 * or hammered key is told from a meant one by the silence before it. Times are in milliseconds.
 */
export class Attention {
  private question: unknown;
  private askedAt = 0;
  private hasLooked = false;
  private isOnNewPage = false;
  private refusals = 0;
  private readonly pressedAt = new Map<string, number>();

  get needsNudge(): boolean {
    return this.refusals >= PRESSES_BEFORE_NUDGE;
  }

  /** Notes what is being asked. Any value will do that differs from one question to the next. */
  show(question: unknown, now: number): void {
    if (question === this.question) return;
    this.question = question;
    this.askedAt = now;
    this.hasLooked = false;
    this.refusals = 0;
  }

  /** Another screen has taken the place of the last. */
  turnPage(): void {
    this.question = undefined;
    this.isOnNewPage = true;
  }

  /** A click is one more confirming key. Nor does the second half of a double click count on the page that the first half opened. */
  admitsClick(now: number, speed: Speed, isRepeatOnHandover = false): boolean {
    // A key cannot both play a card and uncover a hand, but slow clicks on one spot could.
    if (isRepeatOnHandover && now - (this.pressedAt.get('Click') ?? -Infinity) < SLOW_CLICK_MS) {
      this.pressedAt.set('Click', now);
      this.refusals++;
      return false;
    }
    const isSecondHalf =
      this.isOnNewPage && now - (this.pressedAt.get('Click') ?? -Infinity) < timeToLook(speed);
    this.isOnNewPage = isSecondHalf;
    return this.admits('Click', now, speed) && !isSecondHalf;
  }

  /** The player has moved the cursor or named a card. */
  noteLook(): void {
    this.hasLooked = true;
    this.refusals = 0;
  }

  /** Whether a press of a confirming key counts. It must be told of every one, even when nothing is asked. */
  admits(key: string, now: number, speed: Speed): boolean {
    const quietSince = Math.max(this.askedAt, this.pressedAt.get(key) ?? -Infinity);
    this.pressedAt.set(key, now);
    const counts = this.question === undefined || this.hasLooked || now - quietSince >= timeToLook(speed);
    this.refusals = counts ? 0 : this.refusals + 1;
    return counts;
  }
}
