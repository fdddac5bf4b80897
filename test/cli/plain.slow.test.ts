import { expect, test } from 'vitest';
import { fixture, newHome, openInPty, readJson, savesIn } from '../support/program.js';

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
  // One round, since a pseudo-terminal loses whatever is still unread when its program exits.
  const match = readJson(fixture('refereed/2-seats.json'));
  const home = newHome({
    'm.json': { ...match, rules: { ...match.rules, rounds: 1 }, rounds: match.rounds.slice(0, 1) },
  });
  const game = openInPty(['replay', 'm.json', '--plain'], { rows: 50, home });
  await game.waitFor('Press Enter for the next trick');
  expect(game.history.match(/won the trick/g)).toHaveLength(1);
  await game.press('\r', 'Enter goes on.');
  expect(game.history.match(/won the trick/g)).toHaveLength(2);
  game.send('all\r');
  expect((await game.exited).exitCode).toBe(0);
  await game.waitFor('won the match');
});
