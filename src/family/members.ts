/* Adding, renaming and removing the household's people, so that a person stays one person and two stay two. */

import { MAX_SEATS } from '../engine/rules.js';
import { withBotNames } from '../match/lineup.js';
import { findNameProblem, isPersonName, looseNameKey } from '../match/names.js';
import type { Thinking } from '../runtime/thinking.js';
import { isInMatchesFolder } from '../storage/folders.js';
import type { HouseholdChange } from '../storage/household.js';
import {
  type Household,
  type Member,
  MOST_MEMBERS,
  type Named,
  tableOf,
} from '../storage/household-format.js';
import { RefusedChange } from '../storage/kept-file.js';
import { type ListedMatch, newestFirst } from '../storage/newest.js';
import { PROGRESS_FILE } from '../storage/progress-format.js';
import { loadFile } from '../storage/stored-file.js';
import { distinctLooks, type Look } from '../words/looks.js';
import { cleanText, quoted, YOU } from '../words/text.js';
import type { Family } from './family.js';
import { People } from './people.js';

export const seatCountOf = (household: Household): number => tableOf(household).seats.length;

export const changeMember =
  (name: string, change: Partial<Member>): HouseholdChange =>
  (household) => {
    const member = new People(household).member(name);
    return { people: household.people.map((each) => (each === member ? { ...each, ...change } : each)) };
  };

/** The order of the people is the order of their turns. */
export const moveMember =
  (name: string, direction: 1 | -1): HouseholdChange =>
  (household) => {
    const { people } = household;
    const from = people.indexOf(new People(household).member(name) as Member);
    const [moved, other] = [people[from], people[from + direction]];
    return moved && other ? { people: people.with(from, other).with(from + direction, moved) } : {};
  };

/** Whether anything was ever played under one of exactly these names, whoever they now mean. */
function* areOnRecord(names: readonly string[]): Thinking<boolean> {
  const isOne = (each: { name: string }): boolean =>
    names.map(looseNameKey).includes(looseNameKey(each.name));
  const hasSeat = ({ path, summary }: ListedMatch): boolean =>
    !('problem' in summary) &&
    summary.isBegun &&
    isInMatchesFolder(path) &&
    summary.seats.some(({ entry }) => entry.kind === 'human' && isOne(entry));
  return loadFile(PROGRESS_FILE).value.people.some(isOne) || (yield* newestFirst()).some(hasSeat);
}

/** `member` is the person who is being renamed, if any. */
function requireFreeName({ people }: Household, name: string, member?: Member): void {
  const isTaken = people.some((other) => other !== member && looseNameKey(other.name) === looseNameKey(name));
  const problem = isTaken
    ? `The name ${quoted(name)} would be used twice. Add an initial.`
    : findNameProblem(name);
  if (problem) throw new RefusedChange(problem);
  if (looseNameKey(name) === looseNameKey(YOU))
    throw new RefusedChange('"You" is for someone who gives no name. Type your own.');
  if (!isPersonName(name))
    throw new RefusedChange(`${quoted(name)} will not do as a person's name. For a bot, choose Add a bot.`);
}

/** A name that someone is about to take. */
export interface WantedName {
  readonly name: string;
  /** Whose record comes with it, if a guest's or a removed person's does. That is asked about first. */
  readonly recordOf?: string;
}

/** Refuses a name that cannot be right for a new person, or for the one who is being `renamed`. */
export function* wantName(family: Family, typed: string, renamed?: string): Thinking<WantedName> {
  family.refresh();
  const { people, household } = family;
  const name = cleanText(typed).replace(/ +/g, ' ');
  const member = renamed === undefined ? undefined : people.member(renamed);
  requireFreeName(household, name, member);
  const holder = people.member(name);
  const names = people.isEarlierName(name) ? [name] : [name, ...people.earlierNames(name)];
  if ((holder && holder === member) || !(yield* areOnRecord(names))) return { name };
  if (holder)
    throw new RefusedChange(
      `${holder.name} has played as ${quoted(name)}. Add an initial, so that their records stay apart.`,
    );
  if (member && (yield* family.tally()).haveSatTogether(member.name, name))
    throw new RefusedChange(
      `${member.name} and ${name} have played at one table, so they are two people. Add an initial.`,
    );
  return { name, recordOf: people.presentName(name) };
}

