import { expect, test } from 'vitest';
import { fixture, newHome, readJson, run, runJson } from '../support/program.js';

// Seat 0 wins this match, 246 to 262, and goes out in 8 of its 17 rounds.
const played = (day, ...seats) => ({
  ...readJson(fixture('refereed/2-seats.json')),
  seats,
  updated: `2025-01-0${day}T12:00:00Z`,
});
const ann = { name: 'Ann', kind: 'human' };
const bot = (level) => ({ name: 'Rex', kind: 'bot', level });

const files = {
  'matches/d.json': played(1, ann, bot('easy')),
  'matches/c.json': played(2, bot('hard'), { ...ann, name: 'ANN' }),
  'matches/b.json': played(3, { ...ann, helped: true }, bot('hard')),
  'matches/a.json': played(4, ann, { name: 'Bo', kind: 'human' }),
  'matches/unfinished.json': { ...played(5, ann, bot('easy')), rounds: [] },
  'matches/bad.json': 'nonsense',
};

test('stats are derived from the finished matches, in the order that they were played', async () => {
  const stats = await runJson(['stats'], { home: newHome(files) });
  expect(stats).toMatchObject({
    matches: 4,
    unfinished: 1,
    skipped: [{ path: expect.stringContaining('bad.json') }],
  });
  expect(stats.people.map((person) => person.name)).toEqual(['Ann', 'Bo']);
  expect(stats.people[0]).toMatchObject({
    matches: 4,
    wins: 3,
    helped: 1,
    booms: 3 * 8 + 9,
    meanPoints: expect.closeTo((3 * 246 + 262) / 68, 1),
    bestStreak: 2,
    against: { easy: { matches: 1, wins: 1 }, hard: { matches: 2, wins: 1 } },
  });
});

test('as text they show recent form, and an empty record says so', async () => {
  expect((await run(['stats'], { home: newHome(files) })).stdout).toMatch(
    /Form +W L W\*W[\s\S]*Skipped bad\.json/,
  );
  expect(await run(['stats'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No finished matches'),
  });
});
