/* The life of a bot's process: how long it is waited for, and that it never outlasts the game. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../support/deadline.js';
import { homeWith, openInPty, run, start } from '../support/program.js';

const ANSWER = `card=\${view#*'"legal":["'}; echo "\${card%%'"'*}"`;
const script = (body) => `#!/bin/sh\n${body}\n`;

/** Each starts a child, notes both processes, and has `then` to do before it answers. */
const program = (then) =>
  script(`sleep 600 &\ntouch pid-$$ pid-$!\nwhile read -r view; do ${then}; ${ANSWER}; done`);
const module = (then) => `import { spawn } from 'node:child_process';
  import { writeFileSync } from 'node:fs';
  for (const { pid } of [process, spawn('sleep', ['600'])]) writeFileSync('pid-' + pid, '');
  export default { choose(view) { ${then}; return view.legal[0]; } };`;

const SOUND = { 'b.sh': program(':'), 'b.mjs': module('') };
const STUCK = {
  'b.sh': program('touch asked; sleep 600'),
  'b.mjs': module("writeFileSync('asked', ''); for (;;)"),
  'loading.mjs': `${module('')} writeFileSync('asked', ''); for (;;);`,
};

const COMMANDS = {
  play: 'play BOT Ann --rounds 1',
  watch: 'watch BOT bot:easy --rounds 1',
  arena: 'arena BOT bot:easy --deals 2',
  tournament: 'tournament BOT bot:easy --deals 2',
};
const argsFor = (command, file) => `${COMMANDS[command]} --seed 1`.replace('BOT', `bot:./${file}`).split(' ');

const untilAsked = (home) =>
  until(
    () => readdirSync(home).includes('asked'),
    () => 'The bot was never asked for a card.',
  );

/** One that has ended is listed as Z until its parent has noticed. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout);

async function expectNothingLeft(home) {
  const pids = readdirSync(home).flatMap((name) => /^pid-(\d+)$/.exec(name)?.[1] ?? []);
  onTestFinished(() => {
    for (const pid of pids.filter(isRunning)) process.kill(Number(pid), 'SIGKILL');
  });
  expect(pids.length).toBeGreaterThanOrEqual(2);
  await expect.poll(() => pids.filter(isRunning), { message: "The bot's processes never ended" }).toEqual([]);
}

const CASES = Object.keys(COMMANDS).flatMap((command) => Object.keys(SOUND).map((file) => [command, file]));

test.each(CASES)('the end of %s leaves nothing of %s', async (command, file) => {
  const home = homeWith(SOUND);
  expect((await run(argsFor(command, file), { home })).status).toBe(0);
  await expectNothingLeft(home);
});

test.each([
  ['SIGINT', 'arena', 'b.sh'],
  ['SIGINT', 'tournament', 'b.mjs'],
  ['SIGINT', 'play', 'b.mjs'],
  ['SIGTERM', 'tournament', 'b.sh'],
  ['SIGTERM', 'watch', 'b.mjs'],
  ['SIGHUP', 'arena', 'b.mjs'],
  ['SIGHUP', 'tournament', 'b.sh'],
  ['SIGKILL', 'watch', 'b.sh'],
  ['SIGKILL', 'arena', 'b.mjs'],
  ['SIGKILL', 'play', 'loading.mjs'],
])('%s to %s leaves nothing of a %s that is stuck', async (signal, command, file) => {
  const home = homeWith(STUCK);
  const game = start(argsFor(command, file), { home });
  await untilAsked(home);
  game.child.kill(signal);
  await game.done;
  await expectNothingLeft(home);
});

test('closing the window of the full screen leaves nothing', async () => {
  const home = homeWith(STUCK);
  const game = openInPty([...argsFor('watch', 'b.sh'), '--speed', 'instant'], { home });
  await untilAsked(home);
  await game.kill('SIGHUP');
  await expectNothingLeft(home);
});

test.each([
  ['b.sh', 'with status 3', program('exit 3')],
  ['b.sh', 'on the signal SIGTERM', program('kill $$')],
  ['b.mjs', 'with status 3', module('process.exit(3)')],
  ['b.mjs', 'on the signal SIGKILL', module("process.kill(process.pid, 'SIGKILL')")],
])('a %s that ends %s is reported, though its child holds its output', async (file, how, source) => {
  const home = homeWith({ [file]: source });
  expect(await run(argsFor('watch', file), { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`The bot ./${file} stopped running, ${how}.`),
  });
  await expectNothingLeft(home);
});

test.each([
  ['load', 'for (;;);', { GO_BOOM_LOAD_SECONDS: '0.25' }, 2],
  ['answer', 'export default { choose() { for (;;); } };', { GO_BOOM_ANSWER_SECONDS: '0.25' }, 1],
])(
  'a module that does not %s in time is named, also in a worker thread',
  async (task, source, env, status) => {
    for (const command of ['watch', 'arena'])
      expect(
        await run(argsFor(command, 'b.mjs'), { home: homeWith({ 'b.mjs': source }), env }),
      ).toMatchObject({
        status,
        stderr: expect.stringContaining(`The bot ./b.mjs did not ${task} within 0.25 seconds.`),
      });
  },
);

test('a program has five seconds to load and five for each answer', async () => {
  vi.stubEnv('GO_BOOM_LOAD_SECONDS', undefined);
  vi.stubEnv('GO_BOOM_ANSWER_SECONDS', undefined);
  // The limits are read as the file loads, so this test takes a copy of its own.
  const { ModuleBot } = await import('../../src/bots/module.js?with-real-limits');
  const home = homeWith({
    'b.sh': script(`read -r view; ${ANSWER}; sleep 600`),
    'mute.sh': script('sleep 600'),
  });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const view = { legal: ['2S'] };
  const expectPatience = async (bot, seconds, problem) => {
    onTestFinished(bot.close);
    const failure = bot.choose(view).catch(({ message }) => message);
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
    expect(vi.getTimerCount()).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(await failure).toContain(`did not ${problem} within ${seconds} seconds. Either it is stuck`);
  };

  await expectPatience(await ModuleBot.load(join(home, 'mute.sh')), 10, 'load and answer');
  const bot = await ModuleBot.load(join(home, 'b.sh'));
  expect(await bot.choose(view)).toBe('2S');
  await expectPatience(bot, 5, 'answer');
});

test.each([
  ['class/b.sh', script(`touch here\nwhile read -r view; do ${ANSWER}; done`)],
  ['class/b.cjs', "require('fs').writeFileSync('here', ''); exports.choose = ({ legal }) => legal[0];"],
])(
  '%s runs in the folder that the game was started in, and Node has nothing to say',
  async (file, source) => {
    const home = homeWith({ [file]: source });
    expect(await run(argsFor('watch', file), { home })).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(home)).toContain('here');
  },
);
