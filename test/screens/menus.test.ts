import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardsOn, fixture, handOn, KEYS, newHome, readJson } from '../support/program.js';
import { open } from '../support/screen.js';

const { down, left, right } = KEYS;

test('settings are kept, and flags are not', async () => {
  const home = newHome();
  const game = open(['--speed', 'fast'], { home });
  await game.waitFor('Quick game');
  await game.press(`s${down.repeat(3)}${right}`, /Four-colour pack +◂ on/);
  expect(readJson(`${home}/settings.json`)).toMatchObject({ fourColour: true, speed: 'normal' });
  const colourOf = (suit) => game.cells.find(({ text }) => text === suit).pen.colour;
  expect(new Set([...'♠♥♣♦'].map(colourOf)).size).toBe(4);
});

test('Continue finds a match that was copied into the folder', async () => {
  const game = open([], {
    home: newHome({ 'matches/m.json': readFileSync(fixture('version-1/mid-draw.json')) }),
  });
  await game.waitFor(/▸ c +Continue/);
});

test('a replay moves by card and round, from any seat, and keeps the round in progress face down', async () => {
  const match = readJson(fixture('refereed/2-seats.json'));
  const home = newHome({
    'm.json': { ...match, rounds: [match.rounds[0], { ...match.rounds[1], plays: '9S AS' }] },
  });
  const game = open(['replay', 'm.json', '--speed', 'instant'], { home });
  await game.waitFor('Round 1 of 2');
  expect(handOn(game.lines)).toContain('9C');
  await game.press(right, 'Player 1 led 9♣.');
  await game.press(right, 'won the trick with 9♣');
  await game.press(left + left, 'Player 2 dealt.');
  await game.press('v', 'Seen by: Player 2');
  expect(handOn(game.lines)).toContain('QH');
  await game.press('v', () => ['KS', 'QH'].every((card) => cardsOn(game.lines).includes(card)));
  expect(await game.press(']', 'face down')).not.toMatch(/[♠♥♣♦]/);
  await game.press(left, 'BOOM! Player 1 went out.');
  await game.press('[', 'Player 2 dealt.');
  game.send('q');
  await game.waitFor(() => game.hasExited);
});
