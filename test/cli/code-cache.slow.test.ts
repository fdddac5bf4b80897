import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, inProject, newHome, openInPty, run } from '../support/program.js';

/** Loaded into the game from outside. Once the loader has done its work, it tells whether V8 took a cache. */
const PROBE = `
  const vm = require('node:vm');
  let isCached;
  vm.Script = class extends vm.Script {
    constructor(...parts) {
      super(...parts);
      isCached = this.cachedDataRejected === false;
    }
  };
  const tell = () => require('node:fs').writeFileSync(process.pid + (isCached ? '.cached' : '.compiled'), '');
  process.on('go-boom:first-frame', () => setImmediate(tell));`;

const folderIn = (home) => join(home, 'compiled');
const cacheIn = (home) => join(home, 'compiled/program.cache');

/** Opens the table and leaves it, which must go as it always does. Says where the game's code came from. */
async function startIn(home, { env, flags = [], bin = BIN, legend = 'Enter play' } = {}) {
  const probe = join(newHome({ 'probe.cjs': PROBE }), 'probe.cjs');
  const command = [process.execPath, '-r', probe, ...flags, bin];
  const game = openInPty(['play', '--seed', '1'], { home, env, command, lendsCache: false });
  await game.waitFor(legend);
  const wasTold = (origin) => existsSync(join(home, `${game.process.pid}.${origin}`));
  const origin = await vi.waitUntil(() => ['cached', 'compiled'].find(wasTold), { timeout: 60_000 });
  game.send('\x03');
  expect((await game.exited).exitCode).toBe(130);
  expect(game.output).not.toMatch(/warning|error|program\.cache/i);
  return origin;
}

async function homeWithCache() {
  const home = newHome();
  expect(await startIn(home)).toBe('compiled');
  return home;
}

async function expectCacheReplaced(home, options) {
  expect([await startIn(home, options), await startIn(home, options)]).toEqual(['compiled', 'cached']);
}

test('the first start makes a private cache, which the second uses and leaves alone', async () => {
  const home = await homeWithCache();
  const made = statSync(cacheIn(home));
  expect([statSync(folderIn(home)).mode & 0o777, made.mode & 0o777]).toEqual([0o700, 0o600]);
  expect(await startIn(home)).toBe('cached');
  expect(statSync(cacheIn(home)).ino).toBe(made.ino);
});

test('help and the rules write nothing', async () => {
  const home = newHome();
  for (const words of ['--help', '-h play', 'help play', 'play --help', '--version', '-V play', 'rules'])
    expect(await run(words.split(' '), { home, lendsCache: false })).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  ['damaged', (bytes) => bytes.fill(0xff, bytes.length >> 1, (bytes.length >> 1) + 64)],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['empty', () => ''],
])('a cache that is %s is replaced', async (_, spoil) => {
  const home = await homeWithCache();
  writeFileSync(cacheIn(home), spoil(readFileSync(cacheIn(home))));
  await expectCacheReplaced(home);
});

test('a cache of another program of the same length is replaced', async () => {
  const home = await homeWithCache();
  const other = newHome();
  for (const part of ['bin', 'dist']) cpSync(inProject(part), join(other, part), { recursive: true });
  const program = join(other, 'dist/js/program.js');
  writeFileSync(program, readFileSync(program, 'utf8').replace(/(?<=label: ?)"play"/g, '"PLAY"'));
  await expectCacheReplaced(home, { bin: join(other, 'bin/go-boom.js'), legend: 'Enter PLAY' });
});

test('a cache that V8 refuses, as it does under other flags, is replaced', async () => {
  await expectCacheReplaced(await homeWithCache(), { flags: ['--no-opt'] });
});

test('a cache that others can write is replaced', async () => {
  const home = await homeWithCache();
  chmodSync(cacheIn(home), 0o620);
  await expectCacheReplaced(home);
});

// Only root can give a file away.
test.runIf(process.getuid() === 0)('a cache or a folder that someone else owns is not used', async () => {
  const home = await homeWithCache();
  chownSync(cacheIn(home), 1234, 1234);
  await expectCacheReplaced(home);
  chownSync(folderIn(home), 1234, 1234);
  expect(await startIn(home)).toBe('compiled');
});

