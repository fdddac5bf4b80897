import { forAnySeatCount } from '../engine/rules.js';
import { isModule, peopleAmong } from '../match/lineup.js';
import { exactNameKey } from '../match/names.js';
import { newRecord, type TableSetup } from '../match/record.js';
import type { Recorded } from '../match/replay.js';
import type { Thinking } from '../runtime/thinking.js';
import { moveTokens } from '../storage/family-link.js';
import { isInMatchesFolder } from '../storage/folders.js';
import { type HouseholdChange, StoredHousehold } from '../storage/household.js';
import { type Household, householdAt, makeHouseholdText } from '../storage/household-format.js';
import { type ListedMatch, newestFirst } from '../storage/newest.js';
import { lookalikesAt } from '../storage/upgrades.js';
import type { Look } from '../words/looks.js';
import { Dailies } from './dailies.js';
import { People } from './people.js';
import { Progress } from './progress.js';
import { Tally } from './tally.js';

function withLastTable(
  { seats, rules, open, hosted }: TableSetup,
  looks: readonly Look[],
  household: Household,
): Household {
  if (peopleAmong(seats).length < 2 || seats.some(isModule)) return household;
  const lastTable = {
    seats: newRecord(seats, rules).seats,
    rules: forAnySeatCount(seats.length, rules),
    open,
    hosted,
  };
  // The first people to play together become the household.
  const isFirst = household.people.length === 0 && !household.lastTable;
  return { ...(isFirst ? householdAt(lastTable, looks) : household), lastTable, removed: household.removed };
}

/** A family that has played on phones is offered them next time. */
function afterPlayAt(table: TableSetup, looks: readonly Look[], before: Household): Household {
  const household = withLastTable(table, looks, before);
  const isOnPhones = table.hosted && !table.open && household.people.length > 0;
  return isOnPhones && household.hands === 'secret' ? { ...household, hands: 'screens' } : household;
}

/**
 * What the person who went by a name is called after a change to the household. There is nothing for someone who
 * has been removed, or for a guest whose name a member has just taken in a rename.
 */
function nameAfter(before: People, after: People, name: string): string | undefined {
  const was = before.member(name);
  const now = after.member(was?.name ?? name);
  if (was) return now?.name;
  return now?.formerly?.length ? undefined : name;
}

/** The last table follows its people, since a name that they have given up may later go to someone else. Whoever is removed leaves it. */
function withTableFollowing(before: People, household: Household): Household {
  const { lastTable } = household;
  if (!lastTable) return household;
  const after = new People(household);
  const seats = lastTable.seats.map((seat) =>
    seat.kind === 'human' ? { ...seat, name: nameAfter(before, after, seat.name) ?? seat.name } : seat,
  );
  const isEachOnce = new Set(seats.map(({ name }) => exactNameKey(name))).size === seats.length;
  const isStillHere = (_: unknown, seat: number): boolean =>
    seats[seat].kind === 'bot' ||
    !before.member(seats[seat].name) ||
    after.member(seats[seat].name) !== undefined;
  const table = {
    ...lastTable,
    seats: (isEachOnce ? seats : lastTable.seats).filter(isStillHere),
    rules: { ...lastTable.rules, headStart: lastTable.rules.headStart?.filter(isStillHere) },
  };
  return { ...household, lastTable: peopleAmong(table.seats).length > 1 ? table : undefined };
}

/** The people who play on this computer: who they are, their last table, their progress and their tally. */
export class Family {
  readonly progress = new Progress(() => this.people);
  readonly dailies = new Dailies(() => this.people, this.progress);
  private readonly stored = new StoredHousehold();
  private known: People | undefined;

  get household(): Household {
    return this.stored.household;
  }

  get notice(): string | undefined {
    return this.stored.notice;
  }

  get people(): People {
    if (this.known?.household !== this.household) this.known = new People(this.household);
    return this.known;
  }

  /** Catches up with any other window. Changes that could not be written last for the run. */
  refresh(): void {
    this.stored.file.refresh();
  }

  /** The change is given the household as it is stored now, which another window may have changed. */
  change(change: HouseholdChange): void {
    let before = this.people;
    this.stored.change((household) => {
      before = new People(household);
      return withTableFollowing(before, { ...household, ...change(household) });
    });
    if (!this.stored.file.isUnsaved) moveTokens((name) => nameAfter(before, this.people, name));
  }

  /** For when a person plays a card. It writes only what is new. */
  noteTable(table: TableSetup, looks: readonly Look[]): void {
    const { file } = this.stored;
    const household = afterPlayAt(table, looks, this.household);
    if (makeHouseholdText(household) === makeHouseholdText(this.household)) return;
    // A damaged file is not rewritten for this.
    if (file.reading.damage !== undefined && !file.isUnsaved) file.changeForNow(household);
    else this.change((stored) => afterPlayAt(table, looks, stored));
  }

  /** A match from a file, with everyone under their present name. */
  withPresentNames<Match extends Recorded>(match: Match): Match {
    return { ...match, record: { ...match.record, seats: this.people.withPresentNames(match.record.seats) } };
  }

  /** `without` is a file to leave out. */
  *tally(without?: string): Thinking<Tally> {
    return yield* this.tallyOf((yield* newestFirst()).filter(({ path }) => path !== without));
  }

  /** Of a list that has the newest first. Only the matches in the game's own folder count. */
  *tallyOf(matches: readonly ListedMatch[]): Thinking<Tally> {
    const tables = matches.map(({ summary }) =>
      'problem' in summary ? [] : summary.seats.map(({ entry }) => entry),
    );
    const tally = new Tally(new People(this.household, lookalikesAt(tables)));
    for (const match of matches.toReversed()) {
      if (isInMatchesFolder(match.path)) tally.add(match);
      yield;
    }
    return tally;
  }
}
