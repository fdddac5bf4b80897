/* The one count of who has won what. The stats, the menu, the result and the phones all read it. */

import { type BadFile, originOf } from '../storage/matches.js';
import type { ListedMatch } from '../storage/newest.js';
import type { Summary } from '../storage/summaries.js';
import { localDay } from '../words/days.js';
import { YOU } from '../words/text.js';
import type { People, Player } from './people.js';
import { isWin, NO_RECORD, type PlayerRecord, withMatch } from './player-record.js';

/** An evening runs on until four in the morning. */
const NIGHT_MS = 4 * 3_600_000;

const eveningOf = (time: number): string => localDay(new Date(time - NIGHT_MS));

export class Tally {
  matches = 0;
  unfinished = 0;
  /** Whoever last won a match under a name of their own, guests included. The daily deal is played alone, and crowns nobody. */
  champions: readonly Player[] = [];
  skipped: readonly BadFile[] = [];
  /** About keys that have no effect in the matches that were counted. */
  notices: readonly string[] = [];
  private records = new Map<string, PlayerRecord>();
  /** Only the first finished try at a daily deal counts, and only the first ending of a match that two windows played. */
  private counted = new Set<string>();
  /** The keys of those who sat at each table. */
  private readonly tables: string[][] = [];
  private readonly tonight = eveningOf(Date.now());

  constructor(readonly people: People) {}

  /** Of everyone who has sat at a table, bots too. */
  get all(): PlayerRecord[] {
    return [...this.records.values()];
  }

  recordOf(player: Player): PlayerRecord {
    return this.records.get(player.key) ?? { ...NO_RECORD, ...player };
  }

  isChampion({ key }: Player): boolean {
    return this.champions.some((champion) => champion.key === key);
  }

  haveSatTogether(...names: string[]): boolean {
    const keys = names.map((name) => this.people.personKeyOf(name));
    return this.tables.some((table) => keys.every((key) => table.includes(key)));
  }

  /** Matches must be added in the order of play. */
  add({ path, summary, time }: Pick<ListedMatch, 'path' | 'summary' | 'time'>): void {
    if ('problem' in summary) this.skipped = [...this.skipped, summary];
    else if (summary.isBegun) this.count(summary, originOf(path, summary), eveningOf(time) === this.tonight);
  }

  /** The records and the champions as they would be with a match that is being played now. */
  with(summary: Summary, path: string): Pick<Tally, 'recordOf' | 'isChampion'> {
    const copy = new Tally(this.people);
    copy.champions = this.champions;
    copy.records = new Map(this.records);
    copy.counted = new Set(this.counted);
    copy.add({ path, summary, time: Date.now() });
    return copy;
  }

  private count(summary: Summary, origin: string, isTonight: boolean): void {
    const { seats, finished, daily, notice } = summary;
    const players = this.people.playersAt(seats.map(({ entry }) => entry));
    const match = daily && finished ? `${daily} ${players[0].key}` : origin;
    if (this.counted.has(match)) return;
    if (finished) this.counted.add(match);
    if (finished) this.matches++;
    else this.unfinished++;
    if (finished && notice) this.notices = [...this.notices, notice];
    // A watched match is no part of anyone's evening.
    if (seats.every(({ entry }) => entry.kind === 'bot')) return;

    this.tables.push(players.map(({ key }) => key));
    for (const [seat, own] of seats.entries()) {
      const earlier = this.recordOf(players[seat]);
      const record = {
        ...earlier,
        ...players[seat],
        isBot: own.entry.kind === 'bot',
        boomsEver: earlier.boomsEver + own.ownBooms,
      };
      this.records.set(record.key, finished ? withMatch(record, own, summary, isTonight) : record);
    }
    const winners = players.filter(
      ({ name }, seat) => isWin(seats[seat]) && seats[seat].entry.kind === 'human' && name !== YOU,
    );
    if (winners.length > 0 && !daily) this.champions = winners;
  }
}
