/* What a child who cannot read has to go by: the bands, the suits and the lesson in pictures. */
import { expect, test } from 'vitest';
import { PALETTE, seatColour } from '../../src/terminal/palette.js';
import { call } from '../support/call.js';
import { homeWithDeal } from '../support/host.js';
import { handOn, KEYS, playUntil, repeatUntil } from '../support/program.js';
import { open } from '../support/screen.js';

const { enter, right } = KEYS;
const cellsOn = (game, colour) => game.cells.filter(({ pen }) => pen.background === `48;5;${colour}`).length;
/** The colour of the picture of a key, which is the first place with its name. */
function paperOf(game, name) {
  const row = game.lines.findLastIndex(
    (line, place) => place < 23 && new RegExp(` ${name}( [ ◂]|$)`).test(line),
  );
  return Number(game.cells[row * 80 + game.lines[row].lastIndexOf(name)].pen.background.split(';').at(-1));
}

test('the bands for a handover and a draw look unlike, and a wrong key or a click lights the right one', async () => {
  const game = open(['resume', '--speed', 'instant'], {
    home: homeWithDeal(['Ann', 'Bo'], ['9H KD', '2S 4C'], '3C 5C'),
  });
  await game.waitFor('Pass the keyboard to Ann');
  expect([cellsOn(game, seatColour('blue')) > 400, paperOf(game, 'Space')]).toEqual([true, PALETTE.white]);
  await game.press('x', '▸ Space ◂');
  expect([paperOf(game, 'Space'), handOn(game.lines)]).toEqual([PALETTE.flash, []]);

  await game.confirm(' ', 'Enter play');
  await game.press(`9h${enter}`, 'Enter draw');
  expect([
    cellsOn(game, seatColour('orange')) < cellsOn(game, PALETTE.slate),
    paperOf(game, 'Enter'),
  ]).toEqual([true, PALETTE.white]);
  await game.press(' ', 'Enter is the key');
  expect([paperOf(game, 'Enter'), handOn(game.lines)]).toEqual([PALETTE.flash, []]);
  await game.confirm(enter, 'stock 47');
  expect(paperOf(game, 'Enter')).toBe(PALETTE.white);
  game.click('you need');
  await game.waitFor(/stock 47[\s\S]*Enter is the key/);
});

test.each([[''], [right]])(
  'the lesson in pictures has no sentence, and ends in a Boom whatever is picked (%j)',
  async (keys) => {
    const game = open(['learn', '--speed', 'instant']);
    await game.waitFor('Lesson in pictures');
    const seen = new Set();
    game.onFrame.add(
      () => game.screen.includes('in pictures') && seen.add(game.lines.slice(1, -1).join('\n')),
    );
    await repeatUntil(game, 'Enter next lesson', async () => {
      game.send(keys);
      await game.confirm(enter, /Enter (play|draw|next)/);
    });
    expect([...seen].filter((screen) => /[a-z]+ [a-z]+ [a-z]+/i.test(screen))).toEqual([]);
    expect([...seen].some((screen) => screen.includes(' ← '))).toBe(true);
    await game.confirm(enter, 'Lesson 1 of 4');
  },
);

test('the cursor starts on the card that a lesson names, and the last lesson offers an easy game', async () => {
  const game = open(['learn', '--speed', 'instant']);
  await game.waitFor('n skip');
  await game.press('n', 'Lesson 1 of 4');
  game.onFrame.add(() => expect(game.screen).not.toMatch(/This time, try|easy to beat/));
  await playUntil(game, /Enter play an easy game/);
  await game.confirm(enter, /Round 1 [\s\S]*easy.*easy.*easy/);
});

test('plain mode passes over the pictures', async () => {
  expect((await call(['learn'])).stdout).toMatch(/^\nLesson 1 of 4/);
});
