import { expect, test } from 'vitest';
import { GRADES } from '../../src/coach/grades.js';
import { reviewMatch } from '../../src/coach/review.js';
import { sum } from '../../src/engine/lists.js';
import { replayRecord } from '../../src/match/replay.js';
import { openMatch } from '../../src/storage/matches.js';
import { fixture } from '../support/program.js';

test('the four levels, reviewed as people, come out in order', async () => {
  // Played by random, easy, medium and hard, in that order of seats.
  const whole = openMatch(fixture('four-levels.json')).record;
  const record = { ...whole, rounds: whole.rounds.slice(0, 10) };
  const { people, decisions } = await reviewMatch(record, replayRecord(record));
  const mistakes = decisions.filter(({ loss }) => loss >= 2);
  expect(mistakes.filter(({ why }) => why.reason).length).toBeGreaterThanOrEqual(0.75 * mistakes.length);
  expect(people[0].habit.mistakes).toBeGreaterThanOrEqual(3);
  const losses = people.map((person) => person.lossPerChoice);
  expect(losses).toEqual(losses.toSorted((a, b) => b - a));
  expect(losses[0]).toBeGreaterThan(2 * losses[3]);
  expect(people.map((person) => person.grade)).toEqual(GRADES);

  for (const { rounds, lossPerChoice, choices } of people) {
    expect(-sum(rounds.map(({ skill }) => skill))).toBeCloseTo(lossPerChoice * choices);
  }
});
