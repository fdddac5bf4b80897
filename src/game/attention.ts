import type { Speed } from '../storage/speed.js';

const TIME_TO_LOOK_MS = 400;
const TIME_TO_LOOK_AT_INSTANT_MS = 150;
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

  /** The player has moved the cursor or named a card. */
  noteLook(): void {
    this.hasLooked = true;
    this.refusals = 0;
  }

  /** Whether a press of a confirming key counts. It must be told of every one, even when nothing is asked. */
  admits(key: string, now: number, speed: Speed): boolean {
    const quietSince = Math.max(this.askedAt, this.pressedAt.get(key) ?? -Infinity);
    this.pressedAt.set(key, now);
    const wait = speed === 'instant' ? TIME_TO_LOOK_AT_INSTANT_MS : TIME_TO_LOOK_MS;
    const counts = this.question === undefined || this.hasLooked || now - quietSince >= wait;
    this.refusals = counts ? 0 : this.refusals + 1;
    return counts;
  }
}
