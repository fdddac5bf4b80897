import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import {
  BIN,
  inProject,
  newHome,
  openInPty,
  playUntil,
  readJson,
  run,
  runJson,
  savesIn,
  start,
} from '../support/program.js';

const FIRST = 'export default { choose: (view) => view.legal[0] };';
const WATCH = ['watch', 'bot:./b.mjs', 'bot:easy', '--seed', '1', '--rounds', '2'];
const ARENA = ['arena', 'bot:./b.mjs', 'bot:easy', '--seed', '1', '--deals', '2'];

test('the example in the docs plays in watch and in the arena', async () => {
  const [, example] = /```js\n(\/\/ my-bot\.mjs[\s\S]*?)```/.exec(
    readFileSync(inProject('docs/bots.md'), 'utf8'),
  );
  const home = newHome({ 'b.mjs': example });
  expect(await run(WATCH, { home })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('won the match'),
  });
  const { seats } = await runJson(['arena', 'bot:./b.mjs', 'bot:random', '--deals', '200', '--seed', '1'], {
    home,
  });
  expect(seats[0].margin.mean).toBeGreaterThan(0);
});

test.each([
  ['is missing', undefined, 2, /does not exist/],
  ['is not JavaScript', '\nthis is not code', 2, /could not be loaded.*\n {2}at .*b\.mjs:2$/m],
  ['exports no bot', 'export const choose = () => {};', 2, /no default export/],
  [
    'throws',
    'export default { choose() { throw new Error("oops\\x1b[2J"); } };',
    1,
    /threw an error: oops\.$/m,
  ],
  [
    'returns an illegal card',
    'export default { choose: () => "ZZ" };',
    1,
    /returned "ZZ", which is not a legal card/,
  ],
  ['returns a line separator', 'export default { choose: () => "a\\u2028b" };', 1, /returned "a b"/],
  ['returns nothing', 'export default { choose() {} };', 1, /not a legal card/],
  [
    'makes a card legal in its view',
    'export default { choose(v) { v.legal.push("2H"); v.hand.push("2H"); return "2H"; } };',
    1,
    /not a legal/,
  ],
  ['exits', 'export default { choose() { process.exit(0); } };', 1, /stopped running/],
])('a module that %s is named in the first line', async (_, source, status, message) => {
  const result = await run(WATCH, { home: newHome(source ? { 'b.mjs': source } : {}) });
  expect(result.status).toBe(status);
  expect(result.stderr).toMatch(/^go-boom: The bot .*\.\/b\.mjs.*\n( {2}.*\n)*$/);
  expect(result.stderr).toMatch(message);
});

test.each(['watch', 'arena'])(
  'a module that throws in %s gives its own stack, the seed and its view',
  async (command) => {
    const source =
      'function pick() {\n  throw new Error("oops");\n}\nexport default { choose: () => pick() };';
    const home = newHome({ 'my b.mjs': source });
    const { stderr } = await run([command, 'bot:./my b.mjs', 'bot:easy', '--seed', 'clue'], { home });
    const [, inner, outer, seed, view, ...rest] = stderr.trim().split('\n');
    expect([inner, outer, seed, rest]).toEqual([
      expect.stringMatching(/at pick .*my b\.mjs:2:9/),
      expect.stringContaining('my b.mjs:4:'),
      '  Seed: clue',
      [],
    ]);
    expect(readJson(view.split(': ')[1])).toMatchObject({ round: 0, legal: expect.any(Array) });
  },
);

test.each(['watch', 'arena'])(
  'a module in a blocking call that never ends does not hold up Ctrl+C in %s',
  async (name) => {
    const stuck =
      'import { readFileSync, writeSync } from "node:fs"; export default { choose() { writeSync(2, "stuck"); readFileSync("pipe"); } };';
    const home = newHome({ 'b.mjs': stuck });
    execFileSync('mkfifo', [join(home, 'pipe')]);
    const game = start([name, 'bot:./b.mjs', 'bot'], { home });
    await game.waitFor('stderr', 'stuck');
    game.child.kill('SIGINT');
    expect((await game.done).status).toBe(130);
  },
);

test('a failing module stops the arena too', async () => {
  const home = newHome({ 'b.mjs': 'export default { choose: () => 7 };' });
  const { status, stdout, stderr } = await run(['arena', 'bot:./b.mjs', 'bot'], { home });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^A bot failed in deal 1, after 0 deals/)]);
  expect(stderr).toContain('./b.mjs returned "7"');
});

