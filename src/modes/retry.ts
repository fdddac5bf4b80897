import { ratingOf } from '../coach/advice.js';
import type { Decision } from '../coach/decisions.js';
import { isClose } from '../coach/marks.js';
import type { Review } from '../coach/review.js';
import { nudgeSentence, whySentence, worthText } from '../coach/sentences.js';
import type { Card } from '../engine/card.js';
import type { Family } from '../family/family.js';
import { type Entry, namesOf } from '../match/lineup.js';
import { newRecord } from '../match/record.js';
import { type Recorded, stepsOfRound } from '../match/replay.js';
import { type Game, Match } from '../table/match.js';
import type { Script, ScriptTip } from '../table/mode.js';
import { toTable } from '../table/table.js';
import { templatePhrasing } from '../words/phrasing.js';
import { ideaThenCard, SCRIPTED_TERMS, scriptedIntro } from './standard.js';

/** Between two cards, the answer is simply the other one. */
export const isWorthRetrying = (decision: Decision): boolean =>
  !isClose(decision) && decision.cards.length > 2;

/** Everyone's mistakes that are worth another try. */
export const mistakesToRetry = ({ people }: Review): Decision[] =>
  people.flatMap(({ mistakes }) => mistakes).filter(isWorthRetrying);

/** Puts a player back at a mistake until they find a good card, and goes on to the next. The match itself is only read. */
export function retry(family: Family, match: Recorded, mistakes: readonly Decision[], index = 0): Game {
  const mistake = mistakes[index];
  const { seat, round, played, best, why, isForBooms } = mistake;
  const position = stepsOfRound(match.record, match.state, round)[mistake.step].state;
  const names = namesOf(match.record.seats);
  const phrasing = templatePhrasing(names);
  const seats = names.map(
    (name, each): Entry => (each === seat ? { name, kind: 'human' } : { name, kind: 'bot', level: 'medium' }),
  );
  const [title, subject] = [`Try again: ${index + 1} of ${mistakes.length}`, `Round ${round + 1}`];
  const isLast = index + 1 === mistakes.length;

  const objection = (card: Card): ScriptTip | undefined => {
    const { loss } = ratingOf(mistake, card);
    const verdict =
      card === played
        ? 'The same card again'
        : loss < mistake.loss
          ? 'Better, but not the best'
          : 'No better';
    return isClose({ loss }) && loss < mistake.loss
      ? undefined
      : { text: `${verdict}: it costs ${worthText(loss, isForBooms)}. Try another, or ask for a hint.` };
  };

  const script: Script = {
    say: () =>
      `${match.record.seats[seat].kind === 'bot' ? names[seat] : 'You'} played {${played}} here. Find a better card.`,
    hint: ideaThenCard(nudgeSentence(why, phrasing), () => best),
    objection,
    ending(state) {
      const isBest = !state.round.hands[seat].includes(best);
      const praise = isBest ? 'Yes, that is the best card!' : `Good: that is about as strong as {${best}}.`;
      return {
        text: `${praise} ${whySentence(why, phrasing)}`,
        label: isLast ? 'finish' : 'next mistake',
      };
    },
  };
  return {
    match: new Match(newRecord(seats, position.rules), {
      position,
      looks: family.people.looksAt(match.record.seats),
    }),
    terms: {
      ...SCRIPTED_TERMS,
      title,
      subject,
      intro: scriptedIntro(`${title}, ${subject}`),
      shows: { ...SCRIPTED_TERMS.shows, story: true },
      isSideTrip: true,
    },
    script,
    next: () => (isLast ? { to: 'leave' } : toTable(retry(family, match, mistakes, index + 1))),
  };
}
