import { useLayoutEffect, useState } from 'react';
import { Attention } from '../viewer/attention.js';
import type { Command } from '../viewer/command.js';
import { DoublePresses } from '../viewer/double-presses.js';

/** A child's second tap can come most of a second later, and a finger's width away. */
const doubleTaps = new DoublePresses({ ms: 900, x: 30, y: 30 });

export type Tap = (command: Pick<Command, 'run' | 'isLook' | 'isHarmless'>) => void;

/** Runs a tapped command, unless the tap came too soon after a new question, or in a run of taps, to be meant. */
export function useTap(question: unknown): Tap {
  const [attention] = useState(() => new Attention());
  useLayoutEffect(() => {
    attention.show(question, performance.now());
    doubleTaps.noteNewQuestion();
  }, [attention, question]);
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

/** On any screen, a tap does nothing if the one before it has changed what is under the finger. */
export function ignoreStrayTaps(): void {
  const check = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button');
    const tap = { at: performance.now(), x: event.clientX, y: event.clientY, control };
    // A click from a keyboard or a screen reader has no spot.
    if (event.detail === 0 || doubleTaps.admits({ ...tap, isHarmless: control?.dataset.harmless === 'true' }))
      return;
    event.stopPropagation();
    event.preventDefault();
  };
  window.addEventListener('click', check, true);
}
