/* Runs the whole full-screen game inside the test, on a fake clock, with only the terminal replaced. */

import { syncBuiltinESMExports } from 'node:module';
import { setTimeout as realSleep, setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import v8 from 'node:v8';
import { expect, onTestFinished, vi } from 'vitest';
import { open as goTo, servicesFor } from '../../src/cli/front.js';
import { makeProgram } from '../../src/cli/program.js';
import { InputReader } from '../../src/terminal/input.js';
import { PALETTE } from '../../src/terminal/palette.js';
import { Terminal } from '../../src/terminal/terminal.js';
import { clip, widthOf } from '../../src/terminal/width.js';
import { lettersOf } from '../../src/ui/art/letters.js';
import { paint } from '../../src/ui/art/paint.js';
import { PATIENCE_MS, Player, shows } from '../../tools/player.js';
import { within } from './deadline.js';
import { showsPicture } from './pictures.js';
import { newHome } from './program.js';
import '../../src/cli/commands/index.js';
import '../../src/ui/launch.js';

// The game would slow the whole worker down, to keep its heap small.
v8.setFlagsFromString = () => {};
syncBuiltinESMExports();

/** Terminals that the game has yet to ask for, and then those that it has, by the real one that each stands in for. */
const starting = [];
const standIns = new WeakMap();

const standIn = (real) => standIns.get(real) ?? standIns.set(real, starting.shift()).get(real);

/** Not with spies, which would keep every frame that they were called with. */
function forwardToStandIns() {
  const original = Object.getOwnPropertyDescriptors(Terminal.prototype);
  onTestFinished(() => void Object.defineProperties(Terminal.prototype, original));
  Object.defineProperty(Terminal.prototype, 'size', {
    get() {
      return standIn(this).size;
    },
  });
  for (const name of ['open', 'paint', 'useMouse', 'ring', 'copy', 'close'])
    Terminal.prototype[name] = function forward(...args) {
      standIn(this)[name](...args);
    };
}

function replaceTerminal() {
  forwardToStandIns();
  for (const [name, value] of Object.entries({
    TERM: 'xterm-256color',
    GO_BOOM_ADDRESS: '127.0.0.1',
    LC_ALL: 'C.UTF-8',
    NO_COLOR: '',
    FORCE_COLOR: '2',
  }))
    vi.stubEnv(name, value);
  process.stdin.isTTY = process.stdout.isTTY = true;
  const now = vi.getMockedSystemTime();
  vi.useRealTimers();
  const timers = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'];
  vi.useFakeTimers(now ? { toFake: [...timers, 'Date'], now } : { toFake: timers });
  const folder = process.cwd();
  onTestFinished(() => {
    process.chdir(folder);
    process.stdin.isTTY = process.stdout.isTTY = false;
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
}

const realNow = process.hrtime.bigint;

/** Enough turns of the event loop for a key to be taken, and its effects to be drawn. */
async function settle() {
  for (let turn = 0; turn < 6; turn++) await setImmediate();
}

/** How far to the right and down anything that is shown reaches. */
function reachOf(node, x = 0, y = 0) {
  const box = node.yogaNode;
  if (!box || node.style.display === 'none') return { right: 0, bottom: 0 };
  const [left, top] = [x + box.getComputedLeft(), y + box.getComputedTop()];
  const inner = node.childNodes.map((child) => reachOf(child, left, top));
  return {
    right: Math.max(left + box.getComputedWidth(), ...inner.map(({ right }) => right)),
    bottom: Math.max(top + box.getComputedHeight(), ...inner.map(({ bottom }) => bottom)),
  };
}

const textOf = (node) => node.nodeValue ?? node.childNodes.map(textOf).join('');
const WORDY = /[\p{L}\p{N}]/u;

/** Where each piece of text begins and ends on each of its rows. What is drawn over the rest is left out. */
function piecesOf(node, x = 0, y = 0) {
  const { yogaNode: box, style } = node;
  if (!box || style.display === 'none' || style.position === 'absolute') return [];
  const [left, top] = [x + box.getComputedLeft(), y + box.getComputedTop()];
  if (node.nodeName !== 'ink-text') return node.childNodes.flatMap((child) => piecesOf(child, left, top));
  return stripVTControlCharacters(textOf(node))
    .split('\n')
    .map((line, row) => {
      const text = clip(line, box.getComputedWidth()).trimEnd();
      const indent = text.length - text.trimStart().length;
      return { text: text.trimStart(), row: top + row, from: left + indent, to: left + widthOf(text) };
    })
    .filter(({ text }) => text !== '');
}

/** Two pieces of text that overlap, or whose words touch, or a word in one piece that runs into the next. */
function runTogether(pieces) {
  const sorted = pieces.toSorted((one, other) => one.row - other.row || one.from - other.from);
  return sorted.flatMap(({ text, row, to }, place) => {
    const next = sorted[place + 1]?.row === row ? sorted[place + 1] : undefined;
    const isWords = next && WORDY.test(text.at(-1)) && WORDY.test(next.text[0]);
    if (isWords && next.from <= to) return `${text}|${next.text}`;
    return /\b[a-z]{2,}[A-Z][a-z]{2,}/.exec(text)?.[0] ?? [];
  });
}

const isCutCard = ({ text, pen }) => text === '…' && pen.background === `48;5;${PALETTE.white}`;

/** Every frame of every test must fit its window, end in its legend, cut no card short, and have no gap in its words and none that run together. */
function faultIn({ shell, screen, frame }) {
  const { layout } = shell.getSnapshot();
  const { right, bottom } = reachOf(shell.tree.root);
  const faults = [
    right > layout.width && 'too wide',
    layout.top + bottom > shell.display.size.rows && 'too tall',
    !/(Esc (menu|back|resume|call it off)|q quit|key (back to the game|keep it)).*\s*$/.test(screen) &&
      'no legend',
    /[█▀]/.test(screen) && 'a block that macOS Terminal would draw with a stripe',
    frame.some((row) => row.some(isCutCard)) && 'a card that is cut short',
    /undefined|NaN|\[object/.test(screen) && 'a gap',
    ...runTogether(piecesOf(shell.tree.root)).map((words) => `"${words}" runs together`),
  ].filter(Boolean);
  return faults.length > 0 ? `${faults.join(', ')}:\n${screen}` : undefined;
}

/** A player, and the terminal that the game draws on. */
class FakeTerminal extends Player {
  shown = [];
  frame = [];
  hasMouse = false;
  rings = 0;
  hasExited = false;
  /** What was printed after the screen was given back. */
  printed = '';

  constructor(size) {
    super();
    this.size = size;
  }

  open(listener) {
    this.shell = listener;
    this.reader = new InputReader(listener);
  }

  paint(frame, caret) {
    this.caret = caret;
    this.frame = frame;
    this.shown = frame.map((row) =>
      row
        .map(({ text }) => text)
        .join('')
        .trimEnd(),
    );
    // It is kept for the end of the test, since a frame is painted outside of it and a throw here would name no test.
    if (!this.shell.getSnapshot().isTooSmall) this.firstFault ??= faultIn(this);
    this.notify();
  }

  useMouse(isOn) {
    this.hasMouse = isOn;
  }

  ring() {
    this.rings++;
  }

  copy(text) {
    this.clipboard = text;
  }

  close() {}

  /** Whether it shows some painted lines. */
  showsPicture(lines) {
    return showsPicture(this, lines);
  }

  showsLarge(text) {
    return [1, 2].some((gap) => this.showsPicture(paint(lettersOf(text, gap))));
  }

  /** Each character that is shown, with its colours. */
  get cells() {
    return this.frame.flat();
  }

  get lines() {
    return this.shown;
  }

  send(keys) {
    if (!this.hasExited) this.reader.read(Buffer.from(keys));
  }

  /** Clicks the first place that shows this, or so many columns to its right. */
  click(wanted, offset = 0) {
    const pattern = typeof wanted === 'string' ? new RegExp(wanted.replace(/[?[\]+.]/g, '\\$&')) : wanted;
    const row = this.lines.findIndex((line) => pattern.test(line));
    if (row < 0) throw new Error(`There is no ${wanted} to click. The screen shows:\n${this.screen}`);
    this.send(`\x1b[<0;${pattern.exec(this.lines[row]).index + offset + 1};${row + 1}M`);
  }

  resize(columns, rows) {
    this.size = { columns, rows };
    this.shell.onRedraw();
  }

  async wait(ms) {
    for (let left = ms; left > 0; left -= 40) {
      await settle();
      vi.advanceTimersByTime(Math.min(left, 40));
    }
    await settle();
  }

  /** The clock moves only while the game has nothing else to do, and then straight to its next timer. */
  async waitFor(wanted) {
    const started = realNow();
    for (await settle(); !shows(this.screen, wanted); await settle()) {
      if (this.hasExited) await this.exited;
      if (this.hasExited || Number(realNow() - started) / 1e6 > PATIENCE_MS)
        throw new Error(`The screen never showed ${wanted}. It shows:\n${this.screen}`);
      if (this.shell?.isTakingInput) continue;
      if (vi.getTimerCount() > 0) vi.advanceTimersToNextTimer();
      else await realSleep(2);
    }
    return this.screen;
  }

  /** Ends the game at once, as a signal would. */
  async kill() {
    await this.waitFor(() => this.shell || this.hasExited);
    this.shell?.quit();
    await within(Promise.resolve(this.exited), () => `The game never exited. It shows:\n${this.screen}`);
  }
}

/** Starts the game with these arguments, or by a function. Games that are open together must share a home. */
export function open(args, { home = newHome(), columns = 80, rows = 24 } = {}) {
  if (!vi.isFakeTimers()) replaceTerminal();
  const game = new FakeTerminal({ columns, rows });
  vi.stubEnv('GO_BOOM_HOME', home);
  process.chdir(home);
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => {
      game.printed += `${line}\n`;
    });
  starting.push(game);
  const running = Array.isArray(args) ? makeProgram().parseAsync(args, { from: 'user' }) : args();
  game.exited = running.finally(() => {
    game.hasExited = true;
  });
  // A failure is raised by whatever next waits for the game.
  game.exited.catch(() => {});
  onTestFinished(async () => {
    await game.kill();
    if (game.firstFault) expect.fail(game.firstFault);
  });
  return game;
}

/** Opens the game on a screen that no command line leads to. */
export const openAt = (destination, options) =>
  open(() => goTo(destination, { words: [], flags: {}, services: servicesFor({}) }), options);
