import { isClose, ratingOf } from '../coach/advice.js';
import type { Decision } from '../coach/decisions.js';
import { whyBetter } from '../coach/why.js';
import type { Card } from '../engine/card.js';
import { viewOf } from '../engine/view.js';
import { type Entry, namesOf } from '../match/lineup.js';
import { stepsOfRound } from '../match/replay.js';
import type { Scenario } from '../match/table/mode.js';
import type { Recorded } from '../viewer/playback.js';
import { whySentence } from '../viewer/wording/coach.js';
import type { Voice } from '../viewer/wording/voice.js';

/** Puts a player back at a mistake, grades the new card, and goes on to the next. The match itself is only read. */
export function retryScenario(
  match: Recorded,
  mistakes: readonly Decision[],
  voice: Voice,
  index = 0,
): Scenario {
  const mistake = mistakes[index];
  const { seat, round, played, best, why } = mistake;
  const position = stepsOfRound(match.record, match.state, round)[mistake.step].state;
  const inBraces: Voice = { ...voice, card: (card) => `{${card}}` };

  const grade = (card: Card): string => {
    const rated = ratingOf(mistake, card);
    if (card === best) return `Yes, that is the best card! ${whySentence(why, inBraces)}`;
    if (isClose(rated)) return `Good: that is about as strong as {${best}}.`;
    const change =
      card === played
        ? 'The same card again'
        : rated.loss < mistake.loss
          ? 'Better, but not the best'
          : 'No better';
    const reason = whySentence(whyBetter(viewOf(position, seat), mistake.cards[0], rated), inBraces);
    return `${change}: it costs ${rated.loss.toFixed(1)} points. ${reason}`;
  };

  return {
    title: `Try again: ${index + 1} of ${mistakes.length}`,
    subject: `Round ${round + 1}`,
    kind: 'retry',
    seats: namesOf(match.record.seats).map(
      (name, each): Entry =>
        each === seat ? { name, kind: 'human' } : { name, kind: 'bot', level: 'medium' },
    ),
    position,
    reply: () => undefined,
    say: () =>
      `${match.record.seats[seat].kind === 'bot' ? voice.names[seat] : 'You'} played {${played}} here. Find a better card.`,
    hint: () => ({ card: best, text: `Try {${best}}.` }),
    ending(state) {
      const card = position.round.hands[seat].find((held) => !state.round.hands[seat].includes(held)) as Card;
      const next = index + 1 < mistakes.length ? retryScenario(match, mistakes, voice, index + 1) : undefined;
      return { text: grade(card), label: next ? 'next mistake' : 'finish', next };
    },
  };
}
