import { useLayoutEffect, useState } from 'react';
import { Attention } from '../viewer/attention.js';
import type { Command } from '../viewer/command.js';

export type Tap = (command: Pick<Command, 'run' | 'isLook' | 'isHarmless'>) => void;

/** Runs a tapped command, unless the tap came too soon after a new question, or in a run of taps, to be meant. */
export function useTap(question: unknown): Tap {
  const [attention] = useState(() => new Attention());
  useLayoutEffect(() => attention.show(question, performance.now()), [attention, question]);
  useLayoutEffect(() => {
    // A tap on nothing is part of a run too.
    const note = (): void => attention.noteKey(performance.now());
    window.addEventListener('click', note);
    return () => window.removeEventListener('click', note);
  }, [attention]);
  return (command) => {
    if (attention.admitsClick(performance.now(), 'normal', command)) command.run('Click');
  };
}

const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 30;

/** On any screen, the second half of a double tap does nothing if the first has put another button under the finger. */
export function ignoreStrayTaps(): void {
  let last = { at: -Infinity, x: 0, y: 0, button: null as Element | null };
  const check = (event: MouseEvent): void => {
    const tap = {
      at: performance.now(),
      x: event.clientX,
      y: event.clientY,
      button: (event.target as Element).closest('button'),
    };
    // A click from a keyboard or a screen reader has no place.
    const isDouble =
      event.detail > 0 &&
      tap.at - last.at < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PIXELS;
    if (isDouble && last.button?.isConnected === false) {
      event.stopPropagation();
      event.preventDefault();
    } else last = tap;
  };
  window.addEventListener('click', check, true);
}
