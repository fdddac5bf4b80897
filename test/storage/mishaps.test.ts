import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWhole } from '../../src/storage/files.js';
import { call } from '../support/call.js';
import { BIN, fixture, newHome, readJson, run, runJson } from '../support/program.js';
import { open } from '../support/screen.js';

const planted = (home) => [process.execPath, '--require', join(home, 'plant.cjs'), BIN];

test('a file that a virus scanner holds for a moment is saved all the same, to the last card', async () => {
  const home = newHome({
    'plant.cjs': `const fs = require('fs'); const { renameSync } = fs; let tries = 0;
      fs.renameSync = (...paths) => { if (++tries % 3) throw Object.assign(new Error(), { code: 'EPERM' }); renameSync(...paths); };
      require('module').syncBuiltinESMExports();`,
  });
  const result = await run(['play', 'Ann', 'bot', '--rounds', '1', '--seed', '1'], {
    home,
    command: planted(home),
    input: '1\n'.repeat(50),
  });
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect((await runJson(['replay'], { home })).finished).toBe(true);
});

test('with no home folder, the rules print, GO_BOOM_HOME is used, and without it the game says what to set', async () => {
  const home = newHome({
    'plant.cjs': `require('os').homedir = () => { throw new Error('no home'); }; require('module').syncBuiltinESMExports();`,
  });
  const homeless = { home, command: planted(home), env: { HOME: undefined, GO_BOOM_HOME: undefined } };
  expect(await run(['rules'], homeless)).toMatchObject({ status: 0, stderr: '' });
  expect(await run(['play'], homeless)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Set GO_BOOM_HOME'),
  });
  expect(await run(['play'], { ...homeless, env: { HOME: undefined } })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('what a killed game left is cleared away, and nothing else is', () => {
  const dead = spawnSync('true').pid;
  const running = `b.json.${process.pid}.go-boom-tmp`;
  const backups = [
    '2025-01-02-03-04-05-abcdef.json.1234567890',
    'last-played.20261201',
    'mine.json.20250102',
    'settings.json.20261201',
  ];
  const names = [`a.json.${dead}.go-boom-tmp`, running, ...backups, 'z.go-boom-lock/mine.txt'];
  const home = newHome(Object.fromEntries(names.map((name) => [name, ''])));
  mkdirSync(join(home, 'c.json.go-boom-lock'));
  for (const name of [...backups, 'c.json.go-boom-lock', 'z.go-boom-lock'])
    utimesSync(join(home, name), 0, 0);
  writeWhole(join(home, 'new.json'), '{}');
  expect(readdirSync(home).sort()).toEqual([...backups, running, 'new.json', 'z.go-boom-lock'].sort());
});

test('a save keeps a link a link, and a private file private', () => {
  const home = newHome({ 'real.json': 'old' });
  const [real, link] = ['real.json', 'link.json'].map((name) => join(home, name));
  chmodSync(real, 0o600);
  symlinkSync(real, link);
  writeWhole(link, 'new');
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(
    ['new', 0o600, true],
  );
});

test('a link to a file that is not there yet stays a link', () => {
  const home = newHome();
  symlinkSync('second', join(home, 'first'));
  symlinkSync('synced/real.json', join(home, 'second'));
  writeWhole(join(home, 'first'), 'new');
  expect([readlinkSync(join(home, 'first')), readFileSync(join(home, 'synced/real.json'), 'utf8')]).toEqual([
    'second',
    'new',
  ]);
});

test('a replaced file keeps a mode that the umask would not give it, and under root its owner', () => {
  const path = join(newHome({ 'shared.json': 'old' }), 'shared.json');
  const uid = process.getuid() || 1234;
  chownSync(path, uid, process.getgid());
  chmodSync(path, 0o666);
  writeWhole(path, 'new');
  expect([statSync(path).mode & 0o777, statSync(path).uid]).toEqual([0o666, uid]);
});

test("relative XDG paths are ignored, and the game's folders are private but a user's are not made so", async () => {
  const home = newHome();
  const env = { GO_BOOM_HOME: undefined, XDG_DATA_HOME: '~/data', XDG_CONFIG_HOME: 'config' };
  await run(['play'], { home, env });
  await run(['play', '--save', 'mine/m.json'], { home, env });
  expect(readdirSync(home).sort()).toEqual(['.config', '.local', 'mine']);
  const folders = ['.config/go-boom', '.local/share/go-boom', '.local/share/go-boom/matches', 'mine'];
  expect(folders.map((name) => statSync(join(home, name)).mode & 0o777)).toEqual([
    0o700,
    0o700,
    0o700,
    0o777 & ~process.umask(),
  ]);
});

test('a folder that cannot be read is not an empty one', async () => {
  const home = newHome({ matches: 'a file' });
  for (const command of ['stats', 'resume']) {
    expect(await call([command], { home })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Cannot read .*matches/),
    });
  }
  const game = open([], { home });
  await game.waitFor('Quick game');
  await game.press('t', /Stats[\s\S]*Cannot read/);
});

