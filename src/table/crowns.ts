import { resultOf } from '../engine/scoring.js';
import { canBeChampion, type Honours, honoursOf, noHonours } from '../storage/honours.js';
import type { Match } from './match.js';
import type { Crowns } from './snapshot.js';

/** By seat: what each had won before this match, with this match added as far as it has got. */
export function crownsIn({ names, state, record }: Match, earlier: readonly Honours[]): Crowns[] {
  const { finished, winners } =
    state.results.length > 0 ? resultOf(state) : { finished: false, winners: [] as number[] };
  const isPerson = (seat: number): boolean => record.seats[seat].kind === 'human';
  const champions = finished ? winners.filter((seat) => canBeChampion(record.seats[seat], names[seat])) : [];
  const justOut = state.round.turn === null ? state.results.at(-1)?.winner : undefined;
  return names.map((name, seat) => {
    const before = honoursOf(earlier, name) ?? noHonours(name);
    const hasWon = finished && winners.includes(seat);
    const booms = before.booms + state.results.filter(({ winner }) => winner === seat).length;
    return {
      isChampion: champions.length > 0 ? champions.includes(seat) : before.isChampion,
      winsTonight: before.winsTonight + Number(hasWon),
      isFirstWin: isPerson(seat) && hasWon && before.wins === 0,
      isFirstBoom: isPerson(seat) && seat === justOut && booms === 1,
    };
  });
}