test('changing its view or printing changes nothing, wherever its file is', async () => {
  const vandal =
    'export default { choose(v) { console.log("noise"); const [card] = v.legal.splice(0); v.scores.fill(9); v.history.length = 0; return card; } };';
  const play = async (path, source) => {
    const { stdout } = await run(WATCH.with(1, `bot:${path}`), { home: newHome({ [path]: source }) });
    return stdout.replace(/^.*\n/, '');
  };
  expect(await play('./a #1 %20/b.mjs', vandal)).toBe(await play('./b.mjs', FIRST));
});

test('after a failure at the table the terminal is restored, and the match resumes only with the module named again', async () => {
  const broken =
    'import { writeFileSync } from "node:fs"; writeFileSync("loaded", ""); export default { choose() { throw new Error("oops"); } };';
  const home = newHome({ 'b.mjs': broken, 'good.mjs': FIRST });
  const game = openInPty(
    ['play', 'Rex=bot:./b.mjs', 'Ann', '--seed', '1', '--rounds', '1', '--speed', 'instant'],
    { home },
  );
  expect((await game.exited).exitCode).toBe(1);
  expect(game.terminal.buffer.active.type).toBe('normal');
  expect(game.screen).toMatch(/go-boom resume bot:\.\/b\.mjs\n.*\.\/b\.mjs threw an error: oops/);

  const elsewhere = newHome({ 'b.mjs': broken, 'match.json': readJson(savesIn(home)[0]) });
  expect(await run(['resume', 'match.json'], { home: elsewhere })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('name it again'),
  });
  expect((await run(['replay', 'match.json'], { home: elsewhere })).status).toBe(0);
  expect(existsSync(join(elsewhere, 'loaded'))).toBe(false);

  // A newer match without a module does not get in the way.
  await run(['play'], { home });
  await playUntil(openInPty(['resume', 'bot:./good.mjs', '--speed', 'instant'], { home }), /Match over/);
});

test('each module goes back to its own seat, and the command that is offered is safe to paste', async () => {
  const home = newHome({ 'v1/b.mjs': FIRST, '$v2/b.mjs': FIRST, 'c.mjs': FIRST });
  const levels = () => readJson(join(home, 'm.json')).seats.map((seat) => seat.level);
  const { stdout } = await run(['play', 'Ann', 'bot:./v1/b.mjs', 'bot:./$v2/b.mjs', '--save', 'm.json'], {
    home,
  });
  expect(stdout).toContain("go-boom resume m.json bot:./v1/b.mjs 'bot:./$v2/b.mjs'");
  await run(['resume', 'm.json', 'bot:./$v2/b.mjs', 'bot:./v1/b.mjs'], { home, input: '1\n' });
  expect(levels()).toEqual([undefined, './v1/b.mjs', './$v2/b.mjs']);
  await run(['resume', 'm.json', 'Spark=bot:./v1/b.mjs', 'bot:./c.mjs'], { home, input: '1\n' });
  expect(levels()).toEqual([undefined, './c.mjs', './v1/b.mjs']);
  expect((await run(['resume', 'm.json', 'bot:./c.mjs'], { home })).status).toBe(2);
});

test.each([[WATCH], [ARENA]])('what a module sends or listens for changes nothing in %j', async (args) => {
  const chatty = `process.send('ready');
    process.on('message', () => process.exit());
    export default { choose(view) {
      for (const message of [null, { answer: 'ZZ' }, { problem: 'none' }]) process.send(message);
      return view.legal[0];
    } };`;
  const { stdout } = await run(args, { home: newHome({ 'b.mjs': FIRST }) });
  expect(await run(args, { home: newHome({ 'b.mjs': chatty }) })).toMatchObject({ status: 0, stdout });
});

test('a module plays under node --watch, whose reports are kept from the threads', async () => {
  const source = `console.error('reports', process.env.WATCH_REPORT_DEPENDENCIES); ${FIRST}`;
  // This is how `node --watch`, which itself never ends, starts a program.
  const env = { WATCH_REPORT_DEPENDENCIES: '1' };
  const { status, stderr } = await run(ARENA, { home: newHome({ 'b.mjs': source }), env });
  expect([status, stderr]).toEqual([0, expect.stringContaining('reports undefined')]);
});

