/* Every flag of every command, and what it does. The last test fails for a flag that has no case here. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../support/call.js';
import { Device, host, send } from '../support/host.js';
import { newHome, readJson, run, savesIn } from '../support/program.js';

const LOOKS = '--plain --ascii --no-color';
const SCREEN = `--speed instant ${LOOKS}`;
const LISTEN = '--address 127.0.0.1 --port 0';
const RULES = '--target 90 --rounds 2 --deal 4 --aces low --scoring collect';
const RULES_AS_STORED = { target: 90, rounds: 2, deal: 4, aces: 'low', scoring: 'collect' };
const FIRST_CHOICES = '1\n'.repeat(200);

const wordsOf = (line) => line.split(' ');

/** Runs a command that must go well, and gives what it printed. */
async function printed(args, options = {}) {
  const { status, stdout, stderr } = await call(args, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  if (args.includes('--ascii')) expect(stdout).toMatch(/^[ -~\n]+$/);
  return stdout;
}

const json = async (args, options) => JSON.parse(await printed(args, options));

/** Ann has played her first legal card at every turn of `ours.json`, or with no input has yet to play. */
async function homeWithMatch(input = FIRST_CHOICES) {
  const home = newHome();
  await printed(wordsOf('play Ann bot:easy --seed 7 --rounds 1 --deal 4 --save ours.json'), { home, input });
  return home;
}

const saveOf = (home) => readJson(join(home, 'ours.json'));

async function firstSnapshotOf(args, home = newHome()) {
  const { link } = await host(args, { home });
  const ann = await Device.join(link, 'Ann');
  return ann.until(({ request }) => request);
}

async function expectNewLink(args, home) {
  const before = await host(['host'], { home });
  const { token } = (await send(`${before.link}/join`, { name: 'Ann' })).body;
  before.say('quit');
  await before.done;
  const { link } = await host(args, { home });
  expect(new URL(link).pathname).not.toBe(new URL(before.link).pathname);
  expect((await send(`${link}/here`, { token })).status).toBe(401);
}

const expectStarsSaved = (input) => async (args) => {
  const home = newHome();
  await printed(args, { home, input });
  expect(saveOf(home).rules.booms).toBe(2);
  const { winners, rounds } = await json(['replay', 'ours.json', '--json'], { home });
  expect(rounds.filter(({ winner }) => winner === winners[0])).toHaveLength(2);
};

/** A call, and what must come of it. */
const CASES = {
  async [`play Ann Bo --seed 5 ${RULES} --head-start Bo=1 --save ours.json --open ${SCREEN}`](args) {
    const home = newHome();
    expect(await printed(args, { home, input: FIRST_CHOICES })).toMatch(/^Seed: 5\b/m);
    expect(saveOf(home)).toMatchObject({
      seed: '5',
      open: true,
      rules: { ...RULES_AS_STORED, headStart: [0, 1] },
    });
  },
  'play Ann bot:easy --seed 1 --booms 2 --deal 3 --save ours.json': expectStarsSaved(FIRST_CHOICES),

  async [`--seed 5 ${RULES} ${SCREEN} play Ann bot:easy`](args) {
    const home = newHome();
    await printed(args, { home, input: '1\n' });
    expect(readJson(savesIn(home)[0])).toMatchObject({ seed: '5', rules: RULES_AS_STORED });
  },
  async [`--booms 2 ${LISTEN} host Ann bot:easy --seed 1`](args) {
    expect((await firstSnapshotOf(args)).view.rules.booms).toBe(2);
  },

  async [`watch Rex=bot:medium bot:easy --seed 7 ${RULES} --head-start Rex=1 --save ours.json --open ${SCREEN}`](
    args,
  ) {
    const home = newHome();
    const open = await printed(args, { home });
    expect(saveOf(home)).toMatchObject({
      seed: '7',
      seats: [{ name: 'Rex', kind: 'bot', level: 'medium' }, { level: 'easy' }],
      rules: { ...RULES_AS_STORED, headStart: [1, 0] },
    });
    const closed = await printed(args.filter((word) => word !== '--open'));
    expect(open.length).toBeGreaterThan(closed.length);
  },
  'watch bot:medium bot:easy --seed 1 --booms 2 --deal 3 --save ours.json': expectStarsSaved(''),

  async [`host Ann bot:easy --seed 1 ${RULES} --head-start Ann=1 --save ours.json --open ${LISTEN} ${SCREEN}`](
    args,
  ) {
    const home = newHome();
    const { view, openHands } = await firstSnapshotOf(args, home);
    expect(view.rules).toEqual({ ...RULES_AS_STORED, booms: null, headStart: [1, 0] });
    expect(openHands.map((hand) => hand.length)).toEqual([3, 4]);
    expect(saveOf(home)).toMatchObject({ seed: '1', hosted: true });
  },
  async 'host Ann bot:easy --seed 1 --booms 2'(args) {
    expect((await firstSnapshotOf(args)).view).toMatchObject({ rules: { booms: 2 }, booms: [0, 0] });
  },
  'host --new-link': (args) => expectNewLink(args, newHome()),

  async [`join LINK Ann ${SCREEN}`](args) {
    const table = await host(wordsOf('host Ann bot:easy --seed 7 --rounds 1 --deal 4 --save ours.json'));
    const guest = await run(args.with(1, table.link), { input: FIRST_CHOICES });
    expect(guest).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[ -~\n]+$/), stderr: '' });
    expect((await table.done).status).toBe(0);
    expect(saveOf(table.home).rounds).toEqual(saveOf(await homeWithMatch()).rounds);
  },

  async [`resume ours.json ${SCREEN}`](args) {
    const home = await homeWithMatch('');
    await printed(args, { home, input: FIRST_CHOICES });
    expect(saveOf(home).rounds).toEqual(saveOf(await homeWithMatch()).rounds);
  },
  async [`resume ours.json --host ${LISTEN}`](args) {
    const { view } = await firstSnapshotOf(args, await homeWithMatch(''));
    expect(view.hand).toEqual(['2S', '3S', 'JH', '8H']);
  },
  'resume ours.json --host --new-link': async (args) => expectNewLink(args, await homeWithMatch('')),

  async [`replay ours.json --open ${SCREEN}`](args) {
    const home = await homeWithMatch();
    const open = await printed(args, { home });
    const closed = await printed(
      args.filter((word) => word !== '--open'),
      { home },
    );
    expect(open.length).toBeGreaterThan(closed.length);
  },
  async 'replay ours.json --json'(args) {
    expect(await json(args, { home: await homeWithMatch() })).toMatchObject({ finished: true });
  },

  async 'review ours.json --json --jobs 2'(args) {
    const home = await homeWithMatch();
    const alone = await json(args.with(-1, '1'), { home });
    expect(alone.decisions).not.toEqual([]);
    expect(await json(args, { home })).toEqual(alone);
  },
  async [`review ours.json --try-again --jobs 1 ${SCREEN}`](args) {
    const home = await homeWithMatch();
    const before = saveOf(home);
    expect(await printed(args, { home })).toMatch(/^ +1\) \w+ of \w+$/m);
    expect(saveOf(home)).toEqual(before);
  },

  async [`daily Ann --date 2025-01-31 ${SCREEN}`](args) {
    const home = newHome();
    await printed(args, { home, input: '1\n' });
    expect(readJson(savesIn(home)[0]).daily).toEqual({ date: '2025-01-31', onTime: false });
  },
  async 'daily Ann --date 2025-01-31 --json'(args) {
    expect(await json(args)).toMatchObject({ date: '2025-01-31', finished: false, points: [], choices: [] });
  },

  async [`puzzle 1 --name Ann ${SCREEN}`](args) {
    const home = newHome();
    await printed(args, { home, input: '6D\n2H\n' });
    const firstOf = async (name) => (await json(['puzzle', '1', '--name', name, '--json'], { home })).puzzles;
    expect(await firstOf('Ann')).toMatchObject([{ solved: true, clean: true }]);
    expect(await firstOf('Bo')).toMatchObject([{ solved: false, clean: false }]);
  },
  async 'puzzle --list --json'(args) {
    expect((await json(args)).puzzles).toHaveLength(125);
    expect(await printed(args.slice(0, -1))).toMatch(/\b125\b/);
  },

  async [`arena Rex=bot:medium bot:easy --deals 2 --seed 1 --head-start Rex=1 --deal 4 --aces low --keep worst --jobs 1 ${LOOKS}`](
    args,
  ) {
    const home = newHome();
    expect(await call(args, { home })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Seed: 1\b/),
    });
    expect(readdirSync(join(home, 'worst'))).toEqual([
      'worst-01.json',
      'worst-02.json',
      'worst-03.json',
      'worst-04.json',
    ]);
    const { seats, rules } = readJson(join(home, 'worst/worst-01.json'));
    expect(rules).toMatchObject({ deal: 4, aces: 'low' });
    expect(rules.headStart).toEqual(seats.map(({ name }) => (name === 'Rex' ? 1 : 0)));
  },
  async [`arena bot:medium bot:easy --matches 3 --seed 2 ${RULES} --jobs 1 --json`](args) {
    const { matches, seats } = await json(args);
    expect({ matches, margin: seats[0].margin }).toEqual({
      matches: 3,
      margin: { mean: -2.5, ci95: 18.4743 },
    });
  },
  async 'arena bot:medium bot:easy --matches 5 --seed 1 --booms 2 --jobs 1 --json'(args) {
    const { matches, seats } = await json(args);
    expect({ matches, margin: seats[0].margin }).toEqual({
      matches: 5,
      margin: { mean: 6.6167, ci95: 14.2417 },
    });
  },

  async [`tournament bot:easy bot:medium --deals 3 --seed 1 --jobs 1 --json ${LOOKS}`](args) {
    expect(await json(args)).toMatchObject({ seed: '1', deals: 3, standings: { length: 2 } });
  },

  async [`learn ${SCREEN}`](args) {
    expect(await printed(args)).toMatch(/^ +1\) \w+ of \w+$/m);
  },

  async [`rules --target 777 --deal 19 --rounds 33 ${LOOKS}`](args) {
    const rules = await printed(args);
    for (const number of ['777', '19', '33']) expect(rules).toContain(number);
  },
  async 'rules --booms 2 --aces low --scoring collect'([command, ...flags]) {
    const texts = [await printed([command])];
    for (const start of [0, 2, 4]) texts.push(await printed([command, ...flags.slice(start, start + 2)]));
    expect(new Set(texts).size).toBe(4);
  },

  async [`stats ${LOOKS}`](args) {
    const home = newHome();
    await printed(wordsOf('play Ann bot:easy --seed 7 --rounds 1'), { home, input: FIRST_CHOICES });
    expect(await printed(args, { home })).toContain('Ann');
  },
  async 'stats --json'(args) {
    expect(await json(args)).toMatchObject({ matches: 0, people: [] });
  },

  async '--version'(args) {
    expect(await printed(args)).toMatch(/^\d+\.\d+\.\d+\n$/);
  },
};

