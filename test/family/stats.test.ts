import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { gatherStats } from '../../src/family/stats.js';
import { think } from '../../src/runtime/thinking.js';
import { call, callJson } from '../support/call.js';
import { fixture, newHome, readJson } from '../support/program.js';
import { open } from '../support/screen.js';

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
  'matches/unfinished.json': { ...played(5, ann, bot('easy')), rounds: played(5).rounds.slice(0, 1) },
  'matches/untouched.json': { ...played(6, ann, bot('easy')), rounds: [] },
  'matches/bad.json': 'nonsense',
};

test('stats are derived from the finished matches, in the order that they were played', async () => {
  const stats = await callJson(['stats'], { home: newHome(files) });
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

test('as text they are sentences, and an empty record says so', async () => {
  expect((await call(['stats'], { home: newHome(files) })).stdout).toMatch(
    /^Ann\n +Won 3 of 4 matches\. +Went out in 33 of 68 rounds\.[\s\S]*Bo\n +Won 0 of 1 match\.[\s\S]*Skipped bad\.json/,
  );
  expect(await call(['stats'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No finished matches'),
  });
});

test('on the full screen they are a table, with recent form', async () => {
  const game = open([], { home: newHome(files) });
  await game.waitFor('Quick game');
  await game.press('t', /Won +Played[\s\S]*Ann +★ · ★ ★/);
});

test('a stale, damaged or missing cache never changes the stats', async () => {
  const home = newHome(files);
  const [cache, match] = ['summaries.cache', 'matches/d.json'].map((name) => join(home, name));
  const fresh = await think(gatherStats(new Family()));
  const written = readFileSync(cache, 'utf8');
  for (const content of [written, written.replace('"won"', '"lost"'), written.slice(0, 200), '[]\n[]', '']) {
    writeFileSync(cache, content);
    expect(await think(gatherStats(new Family()))).toEqual(fresh);
  }
  // An edit that keeps the file's size and its time.
  const { mtime } = statSync(match);
  writeFileSync(match, readFileSync(match, 'utf8').replace('Ann', 'Eve'));
  utimesSync(match, mtime, mtime);
  expect((await think(gatherStats(new Family()))).people.map(({ name }) => name)).toContain('Eve');
});
