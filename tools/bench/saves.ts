import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstTryPath } from '../../src/family/dailies.js';
import { makeRecordText } from '../../src/match/format.js';
import { DAILY_RULES, dailySeats } from '../../src/modes/daily/judging.js';
import { dayAfter } from '../../src/words/days.js';
import { BIN, Pty } from '../pty.js';
import { recordedMatch } from '../records.js';
import { homeWithCache, inNodeUnits, median, newHome, report, runNode, timeToScreen } from './measure.js';

const FOUR = ['easy', 'easy', 'medium', 'medium'] as const;

/** From the key at a menu that has only just appeared, to the first rows. */
async function timeToMatches(home: string): Promise<number> {
  const game = new Pty([], { home });
  await game.waitFor('Quick game');
  const start = performance.now();
  await game.press('m', 'won: ');
  const ms = performance.now() - start;
  await game.kill();
  return ms;
}

export async function saves(): Promise<void> {
  const home = await homeWithCache([]);
  const empty = await homeWithCache([]);
  mkdirSync(join(home, 'matches'));
  for (let match = 0; match < 2000; match++) {
    writeFileSync(
      join(home, 'matches', `${match}.json`),
      makeRecordText(await recordedMatch(FOUR, `bench ${match}`)),
    );
  }
  const ratios: number[] = [];
  for (let run = 0; run < 11; run++) {
    ratios.push((await timeToScreen([], 'Quick game', home)) / (await timeToScreen([], 'Quick game', empty)));
  }
  report('Menu, 2,000 saves over none', median(ratios), 'ratio', { atMost: 1.1 });
  const few = await homeWithCache([]);
  mkdirSync(join(few, 'matches'));
  for (let match = 0; match < 20; match++)
    cpSync(join(home, 'matches', `${match}.json`), join(few, 'matches', `${match}.json`));
  const listings: number[] = [];
  for (let run = 0; run < 11; run++) listings.push((await timeToMatches(home)) / (await timeToMatches(few)));
  report('Matches, 2,000 saves over 20', median(listings), 'ratio', { atMost: 1.5 });
  rmSync(join(home, 'summaries.cache'), { force: true });
  report(
    'Stats of 2,000 matches, the first time',
    await inNodeUnits(1, () => runNode([BIN, 'stats'], home).ms),
    'x',
  );
  report(
    'Stats of 2,000 matches, cached',
    await inNodeUnits(5, () => runNode([BIN, 'stats'], home).ms),
    'x',
    {
      atMost: 30,
    },
  );
}

/** The time to find so many daily deals again from their saves, and to give the best streak. */
async function timeToRebuild(count: number): Promise<number> {
  const home = newHome();
  process.env.GO_BOOM_HOME = home;
  mkdirSync(join(home, 'matches'));
  const match = await recordedMatch(FOUR, 'bench', DAILY_RULES);
  const last = '2025-01-01';
  for (let ago = 0; ago < count; ago++) {
    const date = dayAfter(last, -ago);
    const record = {
      ...match,
      seats: dailySeats('Ann'),
      daily: { date, onTime: true },
      updated: `${date}T12:00`,
    };
    writeFileSync(firstTryPath({ name: 'Ann', date }) as string, makeRecordText(record));
  }
  // The day that is asked for has its par and marks already, so that no bot's thinking is timed.
  const known = { date: last, points: [0, 0, 0], par: [0, 0, 0], choices: [], onTime: true };
  return inNodeUnits(3, () => {
    writeFileSync(join(home, 'progress.json'), JSON.stringify({ people: [{ name: 'Ann', days: [known] }] }));
    const { ms, stdout } = runNode([BIN, 'daily', 'Ann', '--date', last, '--json'], home);
    if (JSON.parse(stdout).bestStreak !== count) throw new Error('Not every day was found.');
    return ms;
  });
}

export async function days(): Promise<void> {
  const [few, many] = [await timeToRebuild(300), await timeToRebuild(3000)];
  report('Lost progress rebuilt from 300 days', few, 'x');
  report('Lost progress rebuilt from 3,000 days', many, 'x');
  report('3,000 days over 300', many / few, 'ratio', { atMost: 10 });
}

export async function review(): Promise<void> {
  const file = join(newHome(), 'match.json');
  writeFileSync(file, makeRecordText(await recordedMatch(FOUR, 'bench', { rounds: 14, target: 10_000 })));
  const units = await inNodeUnits(3, () => runNode([BIN, 'review', file, '--json']).ms);
  report('Review of 14 rounds of four people', units, 'x', { atMost: 300 });
}
