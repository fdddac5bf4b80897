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
import { keyword, maybe, parseJson } from '../storage/json/read.js';
import { quoted } from '../text.js';
import type { Entry } from './lineup.js';
import type { MatchRecord } from './record.js';

const FORMAT = 'go-boom';
/** The version that brought each rule. A match is written in the oldest that has its rules, which an older game would ignore. */
const SINCE_VERSION = [
  ['headStart', 2],
  ['booms', 3],
] as const;
const NEWEST_VERSION = 3;
/** In rounds: two seats that take turns to add one point. */
const LONGEST_MATCH = 2 * MAX_TARGET;

const wholeNumber = v.pipe(v.number('must be a whole number'), v.integer('must be a whole number'));
const text = v.string('must be text');
const cardList = v.pipe(
  v.union([text, v.array(text)], 'must be cards with spaces between them'),
  v.transform((cards) => (typeof cards === 'string' ? cards : cards.join(' '))),
);
/** A field that the match can do without is dropped when it makes no sense. */
const extra = <Output>(
  schema: v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output | undefined> => v.fallback(v.optional(schema), undefined);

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

export const RulesSchema = v.looseObject(RULE_FIELDS, 'must be an object') as v.GenericSchema<
  unknown,
  HouseRules
>;

const SEAT_FIELDS = {
  name: text,
  kind: keyword(['human', 'bot']),
  level: maybe(text),
  helped: extra(v.boolean()),
  tutor: extra(v.boolean()),
  resting: extra(v.boolean()),
};

export const SeatSchema = v.pipe(
  v.looseObject(SEAT_FIELDS, 'must be an object'),
  v.transform((seat): Entry => {
    if (seat.kind === 'human') return { ...seat, kind: 'human' };
    const level = seat.level?.trim() ?? 'medium';
    return { ...seat, kind: 'bot', level: isLevel(level.toLowerCase()) ? level.toLowerCase() : level };
  }),
);

const RoundSchema = v.looseObject(
  {
    dealer: wholeNumber,
    deck: cardList,
    plays: maybe(cardList),
    drawn: extra(wholeNumber),
    hinted: extra(v.array(v.picklist(PACK))),
    byBot: extra(v.array(v.picklist(PACK))),
  },
  'must be an object',
);

const HeaderSchema = v.looseObject({ format: keyword([FORMAT]), version: v.optional(v.unknown()) });

const MatchSchema = v.looseObject({
  format: text,
  version: v.picklist([1, 2, NEWEST_VERSION], 'must be the number 1, 2 or 3'),
  rules: maybe(RulesSchema),
  seats: v.array(SeatSchema, 'must be a list'),
  rounds: v.array(RoundSchema, 'must be a list'),
  sameDeals: maybe(
    v.array(v.object({ dealer: wholeNumber, deck: cardList }, 'must be an object'), 'must be a list'),
  ),
  seed: extra(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  cutShort: extra(v.object({ rounds: v.nullable(wholeNumber) })),
  open: extra(v.boolean()),
  daily: extra(v.object({ date: v.pipe(v.string(), v.isoDate()), onTime: v.boolean() })),
  updated: extra(v.string()),
});

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Puts right the keys of a table's seats and rules. */
export function respellTable({ seats, rules }: Record<string, unknown>, keys: KeyReader): void {
  keys.closed(rules, Object.keys(RULE_FIELDS));
  for (const seat of itemsOf(seats).filter(isObject))
    keys.open(
      seat,
      Object.keys(SEAT_FIELDS),
      () => typeof seat.kind === 'string' && /bot/i.test(seat.kind) && !('level' in seat),
    );
}

function respellMatch(json: unknown, keys: KeyReader): void {
  if (!isObject(json)) return;
  keys.open(
    json,
    Object.keys(MatchSchema.entries),
    (key) => !('rules' in json) || Object.hasOwn(RULE_FIELDS, key.toLowerCase()),
  );
  respellTable(json, keys);
  const roundKeys = Object.keys(RoundSchema.entries);
  for (const round of itemsOf(json.rounds).filter(isObject))
    keys.open(round, roundKeys, () => !('plays' in round));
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
  const cards = (list.match(/[^\s,;]+/g) ?? []).map((word, place) => {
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
function parseDeal(
  { dealer, deck }: { dealer: number; deck: string },
  round: number,
  seatCount: number,
): Deal {
  const cards = parseCards(deck, round, 'deck card');
  if (isWholePack(cards) && dealer >= 0 && dealer < seatCount) return { dealer, deck: cards };
  throw new InputError(
    `"sameDeals", deal ${round + 1}: it needs a whole pack and a dealer who is at the table`,
  );
}

/** Checks a file's shape. Whether its plays are legal is for `replayRecord` to say. */
export function parseRecord(bytes: Uint8Array, keys = new KeyReader()): MatchRecord {
  const json = parseJson(bytes, keys);
  respellMatch(json, keys);
  if (!v.is(HeaderSchema, json))
    throw new InputError(`it is not a Go Boom match: "format" is not "${FORMAT}"`);
  if (typeof json.version === 'number' && json.version > NEWEST_VERSION) {
    throw new InputError(
      `it has format version ${json.version}, from a newer go-boom. Update go-boom to open it`,
    );
  }
  if (itemsOf(json.rounds).length > LONGEST_MATCH)
    throw new InputError(`it has more than ${LONGEST_MATCH} rounds, which no match can`);
  for (const [key, version] of SINCE_VERSION)
    if (Number(json.version) < version && isObject(json.rules) && json.rules[key] !== null)
      keys.setAside(json.rules, key, `it needs "version": ${version}`);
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
  )
    delete match.cutShort;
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
  const deals = sameDeals?.map(({ dealer, deck }) => ({ dealer, deck: deck.join(' ') }));
  const written = rounds.map((round) => ({
    ...round,
    deck: round.deck.join(' '),
    plays: round.plays.join(' '),
  }));
  const [, version = 1] = SINCE_VERSION.findLast(([key]) => [match.rules[key]].flat().some(Boolean)) ?? [];
  // An older game would name a rule that it does not know, even one that is not set.
  const rules = { ...match.rules, booms: match.rules.booms ?? undefined };
  return `${JSON.stringify({ format: FORMAT, version, ...match, rules, rounds: written, sameDeals: deals }, null, 2)}\n`;
}
