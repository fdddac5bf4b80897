import * as v from 'valibot';
import { findRulesProblem } from '../engine/rules.js';
import { RulesSchema, SeatSchema } from '../match/format.js';
import { isModule } from '../match/lineup.js';
import type { TableSetup } from '../match/record.js';
import { completeListOf } from './json/lenient.js';
import { trueOrFalse } from './json/values.js';

/** A table that is remembered, to be dealt again. */
export const TableSchema: v.GenericSchema<unknown, TableSetup> = v.pipe(
  v.object(
    {
      seats: completeListOf(SeatSchema),
      rules: RulesSchema,
      open: v.optional(trueOrFalse),
      hosted: v.optional(trueOrFalse),
    },
    'must be an object',
  ),
  v.check(({ seats, rules }) => !findRulesProblem(seats.length, rules), 'must be a table that can be played'),
  v.check(({ seats }) => !seats.some(isModule), 'must not name a bot module, since a file never starts code'),
);
