import { isStandInsWin } from '../family/player-record.js';
import type { Tally } from '../family/tally.js';
import { Authorship } from '../match/authorship.js';
import { isInMatchesFolder } from '../storage/folders.js';
import { summarise } from '../storage/summaries.js';
import type { Match } from './match.js';
import type { Crowns } from './snapshot.js';

/** Only the game's own folder is counted. A match has no path until its first save puts it there. */
export const isInFamilyRecord = ({ autosave }: Match): boolean =>
  autosave !== undefined && (autosave.path === '' || isInMatchesFolder(autosave.path));

/** By seat: how the family's tally stands, with this match added as far as it has got. */
export function crownsIn(match: Match, earlier: Tally): Crowns[] {
  const { record, state } = match;
  const summary = summarise({ record, state });
  const now = isInFamilyRecord(match) ? earlier.with(summary, match.autosave?.path ?? '') : earlier;
  const round = state.results.length - 1;
  const justOut = state.round.turn === null ? state.results.at(-1)?.winner : undefined;
  return earlier.people.playersAt(record.seats).map((player, seat) => {
    const [before, after] = [earlier.recordOf(player), now.recordOf(player)];
    const isPerson = record.seats[seat].kind === 'human';
    const isOnlyBoom = before.boomsEver === 0 && after.boomsEver === 1;
    return {
      isChampion: now.isChampion(player),
      winsTonight: after.winsTonight,
      isFirstWin: isPerson && before.wins === 0 && after.wins > 0,
      isFirstBoom:
        isPerson && seat === justOut && isOnlyBoom && new Authorship(record).isOwnRound(seat, round),
      isStandInsWin: isStandInsWin(summary.seats[seat]),
    };
  });
}
