import { forPoints, isClose, ratingOf } from '../coach/advice.js';
import type { Decision } from '../coach/decisions.js';
import { nudgeSentence, whySentence } from '../coach/sentences.js';
import { whyBetter } from '../coach/why.js';
import type { Card } from '../engine/card.js';
import { viewOf } from '../engine/view.js';
import { type Entry, namesOf } from '../match/lineup.js';
import { newRecord } from '../match/record.js';
import { type Recorded, stepsOfRound } from '../match/replay.js';
import { type Game, Match } from '../table/match.js';
import type { Script, ScriptTip } from '../table/mode.js';
import { toTable } from '../table/table.js';
import { templatePhrasing } from '../words/phrasing.js';
import { SCRIPTED_TERMS, scriptedIntro, suggesting } from './standard.js';

/** Puts a player back at a mistake until they find a good card, and goes on to the next. The match itself is only read. */
export function retry(match: Recorded, mistakes: readonly Decision[], index = 0): Game {
  const mistake = mistakes[index];
  const { seat, round, played, best, why } = mistake;
  const position = stepsOfRound(match.record, match.state, round)[mistake.step].state;
  const names = namesOf(match.record.seats);
  const seats = names.map(
    (name, each): Entry => (each === seat ? { name, kind: 'human' } : { name, kind: 'bot', level: 'medium' }),
  );
  const [title, subject] = [`Try again: ${index + 1} of ${mistakes.length}`, `Round ${round + 1}`];
  const isLast = index + 1 === mistakes.length;

  let hints = 0;
  const objection = (card: Card): ScriptTip | undefined => {
    const { loss } = ratingOf(mistake, card);
    const verdict =
      card === played
        ? 'The same card again'
        : loss < mistake.loss
          ? 'Better, but not the best'
          : 'No better';
    return isClose({ loss })
      ? undefined
      : { text: `${verdict}: it costs ${loss.toFixed(1)} points. Try another, or ask for a hint.` };
  };

  const script: Script = {
    say: () =>
      `${match.record.seats[seat].kind === 'bot' ? names[seat] : 'You'} played {${played}} here. Find a better card.`,
    hint: () =>
      hints++ === 0 ? { text: `${nudgeSentence(why)} Ask again for the card.` } : suggesting(best),
    objection,
    ending(state) {
      const card = position.round.hands[seat].find((held) => !state.round.hands[seat].includes(held)) as Card;
      const reason = whyBetter(
        forPoints(viewOf(position, seat)),
        ratingOf(mistake, card),
        ratingOf(mistake, played),
      );
      const praise =
        card === best ? 'Yes, that is the best card!' : `Good: that is about as strong as {${best}}.`;
      return {
        text: `${praise} ${whySentence(reason, templatePhrasing(names))}`,
        label: isLast ? 'finish' : 'next mistake',
      };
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
    next: () => (isLast ? { to: 'leave' } : toTable(retry(match, mistakes, index + 1))),
  };
}
