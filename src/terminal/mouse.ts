/** Presses of buttons, in the form that has no limit on the column where the terminal knows it. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

/** Counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A press of the left button. `sequence` is what follows the escape character. */
export function readMouse(sequence: string): Point | undefined {
  const numbers = sequence.startsWith('[M')
    ? [...sequence.slice(2)].map((character) => character.charCodeAt(0) - 32)
    : /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence)?.slice(1).map(Number);
  if (!numbers) return undefined;
  const [button, column, row] = numbers;
  return button === 0 ? { x: column - 1, y: row - 1 } : undefined;
}
