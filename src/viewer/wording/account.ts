import type { Award } from '../../coach/awards.js';
import type { Hands } from '../../engine/card.js';
import { isFinished, type Scoreboard, scoreboardOf } from '../../engine/scoring.js';
import { tricksOf } from '../../engine/trick.js';
import { ONLOOKER } from '../../engine/view.js';
import { typedLevel } from '../../match/lineup.js';
import { type Recorded, replayRecord, seedToShow } from '../../match/replay.js';
import { type EndedRound, type Position, positionFor } from '../../table/snapshot.js';
import { cleanText, listed, plural } from '../../text.js';
import { nameAndVerb } from '../../words/phrasing.js';
import { awardText } from './awards.js';
import { boomSentence, dealSentence, lastCardSentence, trickSentence, turnSentence } from './play.js';
import { handWords, openHandSentences } from './prompts.js';
import { goal, matchLength, resultSentences, scoreList } from './scores.js';
import { sheetLines } from './sheet.js';
import type { Voice } from './voice.js';

export const awardLines = (awards: readonly Award[], { names }: Voice): string[] =>
  awards.map((award) => `  ${names[award.seat]}: ${awardText(award)}.`);

export function introduction(
  levels: readonly string[],
  board: Scoreboard,
  voice: Voice,
  seed?: string,
): string[] {
  const { rules } = board;
  const players = levels.map((level, seat) => voice.names[seat] + (level && ` (${cleanText(level)} bot)`));
  const starts = (rules.headStart ?? []).flatMap((cards, seat) =>
    cards > 0 ? [`${nameAndVerb(voice, seat, 'has', 'have')} a head start of ${plural(cards, 'card')}.`] : [],
  );
  return [
    `Go Boom: ${listed(players)}.`,
    `${matchLength(board)}. ${goal(rules)}`,
    ...starts,
    ...(seed ? [`Seed: ${seed}`] : []),
  ];
}

function roundEnd({ view, result }: Position, { winner, points, hands }: EndedRound, voice: Voice): string[] {
  const leftovers = hands.flatMap((hand, seat) =>
    seat === winner
      ? []
      : [
          `  ${voice.names[seat]} held${view.booms ? '' : ` ${plural(points[seat], 'point')}:`} ${handWords(hand, view, voice)}.`,
        ],
  );
  const ending = result
    ? [
        '',
        ...sheetLines(result, view, voice),
        '',
        ...resultSentences(result, view, voice).filter((line) => line !== undefined),
      ]
    : [];
  return [...leftovers, `Scores: ${scoreList(view, voice.names)}.`, ...ending];
}

/** What everyone at the table saw of the step that led to a position. A deal shows any `hands` too. */
export function tellStep(position: Position, voice: Voice, hands: Hands = [], hasScores = true): string[] {
  const { view, round, ended } = position;
  const trick = tricksOf(view.history).at(-1);
  if (!trick)
    return [
      '',
      `Round ${round}. ${dealSentence(view.dealer, voice)}`,
      ...openHandSentences(hands, view, voice),
    ];
  const turn = trick.turns[trick.turns.length - 1];
  const warning =
    turn.card && view.handSizes[turn.seat] === 1 ? ` ${lastCardSentence(turn.seat, voice)}` : '';
  return [
    ...(turn.card || turn.passed ? [`  ${turnSentence(turn, trick, voice)}${warning}`] : []),
    ...(trick.winner === undefined ? [] : [trickSentence(trick, trick.winner, voice)]),
    ...(ended
      ? [boomSentence(ended.winner, voice), ...(hasScores ? roundEnd(position, ended, voice) : [])]
      : []),
  ];
}

/** A whole record. The round in progress is never opened. */
export function tellRecord(match: Recorded, voice: Voice, isOpen = false): string[] {
  const { record, state: end } = match;
  const lines = introduction(record.seats.map(typedLevel), scoreboardOf(end), voice, seedToShow(match));
  replayRecord(record, ({ state }, before) => {
    const isShown = isOpen && before.results.length < end.results.length;
    lines.push(...tellStep(positionFor(state, ONLOOKER), voice, isShown ? state.round.hands : []));
  });
  return isFinished(end)
    ? lines
    : [...lines, '', `The match is not finished. Scores: ${scoreList(scoreboardOf(end), voice.names)}.`];
}
