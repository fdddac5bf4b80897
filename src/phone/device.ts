/* What the page asks of the phone itself. It is served over plain HTTP, so it can count on very little. */
import { useEffect, useState } from 'react';

function readStored<Value>(key: string, missing: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') ?? missing;
  } catch {
    return missing;
  }
}

/** A value that outlasts a reload and is shared with other tabs, where the browser lets the page store anything. */
export function useStored<Value>(key: string, missing: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readStored(key, missing));
  useEffect(() => {
    const reread = (): void => setValue(readStored(key, missing));
    window.addEventListener('storage', reread);
    return () => window.removeEventListener('storage', reread);
  }, [key, missing]);
  const store = (next: Value): void => {
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Then it lasts until the page is closed.
    }
  };
  return [value, store];
}

let audio: AudioContext | undefined;

// A browser lets sound start only from a tap, and stops it again during a sleep.
document.addEventListener('click', () => {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

/** Two rising notes and a buzz. */
export function chime(): void {
  navigator.vibrate?.(120);
  if (audio?.state !== 'running') return;
  for (const [place, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + 0.13 * place;
    const note = new OscillatorNode(audio, { frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}
