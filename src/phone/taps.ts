import { useLayoutEffect, useState } from 'react';
import { Attention } from '../viewer/attention.js';
import type { Command } from '../viewer/controls/command.js';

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
