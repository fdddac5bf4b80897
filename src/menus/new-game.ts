import { type Level, levelRow } from '../bots/levels.js';
import { HOUSE } from '../engine/house.js';
import { dealFor, MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import {
  addMembers,
  changeMember,
  moveMember,
  seatCountOf,
  type WantedName,
  wantName,
} from '../family/members.js';
import { People } from '../family/people.js';
import { type BotEntry, namesOf, peopleAmong, unnamedBots, withBotNames } from '../match/lineup.js';
import { InputError } from '../runtime/errors.js';
import { think } from '../runtime/thinking.js';
import { HAND_PLACES, type Household, type Member } from '../storage/household-format.js';
import { RefusedChange } from '../storage/kept-file.js';
import type { Destination } from '../table/destination.js';
import { range } from '../viewer/command.js';
import { goal, lengthName } from '../viewer/wording/scores.js';
import type { Look } from '../words/looks.js';
import { listed, plural } from '../words/text.js';
import { dealTable } from './deal.js';
import { houseRulesMenu } from './house-rules.js';
import { HouseholdForm } from './household-form.js';
import { LENGTHS, type Length, lengthChoice, minutesFor, withLength } from './lengths.js';
import { choiceOf, levelChoice, type Menu, type MenuFront, type MenuPage, type Row } from './menu.js';
import { personMenu } from './person.js';
import type { Services } from './services.js';

const HANDS: Record<Household['hands'], { name: string; about: string }> = {
  secret: {
    name: 'Pass the keyboard',
    about: 'A hand is shown only to its owner. It can also be face up, or on a phone.',
  },
  open: { name: 'Face up', about: 'No handovers, for teaching a small child.' },
  screens: {
    name: 'Phones',
    about: 'Each person scans a code, and holds their cards on a phone or a tablet.',
  },
};

function requireSeat(household: Household): void {
  if (seatCountOf(household) >= MAX_SEATS)
    throw new RefusedChange(`The table is full at ${MAX_SEATS}. Take someone off first.`);
}

export class NewGameMenu implements Menu {
  private readonly form: HouseholdForm;
  /** How long each of `LENGTHS` takes, and a description of the table that was timed. */
  private estimate: { readonly table: string; readonly minutes: readonly number[] } | undefined;

  constructor(private readonly services: Services) {
    this.form = new HouseholdForm(services);
  }

  enter(): void {
    this.services.family.refresh();
  }

  async load(): Promise<void> {
    const { table, household } = this.form;
    const { speed } = this.services.preferences.settings;
    // Names and the length make no difference to the estimates.
    const timed = JSON.stringify([
      peopleAmong(table.seats),
      table.seats.length,
      withLength(table.rules, {}),
      speed,
      household.hands,
    ]);
    if (timed === this.estimate?.table) return;
    const minutes =
      table.seats.length < MIN_SEATS ? [] : await minutesFor(table, speed, household.hands === 'secret');
    this.estimate = { table: timed, minutes };
  }

  page(front: MenuFront): MenuPage {
    const { family } = this.services;
    const { household, table } = this.form;
    const looks = family.people.looksAt(table.seats);
    const lookOf = (name: string): Look | undefined =>
      looks[table.seats.findIndex((seat) => seat.name === name)];
    const players = [
      ...household.people.map((member, index) =>
        this.memberRow(member, index, lookOf(member.name) ?? member, front),
      ),
      ...household.bots.map((bot) => this.botRow(bot, lookOf(bot.name) as Look)),
    ];
    return {
      title: 'New game',
      aside: `${table.seats.length} at the table`,
      heading: 'Who is playing?',
      picture: { of: 'table', names: namesOf(table.seats), looks },
      notice: family.notice,
      groups: [[...players, ...this.addingRows(front)], this.matchRows(front)],
      start: household.people.length > 0 ? 'deal' : 'person',
    };
  }

  private memberRow(
    { name, formerly, headStart, isPlaying }: Member,
    index: number,
    look: Look,
    { open }: MenuFront,
  ): Row {
    const { form } = this;
    const { rules } = form;
    const nameOf = (cards: number): string =>
      cards === 0
        ? 'No head start'
        : `Head start ${cards} (${plural(dealFor({ ...rules, headStart: [cards] }, 0), 'card')})`;
    const pick = (cards: number): void => form.change(changeMember(name, { headStart: cards }));
    return {
      // It lasts through a move and a rename.
      id: `person ${formerly?.[0] ?? name}`,
      label: name,
      player: { look, isPlaying },
      about: `${HOUSE.headStart.about} Turns go down this list.`,
      choice: { ...choiceOf(range(0, rules.deal - 1), headStart, nameOf, pick), value: nameOf(headStart) },
      verb: isPlaying ? 'untick' : 'tick',
      run: () =>
        form.change((stored) => {
          if (!isPlaying) requireSeat(stored);
          return changeMember(name, { isPlaying: !isPlaying })(stored);
        }),
      actions: [
        { key: 'e', verb: 'edit', run: () => open(personMenu(form, name)) },
        index > 0 && { key: 'u', verb: 'move up', run: () => form.change(moveMember(name, -1)) },
        index < form.household.people.length - 1 && {
          key: 'd',
          verb: 'move down',
          run: () => form.change(moveMember(name, 1)),
        },
      ].filter((action) => action !== false),
    };
  }

  private botRow({ name, level }: BotEntry, look: Look): Row {
    const { form } = this;
    return {
      label: name,
      player: { look, isPlaying: true },
      about: levelRow(level as Level).about,
      choice: levelChoice(level, (picked) =>
        form.change(({ bots }) => ({
          bots: bots.map((bot) => (bot.name === name ? { ...bot, level: picked } : bot)),
        })),
      ),
      verb: 'take off',
      run: () => form.change(({ bots }) => ({ bots: bots.filter((bot) => bot.name !== name) })),
    };
  }

  private addingRows({ ask }: MenuFront): Row[] {
    const { form } = this;
    const addPeople = async (typed: string): Promise<unknown> => {
      const names: WantedName[] = [];
      for (const name of typed.split(/[,，、]/).filter((each) => each.trim() !== ''))
        names.push(await think(wantName(this.services.family, name)));
      const run = (): void => form.change(addMembers(names));
      const known = names.flatMap(({ name, recordOf }) =>
        recordOf ? [recordOf === name ? name : `${name} (later ${recordOf})`] : [],
      );
      if (known.length === 0) return run();
      const text = `Someone has already played as ${listed(known)}. Is that who you are adding? If not, add an initial.`;
      return ask({ text, verb: 'add them with that record', run });
    };
    const addBot = (): void =>
      form.change((stored) => {
        requireSeat(stored);
        return { bots: withBotNames([...stored.bots, ...unnamedBots(1)], new People(stored).names) };
      });
    const isFull = form.table.seats.length >= MAX_SEATS;
    return [
      {
        id: 'person',
        label: 'Add a person',
        about: `Type a name, and press Enter. ${isFull ? 'The table is full, so they will not be ticked.' : 'The game remembers everyone.'}`,
        field: { text: '', takesSeveral: true, submit: addPeople },
      },
      {
        id: 'bot',
        label: 'Add a bot',
        about: 'Up to seven can play, people and bots together.',
        run: addBot,
      },
    ];
  }

  private matchRows({ go, open }: MenuFront): Row[] {
    const { form } = this;
    const {
      rules,
      household: { hands },
    } = form;
    const nameOf = (length: Length): string => {
      const minutes = this.estimate?.minutes[LENGTHS.indexOf(length)];
      return lengthName(length) + (minutes ? `, ${minutes} min` : '');
    };
    const setLength = (length: Length): void =>
      form.change((stored) => ({ rules: withLength(stored.rules, length) }));
    return [
      {
        label: 'How long',
        about: `${rules.booms ? 'Go out first in a round to win a star.' : goal(rules)} The minutes are a guess for this table.`,
        choice: lengthChoice(rules, LENGTHS, setLength, nameOf),
      },
      {
        label: 'Hands',
        about: HANDS[hands].about,
        choice: choiceOf(
          HAND_PLACES,
          hands,
          (each) => HANDS[each].name,
          (picked) => form.change(() => ({ hands: picked })),
        ),
      },
      {
        label: 'House rules',
        about: 'The deal, the aces and the scoring.',
        run: () => open(houseRulesMenu(form)),
      },
      {
        id: 'deal',
        label: hands === 'screens' ? 'Invite the players' : 'Deal the cards',
        verb: 'deal',
        run: () => go(this.deal()),
      },
    ];
  }

  private deal(): Destination {
    const { table } = this.form;
    // On phones, more people can join at the invitation.
    if (!table.hosted && peopleAmong(table.seats).length === 0)
      throw new InputError('Nobody is playing yet. Tick a person, or add one.');
    if (!table.hosted && table.seats.length < MIN_SEATS)
      throw new InputError('It takes two. Add a person or a bot.');
    // This stores any flags, if nothing else has.
    this.form.change(() => ({}));
    return dealTable(this.services, table);
  }
}
