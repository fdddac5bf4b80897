import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject, onTestFinished, vi } from 'vitest';
import { householdAt, makeHouseholdText } from '../../src/storage/household-format.js';
import { KEYS, shows } from '../../tools/player.js';
import { BIN, cleanEnvironment, Pty } from '../../tools/pty.js';
import { until, within } from './deadline.js';

export { BIN, KEYS };

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const fixture = (name) => inProject(`test/fixtures/${name}`);

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** An empty folder for one test, which is also GO_BOOM_HOME for code that the test calls directly. */
export function newHome(files = {}) {
  // In one letter case, since a screen that names a folder such as "abCde" looks as if two words had run together.
  const home = join(realpathSync(tmpdir()), `go-boom-test-${randomBytes(4).toString('hex')}`);
  mkdirSync(home);
  vi.stubEnv('GO_BOOM_HOME', home);
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(
      join(home, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return home;
}

/** A home in which every file that starts with #! may be run. */
export function homeWith(files) {
  const home = newHome(files);
  for (const [name, text] of Object.entries(files))
    if (text.startsWith('#!')) chmodSync(join(home, name), 0o755);
  return home;
}

export const savesIn = (home) =>
  readdirSync(join(home, 'matches'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(home, 'matches', name));

/** As if the game had been started there before. */
function lendCodeCache(home) {
  const [cache, folder] = [inject('codeCache'), join(home, 'compiled')];
  if (!cache || existsSync(folder)) return;
  mkdirSync(folder, { mode: 0o700 });
  linkSync(cache, join(folder, 'program.cache'));
}

/** Starts the built program with pipes. */
export function start(
  args,
  { home = newHome(), env = {}, command = [process.execPath, BIN], lendsCache = true } = {},
) {
  if (lendsCache) lendCodeCache(home);
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd: home,
    env: cleanEnvironment(home, env),
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  const failure = (problem) =>
    `go-boom ${args.join(' ')} ${problem}. Its output ends:\n${output.stdout.slice(-1000)}\n${output.stderr.slice(-1000)}`;
  const closed = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  const done = within(closed, () => failure('never exited'));
  const waitFor = (stream, text) =>
    until(
      () => output[stream].includes(text),
      () => failure(`never printed "${text}" on ${stream}`),
    );
  return { child, done, waitFor, output };
}

export function run(args, { input = '', ...options } = {}) {
  const { child, done } = start(args, options);
  child.stdin.end(input);
  return done;
}

export const runJson = async (args, options) => JSON.parse((await run([...args, '--json'], options)).stdout);

/** Starts the built program in a pseudo-terminal, for what only a real one shows. Other screen tests use `open`. */
export function openInPty(args, { home = newHome(), lendsCache = true, ...options } = {}) {
  if (lendsCache) lendCodeCache(home);
  const game = new Pty(args, { ...options, home });
  const { exited } = game;
  Object.defineProperty(game, 'exited', {
    get: () => within(exited, () => `The game never exited. It shows:\n${game.screen}`),
  });
  onTestFinished(() => game.kill());
  return game;
}

/** A legend that waits for a person. */
export const WAITING = /Enter (play|draw|next|see|finish|try)|Space show|r rematch/;

/** Takes `step` again and again until the screen shows something. */
export const repeatUntil = (game, wanted, step) =>
  until(
    () => shows(game.screen, wanted),
    () => `The screen never showed ${wanted}. It shows:\n${game.screen}`,
    step,
  );

/** Takes the default at every turn until the screen shows something. */
export async function playUntil(game, wanted, onScreen = () => {}) {
  await game.waitFor(WAITING);
  await repeatUntil(game, wanted, async () => {
    await game.goOn(WAITING);
    onScreen(game.screen);
  });
}

const suitLetter = (symbol) => 'SHCD'['♠♥♣♦'.indexOf(symbol)];

/** A card that is named in a sentence has a word or a stop beside it, which one that is drawn has not. */
const isInSentence = (line, from, to) =>
  /(?<!new|▸)(?<=[A-Za-z:,.?!\d]) ?$/.test(line.slice(0, from).replace(/\b(10|[2-9JQKA]) ?$/, '')) ||
  /^([.,:?!]| (?!new)[a-z])/.test(line.slice(to));

/** Every card that is drawn face up, wherever it is and in either look, from the highest on the screen. */
const facesOn = (lines) =>
  lines.flatMap((line, row) =>
    [...line.matchAll(/(10|[2-9JQKA])([♠♥♣♦])?/g)].flatMap(({ index, 0: name, 1: rank, 2: beside }) => {
      const under = lines[row + 1] ?? '';
      const isOutlined = /[─═]/.test(lines[row - 1]?.[index] ?? '');
      const suit =
        beside ??
        (isOutlined ? /[♠♥♣♦]/.exec(under.slice(index, index + 4)) : /^[♠♥♣♦]/.exec(under.slice(index)))?.[0];
      const isDrawn = beside
        ? !isInSentence(line, index, index + name.length)
        : isOutlined || !/\w/.test(under[index - 1] ?? '');
      return suit && isDrawn ? [{ card: rank + suitLetter(suit), row }] : [];
    }),
  );

/** Every card that the screen gives away, as a picture or by name. */
export const cardsOn = (lines) => [
  ...facesOn(lines).map(({ card }) => card),
  ...Array.from(
    lines.join('\n').matchAll(/(10|[2-9JQKA])([♠♥♣♦])/g),
    ([, rank, suit]) => rank + suitLetter(suit),
  ),
];

/** The cards that are drawn under the table, which ends at the stock's label. Without one, it is all of them. */
export function handOn(lines) {
  const edge = lines.findIndex((line) => /stock \d+|no stock/.test(line));
  return facesOn(lines).flatMap(({ card, row }) => (row > edge ? [card] : []));
}

/** A press and a release of the left button, on the last place where the screen shows some text. */
export function clickOn(game, text) {
  const row = game.lines.findLastIndex((line) => line.includes(text));
  const place = `0;${game.lines[row].lastIndexOf(text) + 1};${row + 1}`;
  return `\x1b[<${place}M\x1b[<${place}m`;
}

/** The text of household.json for the people who last played at this table. */
export const householdWith = (lastTable) => makeHouseholdText({ ...householdAt(lastTable), lastTable });
