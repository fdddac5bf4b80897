import * as v from 'valibot';
import { isLevel } from '../bots/levels.js';
import { type Card, PACK } from '../engine/card.js';
import { HOUSE_ROWS, MAX_TARGET } from '../engine/house.js';
import { isWholePack } from '../engine/reducer.js';
import { findRulesProblem, type HouseRules } from '../engine/rules.js';
import { parseCard } from '../engine/spelling.js';
import type { Deal } from '../engine/state.js';
import { InputError } from '../errors.js';
import { isObject, KeyReader } from '../storage/json/keys.js';
import { parseJson } from '../storage/json/read.js';
import { isoDate, keyword, maybe, textOrNumber, trueOrFalse, wholeNumber } from '../storage/json/values.js';
import { cleanText, quoted } from '../text.js';
import { asStored, type Entry } from './lineup.js';
import { isStorableName } from './names.js';
import type { MatchRecord } from './record.js';

const FORMAT = 'go-boom';
/** The version that brought each rule. In an earlier one the key is some other program's, and has no effect. */
const SINCE_VERSION = [
  ['headStart', 2],
  ['booms', 3],
] as const;
const NEWEST_VERSION = 3;
/** In rounds: two seats that take turns to add one point. */
const LONGEST_MATCH = 2 * MAX_TARGET;

const splitCards = (list: string): string[] => list.match(/[^\s,;]+/g) ?? [];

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

// A match can do without these fields. One that makes no sense is left out, and named.
const SEAT_EXTRAS = {
  helped: maybe(trueOrFalse),
  tutor: maybe(trueOrFalse),
  resting: maybe(trueOrFalse),
  device: maybe(text),
};
const ROUND_EXTRAS = {
  drawn: maybe(v.pipe(wholeNumber, v.minValue(0, 'must be 0 or more'))),
  hinted: maybe(pickedCards),
  byBot: maybe(pickedCards),
};
const MATCH_EXTRAS = {
  seed: maybe(textOrNumber),
  cutShort: maybe(v.looseObject({ rounds: v.nullable(wholeNumber) }, 'must have "rounds"')),
  open: maybe(trueOrFalse),
  hosted: maybe(trueOrFalse),
  daily: maybe(v.looseObject({ date: isoDate, onTime: trueOrFalse }, 'must have "date" and "onTime"')),
  copyOf: maybe(text),
  updated: maybe(timestamp),
  sortsAt: maybe(timestamp),
};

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
  v.looseObject(SEAT_FIELDS, 'must be an object'),
  v.transform((seat): Entry => {
    if (seat.kind === 'human') return { ...seat, kind: 'human' };
    const level = seat.level?.trim() ?? 'medium';
    return { ...seat, kind: 'bot', level: isLevel(level.toLowerCase()) ? level.toLowerCase() : level };
  }),
);

const DEAL_FIELDS = { dealer: wholeNumber, deck: cardList };

const RoundSchema = v.looseObject(
  { ...DEAL_FIELDS, plays: maybe(cardList), ...ROUND_EXTRAS },
  'must be an object',
);

const HeaderSchema = v.looseObject({ format: keyword([FORMAT]), version: v.optional(v.unknown()) });

const MatchSchema = v.looseObject({
  format: text,
  version: v.pipe(wholeNumber, v.picklist([1, 2, NEWEST_VERSION], 'must be 1, 2 or 3')),
  rules: maybe(RulesSchema),
  seats: v.array(SeatSchema, 'must be a list'),
  rounds: v.array(RoundSchema, 'must be a list'),
  sameDeals: maybe(v.array(v.looseObject(DEAL_FIELDS, 'must be an object'), 'must be a list')),
  ...MATCH_EXTRAS,
});

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function dropBadExtras(
  part: Record<string, unknown>,
  extras: v.ObjectEntries,
  place: string,
  keys: KeyReader,
): void {
  for (const key in extras) {
    const [issue] = v.safeParse(extras[key], part[key]).issues ?? [];
    if (!issue) continue;
    keys.noteDropped(`"${key}"${place} (${issue.message})`);
    delete part[key];
  }
}

/** Corrects the spelling of keys, and takes out bad values that the match can do without. `keys` notes both. */
function tidyMatch(json: unknown, keys: KeyReader): void {
  if (!isObject(json)) return;
  const mayBeRule = (key: string): boolean =>
    !('rules' in json) || Object.hasOwn(RULE_FIELDS, key.toLowerCase());
  keys.check(json, Object.keys(MatchSchema.entries), mayBeRule);
  keys.check(json.rules, Object.keys(RULE_FIELDS), () => true);
  keys.check(json.daily, ['date', 'onTime']);
  keys.check(json.cutShort, ['rounds']);
  dropBadExtras(json, MATCH_EXTRAS, '', keys);
  for (const [index, seat] of itemsOf(json.seats).filter(isObject).entries()) {
    const lacksLevel = (): boolean =>
      typeof seat.kind === 'string' && /bot/i.test(seat.kind) && !('level' in seat);
    keys.check(seat, Object.keys(SEAT_FIELDS), lacksLevel);
    dropBadExtras(seat, SEAT_EXTRAS, ` of seat ${index + 1}`, keys);
  }
  for (const [index, round] of itemsOf(json.rounds).filter(isObject).entries()) {
    keys.check(round, Object.keys(RoundSchema.entries), () => !('plays' in round));
    dropBadExtras(round, ROUND_EXTRAS, ` of round ${index + 1}`, keys);
  }
}

