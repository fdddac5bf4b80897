/* Each screen is drawn in windows of several sizes. The fake terminal checks that every frame fits. */

import { describe, expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { PACK } from '../../src/engine/card.js';
import { Family } from '../../src/family/family.js';
import { makeRecordText } from '../../src/match/format.js';
import { newRecord } from '../../src/match/record.js';
import { CHAPTERS } from '../../src/modes/lesson/chapters.js';
import { arrange, lesson } from '../../src/modes/lesson/lesson.js';
import { tableFor } from '../../src/modes/open.js';
import { Match } from '../../src/table/match.js';
import { toTable } from '../../src/table/table.js';
import { clip } from '../../src/terminal/width.js';
import { fixture, KEYS, newHome, playUntil, readJson, repeatUntil } from '../support/program.js';
import { open, openAt } from '../support/screen.js';

const { enter, escape: esc, down, right, end, tab } = KEYS;

const LONG_NAMES = [
  'W'.repeat(40),
  '李'.repeat(40),
  '👩‍👩‍👧'.repeat(8),
  'Zoe\u0308 de la Fontaine-Ségur',
  'M'.repeat(40),
  'ก้'.repeat(20),
  '❤️ Jo',
];

/** A whole trick has been played. Then come a choice, a draw, a card that fits and the last card of the round. */
function nearlyOver() {
  const hands = ['AS 4H 9D', '2S 5C 6C', '3S KH AD', '4S 2H 3H', '5S 5H 6H', '6S 7H 8H', '7S 9H 10H'];
  const record = arrange({ hands, stock: 'JC QH', leader: 0 });
  record.rounds[0].plays.push(...'AS 2S 3S 4S 5S 6S 7S'.split(' '));
  return makeRecordText({ ...record, seats: parseLineup(LONG_NAMES), rules: { deal: 3, rounds: 1 } });
}

describe.each([
  ...[
    [50, 16],
    [79, 23],
    [80, 24],
    [120, 34],
  ].flatMap((size) => [
    [...size, true],
    [...size, false],
  ]),
  [120, 24, true],
  [200, 50, true],
])('at %ix%i, with felt %s', (columns, rows, felt) => {
  const window = (settings = {}, files = {}) => ({
    columns,
    rows,
    home: newHome({ 'settings.json': { speed: 'instant', felt, ...settings }, ...files }),
  });

  test('seven people with the longest names fit, from a handover to the review', async () => {
    const game = open(['resume'], window({}, { 'matches/m.json': nearlyOver() }));
    await game.waitFor('Space show');
    await game.confirm(' ', 'Enter play');
    await game.press('i', 'Coach: ');
    for (const key of ['m', '?', tab]) {
      await game.press(key);
      await game.press(esc, 'Enter play');
    }
    await game.press(esc, 'Paused');
    await game.press(esc, 'Space show');
    await game.confirm(' ', 'Enter play');
    await game.press(`4${enter}`, 'Enter draw');
    await playUntil(game, /r rematch/);
    await game.press('v', /choices|were good/);
    await game.press(esc);
    for (const key of ['p', right, 'v'.repeat(7), down]) await game.press(key, 'Replay');
  });

  test('a hand of 40 shows every card at a table of seven', async () => {
    const match = new Match(
      newRecord(parseLineup(LONG_NAMES.map((name, seat) => (seat ? `${name}=bot` : name))), {}),
    );
    const hands = match.state.round.hands.map((_, seat) =>
      seat ? PACK.slice(38 + 2 * seat, 40 + 2 * seat) : PACK.slice(0, 40),
    );
    match.state = { ...match.state, round: { ...match.state.round, hands, turn: 0 } };
    const frame = await openAt(tableFor(new Family(), match), window()).waitFor('Enter play');
    // Either a row for each suit, or the corner of each card in a fan.
    expect((frame.match(/\[\w\]|\w•/g) ?? frame.match(/[♠♥♣♦]/g)).length).toBeGreaterThanOrEqual(40);
    expect(frame.match(/\d+ cards|▌\d+/g)).toHaveLength(7);
  });

  test.each([2, 4, 7])('%i hands face up fit, with a head start', async (seatCount) => {
    const names = LONG_NAMES.slice(-seatCount);
    const starts = names.flatMap((name) => ['--head-start', `${name}=2`]);
    const game = open(['play', ...names, ...starts, '--open', '--seed', 'open'], window());
    await playUntil(game, /Trick 2/);
  });

  test('seven bots fit with their odds, their reasons and a seat to take', async () => {
    const game = open(
      ['watch', ...Array(7).fill('bot'), '--open', '--seed', '1', '--rounds', '1', '--deal', '2'],
      window({ ascii: !felt, speed: 'slow' }),
    );
    await game.waitFor(/(\d%[\s\S]*){7}/);
    if (rows >= 24) expect(game.screen.match(/Flint/g).length).toBeGreaterThan(1);
    await repeatUntil(game, 'End of round', () => game.press(right));
    for (const key of [KEYS.up, 'i', 'e', esc, 'v', tab, esc, 'o', 'o', '?', esc, esc]) await game.press(key);
    await game.press(esc, 'Space');
    await repeatUntil(game, 'r rematch', () => game.press(']'));
  });

  test.each([2, 4, 7])('a replay of %i, and their score sheet, fit at every trick', async (seatCount) => {
    const bots = LONG_NAMES.slice(-seatCount).map((name) => `${name}=bot`);
    const game = open(['watch', ...bots, '--seed', '5', '--rounds', '12'], window({ ascii: !felt }));
    game.onFrame.add(() => felt || expect(game.screen).not.toMatch(/[─-■♠-♦←-↓]/));
    await game.waitFor('r rematch');
    await game.press(KEYS.home, /▸ Round 1 |> Round 1 /);
    await game.press(enter, 'Replay');
    await repeatUntil(game, 'End of round 2', () => game.press(down));
  });

  test.each([...CHAPTERS.keys()])('lesson %i fits, from its first words to its last', async (index) => {
    await playUntil(
      openAt(toTable(lesson(new Family(), index)), window()),
      /Enter (next lesson|play an easy)/,
    );
  });

  test('the lesson in pictures fits', async () => {
    await playUntil(open(['learn'], window()), /Enter next lesson/);
  });

  test('New game, a page of the household, bedtime and the league fit seven people with the longest names', async () => {
    const people = LONG_NAMES.map((name) => ({ name, headStart: 1, tutor: false }));
    const game = open(['--deal', '2', '--rounds', '1'], window({}, { 'household.json': { people } }));
    await game.waitFor('Quick game');
    await game.press('n', /min[\s\S]*▸ Deal the cards/);
    if (rows >= 23) expect(game.screen.match(/Head start 1/g)).toHaveLength(7);
    await game.press(`${KEYS.home}e`, 'Colour');
    await game.press(esc, 'How long');
    await game.press(`${end}${KEYS.up}${enter}`, 'Aces');
    await game.press(esc, 'How long');
    await game.press(end + enter, 'Enter play');
    await game.press(esc, 'Bedtime');
    await game.press('b', 'Playing');
    await game.press(esc, 'Paused');
    await game.press(esc, 'Enter play');
    await playUntil(game, /r rematch/);
    await game.press(esc, 'Quick game');
    await game.press('t', 'Played');
    expect(game.screen.match(/\b(1st|2nd) /g)).toHaveLength(7);
    if (game.screen.includes('more below')) await game.press(KEYS.end, 'finished match');
  });

  test.each(['100', '125'])('puzzle %s fits, to the end of a try', async (id) => {
    await playUntil(open(['puzzle', id], window()), /Enter (try|next)/);
  });

  test('every screen of the menu fits, and is ASCII when asked', async () => {
    const saved = { 'matches/m.json': readJson(fixture('refereed/4-seats.json')) };
    const game = open(['--seed', 'layout', '--rounds', '1', '--deal', '2'], window({ ascii: !felt }, saved));
    game.onFrame.add(() => felt || expect(game.screen).toMatch(/^[ -~\n]*$/));
    await game.waitFor('Quick game');
    await game.press('l');
    await playUntil(game, /Coach/);
    await game.press(esc, 'Paused');
    await game.press('m', 'Quick game');
    await game.press('p');
    await playUntil(game, /r rematch/);
    await game.press(esc, 'Quick game');
    for (const [key, wanted] of Object.entries({
      n: 'Add a bot',
      m: 'won: ',
      t: 'Booms',
      r: 'Goal',
      s: 'Bell',
    })) {
      await game.press(key, wanted);
      await game.press(esc, 'Quick game');
    }
    await game.press('z', 'which?');
    await game.press(esc, 'Paused');
    await game.press('m', 'Quick game');
    await game.press('w', 'Watch them play');
    await game.press(enter, 'r rematch');
  });
});

test('a screen that throws ends the program with its error', async () => {
  const game = openAt({ to: 'replay', match: {} });
  await expect(game.waitFor('never')).rejects.toThrow(TypeError);
  game.exited = undefined;
});

test('clipping keeps whole characters and closes its colours', () => {
  expect(clip('李小龍龍', 6)).toBe('李小…');
  expect(clip('\x1b[1mAlexander\x1b[22m', 5)).toBe('\x1b[1mAlex…\x1b[22m');
});
