/* Adding, renaming and removing the household's people, so that a person stays one person and two stay two. */

import { MAX_SEATS } from '../engine/rules.js';
import { distinctLooks } from '../looks.js';
import { withBotNames } from '../match/lineup.js';
import { findNameProblem, isPersonName, nameKey, usedTwice } from '../match/names.js';
import type { HouseholdChange } from '../storage/household.js';
import { RefusedChange } from '../storage/household.js';
import type { Household, Member, Named } from '../storage/household-format.js';
import { MOST_MEMBERS, tableOf } from '../storage/household-format.js';
import type { ListedMatch } from '../storage/newest.js';
import { newestFirst } from '../storage/newest.js';
import { PROGRESS_FILE } from '../storage/progress-format.js';
import { loadFile } from '../storage/stored-file.js';
import { cleanText, quoted } from '../text.js';
import type { Thinking } from '../thinking.js';
import type { Family } from './family.js';
import { People } from './people.js';

export const seatCountOf = (household: Household): number => tableOf(household).seats.length;

export const changeMember =
  (name: string, change: Partial<Member>): HouseholdChange =>
  (household) => {
    const member = new People(household).member(name);
    return { people: household.people.map((each) => (each === member ? { ...each, ...change } : each)) };
  };

/** Whether anything was ever played under exactly this name, whoever it now means. */
function* isNameOnRecord(name: string): Thinking<boolean> {
  const isIt = (each: { name: string }): boolean => nameKey(each.name) === nameKey(name);
  const hasSeat = ({ summary }: ListedMatch): boolean =>
    !('problem' in summary) &&
    summary.isBegun &&
    summary.seats.some(({ entry }) => entry.kind === 'human' && isIt(entry));
  return loadFile(PROGRESS_FILE).value.people.some(isIt) || (yield* newestFirst()).some(hasSeat);
}

/** `member` is the person who is being renamed, if any. */
function requireFreeName({ people }: Household, name: string, member?: Member): void {
  const isTaken = people.some((other) => other !== member && nameKey(other.name) === nameKey(name));
  const problem = isTaken ? usedTwice(name) : findNameProblem(name);
  if (problem) throw new RefusedChange(problem);
  if (!isPersonName(name))
    throw new RefusedChange(`${quoted(name)} will not do as a person's name. For a bot, choose Add a bot.`);
}

/** Refuses a name that is taken, or that holds the record of another of the household. */
function* requireUsableName(family: Family, name: string, renamed?: string): Thinking<void> {
  family.refresh();
  const member = renamed === undefined ? undefined : family.people.member(renamed);
  requireFreeName(family.household, name, member);
  const holder = family.people.member(name);
  if (holder && holder !== member && (yield* isNameOnRecord(name)))
    throw new RefusedChange(
      `${holder.name} has played as ${quoted(name)}. Add an initial, so that their records stay apart.`,
    );
}

const withoutName = (names: readonly string[], name: string): string[] | undefined => {
  const others = names.filter((each) => nameKey(each) !== nameKey(name));
  return others.length > 0 ? others : undefined;
};

/** The name is no longer anyone's earlier one, and a bot that has it gives it up. */
function withNameFreed(household: Household, name: string): Household {
  const people = household.people.map((member) => ({
    ...member,
    formerly: withoutName(member.formerly ?? [], name),
  }));
  return { ...household, people, bots: withBotNames(household.bots, [name, ...new People(household).names]) };
}

function withMember(household: Household, name: string): Household {
  if (household.people.length >= MOST_MEMBERS)
    throw new RefusedChange(`A household has at most ${MOST_MEMBERS} people. Remove someone first.`);
  requireFreeName(household, name);
  const freed = withNameFreed(household, name);
  const look = distinctLooks([...freed.people, undefined])[freed.people.length];
  const member = { name, ...look, headStart: 0, isPlaying: seatCountOf(household) < MAX_SEATS };
  return { ...freed, people: [...freed.people, member] };
}

/** Adds all of them, or none. */
export function* addMembers(family: Family, typed: readonly string[]): Thinking<void> {
  const names = typed.map((name) => cleanText(name).replace(/ +/g, ' '));
  for (const name of names) yield* requireUsableName(family, name);
  family.change((stored) => names.reduce(withMember, stored));
}

/** Refuses a rename that cannot be right. It gives true if the new name has a record, which would join the member's own. */
export function* checkRename(family: Family, from: string, to: string): Thinking<boolean> {
  yield* requireUsableName(family, to, from);
  const { people } = family;
  // A name that any member has held is either this one's own, or has no record.
  if (people.member(to)) return false;
  const tally = yield* family.tally();
  if (tally.haveSatTogether(people.keyOf(from), people.keyOf(to)))
    throw new RefusedChange(
      `${from} and ${to} have played at one table, so they are two people. Add an initial.`,
    );
  const hasProgress = family.progress
    .load()
    .people.some(({ name }) => people.keyOf(name) === people.keyOf(to));
  return hasProgress || tally.hasPlayed(people.keyOf(to));
}

export const renameMember =
  (from: string, name: string): HouseholdChange =>
  (stored) => {
    const member = new People(stored).member(from);
    if (!member) return {};
    requireFreeName(stored, name, member);
    const { people, bots } = withNameFreed(stored, name);
    const formerly = withoutName([...(member.formerly ?? []), member.name], name);
    return { people: people.with(stored.people.indexOf(member), { ...member, name, formerly }), bots };
  };

/** The entries of removed people, without any that have come to mean this person. */
const othersRemoved = (people: People, name: string): Named[] =>
  people.household.removed.filter((person) => people.keyOf(person.name) !== people.keyOf(name));

/** What was played under an earlier name becomes a guest's record again. */
export const letNameGo =
  (name: string, earlier: string): HouseholdChange =>
  (household) => {
    const people = new People(household);
    const formerly = withoutName(people.earlierNames(name), earlier);
    return { ...changeMember(name, { formerly })(household), removed: othersRemoved(people, name) };
  };

/** Their names are remembered, so that their record stays in one piece. */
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
        ...(formerly.length > 0 ? [{ name: member.name, formerly }] : []),
      ],
    };
  };
