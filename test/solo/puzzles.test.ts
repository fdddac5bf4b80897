import { expect, test, vi } from 'vitest';
import { viewOf } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { PUZZLES } from '../../src/modes/puzzle/collection.js';
import { ideasIn } from '../../src/modes/puzzle/ideas.js';
import { puzzleMode } from '../../src/modes/puzzle/puzzle.js';
import { afterCard, puzzlePosition, Solver } from '../../src/modes/puzzle/solver.js';
import { call, callJson } from '../support/call.js';
import { until } from '../support/deadline.js';
import { after } from '../support/positions.js';
import { cardsOn, KEYS, newHome } from '../support/program.js';
import { goesOutFirst } from '../support/puzzles.js';
import { open } from '../support/screen.js';
import { sit } from '../support/viewer.js';

test('there are at least 120, all different, in five levels and with every idea', () => {
  expect(new Set(PUZZLES.map(({ hands }) => hands.join(' '))).size).toBeGreaterThanOrEqual(120);
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
  expect([...new Set(PUZZLES.map(({ level }) => level))]).toEqual([1, 2, 3, 4, 5]);
  expect(new Set(PUZZLES.map(({ idea }) => idea)).size).toBe(4);
  expect(new Set(PUZZLES.map(({ hands }) => hands.length))).toEqual(new Set([2, 3, 4]));
});

test('any card that still wins is accepted, and any other is played out to a loss and offered again', async () => {
  newHome();
  for (const puzzle of PUZZLES.filter(({ level }) => level === 2 || level === 3).filter(
    (_, place) => place % 4 === 0,
  )) {
    for (const isRight of [true, false]) {
      const { game, table, match, after: then, wait } = await sit(puzzleMode(new Family(), puzzle, 'Ann'));
      let asked = 0;
      await until(
        async () => (await wait()).prompt.kind !== 'choose',
        () => `Puzzle ${puzzle.id} never ended.`,
        async () => {
          const card = game
            .getSnapshot()
            .view.legal.findLast((each) => goesOutFirst(after(match.state, each)) === isRight);
          await then(() => game.play(card));
          asked++;
        },
      );
      const { coaching } = game.getSnapshot();
      await then(() => game.answer('go-on'));
      const { title } = table.next().table.terms;
      await then(() => game.leave());
      expect(coaching).toMatch(
        isRight
          ? /^Solved! .*(trick [1-7]|leading \{\w+\} first)/
          : /followed \{\w+\} with \{\w+\}, and \w+ went out first/,
      );
      expect([asked === 1, title === `Puzzle ${puzzle.id} of 125`]).toEqual([!isRight, !isRight]);
    }
  }
});

test('in plain mode a wrong card is refuted, a hint helps, and the list gets its tick', async () => {
  const home = newHome();
  const [{ hands, solution }] = PUZZLES;
  const wrong = hands[0].find((card) => card !== solution);
  const { stdout } = await call(['puzzle'], { home, input: `${wrong}\nhint\nhint\n${solution}\n1\n` });
  expect(stdout).toMatch(
    /Puzzle 1.*All hands.*Watch how.*went out first.*Puzzle 1.*it pays to.*Ask again.*Play the.*Solved!.*Puzzle 2/s,
  );
  const { puzzles } = await callJson(['puzzle', '--list'], { home });
  expect(puzzles[0]).toEqual({ id: '1', level: 1, hands, solution, solved: true, clean: false });
  expect(puzzles.filter(({ solved }) => solved)).toHaveLength(1);
  expect((await callJson(['puzzle', '--list', '--name', 'Bo'], { home })).puzzles[0].solved).toBe(false);
  expect((await call(['stats'], { home })).stdout).toMatch(/You\n +Solved 1 of 125 puzzles/);
  expect(await call(['puzzle', '999'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 to 125'),
  });
});

test('a puzzle is one key from the menu, and the next follows it', async () => {
  const game = open(['--speed', 'instant']);
  await game.waitFor('Quick game');
  await game.press('z', 'Only one lead wins');
  expect(cardsOn(game.lines)).toEqual(expect.arrayContaining(PUZZLES[0].hands.flat()));
  expect(await game.press('i', 'Ask again')).not.toMatch(/Play \w+[♠♥♣♦]/);
  expect(await game.press(`i${KEYS.enter}`, /won the trick[\s\S]*Enter play/)).not.toContain('Shout');
  await game.confirm(KEYS.enter, /Solved![\s\S]*Enter next puzzle/);
  await game.confirm(KEYS.enter, 'Puzzle 2');
});

/** Answers with the solver's card, or where `isWrong` says so with one that loses, until the puzzle ends. */
async function playOut(mode, isWrong = () => false) {
  const { game, table, match, after: then, wait } = await sit(mode);
  const solver = new Solver();
  let erredAt = null;
  for (let turn = 0; (await wait()).prompt.kind === 'choose'; turn++) {
    const { state } = match;
    const wrong =
      isWrong(turn) && game.getSnapshot().view.legal.find((card) => !solver.wins(after(state, card)));
    if (wrong) erredAt = state;
    await then(() => game.play(wrong || solver.bestCard(state)));
  }
  const { coaching } = game.getSnapshot();
  await then(() => game.answer('go-on'));
  return {
    coaching,
    erredAt,
    next: { ...table.next().table.sit(0).snapshot(), terms: table.next().table.terms },
  };
}

test('the idea that a first hint gives is the one at work in the solution', () => {
  for (const { hands, idea } of PUZZLES.filter(({ level }) => level <= 3)) {
    const [start, solver] = [puzzlePosition(hands), new Solver()];
    let end = start;
    while (end.round.turn !== null) end = afterCard(end, solver.bestCard(end));
    expect(ideasIn(start, end, solver).map(({ kind }) => kind)).toContain(idea);
  }
});

test('where the order is everything, it says which card the first lead forced out', async () => {
  newHome();
  const said = [];
  for (const puzzle of PUZZLES.filter(({ idea }) => idea === 'order'))
    said.push((await playOut(puzzleMode(new Family(), puzzle, 'Ann'))).coaching);
  expect(said[0]).toContain('leading {5C} first forced Fuse to give up {5S}');
  for (const words of said) expect(words).toMatch(/order is everything.* forced \w+ to give up/);
});

test('a wrong later card leads back to that choice, and not to the first', async () => {
  newHome();
  const { erredAt, next } = await playOut(puzzleMode(new Family(), PUZZLES[109], 'Ann'), (turn) => turn >= 2);
  expect(erredAt.round.hands[0].length).toBeLessThanOrEqual(5);
  expect(next.view).toEqual(viewOf(erredAt, 0));
});

test('three clean solves move a player up a level, and a hint or a wrong card in an earlier run is remembered', async () => {
  const home = newHome();
  await call(['puzzle', '1'], { home, input: 'hint\n' });
  await playOut(puzzleMode(new Family(), PUZZLES[1], 'You'), () => true);
  const outcomes = [];
  for (const puzzle of PUZZLES.slice(0, 5))
    outcomes.push(await playOut(puzzleMode(new Family(), puzzle, 'You')));
  expect(outcomes.map(({ next }) => next.terms.title.split(' ')[1])).toEqual(['2', '3', '4', '5', '26']);
  expect(outcomes[4].coaching).toContain('On to level 2!');
  vi.useRealTimers();
  const { puzzles } = await callJson(['puzzle', '--list'], { home });
  expect(puzzles.slice(0, 6).map(({ clean }) => clean)).toEqual([false, false, true, true, true, false]);
  expect((await call(['puzzle'], { home })).stdout).toContain('Puzzle 26');
});
