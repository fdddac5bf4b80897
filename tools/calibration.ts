/* The odds beside what then happened, for the tool and the test. */
import type { Level } from '../src/bots/levels.js';
import { forecast } from '../src/bots/search/forecast.js';
import type { MatchState } from '../src/engine/state.js';
import { ONLOOKER, viewOf } from '../src/engine/view.js';
import { replayRecord } from '../src/match/replay.js';
import { think } from '../src/runtime/thinking.js';
import { recordedMatch } from './records.js';

const TABLE_SIZES = [4, 2, 4, 7, 3];
/** Neighbouring positions say much the same, so only one in so many is forecast. */
const STRIDE = 7;

export interface Band {
  readonly cases: number;
  readonly said: number;
  readonly happened: number;
}

/** Ten bands, each ten points wide. */
export async function calibrate(rounds: number, isOpen: boolean): Promise<Band[]> {
  const bands = Array.from({ length: 10 }, () => ({ cases: 0, said: 0, happened: 0 }));
  for (let round = 0; round < rounds; round++) {
    const levels = Array<Level>(TABLE_SIZES[round % TABLE_SIZES.length]).fill('medium');
    const states: MatchState[] = [];
    const end = replayRecord(await recordedMatch(levels, `odds ${round}`, { rounds: 1 }), ({ state }) =>
      states.push(state),
    );
    for (const state of states.slice(0, -1).filter((_, step) => (step + round) % STRIDE === 0)) {
      const odds = await think(
        forecast({ view: viewOf(state, ONLOOKER), levels, hands: isOpen ? state.round.hands : undefined }),
      );
      for (const [seat, chance] of odds.entries()) {
        const band = bands[Math.min(9, Math.floor(chance * 10))];
        band.cases++;
        band.said += chance;
        band.happened += Number(seat === end.results[0].winner);
      }
    }
  }
  return bands.map(({ cases, said, happened }) => ({
    cases,
    said: said / cases,
    happened: happened / cases,
  }));
}
