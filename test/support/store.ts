import { onTestFinished } from 'vitest';
import { parseLineup } from '../../src/match/lineup.js';
import { Match } from '../../src/match/table/match.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { GameStore } from '../../src/viewer/viewer.js';

/** Seats at an arranged deal, which the first of them leads. */
export const arrangedMatch = (seats, hands, stock = '', leader = 0) =>
  new Match({ ...arrange({ hands, stock, leader }), seats: parseLineup(seats) });

/** A store with no terminal, whose pauses end only when the test says. */
export async function sit(match, { settings = {}, ...options } = {}) {
  const timers = new Set();
  const clock = (ms, end) => {
    const timer = { ms, end };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const longest = () => [...timers].sort((one, other) => other.ms - one.ms)[0];
  const pauses = [];
  const game = new GameStore(match, {
    preferences: { settings: { speed: 'normal', reducedMotion: true, ...settings } },
    clock,
    ...options,
  });
  onTestFinished(() => game.stop());
  /** Does something, lets the loop answer it, and returns the table. */
  const after = async (deed = () => {}) => {
    await deed();
    await new Promise(setImmediate);
    return game.getSnapshot();
  };
  /** Lets pauses run out until a person is asked for something. */
  const wait = async () => {
    while (longest() && !game.getSnapshot().request) {
      pauses.push(longest().ms);
      await after(longest().end);
    }
    return game.getSnapshot();
  };
  await after(() => game.start());
  return { game, after, wait, pauses, pauseMs: () => longest()?.ms };
}
