import { expect, test } from 'vitest';
import { addValue, estimate, noSums } from '../../src/arena/estimate.js';
import { run, runJson, start } from '../support/program.js';

const against = (bot, other, seatCount) => [
  'arena',
  `bot:${bot}`,
  ...Array(seatCount - 1).fill(`bot:${other}`),
  '--seed',
  'test',
];

test("an interval is Student's, at 95%", () => {
  const sums = noSums();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) addValue(sums, value);
  expect(estimate(sums)).toEqual({ mean: 5, ci95: expect.closeTo(1.787, 1) });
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
