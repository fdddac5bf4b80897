/* The rows of New game, of a person's page and of the house rules. */

import { LEVELS, type Level, levelRow } from '../../bots/levels.js';
import { type CountRule, HOUSE, HOUSE_ROWS, type RuleKey, type WordRule } from '../../engine/house.js';
import { dealFor, MAX_SEATS, MIN_SEATS, makeRules, type Rules } from '../../engine/rules.js';
import { COLOUR_NAMES, distinctLooks, FACE_NAMES } from '../../looks.js';
import type { BotEntry } from '../../match/lineup.js';
import { freeBotName, unnamedBots, withBotNames } from '../../match/lineup.js';
import { findNameProblem, isPersonName, nameKey, usedTwice } from '../../match/names.js';
import { type HouseholdChange, RefusedChange, tableOf } from '../../storage/household.js';
import { HAND_PLACES, type Household, type Member, MOST_MEMBERS } from '../../storage/household-format.js';
import { findMember, formerNames, memberNamed, presentName } from '../../storage/people.js';
import { isNameOnRecord } from '../../storage/stats.js';
import { fitted } from '../../table/setup.js';
import { capitalised, cleanText, isBlank, plural, quoted } from '../../text.js';
import { cycle, type Item, range } from '../command.js';
import { nextLength, withLength } from '../duration.js';
import { goal, lengthName } from '../wording/scores.js';

export interface HouseholdForm {
  readonly household: Household;
  /** The change is given the household as it is stored now, which another window may have changed. */
  readonly change: (change: HouseholdChange) => void;
}

const seatCountOf = (household: Household): number => tableOf(household).seats.length;

const rulesOf = (household: Household): Rules =>
  makeRules(Math.max(MIN_SEATS, seatCountOf(household)), fitted(tableOf(household)).rules);

const changeMember =
  (name: string, change: Partial<Member>): HouseholdChange =>
  (household) => {
    const member = findMember(household, name);
    return { people: household.people.map((each) => (each === member ? { ...each, ...change } : each)) };
  };

function requireSeat(household: Household): void {
  if (seatCountOf(household) >= MAX_SEATS)
    throw new RefusedChange(`The table is full at ${MAX_SEATS}. Take someone off first.`);
}

/** `member` is the person who is being renamed, if any. */
function requireUsableName(household: Household, name: string, member?: Member): void {
  if (isBlank(name)) throw new RefusedChange('Type a name.');
  const holder = memberNamed(household, name);
  const problem = holder && holder !== member ? usedTwice(name) : findNameProblem(name);
  if (problem) throw new RefusedChange(problem);
  if (!isPersonName(name))
    throw new RefusedChange(`${quoted(name)} will not do as a person's name. For a bot, choose Add a bot.`);
  const formerHolder = findMember(household, name);
  if (formerHolder && formerHolder !== member && isNameOnRecord(name))
    throw new RefusedChange(
      `${formerHolder.name} has played as ${quoted(name)}. Add an initial, so that their records stay apart.`,
    );
}

/** The bots, with any that has this name renamed, so that a person can take it. */
function botsWithout(name: string, { people, bots }: Household): BotEntry[] {
  const spare = freeBotName([...people, ...bots].map((each) => each.name));
  return bots.map((bot) => (nameKey(bot.name) === nameKey(name) ? { ...bot, name: spare } : bot));
}

export const addMember = ({ change }: HouseholdForm, typed: string): void =>
  change((household) => {
    const { people } = household;
    const name = cleanText(typed);
    if (people.length >= MOST_MEMBERS)
      throw new RefusedChange(`A household has at most ${MOST_MEMBERS} people. Remove someone first.`);
    requireUsableName(household, name);
    const look = distinctLooks([...people, undefined])[people.length];
    const member = { name, ...look, headStart: 0, isPlaying: seatCountOf(household) < MAX_SEATS };
    return { people: [...people, member], bots: botsWithout(name, household) };
  });

export const renameMember = ({ change }: HouseholdForm, shown: Member, name: string): void =>
  change((household) => {
    const member = findMember(household, shown.name);
    if (!member) return {};
    requireUsableName(household, name, member);
    const formerly = [...(member.formerly ?? []), member.name].filter(
      (old) => nameKey(old) !== nameKey(name),
    );
    const renaming = changeMember(member.name, {
      name,
      formerly: formerly.length > 0 ? formerly : undefined,
    });
    return { ...renaming(household), bots: botsWithout(name, household) };
  });

/** Their names are remembered, so that their record stays in one piece. */
export const removeMember = ({ change }: HouseholdForm, shown: Member): void =>
  change((household) => {
    const name = presentName(household, shown.name);
    const people = household.people.filter((member) => member.name !== name);
    const formerly = formerNames(household, name);
    if (formerly.length === 0) return { people };
    const others = household.removed.filter((person) => presentName(household, person.name) !== name);
    return { people, removed: [...others, { name, formerly }] };
  });

