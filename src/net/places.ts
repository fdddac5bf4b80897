import type { HouseRules } from '../engine/rules.js';
import { findRulesProblem, MIN_SEATS } from '../engine/rules.js';
import type { People, Player } from '../family/people.js';
import type { Look } from '../looks.js';
import { unusedLook } from '../looks.js';
import type { Entry } from '../match/lineup.js';
import { freeBotName, looksOf, namesOf } from '../match/lineup.js';
import { isPersonName, MAX_NAME_LENGTH, nameKey, spellingOf } from '../match/names.js';
import { withRulesFitted } from '../match/record.js';
import type { Member } from '../storage/household-format.js';
import type { Destination, UndealtMatch } from '../table/destination.js';
import type { MatchSetup } from '../table/setup.js';
import { cleanText, quoted, YOU } from '../text.js';
import type { Place } from './place.js';
import { pendingClaimAt } from './place.js';
import type { RoomSeat } from './protocol.js';
import { isDealtIn, MOST_IN_ROOM } from './protocol.js';
import { Refused } from './refused.js';

/** The match that the room is at, as far as seating goes by it. */
export interface Sitting {
  /** Whether cards have been dealt that are still to be played. */
  readonly isUnderWay: boolean;
  /** The seats for which a bot is standing in. */
  readonly resting: readonly number[];
  /** Those of the next match, if there can be one. */
  readonly nextRules?: HouseRules;
}

/** Everyone in the room: who has which seat, and who is in the next match. */
export class Places {
  all: Place[] = [];
  /** By key. Whoever leaves and comes back looks as they did. */
  private readonly looksTonight = new Map<string, Look>();

  constructor(
    readonly people: People,
    private readonly sitting: () => Sitting,
  ) {}

  get names(): string[] {
    return namesOf(this.all.map(({ entry }) => entry));
  }

  /** Whether someone new could be in the next match. Whoever may yet ask for it comes first. */
  get hasRoom(): boolean {
    const { isUnderWay } = this.sitting();
    const mayPlay = (place: Place): boolean =>
      this.nextFor(place) !== 'out' ||
      place.word === 'in' ||
      (isUnderWay && place.seat !== undefined && place.word !== 'gone');
    return this.all.length < MOST_IN_ROOM && this.fits(this.all.filter(mayPlay).length + 1);
  }

  /** The people of the household who have no place, while they could have one. */
  get absent(): { name: string; look: Look }[] {
    const isAbsent = ({ name }: Member): boolean => {
      const place = this.named(name);
      return !place || this.statusOf(place) === 'gone';
    };
    const people = this.hasRoom ? this.people.household.people.filter(isAbsent) : [];
    return people.map(({ name, colour, face }) => ({ name, look: { colour, face } }));
  }

  /** Those who would be dealt in now. */
  get lineup(): Place[] {
    return this.all.filter((place) => isDealtIn(this.nextFor(place)));
  }

  /** Why the next match cannot be dealt now, if it cannot. */
  get obstacle(): string | undefined {
    const { lineup } = this;
    const isRematch = this.all.some(({ seat }) => seat !== undefined);
    if (!lineup.some(({ entry }) => entry.kind === 'human'))
      return isRematch ? 'Nobody has asked to play again yet.' : 'Nobody has joined yet.';
    return lineup.length < MIN_SEATS ? 'It takes two. Wait for someone, or add a bot.' : undefined;
  }

  nameOf(place: Place): string {
    return this.names[this.all.indexOf(place)];
  }

  /** The place that has this very name, or else that of the person whom it means. */
  named(name: string): Place | undefined {
    const { names } = this;
    const players = this.people.playersAt(this.all.map(({ entry }) => entry));
    const ways: ((player: Player, index: number) => boolean)[] = [
      (_, index) => spellingOf(names[index]) === spellingOf(name),
      ({ key }) => key === this.people.keyOf(name),
      (player, index) => this.all[index].entry.kind === 'bot' && nameKey(player.name) === nameKey(name),
    ];
    return ways.map((isIt) => this.all[players.findIndex(isIt)]).find(Boolean);
  }

