import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, callJson } from '../support/call.js';
import { BIN, fixture, inProject, newHome, readJson, run } from '../support/program.js';

test('--help has examples, and --version the version', async () => {
  expect(await call(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /Commands:.*Options:.*House rules:.*Hosting:.*go-boom play Ann Bo bot:hard/s,
    ),
  });
  expect((await call(['--version'])).stdout.trim()).toBe(readJson(inProject('package.json')).version);
});

test.each([
  [['play', 'Ann'], /2 to 7 seats, not 1\. Add/],
  [['play', ...Array(8).fill('bot')], /2 to 7 seats, not 8/],
  [['play', 'Ann', 'bot:expert'], /"expert"\. Use random, easy, medium, hard/],
  [['play', 'Ann', 'hard'], /write bot:hard/],
  [['play', 'Ann', 'Rex=hard'], /write Rex=bot:hard/],
  [['play', 'Ann', 'Rex', '=', 'bot'], /written Rex=bot:hard/],
  [['play', 'Ann', 'target=100'], /--target 100/],
  [['play', 'Ann', 'bto:hard'], /write bot:hard/],
  [['play', 'Ann', 'Rex:bot'], /write Rex=bot:medium/],
  [['play', 'Ann', 'bots:easy'], /write bot:easy/],
  [['play', 'Ann', 'Hard bot'], /write bot:hard/],
  [['play', 'Ann', 'bot=easy'], /write bot:easy/],
  [['play', 'Ann', 'easy:bot'], /write bot:easy/],
  [['play', 'Ann', './my.mjs'], /write bot:\.\/my\.mjs/],
  [['watch', '--save', 'newdir/'], /needs a file/],
  [['watch', '--save', '/dev/null/m.json'], /Cannot save to .*not a folder/],
  [['play', '--head-start', 'Mia=2'], /"Mia" is not at the table\. The seats are You, Fuse/],
  [['play', '--head-start', 'You=-1'], /a name and a whole number/],
  [['play', '--head-start', 'You=1', '--head-start', 'you=2'], /given twice/],
  [['watch', 'Ann', 'bot'], /"Ann" is a person/],
  [['arena', 'Ann', 'bot'], /"Ann" is a person/],
  [['play', 'Ann', 'ann'], /"ann" is used twice/],
  [['play', 'Rex', 'Rex=bot'], /"Rex" is used twice/],
  [['play', ' ', 'bot'], /name is empty/],
  [['play', '\x1b[2J', 'bot'], /name is empty/],
  [['play', 'Ann', '=bot'], /name is empty/],
  [['play', 'x'.repeat(41), 'bot'], /too long\. Use at most 40/],
  [['play', '--target', 'abc'], /--target.*'abc'.*whole number from 1 to 10000/],
  [['play', '--rounds', '1.5'], /--rounds.*whole number/],
  [['play', '--deal', '14'], /--deal must be from 1 to 13 for 4 seats/],
  [['play', '--aces', '\x1b[31mwild'], /--aces.*high, low/],
  [['play', '--sped', 'fast'], /unknown option '--sped'.*--speed/],
  [['arena', 'bot', 'bot', '--deals', '5', '--matches', '5'], /cannot be used with/],
  [['play', '--save', '--plain'], /^go-boom: --save needs a value before --plain\. Write --save <file>\.$/m],
  [['watch', '--save', '--sped=fast'], /--save needs a value before --sped=fast/],
  [['watch', '--save', '-h'], /--save needs a value before -h/],
  [['watch', '--save', '--', 'bot', 'bot'], /--save needs a value before --\./],
  [['--seed', '-V'], /--seed needs a value before -V/],
  [['--seed', '--plain', 'watch'], /--seed needs a value/],
  [['arena', 'bot', 'bot', '--keep', '--json'], /--keep needs a value/],
  [['puzzle', '--name', '--list'], /--name needs a value/],
  [['daily', '--date', '--json'], /--date needs a value/],
  [['play', '--head-start', '--open'], /--head-start needs a value/],
  [['play', '--target', '--open'], /--target needs a value/],
  [['rules', '--save', '--plain'], /unknown option '--save'/],
  [['arena'], /missing required argument/],
  [['dance'], /no command "dance"/],
  [['resume', fixture('refereed/2-seats.json')], /is finished/],
])('%j is refused in one line, with status 2', async (args, message) => {
  const { status, stdout, stderr } = await call(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^go-boom: [^\p{Cc}]+\n$/u);
  expect(stderr).toMatch(message);
});

test.each([
  [['--seed', '-5', '--save=--odd'], '-5', '--odd'],
  [['--seed=--plain', '--save', '-x.json'], '--plain', '-x.json'],
  [['--seed', '--5', '--save', 'm.json', '--', '--seed=bot', '--plain=bot'], '--5', 'm.json'],
])('the values in %j are taken as they are', async (args, seed, file) => {
  const home = newHome();
  await call(['watch', '--rounds', '1', ...args], { home });
  expect([readdirSync(home), readJson(`${home}/${file}`).seed]).toEqual([[file], seed]);
});