test.each(Object.entries(CASES))('go-boom %s', (line, check) => check(wordsOf(line)));

test('every flag in the help has a case', async () => {
  const helpOf = (command) => printed([command, '--help'].filter(Boolean));
  const commands = /^Commands:\n(.*?)\n\n/ms.exec(await helpOf(''))[1].match(/(?<=^ {2})(?!help)\w+/gm);
  expect(commands).toEqual(
    expect.arrayContaining([
      'play',
      'host',
      'join',
      'daily',
      'puzzle',
      'watch',
      'resume',
      'replay',
      'review',
      'arena',
      'tournament',
      'learn',
      'rules',
      'stats',
    ]),
  );

  // A flag belongs to the command before it, or with none to the program.
  const used = Object.keys(CASES).flatMap((line) => {
    const words = wordsOf(line);
    const start = words.findIndex((word) => commands.includes(word));
    return words.map((word, place) => (start >= 0 && place > start ? `${words[start]} ${word}` : word));
  });
  const offered = [];
  for (const command of ['', ...commands])
    for (const [, flag] of (await helpOf(command)).matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm))
      if (flag !== '--help') offered.push(`${command} ${flag}`.trim());
  expect(offered).toEqual(expect.arrayContaining(['--version', 'play --seed', 'stats --json']));
  expect(offered.filter((flag) => !used.includes(flag))).toEqual([]);
});
