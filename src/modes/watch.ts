import { basename } from 'node:path';
import { printableSeed } from '../match/replay.js';
import type { Destination, Series } from '../table/destination.js';
import type { Match } from '../table/match.js';
import type { Game } from '../table/mode.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import type { HostTerms } from '../table/terms.js';
import { cleanText } from '../words/text.js';
import { farewell } from './farewell.js';
import { resultOfMatch, STANDARD_TERMS } from './standard.js';

const firstOfSeries = (match: Match): Series => ({
  number: 1,
  wins: match.names.map(() => 0),
  isEndless: match.autosave === undefined,
  viewing: { sight: 'all' },
});

/** A match of bots. It is saved only when that is asked for. */
export function watch(match: Match, isOpen = false, series = firstOfSeries(match)): Game {
  const next = (last: SeatSnapshot): Destination => {
    const file = match.autosave?.hasFile ? match.autosave.path : undefined;
    const wins = series.wins.map((count, seat) => count + Number(last.result?.winners.includes(seat)));
    const [seat, other] = last.result?.winners ?? [];
    const length = 1 + (series.winningRun?.seat === seat ? series.winningRun.length : 0);
    const winningRun = other === undefined ? { seat, length } : undefined;
    return {
      ...resultOfMatch(match, last, {
        rematch: {
          to: 'next in series',
          after: match,
          isOpen,
          series: { ...series, wins, winningRun, number: series.number + 1 },
        },
        save: file ? undefined : { to: 'save watched', after: match, isOpen, series, last },
      }),
      // Whoever has just saved the match is at the keyboard, and will say when to go on.
      series: { ...series, wins, isEndless: series.isEndless && !match.autosave },
      footnote: file && cleanText(`Saved as ${basename(file)}`),
    };
  };
  const terms: HostTerms = {
    seed: printableSeed(match.seed),
    allows: { ...STANDARD_TERMS.allows, hosting: false, bedtime: false },
    shows: { ...STANDARD_TERMS.shows, hands: isOpen },
  };
  return { match, terms, next, broadcast: { match, series }, farewell: () => farewell(match) };
}
