import { mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockFor } from '../../src/storage/leftovers.js';
import { withLock } from '../../src/storage/lock.js';
import { isUnfinished, openMatch } from '../../src/storage/matches.js';
import { newHome, run } from '../support/program.js';

const WITHOUT_RM = "require('node:fs').rmSync = () => {};";
const playIn = (home) =>
  run(['play', 'Ann', 'bot', '--seed', '1', '--rounds', '1', '--save', 'José/m.json'], {
    home,
    input: '1\n'.repeat(200),
    env: { NODE_OPTIONS: '-r ./patch.cjs' },
  });

test('a match is played and saved where rmSync does nothing, and leaves no lock', async () => {
  const home = newHome({ 'patch.cjs': WITHOUT_RM });
  expect(await playIn(home)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(home, 'José'))).toEqual(['m.json']);
  expect(isUnfinished(openMatch(join(home, 'José/m.json')))).toBe(false);
});

test('an old lock that cannot be removed is named, and the match goes on', async () => {
  const home = newHome({ 'patch.cjs': '', 'José/m.json.go-boom-lock/stray': '' });
  utimesSync(join(home, 'José/m.json.go-boom-lock'), 0, 0);
  const { status, stdout, stderr } = await playIn(home);
  expect(status).toBe(0);
  expect(stdout).toContain('Scores:');
  expect(stdout + stderr).toMatch(/an old lock is in the way\. Delete .*m\.json\.go-boom-lock/);
});

test('the wait for a lock that never grows old has an end', () => {
  const path = join(newHome(), 'm.json');
  mkdirSync(lockFor(path));
  const now = vi.spyOn(Date, 'now').mockReturnValue(statSync(lockFor(path)).mtimeMs);
  onTestFinished(() => now.mockRestore());
  expect(() => withLock(path, () => {})).toThrow('another game is holding the file');
});
