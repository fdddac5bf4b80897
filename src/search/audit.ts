import type { Card } from '../engine/card.js';
import type { Rules } from '../engine/rules.js';
import { addRound, isFinished } from '../engine/scoring.js';
import { leftOf, type MatchState, newMatch, type RoundResult } from '../engine/state.js';
import { WHOLE_HALF } from './bits.js';
import { Board, NO_CARD, NOBODY } from './board.js';

export interface PlayedRound {
  readonly dealer: number;
  readonly deck: readonly Card[];
  readonly plays: readonly Card[];
}

function auditRound(board: Board, { dealer, deck, plays }: PlayedRound): RoundResult | undefined {
  const { seatCount, stock, numbering } = board;
  const pack = [0, 0];
  for (let place = 0; place < deck.length; place++) {
    const card = numbering.numberOf(deck[place]);
    stock[51 - place] = card;
    pack[card >> 5] |= 1 << card;
  }
  if (deck.length !== 52 || (pack[0] & pack[1]) !== WHOLE_HALF || dealer < 0 || dealer >= seatCount)
    return undefined;
  board.deal(leftOf(dealer, seatCount));

  for (let place = 0; place < plays.length; ) {
    const card = numbering.numberOf(plays[place]);
    if (board.winner !== NOBODY) return undefined;
    if ((board.legalLow() | board.legalHigh()) === 0) {
      const drawn = board.drawOrPass();
      if (drawn === NO_CARD) continue;
      if (drawn !== card) return undefined;
    } else if ((card < 32 ? board.legalLow() : board.legalHigh()) & (1 << card)) board.play(card);
    else return undefined;
    place++;
  }
  if (board.winner === NOBODY) return undefined;
  return {
    winner: board.winner,
    points: Array.from({ length: seatCount }, (_, seat) => board.pointsIn(seat)),
  };
}

/**
 * Scores a whole match on the bitboard, several times faster than the reducer. It gives nothing
 * for a match that is unfinished or breaks a rule, and leaves it to the reducer to say why.
 * The state that it returns has the scores and the results, but no round on the table.
 */
export function auditMatch(
  seatCount: number,
  rules: Rules,
  rounds: readonly PlayedRound[],
): MatchState | undefined {
  const board = new Board(seatCount, rules);
  const results: RoundResult[] = [];
  const state = { ...newMatch(seatCount, rules), results };
  for (const round of rounds) {
    const result = isFinished(state) ? undefined : auditRound(board, round);
    if (!result) return undefined;
    results.push(result);
    state.scores = addRound(state.scores, result, rules);
  }
  return isFinished(state) ? state : undefined;
}