test('rules prints the rules', async () => {
  expect((await call(['rules'])).stdout).toMatch(/Follow[\s\S]*Draw[\s\S]*250[\s\S]*long suit/);
});

test('rules follows the house rules, and a flag that a command has no use for is named', async () => {
  expect((await call(['--aces', 'low', 'rules'])).stdout).toContain('Aces are low');
  expect((await call(['--target', '9', 'stats'])).stderr).toBe('--target has no effect on stats.\n');
});

test('spaces in a seat are understood, and names that only sound like bots are people', async () => {
  const { stdout } = await call(['play', 'Rex = bot : easy', 'Abbot', 'Hardy', 'Bottom', 'A:B']);
  expect(stdout).toContain('Go Boom: Rex (easy bot), Abbot, Hardy, Bottom and A:B.');
});

test('piped, watch tells a whole match, the same for one seed', async () => {
  const args = ['watch', 'Rex=bot:easy', 'bot', 'bot:random', '--seed', 'word'];
  const [one, again, other] = await Promise.all([call(args), call(args), call(args.with(-1, 'other'))]);
  expect(one.stdout).toMatch(
    /^Go Boom: Rex \(easy bot\), Fuse[\s\S]*won the trick with[\s\S]*BOOM![\s\S]*won the match[\s\S]*reached 250 points, and lost/,
  );
  expect(one.stdout).not.toContain('\x1b');
  expect(again.stdout).toBe(one.stdout);
  expect(other.stdout).not.toBe(one.stdout);
});

test('house rules reach the match, from before or after the command', async () => {
  const home = newHome();
  await call(
    [
      '--rounds',
      '2',
      'watch',
      '--target',
      '90',
      '--deal',
      '3',
      '--aces',
      'low',
      '--scoring',
      'collect',
      '--save',
      'm.json',
    ],
    { home },
  );
  expect(readJson(`${home}/m.json`).rules).toEqual({
    target: 90,
    rounds: 2,
    booms: null,
    deal: 3,
    aces: 'low',
    scoring: 'collect',
  });
});

test.each([
  ['spark=2', [0, 2]],
  ['Spark=0', undefined],
])('--head-start %s is saved as %j', async (start, headStart) => {
  const home = newHome();
  await call(['watch', 'bot', 'bot', '--rounds', '1', '--head-start', start, '--save', 'm.json'], { home });
  expect(readJson(`${home}/m.json`).rules.headStart).toEqual(headStart);
});

test('watch exits quietly when the pipe closes', async () => {
  const command = ['bash', '-c', 'set -o pipefail; "$@" | head -1', 'bash', process.execPath, BIN];
  expect(await run(['watch', '--target', '10000'], { command })).toMatchObject({ status: 0, stderr: '' });
});

test('replay --json prints the result in the published shape', async () => {
  expect(await callJson(['replay', fixture('refereed/shared-win.json')])).toEqual(
    readJson(fixture('refereed/shared-win.result.json')),
  );
});

test('a piped replay never opens the round in progress', async () => {
  const match = readJson(fixture('refereed/2-seats.json'));
  const home = newHome({
    'm.json': { ...match, rounds: [match.rounds[0], { ...match.rounds[1], plays: '9S' }] },
  });
  const [first, second] = (await call(['replay', 'm.json', '--open'], { home })).stdout.split('Round 2.');
  expect(first).toContain('Player 1: K♠');
  expect(second.match(/\w+[♠♥♣♦]/g)).toEqual(['9♠']);
});

test.each([
  ['--ascii', ['--ascii'], {}],
  ['a locale that is not UTF-8', [], { LC_ALL: 'C' }],
])('with %s, text is ASCII', async (_, flags, env) => {
  for (const args of [['watch', '--rounds', '1'], ['arena', 'bot', 'bot', '--deals', '5'], ['rules']]) {
    expect((await call([...args, ...flags], { env })).stdout).toMatch(/^[ -~\n]+$/);
  }
});

test.each([
  ['en_IN', true],
  ['sr_RS@latin', true],
  ['de_DE.utf8@euro', true],
  ['en_US.ISO-8859-1', false],
  ['POSIX', false],
])('in the locale %s, suits are symbols: %s', async (LANG, hasSymbols) => {
  const { stdout } = await call(['watch', '--rounds', '1'], { env: { LANG } });
  expect(/[♠♥♣♦]/.test(stdout)).toBe(hasSymbols);
});

test.each([
  [[], '1', /\[91m/],
  [[], '2', /\[38;5;/],
  [[], '0', /^\P{Cc}*(\n\P{Cc}*)*$/u],
  [['--no-color'], '1', /^\P{Cc}*(\n\P{Cc}*)*$/u],
])(
  'in a pipe, %j with FORCE_COLOR=%s gets the colour that it asks for',
  async (flags, FORCE_COLOR, expected) => {
    expect((await call(['rules', ...flags], { env: { FORCE_COLOR } })).stdout).toMatch(expected);
  },
);
