import { type Card, suitOf } from '../../engine/card.js';
import { type MatchState, roundNumber } from '../../engine/state.js';
import { type Trick, tricksOf, winningPlay } from '../../engine/trick.js';
import { type View, viewOf } from '../../engine/view.js';
import { YOU } from '../../match/lineup.js';
import { plural } from '../../text.js';
import { type Paint, style } from '../style.js';
import type { Voice } from '../wording/voice.js';

/** All that the table is drawn from. It holds a view and no state, so it cannot show a hidden card. */
export interface Scene {
  readonly view: View;
  readonly voice: Voice;
  readonly round: number;
  readonly turn: number | null;
  readonly tricks: readonly Trick[];
  /** The trick that lies on the table. */
  readonly trick: Trick | undefined;
}

/** A finished trick stays on the table unless `isCleared`. */
export function sceneOf(state: MatchState, viewer: number, voice: Voice, isCleared = false): Scene {
  const view = viewOf(state, viewer);
  const tricks = tricksOf(view.history);
  const latest = tricks.at(-1);
  const trick = isCleared && latest?.winner !== undefined ? undefined : latest;
  return { view, voice, round: roundNumber(state), turn: state.round.turn, tricks, trick };
}

export interface SeatFacts {
  readonly name: string;
  readonly isOnTurn: boolean;
  readonly isDealer: boolean;
  readonly count: string;
  readonly score: string;
  readonly card: Card | undefined;
  readonly isWinning: boolean;
  readonly label: string;
}

export function seatFacts({ view, voice, turn, trick }: Scene, seat: number): SeatFacts {
  const size = view.handSizes[seat];
  const own = trick?.turns.find((each) => each.seat === seat);
  const isOnTurn = seat === turn && trick?.winner === undefined;
  const isWinning = trick !== undefined && winningPlay(trick.plays, view.rules.aces).seat === seat;

  const [label, paint] = ((): [string, Paint] => {
    if (size === 0 && own?.card === view.trick.at(-1)?.card) return ['BOOM!', style.fire];
    if (own?.passed) return ['passed', style.faint];
    if (!trick || !own?.card) {
      if (own) return [`drew ${own.draws}`, style.accent];
      const isViewer = seat === view.seat || voice.names[seat] === YOU;
      return [isOnTurn ? (isViewer ? 'your turn' : 'to play') : '', style.accent];
    }
    const hasLed = own === trick.turns[0];
    if (trick.plays.length === 1 && trick.winner === undefined) return ['led', style.good];
    if (isWinning)
      return [
        trick.winner === undefined ? (hasLed ? 'led, best' : 'winning') : hasLed ? 'led, won' : 'won',
        style.good,
      ];
    if (hasLed) return ['led', style.strong];
    return [suitOf(own.card) === suitOf(trick.plays[0].card) ? '' : 'by rank', style.faint];
  })();

  return {
    name: voice.names[seat],
    isOnTurn,
    isDealer: seat === view.dealer,
    count: size === 1 ? style.alarm('1 card!') : plural(size, 'card'),
    score: style.faint(plural(view.scores[seat], 'pt')),
    card: own?.card,
    isWinning,
    label: paint(label),
  };
}
