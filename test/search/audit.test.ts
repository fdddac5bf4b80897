import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { isFinished, resultOf } from '../../src/engine/scoring.js';
import { InputError } from '../../src/errors.js';
import { replayRecord } from '../../src/match/replay.js';
import { auditMatch } from '../../src/search/audit.js';
import { recordedMatch } from '../../tools/records.js';
import { houseRules, TABLE_SIZES } from '../support/positions.js';

function byReducer(record) {
  try {
    const state = replayRecord(record);
    return isFinished(state) ? resultOf(state) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const DAMAGES = [
  () => {},
  (round, at, card) => round.plays.splice(at % round.plays.length, 1, card),
  (round, at) => round.plays.splice(at % round.plays.length, 1),
  (round, _, card) => round.plays.push(card),
  (round, at, card) => round.deck.splice(at % 52, 1, card),
  (round, _, card) => round.deck.push(card),
  (round, at) => Object.assign(round, { dealer: (at % 9) - 1 }),
  (round, _at, _card, rounds) => rounds.push(round),
  (_round, _at, _card, rounds) => rounds.pop(),
];

test.each(TABLE_SIZES)(
  'at %i seats the audit accepts, refuses and scores exactly as the reducer does',
  (seatCount) =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        houseRules(seatCount),
        fc.constantFrom(...PACK),
        async (seed, house, card) => {
          const whole = await recordedMatch(Array(seatCount).fill('random'), String(seed), {
            ...house,
            target: 70,
          });
          for (const damage of DAMAGES) {
            const record = structuredClone(whole);
            damage(record.rounds[seed % record.rounds.length], seed >> 4, card, record.rounds);
            const audited = auditMatch(seatCount, record.rules, record.rounds);
            expect(audited && resultOf(audited)).toEqual(byReducer(record));
          }
        },
      ),
      { seed: seatCount, numRuns: 25 },
    ),
);
