import type { Key } from './keys.js';

/** Presses of buttons and moves with one held, in the form that has no limit on the column where the terminal knows it, and the window's focus. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h';
export const MOUSE_OFF = '\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[?1000l';

/** Counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const WHEEL: Record<number, Key> = { 64: 'WheelUp', 65: 'WheelDown' };

export const isWheel = (key: Key): boolean => Object.values(WHEEL).includes(key);

const LEFT_HELD = 32;

/** A press of the left button, a move with it held, or a turn of the wheel, which is a key. `sequence` is what follows the escape character. */
export function readMouse(sequence: string): (Point & { isDrag?: true }) | Key | undefined {
  const numbers = sequence.startsWith('[M')
    ? [...sequence.slice(2)].map((character) => character.charCodeAt(0) - 32)
    : /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence)?.slice(1).map(Number);
  if (!numbers) return undefined;
  const [button, column, row] = numbers;
  const point = { x: column - 1, y: row - 1 };
  return button === 0 ? point : button === LEFT_HELD ? { ...point, isDrag: true } : WHEEL[button];
}

/** The click and the report of focus can come in either order, this close together. */
const FOCUSING_MS = 250;

/** Tells the click that only brings the window to the front, which a terminal reports like any other. */
export class Focus {
  private isAway = false;
  private cameBackAt = -Infinity;

  /** Returns whether the sequence was a report of focus. */
  read(sequence: string): boolean {
    if (sequence !== '[I' && sequence !== '[O') return false;
    this.isAway = sequence === '[O';
    if (!this.isAway) this.cameBackAt = performance.now();
    return true;
  }

  /** Any click gives the window focus, so a lost report costs only one. */
  admitsClick(): boolean {
    const isFocusing = this.isAway || performance.now() - this.cameBackAt < FOCUSING_MS;
    this.isAway = false;
    return !isFocusing;
  }
}