test('a folder that others can write is neither read nor written', async () => {
  const home = await homeWithCache();
  const { ino } = statSync(cacheIn(home));
  chmodSync(folderIn(home), 0o707);
  expect(await startIn(home)).toBe('compiled');
  expect(statSync(cacheIn(home)).ino).toBe(ino);
});

test('the game plays where the cache cannot be written', async () => {
  // A read-only folder would not stop root, so something is put in the way of the folder, and then of the file.
  const home = newHome({ compiled: 'mine' });
  expect(await startIn(home)).toBe('compiled');
  expect(readFileSync(folderIn(home), 'utf8')).toBe('mine');
  rmSync(folderIn(home));
  mkdirSync(cacheIn(home), { recursive: true, mode: 0o700 });
  expect(await startIn(home)).toBe('compiled');
  expect(readdirSync(folderIn(home))).toEqual(['program.cache']);
});

test.each([
  ['a FIFO', (path) => execFileSync('mkfifo', ['-m', '600', path])],
  ['a link to a device that never ends', (path) => symlinkSync('/dev/zero', path)],
])('a cache that is %s does not hold up the start, and is replaced', async (_, make) => {
  const home = newHome();
  mkdirSync(folderIn(home), { mode: 0o700 });
  make(cacheIn(home));
  await expectCacheReplaced(home);
});

test('a write that fails half way leaves no file', async () => {
  const home = newHome({
    'full.cjs': `const fs = require('node:fs');
      const { writeFileSync } = fs;
      fs.writeFileSync = (file, content, options) => {
        if (!String(file).includes('program.cache')) return writeFileSync(file, content, options);
        writeFileSync(file, content.subarray(0, 900_000), options);
        writeFileSync('was-tried', '');
        throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
      };`,
  });
  expect(await startIn(home, { flags: ['-r', './full.cjs'] })).toBe('compiled');
  expect(readdirSync(home)).toContain('was-tried');
  expect(readdirSync(folderIn(home))).toEqual([]);
});

test.each([
  [49, []],
  [51, ['program.cache']],
])('on a disk with %i MB free, the folder then holds %j', async (megabytes, files) => {
  const home = newHome({
    'disk.cjs': `require('node:fs').statfsSync = () => ({ bsize: 1000, bavail: ${megabytes * 1000} });`,
  });
  expect(await startIn(home, { flags: ['-r', './disk.cjs'] })).toBe('compiled');
  expect(readdirSync(folderIn(home))).toEqual(files);
});

test('the game plays with no home folder, and keeps no cache where it was started', async () => {
  const home = newHome();
  expect(await startIn(home, { env: { HOME: '', GO_BOOM_HOME: undefined } })).toBe('compiled');
  expect(readdirSync(home)).toEqual([expect.stringMatching(/^\d+\.compiled$/)]);
});

test('two first starts at once leave one good cache', async () => {
  const home = newHome();
  await Promise.all([startIn(home), startIn(home)]);
  expect(readdirSync(folderIn(home))).toEqual(['program.cache']);
  expect(await startIn(home)).toBe('cached');
});

test('what a kill in the middle of the write leaves is cleared away', async () => {
  const home = newHome({
    'kill.cjs': `const fs = require('node:fs');
      const { writeFileSync } = fs;
      fs.writeFileSync = (file, content, options) => {
        if (!String(file).includes('program.cache')) return writeFileSync(file, content, options);
        writeFileSync(file, content.subarray(0, 1000), options);
        process.kill(process.pid, 'SIGKILL');
      };`,
  });
  await openInPty(['play'], { home, env: { NODE_OPTIONS: '-r ./kill.cjs' }, lendsCache: false }).exited;
  expect(readdirSync(folderIn(home))).toEqual([expect.stringMatching(/go-boom-tmp$/)]);
  await expectCacheReplaced(home);
  expect(readdirSync(folderIn(home))).toEqual(['program.cache']);
});
