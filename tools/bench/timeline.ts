import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../src/bots/levels.js';
import type { HouseRules } from '../../src/engine/rules.js';
import { makeRecordText } from '../../src/match/format.js';
import { KEYS } from '../player.js';
import { Pty } from '../pty.js';
import { recordedMatch } from '../records.js';
import { median, newHome, nodeUnit, PROBED, report, usageOf } from './measure.js';

const command = [process.execPath, ...PROBED];
const FOUR = ['easy', 'easy', 'medium', 'medium'] as const;

async function replayOf(
  rules: HouseRules,
  size = { columns: 80, rows: 24 },
  seats: readonly Level[] = FOUR,
): Promise<Pty> {
  const home = newHome();
  const file = join(home, 'match.json');
  writeFileSync(file, makeRecordText(await recordedMatch(seats, 'bench', rules)));
  const game = new Pty(['replay', file, '--open'], { home, ...size });
  await game.waitFor(/\d% /);
  return game;
}

/** The median time from each key to a frame that shows where it leads. The odds are being worked out meanwhile. */
async function timeOfKeys(
  game: Pty,
  keys: readonly string[],
  placeOn: (screen: string) => string,
): Promise<number> {
  const ratios: number[] = [];
  for (const key of keys) {
    const before = placeOn(game.screen);
    const start = performance.now();
    await game.press(key, (screen) => placeOn(screen) !== before);
    const ms = performance.now() - start;
    await sleep(400);
    ratios.push(ms / nodeUnit(1));
  }
  await game.kill();
  return median(ratios);
}

export async function timeline(): Promise<void> {
  // Every step changes the story under the table, or else the heading. A comment takes the story's place only after the frame.
  const storyOn = (screen: string): string =>
    String(screen.match(/End of round|\w+ (dealt|led|played|drew|had|won the trick) ?\S*/g));
  for (const [columns, rows, atMost] of [
    [80, 24, 0.3],
    [200, 50, 0.45],
  ]) {
    const game = await replayOf({}, { columns, rows });
    const units = await timeOfKeys(game, Array(31).fill(KEYS.right), storyOn);
    report(`A step of a replay at ${columns}x${rows}`, units, 'x', { atMost });
  }

  const long = await replayOf({ rounds: 1000, target: 10_000, deal: 2 }, undefined, ['medium', 'medium']);
  const clicks = [41, 13, 55, 22, 34, 8, 50, 28, 17].map((column) => `\x1b[<0;${column};23M`);
  const jumps = await timeOfKeys(long, [KEYS.end, KEYS.home, ...clicks], (screen) =>
    String(/ound \d+/.exec(screen)),
  );
  report('A jump in a match of 1,000 rounds', jumps, 'x', { atMost: 0.5 });
}

export async function series(): Promise<void> {
  const home = newHome();
  const game = new Pty(['watch', '--seed', '1', '--speed', 'instant'], { home, command });
  const megabytes: number[] = [];
  for (let match = 1; match <= 200; match++) {
    await game.waitFor(match === 1 ? 'Match over' : new RegExp(`Match over · match ${match}\\b`));
    if (match === 20 || match === 200) megabytes.push((await usageOf(game, home)).megabytes);
    game.send('r');
  }
  await game.kill();
  report('Memory, 200 watched matches over 20', megabytes[1] / megabytes[0], 'ratio', { atMost: 1.2 });
}
