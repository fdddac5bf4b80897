import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseLineup } from '../../src/match/lineup.js';
import { newRecord } from '../../src/match/record.js';
import { Autosave } from '../../src/storage/autosave.js';
import { openMatch } from '../../src/storage/matches.js';
import {
  BIN,
  fixture,
  handOn,
  KEYS,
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
  await second.waitFor(/▸ c +Continue/);
  await second.press(KEYS.enter, 'Pass the keyboard to Ann');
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

test('where nothing can be written, the table says so and plays on', async () => {
  const home = newHome({ blocked: 'a file, not a folder' });
  const game = open([...PLAY, '--speed', 'instant'], { home });
  vi.stubEnv('GO_BOOM_HOME', join(home, 'blocked'));
  await game.waitFor('Not saving');
  await playUntil(game, /BOOM/);
});

test('--save does not overwrite a file, and watch takes it too', async () => {
  const home = newHome({ 'mine.json': 'precious' });
  expect(await run(['watch', '--save', 'mine.json'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(join(home, 'mine.json'), 'utf8')).toBe('precious');
  const watched = await run(['watch', '--seed', '1', '--save', 'new/m.json'], { home });
  expect((await run(['replay', 'new/m.json'], { home })).stdout).toBe(watched.stdout);
});

test.each(['replay', 'resume', 'review'])(
  '%s names a bad file, the place and the cause, and leaves it untouched',
  async (command) => {
    const bad = readFileSync(fixture('refereed/3-seats.json'), 'utf8').replace('AS AC AD', 'AS 7C AD');
    const home = newHome({ 'bad.json': bad });
    const { status, stderr } = await run([command, 'bad.json'], { home });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^go-boom: Cannot open bad\.json: round 1, play 2: 7C is an illegal play.*\n$/);
    expect(readFileSync(join(home, 'bad.json'), 'utf8')).toBe(bad);
  },
);

test('a file past the size limit, a folder and a missing file are refused', () => {
  const home = newHome();
  writeFileSync(join(home, 'big.json'), '');
  truncateSync(join(home, 'big.json'), 65 * 2 ** 20);
  expect(() => openMatch(join(home, 'big.json'))).toThrow(/size limit is 64 MB/);
  expect(() => openMatch(home)).toThrow(/is a folder/);
  expect(() => openMatch(join(home, 'none.json'))).toThrow(/no such file/);
});

test('resume picks the newest unfinished match, and says when there is none', async () => {
  const home = newHome();
  expect(await run(['resume'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no unfinished match'),
  });
  await run(['play', 'Old', 'bot'], { home });
  await run(['play', 'New', 'bot'], { home });
  await run(['play', 'Done', 'bot', '--rounds', '1'], { home, input: ALWAYS_FIRST });
  expect((await run(['resume'], { home })).stdout).toMatch(/^Go Boom: New and/);
});

test('a save that someone wrote comments in is copied once before it is played on', async () => {
  const typed = `// Mia's big match\n${readFileSync(fixture('version-1/mid-draw.json'), 'utf8')}`;
  const home = newHome({ 'saves/m.json': typed });
  await run(['resume', 'saves/m.json'], { home, input: '1\n1\n' });
  expect(readdirSync(join(home, 'saves'))).toEqual(['m.json', 'm.json.bak']);
  expect(readFileSync(join(home, 'saves/m.json.bak'), 'utf8')).toBe(typed);
});

test('an old match that is copied in, or one dated ahead, is not taken for the newest', async () => {
  const match = (name, updated) => {
    const saved = readJson(fixture('version-1/mid-draw.json'));
    return { ...saved, updated, seats: saved.seats.with(0, { name, kind: 'human' }) };
  };
  const home = newHome({
    'matches/a.json': match('Newer', '2026-01-01T12:00:00Z'),
    'matches/b.json': match('Older', '2024-01-01T12:00:00Z'),
    'matches/c.json': match('Wrong clock', '2999-01-01T12:00:00Z'),
  });
  for (const name of ['a', 'c']) utimesSync(join(home, `matches/${name}.json`), 0, 0);
  expect((await run([], { home, input: 'saved\n' })).stdout).toMatch(/1\) 2026.*\n.*2\) 2024/);
  expect((await run(['resume'], { home })).stdout).toMatch(/^Go Boom: Newer/);
});
