import * as v from 'valibot';
import { isLevel } from '../bots/levels.js';
import { PACK } from '../engine/card.js';
import { HOUSE_ROWS } from '../engine/house.js';
import type { HouseRules } from '../engine/rules.js';
import { parseCard } from '../engine/spelling.js';
import { extras, namingKeysIf } from '../storage/json/lenient.js';
import { isoDate, keyword, maybe, textOrNumber, trueOrFalse, wholeNumber } from '../storage/json/values.js';
import { cleanText } from '../words/text.js';
import { asStored, type Entry } from './lineup.js';
import { isStorableName } from './names.js';
import type { MatchRecord } from './record.js';

export const MATCH_FORMAT = 'go-boom';
export const MATCH_VERSION = 3;
export const splitCards = (list: string): string[] => list.match(/[^\s,;]+/g) ?? [];

const text = v.string('must be text');
const cardList = v.pipe(
  v.union([text, v.array(text)], 'must be cards with spaces between them'),
  v.transform((cards) => (typeof cards === 'string' ? cards : cards.join(' '))),
);
const pickedCards = v.pipe(
  cardList,
  v.transform((list) => splitCards(list).map(parseCard)),
  v.array(v.picklist(PACK, 'must be cards')),
);
const timestamp = v.pipe(
  text,
  v.check((time) => !Number.isNaN(Date.parse(time)), 'must be a time in ISO 8601'),
);

const SEAT_EXTRAS = extras({
  helped: maybe(trueOrFalse),
  tutor: maybe(trueOrFalse),
  resting: maybe(trueOrFalse),
  device: maybe(text),
});
const ROUND_EXTRAS = extras({
  drawn: maybe(v.pipe(wholeNumber, v.minValue(0, 'must be 0 or more'))),
  hinted: maybe(pickedCards),
  byBot: maybe(pickedCards),
});
const MATCH_EXTRAS = extras({
  seed: maybe(textOrNumber),
  cutShort: maybe(v.looseObject({ rounds: v.nullable(wholeNumber) }, 'must have "rounds"')),
  open: maybe(trueOrFalse),
  hosted: maybe(trueOrFalse),
  daily: maybe(v.looseObject({ date: isoDate, onTime: trueOrFalse }, 'must have "date" and "onTime"')),
  copyOf: maybe(text),
  updated: maybe(timestamp),
  sortsAt: maybe(timestamp),
});

// Objects are loose, so that fields of other programs and later releases survive a save.
const RULE_FIELDS = Object.fromEntries(
  HOUSE_ROWS.map(([key, rule]) => [
    key,
    v.nullish(
      rule.kind === 'word'
        ? keyword(Object.keys(rule.words))
        : rule.kind === 'count'
          ? wholeNumber
          : v.array(wholeNumber, 'must be a list, with a number for each seat'),
    ),
  ]),
);

/** An unknown rule is kept too. This is no `looseObject`, so that `LenientReader` names it. */
export const RulesSchema = v.objectWithRest(RULE_FIELDS, v.unknown(), 'must be an object') as v.GenericSchema<
  unknown,
  HouseRules
>;

export const StoredNameSchema = v.pipe(
  text,
  v.transform(cleanText),
  v.check(isStorableName, 'must be a name'),
);

const SEAT_FIELDS = { name: text, kind: keyword(['human', 'bot']), level: maybe(text), ...SEAT_EXTRAS };

export const SeatSchema = v.pipe(
  namingKeysIf(
    v.looseObject(SEAT_FIELDS, 'must be an object'),
    (_, seat) => /bot/i.test(String(seat.kind)) && !('level' in seat),
  ),
  v.transform((seat): Entry => {
    if (seat.kind === 'human') return { ...seat, kind: 'human' };
    const level = seat.level?.trim() ?? 'medium';
    return { ...seat, kind: 'bot', level: isLevel(level.toLowerCase()) ? level.toLowerCase() : level };
  }),
);

const DEAL_FIELDS = { dealer: wholeNumber, deck: cardList };

const RoundSchema = namingKeysIf(
  v.looseObject({ ...DEAL_FIELDS, plays: maybe(cardList), ...ROUND_EXTRAS }, 'must be an object'),
  (_, round) => !('plays' in round),
);

export const HeaderSchema = v.looseObject({
  format: keyword([MATCH_FORMAT]),
  version: v.optional(v.unknown()),
});

const mayBeRule = (key: string, match: object): boolean =>
  !('rules' in match) || Object.hasOwn(RULE_FIELDS, key.toLowerCase());

export const MatchSchema = namingKeysIf(
  v.looseObject({
    format: text,
    version: v.pipe(wholeNumber, v.picklist([1, 2, MATCH_VERSION], 'must be 1, 2 or 3')),
    rules: maybe(RulesSchema),
    seats: v.array(SeatSchema, 'must be a list'),
    rounds: v.array(RoundSchema, 'must be a list'),
    sameDeals: maybe(v.array(v.looseObject(DEAL_FIELDS, 'must be an object'), 'must be a list')),
    ...MATCH_EXTRAS,
  }),
  mayBeRule,
);

export function makeRecordText({ rounds, sameDeals, ...match }: MatchRecord): string {
  const deals = sameDeals?.map((deal) => ({ ...deal, deck: deal.deck.join(' ') }));
  const written = rounds.map((round) => ({
    ...round,
    deck: round.deck.join(' '),
    plays: round.plays.join(' '),
  }));
  const seats = match.seats.map(asStored);
  const file = {
    format: MATCH_FORMAT,
    version: MATCH_VERSION,
    ...match,
    seats,
    rounds: written,
    sameDeals: deals,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
