import { expect, test } from 'vitest';
import { reviewMatch } from '../../src/coach/review.js';
import { openMatch } from '../../src/storage/matches.js';
import { characterArt, LARGE_PORTRAIT } from '../../src/ui/art/characters.js';
import { STANDARD_LOOKS } from '../../src/words/looks.js';
import { call } from '../support/call.js';
import { homeWithDeal } from '../support/host.js';
import { handOn, KEYS, newHome, playUntil, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';
import { arrangedMatch, sit } from '../support/viewer.js';

const { enter, down, escape: esc } = KEYS;

test('a bot takes a seat from the pause menu, keeps it through a resume, and gives it back', async () => {
  const home = newHome();
  const game = open(['play', 'Dad', 'Mia', '--seed', '1', '--booms', '3', '--speed', 'instant'], { home });
  await playUntil(game, /Pass the keyboard to Mia/);
  await game.confirm(' ', 'Enter play');
  await game.press(esc, 'Bedtime');
  await game.press(`b${down}${enter}`, /Mia +◂ A bot plays/);
  await game.press(esc, 'Paused');
  // Mia's hand was up, and Dad's must not simply take its place.
  await game.press(esc, /Pass the keyboard to Dad|Dad, you need/);
  expect(game.showsPicture(characterArt(STANDARD_LOOKS[1], 'asleep', LARGE_PORTRAIT))).toBe(true);
  expect(handOn(game.lines)).toEqual([]);
  await game.kill();

  const resumed = open(['resume', '--speed', 'instant'], { home });
  await playUntil(resumed, /Round 2 .*[\s\S]*Enter play/, (screen) =>
    expect(screen).not.toContain('Pass the keyboard'),
  );
  await resumed.press(esc, 'Bedtime');
  await resumed.press(`b${down}${enter}`, /Mia +◂ Playing/);
  await resumed.press(esc, 'Paused');
  await resumed.press(esc, 'Round 2');
  await playUntil(resumed, /Pass the keyboard to Mia/);

  const { record, state } = openMatch(savesIn(home)[0]);
  const graded = async (match) =>
    (await reviewMatch(match, state, { jobs: 1 })).people.map(({ choices }) => choices > 0);
  expect(await graded(record)).toEqual([true, false]);
  expect(await graded({ ...record, rounds: record.rounds.map(({ byBot: _, ...round }) => round) })).toEqual([
    true,
    true,
  ]);
});

test("a takeover answers whatever was being asked, and undo never goes back into the sleeper's hand", async () => {
  const { game, table, match, after, wait } = await sit(
    arrangedMatch(['Dad', 'Mia'], ['9H 8H 2C', '3H 4H 5S'], 'KH'),
  );
  await after(() => game.answer('handover'));
  await after(() => game.play('9H'));
  await after(() => game.answer('handover'));
  await after(() => game.play('3H'));
  await wait();
  await after(() => table.toggleResting(1));
  expect(await table.sit(1).undo()).toBe(false);
  expect(await table.sit(0).undo()).toBe(false);
  expect(match.record.rounds[0].plays).toEqual(['9H', '3H']);
  await after(() => table.toggleResting(0));
  expect((await wait()).stage).not.toBe('waiting');
  expect(match.state.results.length).toBeGreaterThan(0);
});

test.each(['at once', 'after a resume'])(
  'undo takes back a card played after bedtime, and stops at a choice of the sleeper: %s',
  async (when) => {
    const home = homeWithDeal(['Ann', 'Bo'], ['9H 8H 7H 2C', '3H 4H 5H 5S']);
    const lines = ['9H\n3H\nbedtime bo\n8H\n', 'undo\nundo\n'];
    for (const input of when === 'at once' ? [lines.join('')] : lines)
      await call(['resume'], { home, input });
    expect(readJson(savesIn(home)[0]).rounds[0].plays).toBe('9H 3H');
  },
);

test('plain mode has a word for it, and the daily deal does not allow it', async () => {
  const home = newHome();
  const { stdout } = await call(['play', 'Dad', 'Mia', '--seed', '1', '--rounds', '1'], {
    home,
    input: `bedtime MIA\n${'1\n'.repeat(40)}`,
  });
  expect(stdout).toMatch(/A bot now plays for Mia\.[\s\S]*won the match/);
  expect(stdout).not.toContain('Mia, play');
  expect(readJson(savesIn(home)[0]).seats[1]).toMatchObject({ kind: 'human', resting: true, helped: true });
  expect((await call(['daily', 'Ann'], { input: 'bedtime ann\n' })).stdout).toContain('is not a choice');
});
