import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isFinished } from '../../src/engine/scoring.js';
import { replayRecord } from '../../src/match/replay.js';
import { parseRecord } from '../../src/storage/match-reading.js';
import { newHome, run, runJson, start } from '../support/program.js';

const against = (bot, other, seatCount) => [
  'arena',
  `bot:${bot}`,
  ...Array(seatCount - 1).fill(`bot:${other}`),
  '--seed',
  'test',
];

test.each(['arena', 'tournament'])(
  'in a short %s, no interval of a share reaches past 0% or 100%',
  async (name) => {
    const { stdout } = await run([name, 'bot:medium', 'bot:easy', '--deals', '2', '--seed', '1']);
    expect(stdout.match(/% \(0\.0-100\.0\)/g)).toHaveLength(2);
    const lopsided = await run([name, 'bot:medium', 'bot:random', '--deals', '12', '--seed', '1']);
    expect(lopsided.stdout).toMatch(/medium.*% \([1-9]\d\.\d-100\.0\).*\n.*random.*% \(0\.0-\d\d\.\d\)/);
  },
);

test('a clean sweep of ten matches is not taken for a certainty', async () => {
  const { seats } = await runJson(['arena', 'bot:medium', 'bot:easy', '--matches', '10', '--seed', 's199']);
  expect(seats[0].won).toEqual({ mean: 1, ci95: expect.toSatisfy((width) => width > 0.1) });
});

test.each(['--deals', '--matches'])(
  "--keep saves the first bot's ten worst of the %s, and overwrites nothing",
  async (unit) => {
    const home = newHome();
    const args = [...against('medium', 'easy', 3), unit, '12', '--target', '60', '--head-start', 'Spark=1'];
    const report = await runJson([...args, '--keep', 'worst', '--jobs', '1'], { home });
    expect(report).toEqual(await runJson(args));
    await run([...args, '--keep', 'worst', '--jobs', '2'], { home });
    const files = readdirSync(join(home, 'worst')).map((name) => readFileSync(join(home, 'worst', name)));
    expect(files.slice(10)).toEqual(files.slice(0, 10));
    for (const bytes of files.slice(0, 10)) {
      const record = parseRecord(bytes);
      const end = replayRecord(record);
      const seat = record.seats.findIndex(({ level }) => level === 'medium');
      expect([isFinished(end), end.rules.headStart[(seat + 1) % 3]]).toEqual([true, 1]);
    }
    expect((await runJson(['review', 'worst/worst-01.json'], { home })).people).toHaveLength(3);
  },
);

test('the table says who is ahead, or about how many more deals it would take', async () => {
  expect((await run([...against('medium', 'random', 2), '--deals', '100'])).stdout).toContain(
    'Fuse (medium) is ahead on rounds won.',
  );
  const { stdout } = await run([...against('medium', 'easy', 2), '--deals', '7']);
  expect(stdout).toMatch(/too close to call\. If the gap is real, about [\d,]+ more deals/);
});

test('after a failure it gives the result so far and the deal that failed, and no JSON', async () => {
  const source =
    'let rounds = 0; export default { choose({ history, seat, legal }) { if (history.length === 0 && ++rounds > 3) throw new Error("oops"); return legal[0]; } };';
  const args = ['arena', 'bot:./b.mjs', 'bot:easy', '--seed', '1', '--jobs', '1'];
  const home = newHome({ 'b.mjs': source });
  const result = /A bot failed in deal 4, after 3 deals[\s\S]*Fuse \(\.\/b\.mjs\) +\d/;
  expect(await run([...args, '--keep', 'kept'], { home })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(result),
    stderr: expect.stringContaining('from worst-01.json to worst-06.json'),
  });
  expect(await run([...args, '--json'], { home })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(result),
  });
});

test('--keep refuses a folder that cannot be written before it plays', async () => {
  const result = await run([...against('easy', 'easy', 2), '--keep', 'file'], {
    home: newHome({ file: 'text' }),
  });
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('not a folder') });
});

test('one seed gives the same bytes for any number of jobs', async () => {
  const args = ['arena', 'bot:random', 'bot:medium', 'bot:easy', '--seed', '7', '--deals', '750'];
  const [one, three] = await Promise.all(['1', '3'].map((jobs) => run([...args, '--jobs', jobs])));
  expect(one.stdout).toMatch(/Spark \(medium\) +\d+\.\d% ±\d\.\d ■+·+ +\d+\.\d ±\d\.\d +\+\d+\.\d ±/);
  expect(three.stdout).toBe(one.stdout);
});

test('each deal is played from every seat, so equal bots come out exactly level', async () => {
  const { seats, deals } = await runJson([...against('easy', 'easy', 4), '--deals', '130']);
  expect(deals).toBe(130);
  for (const { won, margin } of seats)
    expect([won, margin]).toEqual([
      { mean: 0.25, ci95: 0 },
      { mean: 0, ci95: 0 },
    ]);
});

test.each([
  [2, 0.66, 6.5],
  [4, 0.39, 4.2],
  [7, 0.19, 1],
])(
  'at %i seats medium wins at least %d of its rounds against easy, by %d',
  async (seatCount, won, margin) => {
    const { seats } = await runJson([...against('medium', 'easy', seatCount), '--deals', '2000']);
    expect(seats[0].won.mean).toBeGreaterThan(won);
    expect(seats[0].margin.mean).toBeGreaterThan(margin);
  },
);

test('a head start goes round the table with its bot', async () => {
  const { seats } = await runJson([
    ...against('easy', 'easy', 3),
    '--deals',
    '200',
    '--head-start',
    'Spark=4',
  ]);
  expect(seats[1].won.mean).toBeGreaterThan(0.5);
});

test('whole matches can be measured', async () => {
  const { seats, matches } = await runJson([...against('medium', 'random', 2), '--matches', '20']);
  expect(matches).toBe(20);
  expect(seats[0].won.mean).toBeGreaterThan(0.9);
});

test('it shows progress, and on Ctrl+C prints what it has', async () => {
  const arena = start([...against('random', 'random', 4), '--deals', '100000000', '--json']);
  await arena.waitFor('stderr', ' left');
  arena.child.kill('SIGINT');
  const { status, stdout } = await arena.done;
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    interrupted: true,
    deals: expect.toSatisfy((deals) => deals > 0),
  });
});