  /** Whether its cards are still to be played. */
  hasHand({ seat }: Place): boolean {
    return seat !== undefined && this.sitting().isUnderWay;
  }

  statusOf(place: Place): RoomSeat['status'] {
    const { entry, guest, word } = place;
    if (entry.kind === 'bot') return 'bot';
    if (pendingClaimAt(place)) return 'claimed';
    if (word === 'gone' && !this.hasHand(place)) return 'gone';
    if (this.isResting(place)) return 'resting';
    if (!guest) return 'free';
    return guest.isHere ? 'joined' : 'away';
  }

  /** What a deal would do with this place now. Only someone who has just played is waited for. */
  nextFor(place: Place): RoomSeat['next'] {
    const plan = this.planFor(place);
    if (plan !== 'awaited') return plan;
    return this.hasRoomToAsk ? plan : 'out';
  }

  /** Takes up the seats of the first match, whether or not it has been dealt. */
  begin(seats: readonly Entry[], isDealt: boolean): void {
    const entries = isDealt ? seats : this.people.seated(seats);
    const looks = this.people.looksAt(entries);
    this.all = entries.map((entry, seat) => ({
      entry,
      look: looks[seat],
      ...(isDealt ? { seat } : { isNamed: true, word: 'in' }),
    }));
  }

  /** Gives the first places what a match's setup has for their seats. */
  equip({ rules, moduleBots }: MatchSetup): void {
    for (const [index, place] of this.all.entries()) {
      const seat = place.isNamed ? index : place.seat;
      if (seat !== undefined)
        Object.assign(place, { headStart: rules?.headStart?.[seat], moduleBot: moduleBots?.get(seat) });
    }
  }

  /** The place of whoever gives this name, which is made if they have none. */
  placeFor(typed: string, isSamePerson: boolean): Place {
    const isKnown = this.names.some((name) => nameKey(name) === nameKey(typed));
    // Whoever types someone's earlier name may be a guest who is really called that.
    if (!isKnown && this.people.isEarlierName(typed)) {
      const present = this.people.presentName(typed);
      throw new Refused(
        409,
        `${quoted(typed)} is an earlier name of ${present}. If you are not ${present}, add an initial.`,
      );
    }
    const known = this.named(typed);
    if (known?.entry.kind === 'human') return known;
    if (known && this.hasHand(known))
      throw new Refused(
        409,
        `A bot is called ${this.nameOf(known)} in this match. Add an initial to your name.`,
      );
    if (!isSamePerson && this.people.wasRemoved(typed) && this.hasRoom)
      throw new Refused(
        409,
        `Someone called ${this.people.presentName(typed)} has played here before. If that was not you, add an initial.`,
        { isInDoubt: true },
      );
    const place = this.addPerson(typed);
    if (known) known.entry = { ...known.entry, name: this.spareBotName() };
    this.dressBots();
    return place;
  }

  /** Puts someone in the next match. */
  ask(place: Place): void {
    if (place.word === 'in') return;
    if (!isDealtIn(this.nextFor(place)) && !this.hasRoomToAsk) throw this.noRoom();
    place.word = 'in';
  }

  addBot(): void {
    if (!this.hasRoom) return;
    this.all.push({
      entry: { name: this.spareBotName(), kind: 'bot', level: 'medium' },
      look: this.spareLook(),
    });
    this.dressBots();
  }

  /** Someone who has just played is remembered, so that the others can be told that they are left out. */
  dismiss(place: Place): void {
    if (place.entry.kind === 'human' && place.seat !== undefined) place.word = 'gone';
    else this.all = this.all.filter((each) => each !== place);
  }

