import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test, vi } from 'vitest';
import { host, send } from '../support/host.js';
import { inProject, newHome, openInPty, readJson, run } from '../support/program.js';

test('the packed tarball installs alone, plays, hosts, and serves as a typed library', async () => {
  // A copy without scripts is packed, because `prepack` would rebuild under the other tests.
  const source = newHome({ 'package.json': { ...readJson(inProject('package.json')), scripts: {} } });
  for (const part of ['bin', 'dist']) cpSync(inProject(part), join(source, part), { recursive: true });
  const home = newHome({ 'package.json': { type: 'module' } });
  const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' }).trim();
  npm(home, 'install', '--offline', '--no-audit', join(source, npm(source, 'pack')));

  const command = [process.execPath, join(home, 'node_modules/.bin/go-boom')];
  const installedFiles = () => readdirSync(join(home, 'node_modules'), { recursive: true });
  const asInstalled = installedFiles();
  await openInPty(['play'], { home, command, lendsCache: false }).waitFor('Enter play');
  // The package's own folder may be read-only, so the code cache goes with the user's files.
  await vi.waitUntil(() => existsSync(join(home, 'compiled/program.cache')), { timeout: 60_000 });
  expect(installedFiles()).toEqual(asInstalled);
  expect((await run(['arena', 'bot', 'bot', '--deals', '5'], { home, command })).status).toBe(0);
  const { link } = await host(['host'], { home, command });
  expect((await send(link)).body).toContain('Who are you?');
  const notices = readFileSync(join(home, 'node_modules/go-boom/dist/NOTICES.txt'), 'utf8');
  for (const name of ['ink', 'react', 'commander', 'yoga-layout', 'tinypool', 'react-dom', 'better-sse'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(notices).toMatch(/^es-toolkit [^-]*[\s\S]*Lodash/m);

  const [, example] = /```js\n(import \{[\s\S]*?)```/.exec(readFileSync(inProject('docs/bots.md'), 'utf8'));
  writeFileSync(join(home, 'example.mjs'), `${example}console.log(Object.keys(await import('go-boom')));`);
  const { stdout } = await run(['example.mjs'], { home, command: [process.execPath] });
  expect(stdout).toMatch(/^\[ \d \] \[ \d+, \d+ \]\n\[ 'createBot', 'imagine', 'playMatch' \]\n$/);

  writeFileSync(join(home, 'typed.mts'), `${example}// @ts-expect-error\ncreateBot('expert');\n`);
  const tsc = [process.execPath, inProject('node_modules/typescript/bin/tsc')];
  expect(
    await run(['--noEmit', '--strict', '--module', 'nodenext', 'typed.mts'], { home, command: tsc }),
  ).toMatchObject({ status: 0, stdout: '' });
});

test('a clone that is not built, or has no tools to build with, says what to run', async () => {
  const home = newHome({ 'package.json': { type: 'module' } });
  for (const part of ['bin', 'tools/check-installed.js'])
    cpSync(inProject(part), join(home, part), { recursive: true });
  for (const script of ['bin/go-boom.js', 'tools/check-installed.js']) {
    const { status, stderr } = await run([script], { home, command: [process.execPath] });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^go-boom.*npm ci --include=dev.*\n$/);
  }
});

test('an install and a pack build afresh, and npx builds only where there is no build', async () => {
  const { scripts, name, version, bin } = readJson(inProject('package.json'));
  const home = newHome({
    'package.json': { name, version, bin, scripts: { ...scripts, build: 'node tools/build.cjs' } },
    'tools/build.ts': '',
    'tools/build.cjs': `const fs = require('node:fs');
      fs.appendFileSync('builds', '.');
      fs.mkdirSync('dist/js', { recursive: true });
      fs.writeFileSync('dist/js/loader.cjs', 'console.log("started")');
      fs.writeFileSync('dist/NOTICES.txt', '');`,
  });
  cpSync(inProject('bin'), join(home, 'bin'), { recursive: true });
  const env = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  const buildsAfter = async (...command) => {
    const { status, stdout } = await run([], { home, env, command });
    expect(status).toBe(0);
    if (command[0] === 'npx') expect(stdout).toBe('started\n');
    return readFileSync(join(home, 'builds'), 'utf8').length;
  };
  expect(await buildsAfter('npx', 'go-boom')).toBe(1);
  expect(await buildsAfter('npx', 'go-boom')).toBe(1);
  expect(await buildsAfter('npm', 'install')).toBe(2);
  expect(await buildsAfter('npm', 'pack')).toBe(3);
  // npm 10 would run these at every npx.
  expect(['prepare', 'preinstall', 'install', 'postinstall'].filter((script) => script in scripts)).toEqual(
    [],
  );
});

test('a Node that is too old to play is told the version needed, and no other is refused', async () => {
  const home = newHome({
    'old.cjs': 'delete Array.prototype.toSorted;',
    'renumbered.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.0.0' });",
  });
  const watchOn = (node) => run(['watch', '--rounds', '1'], { home, env: { NODE_OPTIONS: `-r ./${node}` } });
  expect(await watchOn('old.cjs')).toEqual({
    status: 1,
    stdout: '',
    stderr: `go-boom: Node ${process.versions.node} is too old. Install Node 20.19, 22.12, or 24 or later.\n`,
  });
  expect(await watchOn('renumbered.cjs')).toMatchObject({ status: 0, stderr: '' });
});

test('the launcher has no syntax that an old Node would refuse', () => {
  const source = readFileSync(inProject('bin/go-boom.js'), 'utf8');
  const builtFor = (target) => transformSync(source, { target }).code;
  expect(builtFor('node12.20')).toBe(builtFor('esnext'));
});

test("the full screen plays on where V8's flags cannot be set, as on Bun", async () => {
  const home = newHome({
    'runtime.cjs': `require('node:v8').setFlagsFromString = () => {
      require('node:fs').writeFileSync('tried', '');
      throw new Error('not implemented');
    };`,
  });
  const game = openInPty(['play', 'Ann', 'Bo'], { home, env: { NODE_OPTIONS: '-r ./runtime.cjs' } });
  await vi.waitUntil(() => existsSync(join(home, 'tried')), { timeout: 60_000 });
  game.send('\x03');
  expect((await game.exited).exitCode).toBe(130);
});
