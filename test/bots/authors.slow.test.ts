/* What the manual promises to people who write bots. */

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { handPoints } from '../../src/engine/card.js';
import { wrapWithin } from '../../src/viewer/wording/prose.js';
import { KEYS } from '../../tools/player.js';
import { call } from '../support/call.js';
import {
  homeWith,
  inProject,
  newHome,
  openInPty,
  readJson,
  run,
  runJson,
  start,
} from '../support/program.js';

const MANUAL = readFileSync(inProject('docs/bots.md'), 'utf8');
const example = (start) => MANUAL.slice(MANUAL.indexOf(start)).split('```')[0];
const bot = (body) => `export default { choose(view) { ${body} } };`;
const FIRST = bot('return view.legal[0];');
const SHELL_BOT = `#!/bin/sh\nwhile read -r view; do card=\${view#*\\"legal\\":[\\"}; echo "\${card%%\\"*}"; done\n`;
const ONE_ROUND = ['bot:easy', '--seed', '1', '--rounds', '1'];

test.each([
  ['search-bot.mjs', example('// search-bot.mjs'), 'It is worth'],
  [
    'b.cjs',
    "const { imagine } = require('go-boom'); exports.choose = (view) => ({ card: imagine(view).legal[0], why: 'a\\u001b[2J\\nb' });",
    'a b',
  ],
])(
  '%s has the library with nothing installed, and its reasons show only beside open hands',
  async (name, source, why) => {
    const home = newHome({ [name]: source });
    const args = ['watch', `bot:./${name}`, ...ONE_ROUND];
    expect(await run([...args, '--open'], { home })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Fuse says why: ${why}`),
    });
    expect((await run(args, { home })).stdout).not.toContain('says why');
  },
);

test.skipIf(spawnSync('python3', ['-V']).error)(
  "the manual's Python bot plays, and a watcher sees why until the hands are hidden",
  async () => {
    const home = homeWith({ 'my-bot.py': example('#!/usr/bin/env python3') });
    const game = openInPty(['watch', 'bot:my-bot.py', ...ONE_ROUND, '--speed', 'slow'], { home });
    await game.waitFor('Fuse led');
    await game.press(' ', 'Paused');
    await game.press(`${KEYS.home}${KEYS.right}i`, 'Fuse says why: It is from my longest suit.');
    await game.press('o', (screen) => screen.includes('Paused') && !screen.includes('says why'));
  },
);

test('a reason that is too long for the window ends in an ellipsis', () => {
  expect(wrapWithin('one two three four five', 9, 2)).toEqual(['one two', 'three…']);
});

test('a program plays just as a module does', async () => {
  const home = homeWith({ first: SHELL_BOT, 'first.mjs': FIRST });
  const [one, two] = await Promise.all(
    ['./first', './first.mjs'].map((path) =>
      runJson(['arena', `bot:${path}`, 'bot:easy', '--seed', '1', '--deals', '5'], { home }),
    ),
  );
  expect(one.seats[0].margin).toEqual(two.seats[0].margin);
});

test.each([
  ['names no interpreter', 'print(1)', 2, /must name its interpreter/],
  ['names one that is missing', '#!/no/such/python\n', 2, /interpreter on its first line is not installed/],
  ['has Windows line endings', '#!/bin/sh\r\necho 2S\r\n', 2, /Windows line endings/],
  ['exits', '#!/bin/sh\necho "no such name" >&2\n', 1, /no such name\n.*stopped running/],
  ['chatters', '#!/bin/sh\necho hello; cat >/dev/null\n', 1, /returned "hello".*must go to standard error/],
  [
    'prints a dict',
    `#!/bin/sh\necho "{'card': '2S'}"; cat >/dev/null\n`,
    1,
    /must be JSON, with double quotes/,
  ],
  ['never ends its line', '#!/bin/sh\ntr "\\0" x </dev/zero\n', 1, /far more than one answer/],
])('a program that %s is told so', async (_, source, status, message) => {
  expect(
    await run(['watch', 'bot:./b.py', ...ONE_ROUND], { home: homeWith({ 'b.py': source }) }),
  ).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test('a program that may not be run is told how to allow it', async () => {
  expect(await run(['watch', 'bot:./b.sh', 'bot'], { home: newHome({ 'b.sh': SHELL_BOT }) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('chmod +x ./b.sh'),
  });
});

const CLASS = {
  'class/ann.mjs': FIRST,
  'class/bo.sh': SHELL_BOT,
  'class/clumsy.mjs': bot(
    'if (view.history.length === 0 && view.hand.includes("AS")) process.exit(); return view.legal[0];',
  ),
  'class/notes.md': 'Homework',
  'class/bo.sh~': SHELL_BOT,
};
const BROKEN = {
  'class/broken.mjs': 'this is not code',
  'class/thrower.mjs': bot('throw new Error("oops");'),
};
const TOURNAMENT = ['tournament', 'class', 'bot:medium', '--seed', '1', '--deals', '24'];
const untimed = ({ standings }) => standings.map(({ msPerChoice: _, ...rest }) => rest);

test('a tournament ranks a folder, the same for any number of jobs, and a withdrawn bot counts for nobody', async () => {
  const whole = await runJson([...TOURNAMENT, '--jobs', '3'], { home: homeWith({ ...CLASS, ...BROKEN }) });
  const sound = await runJson([...TOURNAMENT, '--jobs', '1'], { home: homeWith(CLASS) });
  expect(untimed(whole)).toEqual(untimed(sound));
  expect(whole.standings.map(({ name, forfeits }) => [name, forfeits > 0])).toEqual([
    ['medium', false],
    ['ann', false],
    ['bo', false],
    ['clumsy', true],
  ]);
  const [medium, ann, bo] = whole.standings;
  expect([ann.won, ann.margin]).toEqual([bo.won, bo.margin]);
  expect([medium.won.ci95 > 0, ann.msPerChoice > 0]).toEqual([true, true]);
  expect(whole.withdrawn).toEqual([
    { name: 'broken', error: expect.stringContaining('could not be loaded') },
    { name: 'thrower', error: expect.stringMatching(/threw an error: oops\. \(at .*thrower\.mjs:1/) },
  ]);
});

test('a forfeit costs the round and the points in the hand', async () => {
  const home = newHome({
    'a.mjs': FIRST,
    'b.mjs': bot('if (view.history.length === 0) return "ZZ"; return view.legal[0];'),
  });
  const { stdout } = await run(['tournament', 'a.mjs', 'b.mjs', '--seed', '1', '--deals', '1'], { home });
  const played = await runJson(['tournament', 'a.mjs', 'a.mjs', '--seed', '1', '--deals', '1'], { home });
  await run(['watch', 'bot:./a.mjs', 'bot:./a.mjs', '--seed', '1', '--rounds', '1', '--save', 'm.json'], {
    home,
  });
  const [{ points }] = (await runJson(['replay', 'm.json'], { home })).rounds;
  const led = readJson(join(home, 'm.json'))
    .rounds[0].deck.split(' ')
    .slice(0, 14)
    .filter((_, place) => place % 2 === 0);
  const margin = (points[0] - points[1] - handPoints(led)) / 2;
  expect(stdout).toMatch(
    new RegExp(`2 b .* ${margin.toFixed(1)} +1 .*\\n[\\s\\S]*b's first error: .*returned "ZZ"`),
  );
  expect(played.standings.map(({ name, won }) => [name, won.mean])).toEqual([
    ['a', 0.5],
    ['a 2', 0.5],
  ]);
});

test('a bot that fails in nearly every round is withdrawn from a short tournament too, and nobody is ranked unplayed', async () => {
  const home = newHome({
    'late.mjs': bot('if (view.history.length > 1) process.exit(); return view.legal[0];'),
  });
  const [three, alone] = await Promise.all([
    runJson(['tournament', 'late.mjs', 'bot:easy', 'bot:medium', '--deals', '3', '--seed', '1'], { home }),
    run(['tournament', 'late.mjs', 'bot:easy', '--deals', '6', '--seed', '1', '--json'], { home }),
  ]);
  expect([three.standings.length, three.withdrawn]).toMatchObject([2, [{ name: 'late' }]]);
  expect([alone.status, JSON.parse(alone.stdout)]).toMatchObject([1, { standings: [], unplayed: ['easy'] }]);
});

test('Ctrl+C prints the standings so far', async () => {
  const game = start(['tournament', 'bot:medium', 'bot:easy', 'bot:random', '--deals', '10000000', '--json']);
  await game.waitFor('stderr', ' left');
  game.child.kill('SIGINT');
  const { status, stdout } = await game.done;
  expect([status, JSON.parse(stdout)]).toMatchObject([
    130,
    { interrupted: true, standings: [{ name: 'medium' }, {}, {}] },
  ]);
});

test.each([
  [['bot:easy'], '2 to 64 bots, not 1'],
  [Array(65).fill('bot:easy'), 'not 65'],
  [['easy', 'bot:hard'], 'write bot:easy'],
  [['bot', 'bot', '--aces', 'low'], 'see go-boom tournament --help'],
])('a wrong call of the tournament is refused', async (words, message) => {
  expect(await call(['tournament', ...words])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
