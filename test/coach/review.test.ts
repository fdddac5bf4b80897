import { expect, test } from 'vitest';
import { LEVELS } from '../../src/bots/levels.js';
import { GRADES } from '../../src/coach/grades.js';
import { reviewMatch } from '../../src/coach/review.js';
import { sum } from '../../src/engine/lists.js';
import { arrange } from '../../src/game/lesson.js';
import { makeRecordText } from '../../src/match/format.js';
import { replayRecord } from '../../src/match/replay.js';
import { recordedMatch } from '../../tools/records.js';
import { fixture, KEYS, newHome, open, readJson, run, runJson } from '../support/program.js';

test('the four levels, reviewed as people, come out in order', async () => {
  const record = await recordedMatch(LEVELS, 'review', { rounds: 24, target: 10_000 });
  const end = replayRecord(record);
  const { people } = await reviewMatch(record, end);
  const losses = people.map((person) => person.lossPerChoice);
  expect(losses).toEqual(losses.toSorted((a, b) => b - a));
  expect(losses[0]).toBeGreaterThan(2 * losses[3]);
  expect(people.map((person) => person.grade)).toEqual(GRADES);

  for (const { rounds, costliest, lossPerChoice, choices } of people) {
    expect(costliest.length).toBeLessThanOrEqual(3);
    expect(-sum(rounds.map(({ skill }) => skill))).toBeCloseTo(lossPerChoice * choices);
  }
});

test('a sure Boom thrown away is charged to skill, and the good hand is still luck', async () => {
  const record = arrange({ hands: ['9S KD', '9D 4C'], stock: '', leader: 1 });
  record.rounds[0].plays.push('9D', '9S', '4C');
  const [{ rounds }] = (await reviewMatch(record, replayRecord(record))).people;
  // The king would have won by the 4 points of the other hand. Keeping it lost by 10.
  expect(rounds).toEqual([
    { skill: expect.toSatisfy((skill) => skill < -10), luck: expect.toSatisfy((luck) => luck > 0) },
  ]);
});

/** One finished round and the start of another, with a person in seat 0 alone. */
function shortMatch() {
  const match = readJson(fixture('refereed/2-seats.json'));
  match.seats[1] = { name: 'Rex', kind: 'bot', level: 'easy' };
  match.rounds = [match.rounds[0], { ...match.rounds[1], plays: '9S AS 7C' }];
  return match;
}

test("--json lists the people's real choices in finished rounds, the same for any number of jobs", async () => {
  const home = newHome({ 'm.json': shortMatch() });
  const [one, two] = await Promise.all(
    ['1', '2'].map((jobs) => runJson(['review', 'm.json', '--jobs', jobs], { home })),
  );
  expect(one).toEqual(two);
  expect(one.decisions[0]).toEqual({
    round: 0,
    seat: 0,
    played: '9C',
    best: expect.any(String),
    loss: expect.any(Number),
  });
  for (const { round, seat, played, best, loss } of one.decisions) {
    expect([round, seat]).toEqual([0, 0]);
    expect(loss > 0).toBe(best !== played);
  }
});

test('piped, it prints text with a chart', async () => {
  const { stdout } = await run(['review'], { home: newHome({ 'matches/m.json': shortMatch() }) });
  expect(stdout).toMatch(/^Player 1: .*\n.* points lost a choice[\s\S]*Luck [+-][\s\S]*Skill [+-]/);
});

test('a match with no people or no finished round gets a clear message', async () => {
  const bots = JSON.parse(
    makeRecordText(await recordedMatch(['easy', 'easy'], '1', { rounds: 1 })).replaceAll('"human"', '"bot"'),
  );
  const home = newHome({
    'bots.json': bots,
    'early.json': { ...shortMatch(), rounds: shortMatch().rounds.slice(1) },
  });
  expect(await run(['review', 'bots.json'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only bots'),
  });
  expect(await run(['review', 'early.json'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no finished round'),
  });
});

test('a costly moment opens in the replay viewer, with the better card and the reason', async () => {
  const record = await recordedMatch(['random', 'random'], 'moments', { rounds: 2 });
  const game = open(['review', 'm.json'], { home: newHome({ 'm.json': makeRecordText(record) }) });
  const [, headline] = /Costly +(Round .* was better\.)/.exec(await game.waitFor('Costly'));
  if (game.screen.includes('Best play')) await game.press(KEYS.down);
  const replay = await game.press(KEYS.enter, 'Replay');
  expect(replay).toContain(headline);
  expect(replay).toContain('▲');
  await game.press(KEYS.escape, 'Luck');
  await game.press(KEYS.right, 'Player 2:');
});
