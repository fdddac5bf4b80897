import * as v from 'valibot';
import { LEVELS } from '../bots/levels.js';
import { HOUSE } from '../engine/house.js';
import { findRulesProblem, forAnySeatCount, type HouseRules, MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { RulesSchema, StoredNameSchema } from '../match/format.js';
import { type BotEntry, type Entry, looksOf, namesOf } from '../match/lineup.js';
import { exactNameKey, isPersonName } from '../match/names.js';
import { type TableSetup, withRulesFitted } from '../match/record.js';
import { COLOUR_NAMES, distinctLooks, type Look, PERSON_FACES } from '../words/looks.js';
import { quoted } from '../words/text.js';
import { householdFile } from './folders.js';
import { isObject } from './json/keys.js';
import { dottedPath, type LenientReader, listOf } from './json/lenient.js';
import { keyword, trueOrFalse, wholeNumber } from './json/values.js';
import { HEADER_FIELDS, jsonText, type StoredFile } from './stored-file.js';
import { TableSchema } from './table-format.js';

export const HOUSEHOLD_HEADER = { format: 'go-boom-household', version: 2 };

export const MOST_MEMBERS = 14;
export const HAND_PLACES = ['secret', 'open', 'screens'] as const;

const headStartCards = v.pipe(
  wholeNumber,
  v.check(
    (cards) => cards >= 0 && cards <= HOUSE.headStart.most,
    `must be from 0 to ${HOUSE.headStart.most}`,
  ),
);

export const NamedSchema = v.object(
  {
    name: StoredNameSchema,
    /** Earlier names, whose records still count for this person. */
    formerly: v.optional(listOf(StoredNameSchema)),
  },
  'must be an object',
);

const MemberSchema = v.object(
  {
    ...NamedSchema.entries,
    colour: v.optional(keyword(COLOUR_NAMES)),
    face: v.optional(keyword(PERSON_FACES)),
    headStart: v.optional(headStartCards, 0),
    /** Whether this person is ticked in New game. */
    isPlaying: v.optional(trueOrFalse, true),
    /** Left out for someone who follows the setting. */
    tutor: v.optional(trueOrFalse),
  },
  'must be an object',
);

const BotSchema = v.object(
  { name: StoredNameSchema, level: v.optional(keyword(LEVELS), 'medium') },
  'must be an object',
);

const PlayableRulesSchema = v.pipe(
  RulesSchema,
  v.check((rules) => !findRulesProblem(MIN_SEATS, rules), 'must be house rules that can be played'),
);

const HouseholdSchema = v.object({
  ...HEADER_FIELDS,
  people: v.optional(listOf(MemberSchema), []),
  bots: v.optional(listOf(BotSchema), []),
  rules: v.optional(PlayableRulesSchema, { booms: 2 }),
  hands: v.optional(keyword(HAND_PLACES), 'secret'),
  lastTable: v.optional(TableSchema),
  removed: v.optional(listOf(NamedSchema), []),
});

export type Named = v.InferOutput<typeof NamedSchema>;
export type Member = Readonly<Omit<v.InferOutput<typeof MemberSchema>, keyof Look>> & Look;

/** The people who play on this computer, and New game as they left it. */
export interface Household {
  readonly people: readonly Member[];
  /** Those who were removed, whose records stay theirs. */
  readonly removed: readonly Named[];
  readonly bots: readonly BotEntry[];
  readonly rules: HouseRules;
  readonly hands: (typeof HAND_PLACES)[number];
  /** The last at which two or more people played. */
  readonly lastTable?: TableSetup;
}

function parseHousehold(json: object, reader: LenientReader): Household {
  const { people, bots, rules, hands, lastTable, removed } = reader.read(HouseholdSchema, json);
  if (people.length > MOST_MEMBERS) reader.problems.push(`there can be only ${MOST_MEMBERS} people`);
  if (bots.length > MAX_SEATS) reader.problems.push(`there can be only ${MAX_SEATS} bots`);

  const taken = new Set<string>();
  const hasOwnName = ({ name }: { name: string }): boolean => {
    const isTaken = taken.has(exactNameKey(name));
    if (isTaken) reader.problems.push(`${quoted(name)} is there twice`);
    taken.add(exactNameKey(name));
    return !isTaken;
  };
  const members = people.slice(0, MOST_MEMBERS).filter(hasOwnName);
  // An earlier name that another member has taken is that member's from now on.
  for (const member of members)
    member.formerly &&= member.formerly.filter((old) => !taken.has(exactNameKey(old)));
  const spareLooks = distinctLooks(members);
  return {
    people: members.map(({ name, ...member }, index) => ({ name, ...spareLooks[index], ...member })),
    bots: bots
      .slice(0, MAX_SEATS)
      .filter(hasOwnName)
      .map((bot) => ({ ...bot, kind: 'bot' })),
    rules,
    hands,
    lastTable,
    removed,
  };
}

export const HOUSEHOLD_FILE: StoredFile<Household> = {
  path: householdFile,
  newestVersion: HOUSEHOLD_HEADER.version,
  parse: parseHousehold,
  describePath: (path, owner) =>
    isObject(owner) && typeof owner.name === 'string'
      ? `"${path.at(-1)}" of ${quoted(owner.name)}`
      : dottedPath(path, owner),
};

export function makeHouseholdText({ people, bots, rules, hands, lastTable, removed }: Household): string {
  const storedBots = bots.map(({ name, level }) => ({ name, level }));
  return jsonText({ ...HOUSEHOLD_HEADER, people, bots: storedBots, rules, hands, lastTable, removed });
}

/** A household of the players at a table. Everyone keeps the colour and the face that they had there. */
export function householdAt(
  { seats, rules, open }: TableSetup,
  looks: readonly Look[] = looksOf(seats),
): Household {
  const people: Member[] = [];
  const bots: BotEntry[] = [];
  for (const [seat, name] of namesOf(seats).entries()) {
    const entry = seats[seat];
    const headStart = rules.headStart?.[seat] ?? 0;
    const isRepeated = people.some((member) => exactNameKey(member.name) === exactNameKey(name));
    if (entry.kind === 'bot') bots.push({ ...entry, name });
    else if (isPersonName(name) && !isRepeated)
      people.push({ name, ...looks[seat], headStart, tutor: entry.tutor, isPlaying: true });
  }
  const hands = open ? 'open' : 'secret';
  const familyRules = { ...forAnySeatCount(seats.length, rules), headStart: undefined };
  return { people, removed: [], bots, rules: familyRules, hands };
}

/** The table that New game deals: whoever is ticked, and then the bots. */
export function tableOf({ people, bots, rules, hands }: Household): TableSetup {
  const playing = people.filter(({ isPlaying }) => isPlaying);
  const seats = [...playing.map(({ name, tutor }): Entry => ({ name, kind: 'human', tutor })), ...bots];
  const headStart = seats.map((_, seat) => playing[seat]?.headStart ?? 0);
  return withRulesFitted({
    seats,
    rules: { ...rules, headStart },
    open: hands === 'open' || undefined,
    hosted: hands === 'screens' || undefined,
  });
}
