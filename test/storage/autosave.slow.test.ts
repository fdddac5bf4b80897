import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { newRecord } from '../../src/match/record.js';
import { Autosave } from '../../src/storage/autosave.js';
import { openMatch } from '../../src/storage/matches.js';
import {
  BIN,
  handOn,
  newHome,
  openInPty,
  playUntil,
  readJson,
  run,
  runJson,
  savesIn,
  start,
} from '../support/program.js';
import { open } from '../support/screen.js';

const ALWAYS_FIRST = '1\n'.repeat(500);
const PLAY = ['play', 'Ann', 'bot:random', 'bot', '--seed', 'saved', '--rounds', '3'];
const record = (seed) => newRecord(parseLineup(['Ann', 'bot']), {}, seed);

test('a game killed in mid-play resumes on the same turn, and ends as an uninterrupted one does', async () => {
  const home = newHome();
  const args = [...PLAY.with(2, 'bot:hard').with(-1, '1'), '--speed', 'instant'];
  const killed = openInPty(args, { home });
  await playUntil(killed, /Trick 2/);
  const before = killed.screen;
  await killed.kill('SIGKILL');

  const resumed = open(['resume', '--speed', 'instant'], { home });
  await resumed.waitFor((screen) => screen.replace(/ +$/gm, '') === before.replace(/ +$/gm, ''));
  await playUntil(resumed, /Match over/);

  const otherHome = newHome();
  await playUntil(open(args, { home: otherHome }), /Match over/);
  expect(readJson(savesIn(home)[0]).rounds).toEqual(readJson(savesIn(otherHome)[0]).rounds);
});

test('pass-and-play resumes from the menu behind the handover', async () => {
  const home = newHome();
  const first = openInPty(['play', 'Ann', 'Bo', '--seed', '1'], { home });
  await first.waitFor('Space show');
  await first.confirm(' ', 'Enter play', 410);
  await first.kill('SIGHUP');

  const second = open([], { home });
  await second.waitFor(/c +Continue/);
  await second.press('c', 'Pass the keyboard to Ann');
  expect(handOn(second.lines)).toEqual([]);
});

test('a process killed in a run of saves leaves a file that opens and resumes', async () => {
  const home = newHome();
  const game = start(['play', 'Ann', 'bot', '--target', '10000'], { home });
  game.child.stdin.write(ALWAYS_FIRST.repeat(20));
  await game.waitFor('stdout', 'Round 4.');
  game.child.kill('SIGKILL');
  await game.done;
  const { rounds } = await runJson(['replay'], { home });
  expect(rounds.length).toBeGreaterThanOrEqual(3);
  expect(await run(['resume'], { home, input: '1\n' })).toMatchObject({ status: 0, stderr: '' });
  expect(savesIn(home)).toHaveLength(1);
});

test.each(['SIGINT', 'SIGTERM'])('%s is not lost among the saves of a busy plain game', async (signal) => {
  const game = start(['play', 'Ann', 'bot', '--target', '10000']);
  game.child.stdin.write(ALWAYS_FIRST.repeat(20));
  await game.waitFor('stdout', 'Round 2.');
  game.child.kill(signal);
  expect((await game.done).status).toBe(128 + constants.signals[signal]);
});

test('a save waits for a lock, but one left behind does not block it for good', () => {
  const path = join(newHome(), 'm.json');
  mkdirSync(`${path}.go-boom-lock`);
  const lockedAt = statSync(`${path}.go-boom-lock`).mtimeMs;
  new Autosave(path).save(record('mine'));
  expect(Date.now()).toBeGreaterThan(lockedAt + 1000);
  expect(readJson(path).seed).toBe('mine');
});

test('two games that resume one match never overwrite each other', async () => {
  const home = newHome();
  await run([...PLAY, '--save', 'm.json'], { home });
  const games = [start(['resume', 'm.json'], { home }), start(['resume', 'm.json'], { home })];
  await Promise.all(games.map((game) => game.waitFor('stdout', 'lead any card')));
  for (const [index, game] of games.entries()) game.child.stdin.end(`${index + 1}\n${ALWAYS_FIRST}`);
  const results = await Promise.all(games.map((game) => game.done));

  const saved = ['m.json', 'm-2.json'].map((name) => openMatch(join(home, name)));
  expect(saved.map(({ state }) => state.results.length)).toEqual([3, 3]);
  expect(saved[0].record.rounds[0].plays[0]).not.toBe(saved[1].record.rounds[0].plays[0]);
  expect(results.filter(({ stderr }) => stderr.includes('now saves to a copy'))).toHaveLength(1);
});

test('a full disk is reported, play goes on, and the last good save is kept', async () => {
  const home = newHome();
  // The limit on file size makes a write come up short, as a full disk does.
  const command = ['sh', '-c', 'ulimit -f 2 && exec "$@"', 'sh', process.execPath, BIN];
  const { status, stdout, stderr } = await run([...PLAY.with(-1, '9'), '--save', 'm.json'], {
    home,
    command,
    input: ALWAYS_FIRST,
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Not saving: /);
  expect(stdout).toMatch(/won the match[\s\S]*last good save is kept/);
  expect(openMatch(join(home, 'm.json')).state.results.length).toBeGreaterThan(0);
  expect(readdirSync(home).filter((name) => name.startsWith('m.json.'))).toEqual([]);
});
