import { expect, test } from 'vitest';
import { fixture, newHome, openInPty, savesIn } from '../support/program.js';

test('on a terminal, each hand is gone once its turn is over', async () => {
  const home = newHome();
  const game = openInPty(['play', 'Ann', 'Bo', '--plain', '--seed', '1'], { home });
  await game.waitFor('Pass the keyboard to Ann');
  await game.press(' \r', '7) ');
  await game.press('1\r', 'Pass the keyboard to Bo');
  expect(await game.press('\rscores\r', 'Scores:')).not.toContain('Your hand');
  await game.press(' \r', 'Your hand');
  game.send('\x03');
  expect((await game.exited).exitCode).toBe(130);
  expect(game.terminal.buffer.active.type).toBe('normal');
  expect(game.history).not.toContain('Your hand');
  expect(savesIn(home)).toHaveLength(1);
});

test.each([
  ['--plain', ['--plain'], {}],
  ['TERM=dumb', [], { TERM: 'dumb' }],
])('%s writes no escape code to a terminal', async (_, flags, env) => {
  const game = openInPty(['play', '--seed', '1', ...flags], { env });
  await game.waitFor('7) ');
  await game.press('1\r', 'won the trick');
  game.send('\x04');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.output).not.toContain('\x1b');
});

test('in a terminal a plain replay waits after each trick, and can be told to go on to the end', async () => {
  const game = openInPty(['replay', fixture('refereed/2-seats.json'), '--plain'], { rows: 50 });
  await game.waitFor('Press Enter for the next trick');
  expect(game.history.match(/won the trick/g)).toHaveLength(1);
  await game.press('\r', 'Enter goes on.');
  expect(game.history.match(/won the trick/g)).toHaveLength(2);
  game.send('all\r');
  expect((await game.exited).exitCode).toBe(0);
  await game.waitFor('won the match');
});
