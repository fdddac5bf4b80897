import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/levels.js';
import { parseLineup } from '../../src/cli/seats.js';
import { makeRules } from '../../src/engine/rules.js';
import { finalStanding } from '../../src/engine/scoring.js';
import { playMatch } from '../../src/index.js';
import { makeRecordText } from '../../src/match/format.js';
import { newRecord } from '../../src/match/record.js';
import { KeyReader } from '../../src/storage/json/keys.js';
import { parseRecord } from '../../src/storage/match-reading.js';
import { matchLength } from '../../src/viewer/wording/scores.js';
import { call } from '../support/call.js';
import { fixture } from '../support/program.js';

const bots = (count) => Array.from({ length: count }, () => createBot('easy'));
const boomsIn = ({ rounds, scores }) =>
  scores.map((_, seat) => rounds.filter(({ winner }) => winner === seat).length);

test.each([2, 4, 7])(
  'at %i seats the match ends at the Boom that makes the number, whatever the target',
  async (count) => {
    const result = await playMatch(bots(count), { seed: count, rules: { booms: 3, target: 1 } });
    expect(result).toMatchObject({ winners: [result.rounds.at(-1).winner], losers: [] });
    expect(boomsIn(result).filter((booms) => booms >= 3)).toEqual([3]);
  },
);

test('when the rounds run out first, the most Booms wins and a tie is shared', async () => {
  expect((await playMatch(bots(4), { seed: 1, rules: { booms: 20, rounds: 2 } })).rounds).toHaveLength(2);
  const board = { rules: makeRules(3, { booms: 3, rounds: 5 }), scores: [300, 0, 90], booms: [2, 1, 2] };
  expect(finalStanding(board)).toEqual({ winners: [0, 2], losers: [] });
});

test('every match is written as version 3, and in an older version the rule has no effect', () => {
  const written = (rules) => JSON.parse(makeRecordText(newRecord(parseLineup(['Ann', 'Bo']), rules)));
  expect([{}, { headStart: [0, 1] }, { booms: 2 }].map((rules) => written(rules).version)).toEqual([3, 3, 3]);
  const keys = new KeyReader();
  const { rules } = parseRecord(Buffer.from(JSON.stringify({ ...written({ booms: 2 }), version: 2 })), keys);
  expect([rules.booms, keys.notice]).toEqual([undefined, 'Ignored "booms" (it needs "version": 3)']);
});

test('a saved match for stars is reviewed', async () => {
  const { stdout } = await call(['review', fixture('version-3/booms.json')]);
  expect(stdout).toContain('5♣ was poor, and A♣ was better');
});

test.each([
  [{ rounds: 3 }, 140, '3 rounds'],
  [{ rounds: 3 }, 160, '3 rounds, or to 250 points'],
  [{ rounds: 3, target: 60 }, 0, '3 rounds, or to 60 points'],
  [{ booms: 2 }, 240, 'First to 2 stars'],
])('a match with %o and a score of %i is called "%s"', (house, score, name) => {
  expect(matchLength({ rules: makeRules(2, house), scores: [0, score] })).toBe(name);
});
