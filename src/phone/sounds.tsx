/* A few short sounds, made in code, and the buzzes that go with them. */
import { type ReactNode, useEffect } from 'react';
import { Button } from './button.js';
import { readStored, useStored } from './stored.js';

/** A note glides from one pitch to another, in hertz. Its start and its length are in seconds. */
type Note = readonly [start: number, length: number, from: number, to?: number];

interface Sound {
  readonly wave: OscillatorType;
  readonly notes: readonly Note[];
  /** Milliseconds of buzzing and of rest, in turn. */
  readonly buzz?: number[];
}

const RUMBLE: Note[] = [190, 143, 101, 77, 59].map((pitch) => [0, 0.9, pitch, pitch / 4]);

const SOUNDS = {
  turn: {
    wave: 'sine',
    notes: [
      [0, 0.3, 660],
      [0.13, 0.3, 880],
    ],
    buzz: [120],
  },
  card: { wave: 'triangle', notes: [[0, 0.07, 420, 140]] },
  groan: { wave: 'triangle', notes: [[0.1, 0.45, 294, 185]] },
  cheer: {
    wave: 'triangle',
    notes: [
      [0.1, 0.15, 523],
      [0.19, 0.15, 659],
      [0.28, 0.35, 1047],
    ],
    buzz: [40],
  },
  boom: { wave: 'sawtooth', notes: [...RUMBLE, [0, 0.2, 1400, 90]], buzz: [300, 60, 120] },
  party: {
    wave: 'square',
    notes: [
      [0.2, 0.2, 392],
      [0.35, 0.2, 523],
      [0.5, 0.2, 659],
      [0.65, 0.9, 784],
      [0.65, 0.9, 1047],
    ],
    buzz: [100, 50, 100, 50, 400],
  },
} satisfies Record<string, Sound>;

let audio: AudioContext | undefined;

// Where Safari allows it, this keeps the page and its video under the silent switch, and lets music play on.
const { audioSession } = navigator as { audioSession?: { type: string } };
if (audioSession) audioSession.type = 'ambient';

// A browser lets sound start only from a tap. After a sleep an iPhone's stays silent for good, so a tap then makes a new one.
document.addEventListener('click', () => {
  if (audio?.state === 'running') return;
  audio?.close().catch(() => {});
  audio = window.AudioContext && new AudioContext();
  // Before Safari 16.4 it starts only if this is called inside the tap.
  audio?.resume().catch(() => {});
});
document.addEventListener(
  'visibilitychange',
  () => void (document.hidden || audio?.resume().catch(() => {})),
);

function playSound({ wave, notes, buzz }: Sound): void {
  if (!readStored('sound', true)) return;
  if (buzz) navigator.vibrate?.(buzz);
  if (audio?.state !== 'running') return;
  for (const [start, length, from, to = from] of notes) {
    const [begins, ends] = [audio.currentTime + start, audio.currentTime + start + length];
    const note = new OscillatorNode(audio, { type: wave });
    const loudness = new GainNode(audio);
    note.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    loudness.gain
      .setValueAtTime(wave === 'square' ? 0.07 : 0.18, begins)
      .exponentialRampToValueAtTime(0.001, ends);
    note.connect(loudness).connect(audio.destination);
    note.start(begins);
    note.stop(ends);
  }
}

/** Plays a sound once for each value of `occasion`, and not at all without one. */
export function useSound(name: keyof typeof SOUNDS, occasion: string | number | undefined): void {
  useEffect(() => {
    if (occasion !== undefined) playSound(SOUNDS[name]);
  }, [name, occasion]);
}

export function MuteButton(): ReactNode {
  const [hasSound, changeSound] = useStored('sound', true);
  return (
    <Button
      icon={hasSound ? 'sound' : 'mute'}
      className="mute"
      aria-label="Sound and buzz"
      aria-pressed={hasSound}
      onClick={() => changeSound((had) => !had)}
    />
  );
}