const withoutName = (names: readonly string[], name: string): string[] | undefined => {
  const others = names.filter((each) => looseNameKey(each) !== looseNameKey(name));
  return others.length > 0 ? others : undefined;
};

/** A bot that has the name gives it up, and so does anyone who once had it, unless their record is to come with it. */
function withNameFreed(household: Household, { name, recordOf }: WantedName): Household {
  const without = <Someone extends Named>(person: Someone): Someone => ({
    ...person,
    formerly: withoutName(person.formerly ?? [], name),
  });
  return {
    ...household,
    people: household.people.map(without),
    removed: recordOf ? household.removed : household.removed.map(without),
    bots: withBotNames(household.bots, [name, ...new People(household).names]),
  };
}

function withMember(household: Household, wanted: WantedName): Household {
  if (household.people.length >= MOST_MEMBERS)
    throw new RefusedChange(`A household has at most ${MOST_MEMBERS} people. Remove someone first.`);
  requireFreeName(household, wanted.name);
  const freed = withNameFreed(household, wanted);
  const look = distinctLooks([...freed.people, undefined])[freed.people.length];
  const member = { name: wanted.name, ...look, headStart: 0, isPlaying: seatCountOf(household) < MAX_SEATS };
  return { ...freed, people: [...freed.people, member] };
}

/** Adds all of them, or none. */
export const addMembers =
  (names: readonly WantedName[]): HouseholdChange =>
  (household) =>
    names.reduce(withMember, household);

export const renameMember =
  (from: string, wanted: WantedName): HouseholdChange =>
  (household) => {
    const { name } = wanted;
    const people = new People(household);
    const member = people.member(from);
    if (!member) return {};
    requireFreeName(household, name, member);
    const freed = withNameFreed({ ...household, removed: othersRemoved(people, from) }, wanted);
    const formerly = withoutName([...people.earlierNames(from), member.name], name);
    return {
      ...freed,
      people: freed.people.with(household.people.indexOf(member), { ...member, name, formerly }),
    };
  };

/** The entries of removed people, without any that have come to mean this person. */
const othersRemoved = (people: People, name: string): Named[] =>
  people.household.removed.filter((person) => people.personKeyOf(person.name) !== people.personKeyOf(name));

/** What was played under an earlier name becomes the record of someone who is not in the household. */
export const letNameGo =
  (name: string, earlier: string): HouseholdChange =>
  (household) => {
    const people = new People(household);
    const formerly = withoutName(people.earlierNames(name), earlier);
    return {
      ...changeMember(name, { formerly })(household),
      removed: [...othersRemoved(people, name), { name: earlier }],
    };
  };

/** Their names are remembered, so that their record stays in one piece, and no guest takes it unasked. */
export const removeMember =
  (name: string): HouseholdChange =>
  (household) => {
    const people = new People(household);
    const member = people.member(name);
    if (!member) return {};
    const formerly = people.earlierNames(name);
    return {
      people: household.people.filter((each) => each !== member),
      removed: [
        ...othersRemoved(people, name),
        { name: member.name, formerly: formerly.length > 0 ? formerly : undefined },
      ],
    };
  };

/** For a name that was only a slip, and so is not remembered. */
export const unlistMember =
  (name: string): HouseholdChange =>
  ({ people }) => ({ people: people.filter((member) => member.name !== name) });

/** For the name that mends such a slip. It keeps the look that its owner already has, unless a member has taken it. */
export const listMember =
  (name: string, wish: Look): HouseholdChange =>
  (household) => {
    const { people } = household;
    if (people.length >= MOST_MEMBERS || new People(household).member(name)) return {};
    const added = withMember(household, { name });
    const look = distinctLooks([...people, wish])[people.length];
    return {
      ...added,
      people: added.people.map((member) => (member.name === name ? { ...member, ...look } : member)),
    };
  };
