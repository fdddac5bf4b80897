import { expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { clickOn, handOn, KEYS, newHome, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const { enter } = KEYS;
const LOOK_MS = 410;
const playsIn = (home) => readJson(savesIn(home)[0]).rounds.map((round) => round.plays);

/** The second seat has led its first card. */
function following(hands, stock = '', settings = {}) {
  const record = arrange({ hands, stock, leader: 1 });
  record.rounds[0].plays.push(hands[1].split(' ')[0]);
  const home = newHome({ 'matches/m.json': makeRecordText(record), 'settings.json': settings });
  return { home, game: open(['resume'], { home }) };
}

// Keys in one chunk arrive together however busy the machine is.
test('Enter held through a card and the pauses after it plays that one card, and is told why', async () => {
  const { home, game } = following(['7S KH 4C', '7H 3D 4D']);
  await game.waitFor('Enter play');
  await game.press(`kh${enter.repeat(60)}`, 'No hurry');
  expect(playsIn(home)).toEqual(['7H KH']);
  await game.confirm(enter, 'You led', LOOK_MS);
});

test('draws can be tapped through, and the spare presses play nothing', async () => {
  const { home, game } = following(['2C 3C', '7H 3D'], '9S 8S KH');
  await game.waitFor('Enter draw');
  await game.press(enter.repeat(12), 'No hurry');
  expect(playsIn(home)).toEqual(['7H KH']);
});

test("spare presses pass neither the tutor's warning nor the scores", async () => {
  const { home, game } = following(['9S KD', '9D 4C'], '', { tutor: true });
  await game.waitFor('Enter play');
  expect(await game.press(`9s${enter.repeat(5)}`, 'No hurry')).toContain('Think again?');
  await game.press(`9s${enter.repeat(20)}`, /No hurry[\s\S]*BOOM/);
  expect(playsIn(home)).toEqual(['9D 9S 4C']);
});

test('a double press on Resume, or out of the help, does not reach the hand', async () => {
  const { home, game } = following(['7S KH 4C', '7H 3D 4D']);
  await game.waitFor('Enter play');
  await game.press(KEYS.right);
  for (const key of [KEYS.escape, '?']) {
    await game.press(key, /Paused|Keys/);
    await game.press(enter.repeat(3), 'No hurry');
  }
  expect(playsIn(home)).toEqual(['7H']);
});

test('Space pressed to skip a pause does not uncover the next hand', async () => {
  const game = open(['play', 'Ann', 'Bo', '--seed', '1']);
  await game.waitFor('Pass the keyboard to Ann');
  await game.confirm(' ', 'Enter play', LOOK_MS);
  await game.confirm(enter, 'Pass the keyboard to Bo', LOOK_MS);
  await game.confirm(' ', 'Enter play', LOOK_MS);
  expect(await game.press(`${KEYS.right}${enter}    `, 'No hurry')).toContain('Space show');
  expect(handOn(game.lines)).toEqual([]);
});

test.each(['qh', 'hq', '4c', 'q', 'sqh'])(
  'after asking in vain with "%s", Enter plays nothing',
  async (keys) => {
    const { home, game } = following(['7S 2H KH 4C', '7H 3D 4D 5D']);
    await game.waitFor('Enter play');
    await game.press(keys, /don't have|not fit|have no/);
    await game.confirm(enter, 'No card is picked', LOOK_MS);
    expect(playsIn(home)).toEqual(['7H']);
  },
);

test('letters work with Caps Lock and on a Russian layout, and other alphabets are told to switch', async () => {
  const { game } = following(['7S KH 4C', '7H 3D 4D']);
  await game.waitFor('Enter play');
  await game.press('ι', 'switch to an English layout');
  await game.press('ш', 'Coach: ');
  const watching = open(['watch']);
  await watching.waitFor('Space pause');
  watching.send('Q');
  await watching.waitFor(() => watching.hasExited);
});

test.each(['κδ', '7δ', '7f'])('a name that was not understood, "%s", leaves no card picked', async (keys) => {
  const { home, game } = following(['7S 7D KH', '7H 3D 4D']);
  await game.waitFor('Enter play');
  await game.press(keys + enter, 'No card is picked');
  expect(playsIn(home)).toEqual(['7H']);
});

test('at a handover, no click shows the hand but one on its button, and Enter points to Space', async () => {
  const game = open(['play', 'Ann', 'Bo', '--seed', '1', '--speed', 'instant']);
  await game.waitFor('Pass the keyboard to Ann');
  await game.confirm(' ', 'Enter play');
  const card = clickOn(game, '♥');
  await game.confirm(card);
  await game.confirm(card, 'Pass the keyboard to Bo');
  for (const click of [card, '\x1b[<0;3;20M', clickOn(game, 'show my hand')]) {
    await game.wait(155);
    game.send(click);
  }
  await game.press(`${enter}?`, 'Keys');
  expect(await game.press('?', 'Pass the keyboard to Bo')).toContain('Space, the long key');
  await game.confirm(clickOn(game, 'Show my hand'), 'Enter play');
});

test("Enter tapped through one person's draws stops where the turn changes", async () => {
  const record = arrange({ hands: ['2C 3C', '4C 5C', '7H 3D'], stock: '9S 8S KH 6S QH', leader: 2 });
  record.rounds[0].plays.push('7H');
  const home = newHome({
    'matches/m.json': makeRecordText({ ...record, seats: parseLineup(['Ann', 'Bo', 'Cy']) }),
  });
  const game = open(['resume'], { home });
  await game.waitFor('Ann, you need');
  await game.confirm(enter.repeat(12), 'No hurry', LOOK_MS);
  expect(game.screen).toContain('Bo, you need');
  expect(readJson(savesIn(home)[0]).rounds[0]).toMatchObject({ plays: '7H KH' });
  await game.confirm(enter, 'drew 1', LOOK_MS);
});