test('the table says when a newer save was skipped, and names a rule that it does not know', async () => {
  const match = readJson(fixture('version-1/mid-draw.json'));
  const home = newHome({
    'matches/old.json': match,
    'matches/new.json': '{"format"',
    'odd.json': { ...match, rules: { ...match.rules, follow: 1 } },
  });
  utimesSync(join(home, 'matches/old.json'), 0, 0);
  await open(['resume'], { home }).waitFor(/Skipped a newer save that is damaged: new\.json[\s\S]*Esc menu/);
  await open(['resume', 'odd.json'], { home }).waitFor(/Ignored "follow"[\s\S]*Esc menu/);
});

test('a piped match that is cut short is saved as far as it went', async () => {
  const home = newHome();
  const command = ['bash', '-c', '"$@" | head -2000 > /dev/null', 'bash', process.execPath, BIN];
  await run(['watch', '--target', '10000', '--seed', '1', '--save', 'm.json'], { home, command });
  expect(readJson(join(home, 'm.json')).rounds.length).toBeGreaterThan(10);
});

test('a write waits for the disk, unless GO_BOOM_SKIP_FSYNC is set', async () => {
  const home = newHome({
    'plant.cjs': `require('fs').fsyncSync = () => console.error('flushed'); require('module').syncBuiltinESMExports();`,
  });
  const play = (GO_BOOM_SKIP_FSYNC) =>
    run(['play'], { home, command: planted(home), env: { GO_BOOM_SKIP_FSYNC } });
  expect((await play(undefined)).stderr).toContain('flushed');
  expect((await play('1')).stderr).toBe('');
});

test('a write that fails leaves no file, not even the copy that was made for it', async () => {
  const commented = (name) => `// Ours\n${readFileSync(fixture(`version-1/${name}`), 'utf8')}`;
  const files = {
    'm.json': commented('mid-draw.json'),
    'settings.json': '{ "bell": "loud" }',
    'progress.json': commented('progress.json'),
    'plant.cjs': `require('fs').writeFileSync = () => { throw Object.assign(new Error(), { code: 'ENOSPC' }); };
      require('module').syncBuiltinESMExports();`,
  };
  const home = newHome(files);
  const full = (args, input) => run(args, { home, input, command: planted(home) });
  expect((await full(['resume', 'm.json'], '1\n1\n')).stderr).toContain('the disk is full');
  await full(['puzzle', '1'], '6D\n2H\n');
  await full([], 'settings\nbell\n');
  expect(readdirSync(home).sort()).toEqual(Object.keys(files).sort());
});

test('what is no ordinary file is never replaced', () => {
  const pipe = join(newHome(), 'summaries.cache');
  spawnSync('mkfifo', [pipe]);
  expect(() => writeWhole(pipe, '')).toThrow('not an ordinary file');
  expect(lstatSync(pipe).isFIFO()).toBe(true);
});
