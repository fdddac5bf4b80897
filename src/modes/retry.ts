import { isLevel } from '../bots/levels.js';
import { ratingOf } from '../coach/advice.js';
import type { Decision, SeatAtStep } from '../coach/decisions.js';
import { isClose } from '../coach/marks.js';
import type { Review } from '../coach/review.js';
import { nudgeSentence, toSeat, whySentence } from '../coach/sentences.js';
import { type Card, handPoints } from '../engine/card.js';
import type { MatchState } from '../engine/state.js';
import type { Family } from '../family/family.js';
import { type Entry, levelName, namesOf } from '../match/lineup.js';
import { newRecord } from '../match/record.js';
import { type Recorded, stepsOfRound } from '../match/replay.js';
import { Match } from '../table/match.js';
import type { Game, Script, ScriptTip } from '../table/mode.js';
import { toTable } from '../table/table.js';
import { objectName, possessive, templatePhrasing } from '../words/phrasing.js';
import { capitalised, plural, YOU } from '../words/text.js';
import { ideaThenCard, SCRIPTED_TERMS, scriptedIntro } from './standard.js';

/** Between two cards, the answer is simply the other one. */
export const isWorthRetrying = (decision: Decision): boolean =>
  !isClose(decision) && decision.cards.length > 2;

/** Everyone's mistakes that are worth another try. */
export const mistakesToRetry = ({ people }: Review): Decision[] =>
  people.flatMap(({ mistakes }) => mistakes).filter(isWorthRetrying);

/** A recorded position with one person in it and bots in the other seats. The match itself is only read, and nothing is saved. */
function practice(
  family: Family,
  { record, state }: Recorded,
  { seat, round, step }: SeatAtStep,
  title: string,
): Pick<Game, 'match' | 'terms'> {
  const position = stepsOfRound(record, state, round)[step].state;
  const seats = namesOf(record.seats).map((name, each): Entry => {
    const level = levelName(record.seats[each]);
    if (each === seat) return { name, kind: 'human' };
    // "You" is whoever is playing now.
    return {
      name: name === YOU ? `Player ${each + 1}` : name,
      kind: 'bot',
      level: isLevel(level) ? level : 'medium',
    };
  });
  const subject = `Round ${round + 1}`;
  return {
    match: new Match(newRecord(seats, position.rules, record.seed), {
      position,
      looks: family.people.looksAt(record.seats),
    }),
    terms: {
      ...SCRIPTED_TERMS,
      title,
      subject,
      intro: scriptedIntro(`${title}, ${subject}`),
      shows: { ...SCRIPTED_TERMS.shows, story: true, scores: false },
      isSideTrip: true,
    },
  };
}

/** "Bo went out, and you were left with 12 points." `own` is what the seat is called. */
function outcomeFor(
  seat: number,
  own: string,
  { rules, round: { hands } }: MatchState,
  names: readonly string[],
): string {
  const winner = hands.findIndex((hand) => hand.length === 0);
  if (winner === seat) return `${own} went out`;
  const left = rules.booms ? plural(hands[seat].length, 'card') : plural(handPoints(hands[seat]), 'point');
  return `${names[winner]} went out, and ${own} ${own === 'you' ? 'were' : 'was'} left with ${left}`;
}

/** The rest of a round in someone's seat, and then how it really went. `isOpen` leaves the hands face up. */
export function restOfRound(family: Family, match: Recorded, where: SeatAtStep, isOpen: boolean): Game {
  const { seat, round } = where;
  const { match: played, terms } = practice(
    family,
    match,
    where,
    `Practice in ${possessive(namesOf(match.record.seats), seat)} seat`,
  );
  const { names } = played;
  const really = (): string => {
    const end =
      round < match.state.results.length ? stepsOfRound(match.record, match.state, round).at(-1) : undefined;
    return end
      ? `In the real round, ${outcomeFor(seat, objectName(names, seat), end.state, names)}.`
      : 'The real round is not over yet.';
  };
  const script: Script = {
    say: () => undefined,
    ending: (state) =>
      state.round.turn === null
        ? {
            text: `${capitalised(outcomeFor(seat, 'you', state, names))}${state.round.hands[seat].length === 0 ? '!' : '.'} ${really()}`,
            label: 'go back',
          }
        : undefined,
  };
  return {
    match: played,
    terms: { ...terms, shows: { ...terms.shows, hands: isOpen } },
    script,
    next: () => ({ to: 'leave' }),
  };
}

/** Puts a player back at a mistake until they find a good card, and goes on to the next. */
export function retry(family: Family, match: Recorded, mistakes: readonly Decision[], index = 0): Game {
  const mistake = mistakes[index];
  const { seat, played, best, why } = mistake;
  const table = practice(family, match, mistake, `Try again: ${index + 1} of ${mistakes.length}`);
  const { names } = table.match;
  const phrasing = templatePhrasing(names);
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
      : { text: `${verdict}. Try another, or ask for a hint.` };
  };

  const script: Script = {
    say: () =>
      `${match.record.seats[seat].kind === 'bot' ? names[seat] : 'You'} played {${played}} here. Find a better card.`,
    hint: ideaThenCard(nudgeSentence(why), () => best),
    objection,
    ending(state) {
      const isBest = !state.round.hands[seat].includes(best);
      return {
        text: isBest
          ? `Yes, that is the best card! ${whySentence(why, toSeat(seat, phrasing), 'afterwards')}`
          : `Well done! That is about as good as {${best}}.`,
        label: isLast ? 'finish' : 'next mistake',
      };
    },
  };
  return {
    ...table,
    script,
    next: () => (isLast ? { to: 'leave' } : toTable(retry(family, match, mistakes, index + 1))),
  };
}
