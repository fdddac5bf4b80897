import { vi } from 'vitest';
import { createBot } from '../../src/bots/levels.js';
import { daily } from '../../src/modes/daily/daily.js';

export const setClock = (day, hour = 12) =>
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T${String(hour).padStart(2, '0')}:00`) });

/** Plays a try to its end, as the table would. */
export async function finish(match, mode = daily(match, match.record.daily.date), level = 'easy') {
  await match.play({ person: createBot(level, { seed: 1 }), onStep() {} });
  mode.onFinish();
}

export const storedDay = (date, onTime = true) => ({ date, points: [1, 2, 3], par: [0, 0, 0], onTime });