test.each([
  ['flags', ['--inspect=127.0.0.1:0', '--import', './first.mjs'], {}],
  ['NODE_OPTIONS', [], { NODE_OPTIONS: '--inspect=127.0.0.1:0 --import ./first.mjs' }],
])("a module gets Node's %s, but for the debugger", async (_, flags, env) => {
  const home = newHome({
    'first.mjs': 'globalThis.isPrepared = true;',
    'b.mjs': `import { url } from 'node:inspector'; console.error('has', isPrepared, url()); ${FIRST}`,
  });
  for (const args of [WATCH, ARENA]) {
    const { status, stderr } = await run(args, { home, env, command: [process.execPath, ...flags, BIN] });
    expect([status, stderr]).toEqual([0, expect.stringContaining('has true undefined')]);
  }
});

const LINES = Array.from({ length: 5000 }, (_, line) => `${line} ${'.'.repeat(60)}\n`).join('');
const printing = (method) =>
  `for (let line = 0; line < 5000; line++) console.${method}(line + ' ' + '.'.repeat(60));`;

test.each([
  [
    'throws',
    `export default { choose() { ${printing('log')} throw new Error('oops'); } };`,
    'threw an error',
  ],
  ['exits', `export default { choose() { ${printing('error')} process.exit(); } };`, 'stopped running'],
  ['plays an illegal card', `export default { choose() { ${printing('log')} return 'ZZ'; } };`, 'returned'],
  ['fails to load', `${printing('log')} throw new Error('oops');`, 'could not be loaded'],
])('all that a module prints before it %s comes before the error', async (_, source, problem) => {
  for (const args of [WATCH, [...ARENA, '--deals', '1']]) {
    const { stderr } = await run(args, { home: newHome({ 'b.mjs': source }) });
    const [printed, error] = stderr.split('go-boom: The bot ./b.mjs ');
    expect([printed.length, printed === LINES]).toEqual([LINES.length, true]);
    expect(error).toContain(problem);
  }
});

test('a program that a failing module started does not hold up the error', async () => {
  // It leaves the module's group, and keeps its output open for as long as the game runs.
  const source = `import { spawn } from 'node:child_process';
    spawn('sh', ['-c', 'while kill -0 ' + process.ppid + '; do sleep 0.1; done'], { stdio: 'inherit', detached: true });
    throw new Error('oops');`;
  expect((await run(WATCH, { home: newHome({ 'b.mjs': source }) })).status).toBe(2);
});

test('the arena finishes when nobody reads what a module prints', async () => {
  const source = `export default { choose(view) { console.log('.'.repeat(50_000)); return view.legal[0]; } };`;
  const game = start(ARENA, { home: newHome({ 'b.mjs': source }) });
  game.child.stderr.destroy();
  expect((await game.done).status).toBe(0);
});

test.each([
  ['b.ts', { 'b.ts': FIRST }],
  ['b.mts', { 'b.mts': FIRST }],
  ['b.mjs', { 'b.mjs': "export { default } from './inner.ts';", 'inner.ts': FIRST }],
])('%s, with TypeScript that Node cannot read, is told what to do, and that works', async (name, files) => {
  const home = newHome(files);
  const args = WATCH.with(1, `bot:./${name}`);
  const env = { NODE_OPTIONS: process.features.typescript ? '--no-experimental-strip-types' : '' };
  expect(await run(args, { home, env })).toMatchObject({
    status: 2,
    stderr: `go-boom: The bot ./${name} uses TypeScript, which this Node cannot load. Compile it to JavaScript, or install tsx and set NODE_OPTIONS="--import tsx".\n`,
  });
  const tsx = pathToFileURL(inProject('node_modules/tsx/dist/loader.mjs'));
  expect((await run(args, { home, env: { NODE_OPTIONS: `--import ${tsx}` } })).status).toBe(0);
});

test.each([
  'module.exports = bot;',
  'exports.default = bot;',
  'Object.defineProperty(exports, "__esModule", { value: true }); exports.default = bot;',
  'module.exports = { ...bot, default: { choose() {} } };',
])('CommonJS plays with %s', async (exporting) => {
  const source = `const bot = { place: 0, choose(view) { return view.legal[this.place]; } }; ${exporting}`;
  expect(await run(WATCH.with(1, 'bot:./b.cjs'), { home: newHome({ 'b.cjs': source }) })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('won the match'),
  });
});

test('a module that cannot be started for want of pipes is named', async () => {
  const command = ['sh', '-c', 'ulimit -n 40; exec "$@"', 'sh', process.execPath, BIN];
  const home = newHome({ 'b.mjs': FIRST });
  expect(await run(['watch', ...Array(7).fill('bot:./b.mjs')], { home, command })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The bot ./b.mjs could not be started'),
  });
});