  /** Deals for the lineup, which then comes first in the room, in the order of its seats. */
  deal(match: UndealtMatch): Destination {
    const { lineup } = this;
    const { seats, rules } = withRulesFitted({
      seats: lineup.map(({ entry }) => (entry.kind === 'human' ? { ...entry, resting: undefined } : entry)),
      rules: { ...match.setup.rules, headStart: lineup.map(({ headStart }) => headStart ?? 0) },
    });
    const moduleBots = new Map(
      lineup.flatMap(({ moduleBot }, seat) => (moduleBot ? [[seat, moduleBot]] : [])),
    );
    const looks = looksOf(
      seats,
      lineup.map(({ look }) => look),
    );
    const dealt = match.deal(seats, { ...match.setup, rules, moduleBots, looks });

    // Anyone else who is forgotten here can give their name again.
    const others = this.all.filter(
      (place) =>
        !lineup.includes(place) &&
        place.guest &&
        (place.guest.isHere || place.word === 'in' || place.seat !== undefined),
    );
    for (const place of others) place.seat = undefined;
    for (const [seat, place] of lineup.entries())
      Object.assign(place, { seat, look: looks[seat], word: undefined, isNamed: false });
    this.all = [...lineup, ...others];
    return dealt;
  }

  get hasRoomToAsk(): boolean {
    return this.fits(
      this.all.filter((place) => place.word === 'in' || isDealtIn(this.planFor(place))).length + 1,
    );
  }

  private fits(count: number): boolean {
    const { nextRules } = this.sitting();
    return nextRules !== undefined && !findRulesProblem(Math.max(MIN_SEATS, count), { deal: nextRules.deal });
  }

  private noRoom(): Refused {
    return new Refused(
      409,
      this.sitting().nextRules
        ? 'The table is full.'
        : 'Nobody else can join, since no other match follows this one.',
    );
  }

  private isResting({ seat, word }: Place): boolean {
    return seat !== undefined && word !== 'in' && this.sitting().resting.includes(seat);
  }

  private planFor(place: Place): RoomSeat['next'] {
    const { entry, guest, word, seat, isNamed } = place;
    if (entry.kind === 'bot') return 'in';
    if (word === 'gone') return 'out';
    const hasJustPlayed = seat !== undefined && !this.isResting(place);
    if (!guest) return word === 'in' || hasJustPlayed ? 'keyboard' : 'out';
    if (!guest.isHere && !isNamed) return 'out';
    if (word === 'in') return 'in';
    return hasJustPlayed ? 'awaited' : 'out';
  }

  /** Whoever comes from the household brings their look, their head start and their tutor. */
  private addPerson(typed: string): Place {
    const member = this.people.member(typed);
    const name = member?.name ?? cleanText(typed);
    if ([...name].length > MAX_NAME_LENGTH)
      throw new Refused(422, `That name is too long. Use at most ${MAX_NAME_LENGTH} letters.`);
    if (!member && (!isPersonName(name) || nameKey(name) === nameKey(YOU)))
      throw new Refused(422, 'That will not do as a name. Type your own, such as Ann.');
    if (!this.hasRoom) throw this.noRoom();
    for (const { entry, look } of this.all) this.looksTonight.set(this.people.keyOf(entry.name), look);
    const own = member && { colour: member.colour, face: member.face };
    const look = own ?? this.looksTonight.get(this.people.keyOf(name)) ?? this.spareLook();
    this.looksTonight.set(this.people.keyOf(name), look);
    const place: Place = {
      entry: { name, kind: 'human', tutor: member?.tutor },
      look,
      headStart: member?.headStart,
      word: 'in',
    };
    this.all.push(place);

    return place;
  }

  private spareBotName(): string {
    return freeBotName([...this.names, ...this.people.names]);
  }

  private spareLook(): Look {
    const taken = this.all.filter((place) => place.word !== 'gone').map(({ look }) => look);
    return unusedLook(taken, this.people.household.people);
  }

  /** A person's look is theirs for the evening, so a bot that has their colour changes. */
  private dressBots(): void {
    const here = this.all.filter(({ word }) => word !== 'gone');
    const looks = looksOf(
      here.map(({ entry }) => entry),
      here.map(({ look }) => look),
    );
    for (const [index, place] of here.entries()) if (place.entry.kind === 'bot') place.look = looks[index];
  }
}