/** Enter ticks a person, and the arrows give them a head start. */
export function memberItem(
  { household, change }: HouseholdForm,
  { name, headStart, isPlaying }: Member,
): Item {
  const rules = rulesOf(household);
  const cards = plural(dealFor({ ...rules, headStart: [headStart] }, 0), 'card');
  return {
    label: name,
    value: headStart === 0 ? 'No head start' : `Head start ${headStart} (${cards})`,
    about: HOUSE.headStart.about,
    change: (by) => change(changeMember(name, { headStart: cycle(range(0, rules.deal - 1), headStart, by) })),
    run: () =>
      change((stored) => {
        if (!isPlaying) requireSeat(stored);
        return changeMember(name, { isPlaying: !isPlaying })(stored);
      }),
  };
}

/** `tutor` is the setting, which a person follows unless told otherwise. */
export function memberItems(form: HouseholdForm, member: Member, tutor: boolean): Item[] {
  const set = (change: Partial<Member>): void => form.change(changeMember(member.name, change));
  const hasTutor = member.tutor ?? tutor;
  return [
    {
      label: 'Colour',
      value: capitalised(member.colour),
      change: (by) => set({ colour: cycle(COLOUR_NAMES, member.colour, by) }),
    },
    {
      label: 'Face',
      value: capitalised(member.face),
      change: (by) => set({ face: cycle(FACE_NAMES, member.face, by) }),
    },
    {
      label: 'Tutor',
      value: hasTutor ? 'On' : 'Off',
      about: 'Offers a second thought before a costly card.',
      change: () => set({ tutor: hasTutor === tutor ? !hasTutor : undefined }),
    },
  ];
}

/** Enter takes a bot off the table, and the arrows change its level. */
export const botItem = ({ change }: HouseholdForm, { name, level }: BotEntry): Item => ({
  label: name,
  value: `${capitalised(level)} bot`,
  about: levelRow(level as Level).about,
  run: () => change(({ bots }) => ({ bots: bots.filter((bot) => bot.name !== name) })),
  change: (by) =>
    change(({ bots }) => ({
      bots: bots.map((bot) =>
        bot.name === name ? { ...bot, level: cycle<string>(LEVELS, level, by) } : bot,
      ),
    })),
});

export const addBot = ({ change }: HouseholdForm): void =>
  change((household) => {
    const { people, bots } = household;
    requireSeat(household);
    return {
      bots: withBotNames(
        [...bots, ...unnamedBots(1)],
        people.map(({ name }) => name),
      ),
    };
  });

export function lengthItem({ household, change }: HouseholdForm, minutes: number | undefined): Item {
  const rules = rulesOf(household);
  return {
    label: 'How long',
    value: lengthName(rules) + (minutes ? `, ${minutes} min` : ''),
    about: `${rules.booms ? 'Go out first in a round to win a star.' : goal(rules)} The minutes are a guess for this table.`,
    change: (by) => change((now) => ({ rules: withLength(now.rules, nextLength(rules, by)) })),
  };
}

const HANDS: Record<Household['hands'], [value: string, about: string]> = {
  secret: ['Pass the keyboard', 'A hand is shown only to its owner. It can also be face up, or on a phone.'],
  open: ['Face up', 'No handovers, for teaching a small child.'],
  screens: ['Phones', 'Each person scans a code, and holds their cards on a phone or a tablet.'],
};

export const handsItem = ({ household: { hands }, change }: HouseholdForm): Item => ({
  label: 'Hands',
  value: HANDS[hands][0],
  about: HANDS[hands][1],
  change: (by) => change(() => ({ hands: cycle(HAND_PLACES, hands, by) })),
});

function ruleItem({ household, change }: HouseholdForm, key: RuleKey, rule: CountRule | WordRule): Item {
  const seatCount = Math.max(MIN_SEATS, seatCountOf(household));
  const value = rulesOf(household)[key];
  const standard = makeRules(seatCount)[key];
  const values: unknown[] = rule.kind === 'word' ? Object.keys(rule.words) : range(1, rule.most(seatCount));
  return {
    label: rule.label ?? key,
    value: capitalised(String(value)) + (value === standard ? ' (standard)' : ''),
    about: rule.kind === 'word' ? rule.words[String(value)] : rule.about,
    change(direction) {
      const next = cycle(values, value, direction);
      // A standard value is left unset, so that it follows the size of the table.
      change(({ rules }) => ({ rules: { ...rules, [key]: next === standard ? undefined : next } }));
    },
  };
}

export const houseRuleItems = (form: HouseholdForm): Item[] =>
  HOUSE_ROWS.flatMap(([key, rule]) =>
    rule.kind !== 'seats' && rule.label ? [ruleItem(form, key, rule)] : [],
  );
