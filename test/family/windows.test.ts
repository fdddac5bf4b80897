/* Two windows on one home, and what is left after a kill or a delete. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { reviewIdOf } from '../../src/family/progress.js';
import { openMatch } from '../../src/storage/matches.js';
import { KEYS } from '../../tools/player.js';
import { callJson } from '../support/call.js';
import { homeWithDeal } from '../support/host.js';
import { fixture, newHome, playUntil, readJson, run, runJson, savesIn } from '../support/program.js';

import { open } from '../support/screen.js';

const { enter } = KEYS;
const FAST = ['--speed', 'instant'];
const TO_THE_END = '1\n'.repeat(300);
const oneCardEach = () => homeWithDeal(['Ann', 'bot'], ['9H', '3H'], '', { rounds: 1 });

test('a match that two windows finish counts once, and the second says so', async () => {
  const home = oneCardEach();
  const game = open(['resume', ...FAST], { home });
  await game.waitFor('Enter play');
  await run(['resume', ...FAST], { home, input: TO_THE_END });
  await playUntil(game, 'r rematch');
  await game.waitFor('finished in another window first');
  // Tonight's wins are listed from the second one on.
  expect(game.screen).not.toContain('Wins tonight');
  expect(savesIn(home)).toHaveLength(2);
  expect(await runJson(['stats'], { home })).toMatchObject({
    matches: 1,
    people: [{ name: 'Ann', wins: 1 }],
  });
});

test('a copy that an earlier release made counts once too, and a match of the same deal is its own', async () => {
  const match = readJson(fixture('refereed/2-seats.json'));
  const names = ['2025-03-01-00-00-00-370031', '2025-03-01-00-00-00-370031-2', '2025-03-01-00-00-00-370032'];
  const home = newHome(Object.fromEntries(names.map((name) => [`matches/${name}.json`, match])));
  expect((await callJson(['stats'], { home })).matches).toBe(2);
});

test("a result's crowns have the matches that another window finished meanwhile", async () => {
  const home = oneCardEach();
  const game = open(['resume', ...FAST], { home });
  await game.waitFor('Enter play');
  await game.wait(100);
  await run(['play', 'Ann', 'bot', '--deal', '1', '--rounds', '1', ...FAST], { home, input: TO_THE_END });
  await playUntil(game, 'r rematch');
  await game.waitFor('Wins tonight: Ann ♛♛.');
});

test('a rematch that was only just dealt is what Continue and resume open', async () => {
  const home = newHome({ 'matches/older.json': readJson(fixture('version-1/mid-draw.json')) });
  const game = open(['play', 'Gus', 'Hal', '--deal', '1', '--rounds', '1', ...FAST], { home });
  await playUntil(game, 'r rematch');
  await game.press('r', 'Trick 1');
  await game.kill();
  await open([], { home }).waitFor(/▸ c +Continue +Gus, Hal, round 1/);
  expect((await run(['resume'], { home })).stdout).toContain('Gus and Hal');
});

async function atFirstMatch(home) {
  const game = open([], { home });
  await game.waitFor('Matches');
  await game.press('m', (screen) => /\d\d:\d\d/.test(screen) && !screen.includes('Looking'));
  return game;
}

test("Delete names a file that is outside the game's folder", async () => {
  const home = newHome();
  await run(['play', 'Ann', 'bot', '--deal', '1', '--rounds', '1', '--save', 'mine.json'], {
    home,
    input: TO_THE_END,
  });
  const game = await atFirstMatch(home);
  await game.press(enter, 'Delete');
  await game.press('d', /Delete your own file[\s\S]*mine\.json/);
  await game.press('y', 'No saved matches');
  expect(existsSync(join(home, 'mine.json'))).toBe(false);
});

test('Delete leaves a match that another window has played on in since it was shown', async () => {
  const home = oneCardEach();
  const game = await atFirstMatch(home);
  await game.press(enter, 'Continue');
  await game.press('d', 'for good?');
  await run(['resume', ...FAST], { home, input: TO_THE_END });
  await game.press('y', /Ann won[\s\S]*it was not deleted/);
  expect(savesIn(home)).toHaveLength(1);
});

test("Delete takes a match's review and its daily result with it, and no other's", async () => {
  const saved = readJson(fixture('released-5717aee/home/matches/daily-2025-04-01-3207de31.json'));
  const { name } = saved.seats[0];
  const home = newHome({ 'matches/daily-2025-04-01-3207de31.json': saved });
  const family = new Family();
  const match = openMatch(savesIn(home)[0]);
  family.dailies.record(match);
  family.progress.change(name, (own) => {
    own.days.push({ date: '2025-03-31', points: [1, 2, 3], onTime: true });
    for (const id of [reviewIdOf(match.record), 'another'])
      own.reviews.push({ match: id, played: '2025-04-01', choices: 1, loss: 1 });
  });
  const game = await atFirstMatch(home);
  await game.press(enter, 'Delete');
  await game.press('d', 'daily streak');
  await game.press('y', 'No saved matches');
  expect(family.progress.of(name).person).toMatchObject({
    days: [{ date: '2025-03-31' }],
    reviews: [{ match: 'another' }],
  });
});
