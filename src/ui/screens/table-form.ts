import { LEVELS } from '../../bots/levels.js';
import { HOUSE } from '../../engine/house.js';
import { type HouseRules, MAX_SEATS, MIN_SEATS, makeRules } from '../../engine/rules.js';
import { BOT_NAMES, type Entry, MAX_NAME_LENGTH, unusedName, YOU } from '../../match/lineup.js';
import type { TableSetup } from '../../storage/settings.js';
import { cleanText } from '../../text.js';
import { cycle } from '../list.js';
import { LENGTHS, lengthName } from '../wording/scores.js';

const KINDS = ['human', ...LEVELS.slice(1), LEVELS[0]];
const PERSON_NAMES = Array.from({ length: MAX_SEATS }, (_, seat) => `Player ${seat + 1}`);

const counting = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

export const isGivenName = (name: string): boolean => [YOU, ...BOT_NAMES, ...PERSON_NAMES].includes(name);

/** The table being set up for a new game. Whatever is changed, the rules stay playable. */
export class TableForm {
  readonly seats: Entry[];
  rules: HouseRules;

  constructor({ seats, rules }: TableSetup) {
    this.seats = seats.map((seat) => ({ ...seat, name: cleanText(seat.name) }));
    this.rules = rules;
    this.fitDeal();
  }

  get length(): string {
    return lengthName(makeRules(this.seats.length, this.rules));
  }

  changeCount(direction: number): void {
    const { seats } = this;
    const count = cycle(counting(MIN_SEATS, MAX_SEATS), seats.length, direction);
    seats.splice(count);
    while (seats.length < count)
      seats.push({ name: unusedName(BOT_NAMES, seats), kind: 'bot', level: 'medium' });
    this.fitDeal();
  }

  /** A name that nobody typed changes with the seat's kind. */
  changeKind(seat: number, direction: number): void {
    const { seats } = this;
    const entry = seats[seat];
    const kind = cycle(KINDS, entry.kind === 'bot' ? entry.level : 'human', direction);
    const isPerson = kind === 'human';
    const keepsName = !isGivenName(entry.name) || isPerson === (entry.kind === 'human');
    const name = keepsName
      ? entry.name
      : unusedName(isPerson ? [PERSON_NAMES[seat], ...PERSON_NAMES] : BOT_NAMES, seats);
    seats[seat] = isPerson ? { name, kind: 'human' } : { name, kind: 'bot', level: kind };
  }

  rename(seat: number, name: string): void {
    // Cleaning trims, but a space just typed is on its way to being in the middle.
    const tidy = cleanText(name) + (/\S $/.test(name) ? ' ' : '');
    this.seats[seat] = { ...this.seats[seat], name: [...tidy].slice(0, MAX_NAME_LENGTH).join('') };
  }

  changeLength(direction: number): void {
    const { rounds, target } = makeRules(this.seats.length, this.rules);
    const current =
      LENGTHS.find((length) => length.rounds === rounds && length.target === target) ?? LENGTHS[2];
    this.rules = { ...this.rules, ...cycle(LENGTHS, current, direction) };
  }

  changeDeal(direction: number): void {
    const { length } = this.seats;
    const deal = cycle(counting(1, HOUSE.deal.most(length)), makeRules(length, this.rules).deal, direction);
    // The standard deal is left unset, so that it follows the size of the table.
    this.rules = { ...this.rules, deal: deal === makeRules(length).deal ? undefined : deal };
  }

  changeAces(): void {
    this.rules = { ...this.rules, aces: this.rules.aces === 'low' ? 'high' : 'low' };
  }

  changeScoring(): void {
    this.rules = { ...this.rules, scoring: this.rules.scoring === 'collect' ? 'penalty' : 'collect' };
  }

  private fitDeal(): void {
    if ((this.rules.deal ?? 0) > HOUSE.deal.most(this.seats.length))
      this.rules = { ...this.rules, deal: undefined };
  }
}
