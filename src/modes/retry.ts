import { forPoints, isClose, ratingOf } from '../coach/advice.js';
import type { Decision } from '../coach/decisions.js';
import { type Why, whyBetter } from '../coach/why.js';
import type { Card } from '../engine/card.js';
import { viewOf } from '../engine/view.js';
import { type Entry, namesOf } from '../match/lineup.js';
import { newRecord } from '../match/record.js';
import { type Recorded, stepsOfRound } from '../match/replay.js';
import { Match } from '../match/table/match.js';
import type { Mode, Script } from '../match/table/mode.js';
import { toTable } from '../match/table/table.js';
import { SCRIPTED_TERMS, scriptedIntro } from './standard.js';

/**
 * Puts a player back at a mistake, grades the new card, and goes on to the next. The match itself is
 * only read. `explain` puts a reason into words, with its cards in braces.
 */
export function retry(
  match: Recorded,
  mistakes: readonly Decision[],
  explain: (why: Why) => string,
  index = 0,
): Mode {
  const mistake = mistakes[index];
  const { seat, round, played, best, why } = mistake;
  const position = stepsOfRound(match.record, match.state, round)[mistake.step].state;
  const names = namesOf(match.record.seats);
  const seats = names.map(
    (name, each): Entry => (each === seat ? { name, kind: 'human' } : { name, kind: 'bot', level: 'medium' }),
  );
  const [title, subject] = [`Try again: ${index + 1} of ${mistakes.length}`, `Round ${round + 1}`];
  const isLast = index + 1 === mistakes.length;

  const grade = (card: Card): string => {
    const rated = ratingOf(mistake, card);
    if (card === best) return `Yes, that is the best card! ${explain(why)}`;
    if (isClose(rated)) return `Good: that is about as strong as {${best}}.`;
    const change =
      card === played
        ? 'The same card again'
        : rated.loss < mistake.loss
          ? 'Better, but not the best'
          : 'No better';
    const reason = explain(whyBetter(forPoints(viewOf(position, seat)), mistake.cards[0], rated));
    return `${change}: it costs ${rated.loss.toFixed(1)} points. ${reason}`;
  };

  const script: Script = {
    say: () =>
      `${match.record.seats[seat].kind === 'bot' ? names[seat] : 'You'} played {${played}} here. Find a better card.`,
    hint: () => best,
    ending(state) {
      const card = position.round.hands[seat].find((held) => !state.round.hands[seat].includes(held)) as Card;
      return { text: grade(card), label: isLast ? 'finish' : 'next mistake' };
    },
  };
  return {
    match: new Match(newRecord(seats, position.rules), { position }),
    terms: {
      ...SCRIPTED_TERMS,
      title,
      subject,
      intro: scriptedIntro(`${title}, ${subject}`),
      shows: { ...SCRIPTED_TERMS.shows, story: true },
      isSideTrip: true,
    },
    script,
    next: () => (isLast ? { to: 'leave' } : toTable(retry(match, mistakes, explain, index + 1))),
  };
}
