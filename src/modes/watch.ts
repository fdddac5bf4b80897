import { basename } from 'node:path';
import { resultOf } from '../engine/scoring.js';
import { printableSeed } from '../match/replay.js';
import { Autosave } from '../storage/autosave.js';
import type { Destination } from '../table/destination.js';
import type { Game, Match } from '../table/match.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import { rematchOf } from '../table/start.js';
import { toTable } from '../table/table.js';
import type { HostTerms } from '../table/terms.js';
import { cleanText } from '../text.js';
import { farewell } from './farewell.js';
import { resultOfMatch, STANDARD_TERMS } from './standard.js';

/** A match of bots. It is saved only when that is asked for. `earlierWins` are given in a series, where one match follows another by itself. */
export function watch(match: Match, isOpen = false, earlierWins?: readonly number[]): Game {
  let isSeries = earlierWins !== undefined;
  const wins = (): number[] => {
    const { winners } = resultOf(match.state);
    return match.names.map((_, seat) => (earlierWins?.[seat] ?? 0) + Number(winners.includes(seat)));
  };
  const tally = (): string => {
    const best = [...wins().entries()].sort(([, one], [, other]) => other - one);
    return `Matches won: ${best.map(([seat, count]) => `${match.names[seat]} ${count}`).join(', ')}.`;
  };
  const series = (): Destination => toTable(watch(rematchOf(match), isOpen, wins()));
  const next = (last: SeatSnapshot): Destination => {
    if (isSeries) return series();
    const file = match.autosave?.hasFile ? match.autosave.path : undefined;
    const save = (): Destination => {
      match.autosave ??= new Autosave();
      match.save();
      return next(last);
    };
    const rematch = (): Destination => toTable(watch(rematchOf(match), isOpen));
    const result = resultOfMatch(match, last, { rematch, series, save: file ? undefined : save });
    return { ...result, footnote: file ? cleanText(`Saved as ${basename(file)}`) : earlierWins && tally() };
  };
  const terms: HostTerms = {
    seed: printableSeed(match.seed),
    allows: { ...STANDARD_TERMS.allows, steering: true, hosting: false, bedtime: false },
    shows: { ...STANDARD_TERMS.shows, odds: true, hands: isOpen },
  };
  return {
    match,
    get terms() {
      return isSeries ? { ...terms, tally: tally() } : terms;
    },
    toggleSeries() {
      isSeries = !isSeries;
    },
    next,
    farewell: () => farewell(match),
  };
}
