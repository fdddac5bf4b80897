import { type Aces, type Card, matches, strengthOf, suitOf } from './card.js';
import type { Play, RoundEvent } from './state.js';

/** Any card may lead. The others follow the led card, by suit or by rank. */
export const mayPlay = (card: Card, trick: readonly Play[]): boolean =>
  trick.length === 0 || matches(card, trick[0].card);

export const legalCards = (hand: readonly Card[], trick: readonly Play[]): Card[] =>
  hand.filter((card) => mayPlay(card, trick));

/** The highest card of the led suit, in a trick that has been led. */
export function winningPlay(trick: readonly Play[], aces: Aces): Play {
  return trick.reduce((best, play) =>
    suitOf(play.card) === suitOf(best.card) && strengthOf(play.card, aces) > strengthOf(best.card, aces)
      ? play
      : best,
  );
}

export interface Turn {
  readonly seat: number;
  draws: number;
  card?: Card;
  passed: boolean;
}

export interface Trick {
  readonly turns: Turn[];
  readonly plays: Play[];
  winner?: number;
}

/** Groups a round's history into the tricks that have been led, and those into turns. */
export function tricksOf(history: readonly RoundEvent[]): Trick[] {
  const tricks: Trick[] = [];
  for (const event of history) {
    let trick = tricks.at(-1);
    if (!trick || trick.winner !== undefined) {
      trick = { turns: [], plays: [] };
      tricks.push(trick);
    }
    if (event.type === 'trick') {
      trick.winner = event.seat;
      continue;
    }
    if (trick.turns.at(-1)?.seat !== event.seat)
      trick.turns.push({ seat: event.seat, draws: 0, passed: false });
    const turn = trick.turns[trick.turns.length - 1];
    if (event.type === 'draw') turn.draws++;
    else if (event.type === 'pass') turn.passed = true;
    else {
      turn.card = event.card;
      trick.plays.push({ seat: event.seat, card: event.card });
    }
  }
  return tricks;
}

/** The events of a round's latest step: a draw, a card or a pass, and the trick that it ended. A deal has none. */
export function lastStepIn(history: readonly RoundEvent[]): RoundEvent[] {
  let start = history.length - (history.at(-1)?.type === 'trick' ? 2 : 1);
  if (history[start]?.type === 'play' && history[start - 1]?.type === 'draw') start--;
  return history.slice(Math.max(0, start));
}
