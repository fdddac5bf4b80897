import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRecordText } from '../../src/match/format.js';
import { BIN } from '../pty.js';
import { recordedMatch } from '../records.js';
import { homeWithCache, inNodeUnits, median, newHome, report, runNode, timeToScreen } from './measure.js';

const FOUR = ['easy', 'easy', 'medium', 'medium'] as const;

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

export async function review(): Promise<void> {
  const file = join(newHome(), 'match.json');
  writeFileSync(file, makeRecordText(await recordedMatch(FOUR, 'bench', { rounds: 14, target: 10_000 })));
  const units = await inNodeUnits(3, () => runNode([BIN, 'review', file, '--json']).ms);
  report('Review of 14 rounds of four people', units, 'x', { atMost: 300 });
}
