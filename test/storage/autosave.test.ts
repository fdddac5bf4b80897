import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openMatch } from '../../src/storage/matches.js';
import { call } from '../support/call.js';
import { fixture, newHome, playUntil, readJson } from '../support/program.js';
import { open } from '../support/screen.js';

const ALWAYS_FIRST = '1\n'.repeat(500);
const PLAY = ['play', 'Ann', 'bot:random', 'bot', '--seed', 'saved', '--rounds', '3'];

test('where nothing can be written, the table says so and plays on', async () => {
  const home = newHome({ blocked: 'a file, not a folder' });
  const game = open([...PLAY, '--speed', 'instant'], { home });
  vi.stubEnv('GO_BOOM_HOME', join(home, 'blocked'));
  await game.waitFor('Not saving');
  await playUntil(game, /BOOM/);
});

test('--save does not overwrite a file, and watch takes it too', async () => {
  const home = newHome({ 'mine.json': 'precious' });
  expect(await call(['watch', '--save', 'mine.json'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(join(home, 'mine.json'), 'utf8')).toBe('precious');
  const watched = await call(['watch', '--seed', '1', '--save', 'new/m.json'], { home });
  expect((await call(['replay', 'new/m.json'], { home })).stdout).toBe(watched.stdout);
});

test.each(['replay', 'resume', 'review'])(
  '%s names a bad file, the place and the cause, and leaves it untouched',
  async (command) => {
    const bad = readFileSync(fixture('refereed/3-seats.json'), 'utf8').replace('AS AC AD', 'AS 7C AD');
    const home = newHome({ 'bad.json': bad });
    const { status, stderr } = await call([command, 'bad.json'], { home });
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
  expect(await call(['resume'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no unfinished match'),
  });
  await call(['play', 'Old', 'bot'], { home });
  await call(['play', 'New', 'bot'], { home });
  await call(['play', 'Done', 'bot', '--rounds', '1'], { home, input: ALWAYS_FIRST });
  expect((await call(['resume'], { home })).stdout).toMatch(/^Go Boom: New and/);
});

test('a save that someone wrote comments in is copied once before it is played on', async () => {
  const typed = `// Mia's big match\n${readFileSync(fixture('version-1/mid-draw.json'), 'utf8')}`;
  const home = newHome({ 'saves/m.json': typed });
  await call(['resume', 'saves/m.json'], { home, input: '1\n1\n' });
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
  expect((await call([], { home, input: 'm\n' })).stdout).toMatch(/1\) 2026.*\n.*2\) 2024/);
  expect((await call(['resume'], { home })).stdout).toMatch(/^Go Boom: Newer/);
});