function explain(issue: v.BaseIssue<unknown>): string {
  const [section, index, field] = issue.path?.map((step) => step.key) ?? [];
  const problem = issue.input === undefined ? 'is missing' : issue.message;
  if (typeof index !== 'number')
    return `"${index === undefined ? section : `${section}.${index}`}" ${problem}`;
  const place = `${section === 'rounds' ? 'round' : section === 'seats' ? 'seat' : `"${section}", deal`} ${index + 1}`;
  return field === undefined ? `${place} ${problem}` : `${place}: "${field}" ${problem}`;
}

function parseCards(list: string, round: number, noun: string): Card[] {
  const cards = splitCards(list).map((word, place) => {
    const card = parseCard(word);
    if (card) return card;
    throw new InputError(`round ${round + 1}, ${noun} ${place + 1}: ${quoted(word)} is not a card`);
  });
  // A few too many are left for the replay, which can say where they are.
  if (cards.length <= 2 * PACK.length) return cards;
  throw new InputError(
    `round ${round + 1} has ${cards.length} ${noun}s, and a pack has ${PACK.length} cards`,
  );
}

/** A deal that is still to come is not replayed, so it is checked here and not in the middle of the match. */
function parseDeal(deal: { dealer: number; deck: string }, round: number, seatCount: number): Deal {
  const cards = parseCards(deal.deck, round, 'deck card');
  if (isWholePack(cards) && deal.dealer >= 0 && deal.dealer < seatCount) return { ...deal, deck: cards };
  throw new InputError(
    `"sameDeals", deal ${round + 1}: it needs a whole pack and a dealer who is at the table`,
  );
}

/** Checks a file's shape. Whether its plays are legal is for `replayRecord` to say. */
export function parseRecord(bytes: Uint8Array, keys = new KeyReader()): MatchRecord {
  const json = parseJson(bytes, keys);
  tidyMatch(json, keys);
  if (!v.is(HeaderSchema, json))
    throw new InputError(`it is not a Go Boom match: "format" is not "${FORMAT}"`);
  if (Number(json.version) > NEWEST_VERSION) {
    throw new InputError(
      `it has format version ${Number(json.version)}, from a newer go-boom. Update go-boom to open it`,
    );
  }
  if (itemsOf(json.rounds).length > LONGEST_MATCH)
    throw new InputError(`it has more than ${LONGEST_MATCH} rounds, which no match can`);
  for (const [key, version] of SINCE_VERSION)
    if (Number(json.version) < version && isObject(json.rules) && json.rules[key] !== null)
      keys.disable(json.rules, key, `it needs "version": ${version}`);
  const parsed = v.safeParse(MatchSchema, json, { abortEarly: true });
  if (!parsed.success) throw new InputError(explain(parsed.issues[0]));

  const { format: _format, version: _version, rules = {}, rounds, sameDeals, ...match } = parsed.output;
  const problem = findRulesProblem(match.seats.length, rules);
  if (problem)
    throw new InputError(`"${problem.key === 'seats' ? '' : 'rules.'}${problem.key}" ${problem.message}`);
  // To call it off must make the match longer, and leave it playable.
  const whole = match.cutShort?.rounds;
  if (
    whole != null &&
    (whole <= (rules.rounds ?? Infinity) || findRulesProblem(match.seats.length, { rounds: whole }))
  ) {
    keys.noteDropped('"cutShort" (must be longer than the match, and playable)');
    delete match.cutShort;
  }
  return {
    rules,
    ...match,
    ...(sameDeals && {
      sameDeals: sameDeals.map((deal, index) => parseDeal(deal, index, match.seats.length)),
    }),
    rounds: rounds.map((round, index) => ({
      ...round,
      deck: parseCards(round.deck, index, 'deck card'),
      plays: parseCards(round.plays ?? '', index, 'play'),
    })),
  };
}

export function makeRecordText({ rounds, sameDeals, ...match }: MatchRecord): string {
  const deals = sameDeals?.map((deal) => ({ ...deal, deck: deal.deck.join(' ') }));
  const written = rounds.map((round) => ({
    ...round,
    deck: round.deck.join(' '),
    plays: round.plays.join(' '),
  }));
  const seats = match.seats.map(asStored);
  const file = {
    format: FORMAT,
    version: NEWEST_VERSION,
    ...match,
    seats,
    rounds: written,
    sameDeals: deals,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
