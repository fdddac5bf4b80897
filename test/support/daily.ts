import { onTestFinished, vi } from 'vitest';
import { createBot } from '../../src/bots/levels.js';
import { Family } from '../../src/family/family.js';
import { daily } from '../../src/modes/daily/daily.js';

/** Stops the date at a local time, until the test ends. A game that is opened afterwards keeps it. */
export function setClock(day, hour = 12) {
  vi.setSystemTime(new Date(`${day}T${String(hour).padStart(2, '0')}:00`));
  onTestFinished(() => vi.useRealTimers());
}

/** Plays a try to its end, as the table would. */
export async function finish(
  match,
  mode = daily(new Family(), match, match.record.daily.date),
  level = 'easy',
) {
  await match.play({ person: createBot(level, { seed: 1 }), onStep() {} });
  mode.onFinish();
}

export const storedDay = (date, onTime = true) => ({ date, points: [1, 2, 3], par: [0, 0, 0], onTime });
