import { type Card, strengthOf, suitOf } from '../../engine/card.js';
import type { MatchState, Play } from '../../engine/state.js';
import { tricksOf, winningPlay } from '../../engine/trick.js';
import { afterCard, optionsIn, SOLVER, type Solver } from './solver.js';

export const IDEAS = ['duck', 'rank', 'pass', 'order'] as const;

export type Idea =
  /** The only winning card lost a trick that `spurned` was sure to take. */
  | { readonly kind: 'duck'; readonly card: Card; readonly spurned: Card }
  /** A card was there to match `led` by its rank. */
  | { readonly kind: 'rank'; readonly card: Card; readonly led: Card }
  /** The only winning lead made a seat pass. */
  | { readonly kind: 'pass'; readonly card: Card; readonly seat: number }
  /** The first lead, the card that was kept for last, and the first answer to that lead that could not be avoided. */
  | { readonly kind: 'order'; readonly card: Card; readonly last: Card; readonly forced?: Play };

interface Turn extends Play {
  readonly before: MatchState;
}

/** Every card that was played on the way from one position to a later one. */
function turnsBetween(start: MatchState, end: MatchState): Turn[] {
  const turns: Turn[] = [];
  let before = start;
  for (const event of end.round.history) {
    if (event.type !== 'play') continue;
    turns.push({ before, seat: event.seat, card: event.card });
    before = afterCard(before, event.card);
  }
  return turns;
}

function isSureToTake({ round: { trick, hands }, rules }: MatchState, card: Card): boolean {
  const toPlay = hands
    .filter((_, seat) => seat !== SOLVER && (trick.length === 0 || seat < trick[0].seat))
    .flat();
  const isBeaten = toPlay.some(
    (other) => suitOf(other) === suitOf(card) && strengthOf(other, rules.aces) > strengthOf(card, rules.aces),
  );
  return !isBeaten && winningPlay([...trick, { seat: SOLVER, card }], rules.aces).seat === SOLVER;
}

/** What was at work in a win, as it was really played. The last idea always holds. */
export function ideasIn(start: MatchState, end: MatchState, solver: Solver): Idea[] {
  const all = turnsBetween(start, end);
  const turns = all.filter(({ seat }) => seat === SOLVER);
  const tricks = tricksOf(end.round.history);
  const ideas = turns.flatMap(({ before, card }): (Idea | false | undefined)[] => {
    const {
      plays,
      turns: taken,
      winner,
    } = tricks.filter((trick) => trick.plays.some((play) => play.card === card))[0];
    const led = plays[0].card;
    const isOnly = solver.isOnlyMove(before);
    const spurned = optionsIn(before).find((other) => isSureToTake(before, other));
    const passer = taken.find(({ passed }) => passed);
    return [
      isOnly && winner !== undefined && winner !== SOLVER && spurned && { kind: 'duck', card, spurned },
      suitOf(card) !== suitOf(led) && { kind: 'rank', card, led },
      isOnly && card === led && passer && { kind: 'pass', card, seat: passer.seat },
    ];
  });
  const forced = all.slice(1, tricks[0].plays.length).find(({ before }) => optionsIn(before).length === 1);
  return [
    ...ideas.filter((idea) => !!idea),
    { kind: 'order', card: turns[0].card, last: turns[turns.length - 1].card, forced },
  ];
}

export interface Refutation extends Turn {
  /** The first answer that had to be found, or else simply the first. */
  readonly reply?: Play;
}

/** In a position that is lost: the card that lost it. */
export function refutationIn(start: MatchState, end: MatchState, solver: Solver): Refutation {
  const turns = turnsBetween(start, end);
  const wrong = turns.findIndex(({ before, card }) => !solver.wins(afterCard(before, card)));
  const answers = turns.slice(wrong).filter(({ seat }) => seat !== SOLVER);
  const reply = answers.find(({ before }) => solver.winningCards(before).length > 0) ?? answers[0];
  return { ...turns[wrong], reply };
}
