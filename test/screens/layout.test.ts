import { createElement } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { Match } from '../../src/game/match.js';
import { Preferences } from '../../src/game/preferences.js';
import { parseLineup } from '../../src/match/lineup.js';
import { newRecord } from '../../src/match/record.js';
import { clip, widthOf } from '../../src/terminal/width.js';
import { App } from '../../src/ui/app.js';
import { Shell } from '../../src/ui/shell.js';
import { newHome, WAITING } from '../support/program.js';

const LONG_NAMES = [
  'W'.repeat(40),
  '李'.repeat(40),
  '👩‍👩‍👧'.repeat(8),
  'Zoe\u0308 de la Fontaine-Ségur',
  'M'.repeat(40),
  'ก้'.repeat(20),
  '❤️ Jo',
];

/** The whole interface on a window of any size, with no terminal. Every frame is checked as it is painted. */
const widths = new Map();
const cachedWidth = (line) => widths.get(line) ?? widths.set(line, widthOf(line)).get(line);

function mount(columns, rows, flags = {}) {
  newHome();
  const display = { size: { columns, rows }, frame: '', ring() {}, useMouse() {} };
  display.paint = (cells) => {
    const frame = cells
      .map((row) =>
        row
          .map(({ text }) => text)
          .join('')
          .trimEnd(),
      )
      .join('\n')
      .trimEnd();
    display.frame = frame;
    const lines = frame.split('\n');
    expect(lines.length, frame).toBeLessThanOrEqual(rows);
    expect(Math.max(...lines.map(cachedWidth)), frame).toBeLessThan(columns);
    expect(lines.at(-1), frame).toMatch(/Esc (menu|back|resume)|q quit|any key back to the game/);
    expect(frame).not.toMatch(/undefined|NaN|\[object/);
    if (flags.ascii) expect(frame).toMatch(/^[ -~\n]*$/);
  };
  let failure: unknown;
  const preferences = new Preferences({ speed: 'instant', ...flags });
  const shell = new Shell(display, preferences, 2, (error) => {
    failure = error;
  });
  const services = {
    shell,
    preferences,
    options: { seed: 'layout', rules: { rounds: 1 } },
    onSit() {},
    onDaily() {},
  };
  const go = (first) => shell.mount(createElement(App, { first, services }));
  onTestFinished(() => shell.quit());
  const see = async (wanted) => {
    await vi.waitUntil(() => failure || wanted.test(display.frame), { timeout: 60_000, interval: 2 });
    if (failure) throw failure;
    return display.frame;
  };
  const press = (key, wanted = /./) => {
    shell.attention.noteLook();
    display.frame = '';
    shell.onKey(key);
    return see(wanted);
  };
  return { shell, go, display, see, press };
}

async function playOut({ display, see, press }, end) {
  await see(WAITING);
  while (!end.test(display.frame)) await press(display.frame.includes('Space show') ? ' ' : 'Enter', WAITING);
}

describe.each(
  [
    [50, 16],
    [79, 23],
    [80, 24],
    [120, 34],
  ].flatMap((size) => [
    [...size, true],
    [...size, false],
  ]),
)('at %ix%i, with felt %s', (columns, rows, felt) => {
  test('seven people with the longest names fit, from the deal to the review', async () => {
    const ui = mount(columns, rows, { felt });
    ui.go({
      to: 'table',
      match: Match.start(parseLineup(LONG_NAMES), { seed: 'long', rules: { rounds: 1, deal: 3 } }),
    });
    await ui.see(/Space show/);
    await ui.press(' ', /Enter play/);
    await ui.press('i', /Try /);
    await ui.press('i', /Goes out first/);
    await ui.press('Escape', /Enter play/);
    for (const key of ['m', '?', 'Escape', 'Tab']) {
      await ui.press(key);
      await ui.press('Escape', /Enter play/);
    }
    await playOut(ui, /r rematch/);
    await ui.press('v', /Luck/);
    await ui.press('Escape');
    for (const key of ['p', 'Down', 'o', 'End']) await ui.press(key, /Replay/);
  });

  test('a hand of 40 shows every card at a table of seven', async () => {
    const ui = mount(columns, rows, { felt });
    const game = new Match(
      newRecord(parseLineup(LONG_NAMES.map((name, seat) => (seat ? `${name}=bot` : name))), {}),
    );
    const hands = game.state.round.hands.map((_, seat) =>
      seat ? PACK.slice(38 + 2 * seat, 40 + 2 * seat) : PACK.slice(0, 40),
    );
    game.state = { ...game.state, round: { ...game.state.round, hands, turn: 0 } };
    ui.go({ to: 'table', match: game });
    const frame = await ui.see(/Enter play/);
    // Either a row for each suit, or the corner of each card in a fan.
    expect((frame.match(/\[\w\]|\w•/g) ?? frame.match(/[♠♥♣♦]/g)).length).toBeGreaterThanOrEqual(40);
    expect(frame.match(/\d+ cards|▌\d+/g)).toHaveLength(7);
  });

  test.each([2, 4, 7])('%i hands face up fit, with a head start', async (seatCount) => {
    const ui = mount(columns, rows, { felt });
    const rules = { rounds: 1, headStart: Array(seatCount).fill(2) };
    ui.go({
      to: 'table',
      match: Match.start(parseLineup(LONG_NAMES.slice(-seatCount)), { seed: 'open', rules, isOpen: true }),
    });
    await playOut(ui, /Trick 2/);
  });

  test('seven bots fit with their odds, the coach and the chart', async () => {
    const ui = mount(columns, rows, { ascii: !felt, speed: 'slow' });
    ui.go({
      to: 'table',
      isOpen: true,
      match: Match.start(parseLineup(Array(7).fill('bot')), { seed: 'odds', rules: { rounds: 1, deal: 2 } }),
    });
    await ui.see(/(\d%[\s\S]*){7}/);
    if (rows >= 24) expect(ui.display.frame.match(/Flint/g).length).toBeGreaterThan(1);
    await ui.press('c', /Goes out first|Nothing to rank/);
    await ui.press('Escape', /Speed/);
    while (!ui.display.frame.includes('End of round')) await ui.press('Right');
    await ui.see(/Turning point/);
  });

  test('every screen of the menu fits, and is ASCII when asked', async () => {
    const ui = mount(columns, rows, { ascii: !felt });
    ui.go({ to: 'menu' });
    await ui.press('l', /Coach/);
    await playOut(ui, /Enter finish/);
    await ui.press('Enter', /Quick game/);
    await ui.press('p');
    await playOut(ui, /r rematch/);
    await ui.press('Escape', /Quick game/);
    for (const [key, wanted] of [
      ['n', /Players/],
      ['m', /finished/],
      ['t', /Booms/],
      ['r', /Goal/],
      ['s', /Bell/],
    ]) {
      await ui.press(key, wanted);
      await ui.press('Escape', /Quick game/);
    }
    await ui.press('z', /which\?/);
    await ui.press('l', /solved/);
    await ui.press('End', /125/);
    await ui.press('Enter', /Puzzle 125/);
    await ui.press('Escape', /Paused/);
    await ui.press('m', /Quick game/);
    await ui.press('w', /Watch them play/);
    await ui.press('Enter', /r rematch/);
  });
});

test.each([
  ['at the table', 'p', /Enter play/, 'WheelDown'],
  ['at the top of a list', 's', /Bell/, 'WheelUp'],
  ['at the top of a page', 'r', /Goal/, 'WheelUp'],
])('the wheel draws nothing %s', async (_, opener, opened, turn) => {
  const ui = mount(50, 16);
  ui.go({ to: 'menu' });
  await ui.press(opener, opened);
  await ui.press('Down');
  await ui.press('Up');
  const drawing = [vi.spyOn(ui.shell.tree, 'render'), vi.spyOn(ui.display, 'paint')];
  for (let event = 0; event < 200; event++) ui.shell.onKey(turn);
  await ui.press('Down');
  expect(drawing.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test('a component that throws ends the program with its error', async () => {
  const ui = mount(80, 24);
  const Broken = () => {
    throw new Error('broken view');
  };
  ui.shell.mount(createElement(Broken));
  await expect(ui.see(/never/)).rejects.toThrow('broken view');
});

test('clipping keeps whole characters and closes its colours', () => {
  expect(clip('李小龍龍', 6)).toBe('李小…');
  expect(clip('\x1b[1mAlexander\x1b[22m', 5)).toBe('\x1b[1mAlex…\x1b[22m');
});
