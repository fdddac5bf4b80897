import * as v from 'valibot';
import { LEVELS } from '../bots/levels.js';
import { HOUSE } from '../engine/house.js';
import { findRulesProblem, type HouseRules, MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { COLOUR_NAMES, distinctLooks, FACE_NAMES, type Look } from '../looks.js';
import { RulesSchema, StoredNameSchema } from '../match/format.js';
import type { BotEntry } from '../match/lineup.js';
import { nameKey } from '../match/names.js';
import { quoted } from '../text.js';
import { householdFile, removedPeopleFile } from './folders.js';
import { isObject } from './json/keys.js';
import { dottedPlace, type LenientReader, listOf } from './json/lenient.js';
import { keyword, trueOrFalse, wholeNumber } from './json/values.js';
import { HEADER_FIELDS, jsonText, type StoredFile } from './stored-file.js';

const HEADER = { format: 'go-boom-household', version: 1 };
const REMOVED_HEADER = { format: 'go-boom-removed-people', version: 1 };

export const MOST_MEMBERS = 14;
export const HAND_PLACES = ['secret', 'open', 'screens'] as const;

const headStartCards = v.pipe(
  wholeNumber,
  v.check(
    (cards) => cards >= 0 && cards <= HOUSE.headStart.most,
    `must be from 0 to ${HOUSE.headStart.most}`,
  ),
);

const NamedSchema = v.object(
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
    face: v.optional(keyword(FACE_NAMES)),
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
});

const RemovedSchema = v.object({ ...HEADER_FIELDS, people: v.optional(listOf(NamedSchema), []) });

export type Named = v.InferOutput<typeof NamedSchema>;
export type Member = Readonly<v.InferOutput<typeof MemberSchema>> & Look;

/** The people who play on this computer, and how their last game was set up. */
export interface Household {
  readonly people: readonly Member[];
  /** Those who were renamed and then removed. An older game would drop them from household.json, so they have their own file. */
  readonly removed: readonly Named[];
  readonly bots: readonly BotEntry[];
  readonly rules: HouseRules;
  readonly hands: (typeof HAND_PLACES)[number];
}

function parseHousehold(json: object, reader: LenientReader): Household {
  const { people, bots, rules, hands } = reader.read(HouseholdSchema, json);
  if (people.length > MOST_MEMBERS) reader.problems.push(`there can be only ${MOST_MEMBERS} people`);
  if (bots.length > MAX_SEATS) reader.problems.push(`there can be only ${MAX_SEATS} bots`);

  const taken = new Set<string>();
  const hasOwnName = ({ name }: { name: string }): boolean => {
    const isTaken = taken.has(nameKey(name));
    if (isTaken) reader.problems.push(`${quoted(name)} is there twice`);
    taken.add(nameKey(name));
    return !isTaken;
  };
  const members = people.slice(0, MOST_MEMBERS).filter(hasOwnName);
  // An earlier name that another member has taken is that member's from now on.
  for (const member of members) member.formerly &&= member.formerly.filter((old) => !taken.has(nameKey(old)));
  const spareLooks = distinctLooks(members);
  return {
    people: members.map(({ name, ...member }, place) => ({ name, ...spareLooks[place], ...member })),
    bots: bots
      .slice(0, MAX_SEATS)
      .filter(hasOwnName)
      .map((bot) => ({ ...bot, kind: 'bot' })),
    removed: [],
    rules,
    hands,
  };
}

export const HOUSEHOLD_FILE: StoredFile<Household> = {
  path: householdFile,
  newestVersion: HEADER.version,
  parse: parseHousehold,
  describePlace: (path, owner) =>
    isObject(owner) && typeof owner.name === 'string'
      ? `"${path.at(-1)}" of ${quoted(owner.name)}`
      : dottedPlace(path, owner),
};

export const makeHouseholdText = ({ people, bots, rules, hands }: Household): string =>
  jsonText({ ...HEADER, people, bots: bots.map(({ name, level }) => ({ name, level })), rules, hands });

export const REMOVED_FILE: StoredFile<Named[]> = {
  path: removedPeopleFile,
  newestVersion: REMOVED_HEADER.version,
  parse: (json, reader) => reader.read(RemovedSchema, json).people,
};

export const makeRemovedText = ({ removed }: Household): string =>
  jsonText({ ...REMOVED_HEADER, people: removed });
