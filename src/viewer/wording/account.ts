import { awardsFor } from '../../coach/awards.js';
import { type Card, sortHand } from '../../engine/card.js';
import type { Step } from '../../engine/reducer.js';
import { isFinished } from '../../engine/scoring.js';
import { type MatchState, roundNumber } from '../../engine/state.js';
import { tricksOf } from '../../engine/trick.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import type { Entry } from '../../match/lineup.js';
import type { MatchRecord } from '../../match/record.js';
import { replayRecord } from '../../match/replay.js';
import { cleanText, listed, plural } from '../../text.js';
import { awardText } from './banter.js';
import { boomSentence, dealSentence, lastCardSentence, trickSentence, turnSentence } from './play.js';
import { goal, matchLength, scoreList, verdict } from './scores.js';
import { doing, type Voice } from './voice.js';

export const awardLines = (record: MatchRecord, { names }: Voice): string[] =>
  awardsFor(record).map((award) => `  ${names[award.seat]}: ${awardText(award)}.`);

export function introduction(seats: readonly Entry[], { rules }: MatchState, voice: Voice): string[] {
  const players = seats.map(
    (entry, seat) => voice.names[seat] + (entry.kind === 'bot' ? ` (${cleanText(entry.level)} bot)` : ''),
  );
  const starts = (rules.headStart ?? []).flatMap((cards, seat) =>
    cards > 0 ? [`${doing(voice, seat, 'has', 'have')} a head start of ${plural(cards, 'card')}.`] : [],
  );
  return [`Go Boom: ${listed(players)}.`, `${matchLength(rules)}. ${goal(rules)}`, ...starts];
}

const handWords = (hand: readonly Card[], { rules }: MatchState, voice: Voice): string =>
  sortHand(hand, rules.aces).map(voice.card).join(', ');

function roundEnd(state: MatchState, winner: number, voice: Voice): string[] {
  const { points } = state.results[state.results.length - 1];
  const leftovers = state.round.hands.flatMap((hand, seat) =>
    seat === winner
      ? []
      : [`  ${voice.names[seat]} held ${plural(points[seat], 'point')}: ${handWords(hand, state, voice)}.`],
  );
  const ending = isFinished(state) ? ['', ...verdict(state, voice).filter((line) => line !== undefined)] : [];
  return [boomSentence(winner, voice), ...leftovers, `Scores: ${scoreList(state, voice.names)}.`, ...ending];
}

/** What everyone at the table saw of a step. With `isOpen`, a deal shows the hands too. */
export function tellStep(
  { action, events, state }: Step,
  voice: Voice,
  isOpen = false,
  hasScores = true,
): string[] {
  if (action.type === 'deal') {
    const hands = isOpen ? state.round.hands : [];
    return [
      '',
      `Round ${roundNumber(state)}. ${dealSentence(action.dealer, voice)}`,
      ...hands.map((hand, seat) => `  ${voice.names[seat]}: ${handWords(hand, state, voice)}.`),
    ];
  }
  const { history, handSizes } = viewOf(state, ONLOOKER);
  const trick = tricksOf(history).slice(-1)[0];
  const turn = trick.turns[trick.turns.length - 1];
  return events.flatMap((event) => {
    if (event.type === 'trick') return [trickSentence(trick, event.seat, voice)];
    if (event.type === 'boom')
      return hasScores ? roundEnd(state, event.seat, voice) : [boomSentence(event.seat, voice)];
    if (event.type === 'draw') return [];
    const warning =
      event.type === 'play' && handSizes[event.seat] === 1 ? ` ${lastCardSentence(event.seat, voice)}` : '';
    return [`  ${turnSentence(turn, trick, voice)}${warning}`];
  });
}

/** A whole record. The round in progress is never opened. */
export function tellRecord(record: MatchRecord, end: MatchState, voice: Voice, isOpen: boolean): string[] {
  const lines = introduction(record.seats, end, voice);
  replayRecord(record, (step, before) => {
    lines.push(...tellStep(step, voice, isOpen && before.results.length < end.results.length));
  });
  return isFinished(end)
    ? lines
    : [...lines, '', `The match is not finished. Scores: ${scoreList(end, voice.names)}.`];
}
