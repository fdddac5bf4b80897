import { findRulesProblem, MIN_SEATS } from '../engine/rules.js';
import type { ExplainingBot } from '../engine/view.js';
import type { People, Player } from '../family/people.js';
import type { Look } from '../looks.js';
import { type Entry, freeBotName, namesOf } from '../match/lineup.js';
import { isPersonName, MAX_NAME_LENGTH, nameKey, spellingOf } from '../match/names.js';
import { withRulesFitted } from '../match/record.js';
import type { Destination, UndealtMatch } from '../table/destination.js';
import { cleanText, quoted, YOU } from '../text.js';
import type { Guest } from './guest.js';
import { Refused } from './refused.js';

/** One seat at a hosted table. It keeps what belongs to its player, since its number changes as others come and go. */
export interface Place {
  readonly entry: Entry;
  readonly headStart?: number;
  readonly moduleBot?: ExplainingBot;
  /** Whether the host named it for the first match. It then waits for its owner, even after it has been freed. */
  readonly isNamed?: boolean;
  guest?: Guest;
  isAtKeyboard?: boolean;
}

/** Who sits where at a hosted table. Seats can be added and dropped only until the cards are dealt. */
export class Places {
  all: Place[];
  private undealt: UndealtMatch | undefined;

  constructor(
    seats: readonly Entry[],
    private readonly people: People,
  ) {
    this.all = seats.map((entry) => ({ entry, isNamed: true }));
  }

  get names(): string[] {
    return namesOf(this.all.map(({ entry }) => entry));
  }

  get looks(): Look[] {
    return this.people.looksAt(this.all.map(({ entry }) => entry));
  }

  get canChange(): boolean {
    return this.undealt !== undefined;
  }

  get hasRoom(): boolean {
    const count = Math.max(MIN_SEATS, this.all.length + 1);
    return this.canChange && !findRulesProblem(count, { deal: this.undealt?.setup.rules?.deal });
  }

  /** The people of the household who have no seat, while they could have one. */
  get absent(): { name: string; look: Look }[] {
    const people = this.people.household.people.filter(({ name }) => this.hasRoom && !this.named(name));
    return people.map(({ name, colour, face }) => ({ name, look: { colour, face } }));
  }

  /** Why the cards cannot be dealt yet, if they cannot. */
  get obstacle(): string | undefined {
    if (!this.all.some(({ entry }) => entry.kind === 'human')) return 'Nobody has joined yet.';
    return this.all.length < MIN_SEATS ? 'It takes two. Wait for someone, or add a bot.' : undefined;
  }

  /** The seat that has this very name, or else that of the person whom it means. */
  named(name: string): Place | undefined {
    const players = this.people.playersAt(this.all.map(({ entry }) => entry));
    const ways: ((player: Player, seat: number) => boolean)[] = [
      (_, seat) => spellingOf(this.names[seat]) === spellingOf(name),
      ({ key }) => key === this.people.keyOf(name),
      (player, seat) => this.all[seat].entry.kind === 'bot' && nameKey(player.name) === nameKey(name),
    ];
    return ways.map((isIt) => this.all[players.findIndex(isIt)]).find(Boolean);
  }

  /** Whoever types someone's earlier name may be a guest who is really called that, and so is not taken for them. */
  refuseEarlierName(typed: string): void {
    const isSeat = this.names.some((name) => nameKey(name) === nameKey(typed));
    if (isSeat || !this.people.isEarlierName(typed)) return;
    const present = this.people.presentName(typed);
    throw new Refused(
      409,
      `${quoted(typed)} is an earlier name of ${present}. If you are not ${present}, add an initial.`,
    );
  }

  /** Takes up a match that is yet to be dealt, and that has the seats which there are now. */
  prepare(match: UndealtMatch, areNamed: boolean): void {
    const { rules, moduleBots } = match.setup;
    this.undealt = match;
    this.all = this.people.seated(match.seats).map((entry, seat) => ({
      entry,
      headStart: rules?.headStart?.[seat],
      moduleBot: moduleBots?.get(seat),
      isNamed: areNamed,
      guest: this.all[seat].guest,
    }));
  }

  /** Whoever comes from the household brings their head start and their tutor. */
  addPerson(typed: string): Place {
    if (!this.canChange)
      throw new Refused(409, `The cards are dealt, and ${quoted(typed)} is not in this match.`);
    if (!this.hasRoom) throw new Refused(409, 'The table is full.');
    const member = this.people.member(typed);
    const name = member?.name ?? cleanText(typed);
    if ([...name].length > MAX_NAME_LENGTH)
      throw new Refused(422, `That name is too long. Use at most ${MAX_NAME_LENGTH} letters.`);
    if (!isPersonName(name) || (!member && nameKey(name) === nameKey(YOU)))
      throw new Refused(422, 'That will not do as a name. Type your own, such as Ann.');
    const place: Place = {
      entry: { name, kind: 'human', tutor: member?.tutor },
      headStart: member?.headStart,
    };
    this.all.push(place);
    return place;
  }

  addBot(): void {
    if (this.hasRoom)
      this.all.push({
        entry: { name: freeBotName([...this.names, ...this.people.names]), kind: 'bot', level: 'medium' },
      });
  }

  drop(place: Place): void {
    if (this.canChange) this.all = this.all.filter((each) => each !== place);
  }

  /** Gives nothing if the cards have been dealt already. */
  deal(): Destination | undefined {
    const { undealt, all } = this;
    if (!undealt) return undefined;
    const headStart = all.map((place) => place.headStart ?? 0);
    const { seats, rules } = withRulesFitted({
      seats: all.map(({ entry }) => entry),
      rules: { ...undealt.setup.rules, headStart },
    });
    const moduleBots = new Map(all.flatMap(({ moduleBot }, seat) => (moduleBot ? [[seat, moduleBot]] : [])));
    const dealt = undealt.deal(seats, { ...undealt.setup, rules, moduleBots });
    this.undealt = undefined;
    return dealt;
  }
}
