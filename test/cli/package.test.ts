import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inProject, newHome, open, readJson, run } from '../support/program.js';

test('the packed tarball installs alone, plays, and serves as a typed library', async () => {
  // A copy without scripts is packed, because `prepare` would rebuild under the other tests.
  const source = newHome({ 'package.json': { ...readJson(inProject('package.json')), scripts: {} } });
  for (const part of ['bin', 'dist']) cpSync(inProject(part), join(source, part), { recursive: true });
  const home = newHome({ 'package.json': { type: 'module' } });
  const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' }).trim();
  npm(home, 'install', '--offline', '--no-audit', join(source, npm(source, 'pack')));

  const command = [process.execPath, join(home, 'node_modules/.bin/go-boom')];
  await open(['play'], { home, command }).waitFor('Enter play');
  expect((await run(['arena', 'bot', 'bot', '--deals', '5'], { home, command })).status).toBe(0);
  const notices = readFileSync(join(home, 'node_modules/go-boom/dist/NOTICES.txt'), 'utf8');
  for (const name of ['ink', 'react', 'commander', 'yoga-layout', 'tinypool'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(notices).toMatch(/^es-toolkit [^-]*[\s\S]*Lodash/m);

  const [, example] = /```js\n(import \{[\s\S]*?)```/.exec(readFileSync(inProject('docs/bots.md'), 'utf8'));
  writeFileSync(join(home, 'example.mjs'), `${example}console.log(Object.keys(await import('go-boom')));`);
  const { stdout } = await run(['example.mjs'], { home, command: [process.execPath] });
  expect(stdout).toMatch(/^\[ \d \] \[ \d+, \d+ \]\n\[ 'createBot', 'playMatch' \]\n$/);

  writeFileSync(join(home, 'typed.mts'), `${example}// @ts-expect-error\ncreateBot('expert');\n`);
  const tsc = [process.execPath, inProject('node_modules/typescript/bin/tsc')];
  expect(
    await run(['--noEmit', '--strict', '--module', 'nodenext', 'typed.mts'], { home, command: tsc }),
  ).toMatchObject({ status: 0, stdout: '' });
});

test('a clone that is not built, or has no tools to build with, says what to run', async () => {
  const home = newHome({ 'package.json': { type: 'module' } });
  for (const script of ['bin/go-boom.js', 'tools/check-installed.js']) {
    cpSync(inProject(script), join(home, script));
    const { status, stderr } = await run([script], { home, command: [process.execPath] });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^go-boom.*npm ci --include=dev.*\n$/);
  }
});
