import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { Family } from '../../src/family/family.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { tableFor } from '../../src/modes/open.js';
import { Match } from '../../src/table/match.js';
import { AFTER_FRAME_MS } from '../../src/table/pace.js';
import { Table } from '../../src/table/table.js';
import { ON_FULL_SCREEN } from '../../src/viewer/manners.js';
import { Viewer } from '../../src/viewer/viewer.js';
import { until } from './deadline.js';

/** Seats at an arranged deal, which the first of them leads. */
export const arrangedMatch = (seats, hands, stock = '', leader = 0) =>
  new Match({ ...arrange({ hands, stock, leader }), seats: parseLineup(seats) });

/** All that a screen on another machine would have of a table. */
export const seatsAt = (table, seats, through = (handle) => handle) => {
  const handles = seats.map((seat) => through(table.sit(seat)));
  return { onlooker: through(table.onlooker), handles: () => handles, notice: () => undefined };
};

/** A viewer of a match or a mode, with no terminal, whose pauses end only when the test says. */
export async function sit(played, { settings = {}, seats = undefined } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const match = played.match ?? played;
  const table = played.match ? new Table(played) : tableFor(new Family(), match).table;
  const preferences = { settings: { speed: 'normal', reducedMotion: true, ...settings } };
  const game = new Viewer(seats ? seatsAt(table, seats) : table, preferences, ON_FULL_SCREEN);
  onTestFinished(() => {
    game.leave();
    table.leave();
    vi.useRealTimers();
  });
  /** Does something, lets the loop answer it, and returns the moment. */
  const after = async (deed = () => {}) => {
    await deed();
    await setImmediate();
    return game.getSnapshot();
  };
  /** Lets pauses run out until a person is asked for something. */
  const wait = async () => {
    await until(
      () => vi.getTimerCount() === 0 || game.getSnapshot().prompt,
      () => 'The pauses never ran out, and nobody was asked for anything.',
      () => after(() => vi.advanceTimersToNextTimer()),
    );
    return game.getSnapshot();
  };
  await after(() => void table.play(preferences));
  // The crowns are counted just after the first frame, which leaves only pauses on the clock.
  await after(() => vi.advanceTimersByTime(AFTER_FRAME_MS));
  return { game, table, match, preferences, after, wait };
}
