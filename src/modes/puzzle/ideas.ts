import { type Card, strengthOf, suitOf } from '../../engine/card.js';
import type { MatchState, Play } from '../../engine/state.js';
import { tricksOf, winningPlay } from '../../engine/trick.js';
import { afterCard, optionsIn, SOLVER, type Solver } from './solver.js';

export const IDEAS = ['duck', 'rank', 'pass', 'order'] as const;

export interface Idea {
  readonly kind: (typeof IDEAS)[number];
  /** How it was used, with the cards in braces. */
  readonly text: string;
}

/** For a first hint, which names no card. */
export const NUDGES: Record<Idea['kind'], string> = {
  duck: 'In this puzzle it pays to lose a trick on purpose.',
  rank: 'In this puzzle it pays to keep a card that can follow by rank.',
  pass: 'In this puzzle it pays to lead what someone cannot follow.',
  order: 'In this puzzle it pays to start with a lead that forces a card out.',
};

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
export function ideasIn(
  start: MatchState,
  end: MatchState,
  solver: Solver,
  names: readonly string[] = [],
): Idea[] {
  const turns = turnsBetween(start, end);
  const tricks = tricksOf(end.round.history);
  const ideas: Idea[] = [];
  for (const [index, { plays, turns: taken, winner = SOLVER }] of tricks.entries()) {
    const own = turns.find(({ seat, card }) => seat === SOLVER && plays.some((play) => play.card === card));
    if (!own) continue;
    const { before, card } = own;
    const [trick, led, isOnly] = [`trick ${index + 1}`, plays[0].card, solver.isOnlyMove(before)];
    const spurned = optionsIn(before).find((other) => isSureToTake(before, other));
    const passer = taken.find(({ passed }) => passed);
    if (isOnly && winner !== SOLVER && spurned) {
      const text = `You lost ${trick} on purpose: playing {${spurned}} would have taken it, but only {${card}} wins in the end.`;
      ideas.push({ kind: 'duck', text });
    }
    if (suitOf(card) !== suitOf(led)) {
      const text = `A rank is as good as a suit: you kept {${card}}, and in ${trick} it fitted {${led}}.`;
      ideas.push({ kind: 'rank', text });
    }
    if (isOnly && card === led && passer) {
      const text = `Lead what others do not have: in ${trick}, ${names[passer.seat]} could not follow {${card}}, passed, and fell a card behind.`;
      ideas.push({ kind: 'pass', text });
    }
  }
  const [lead, ...answers] = turns.slice(0, tricks[0].plays.length);
  const forced = answers.find(({ before }) => optionsIn(before).length === 1);
  const effect = forced
    ? `forced ${names[forced.seat]} to give up {${forced.card}}`
    : 'left the others no way to stop you';
  return [
    ...ideas,
    { kind: 'order', text: `The order is everything: leading {${lead.card}} first ${effect}.` },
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
