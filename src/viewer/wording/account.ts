import type { Award } from '../../coach/awards.js';
import { Commentator } from '../../coach/commentator.js';
import type { Hands } from '../../engine/card.js';
import { isFinished, type Scoreboard, scoreboardOf } from '../../engine/scoring.js';
import { tricksOf } from '../../engine/trick.js';
import { ONLOOKER } from '../../engine/view.js';
import { typedLevel } from '../../match/lineup.js';
import { type Recorded, replayRecord, seedToShow } from '../../match/replay.js';
import { type EndedRound, type Position, positionFor } from '../../table/snapshot.js';
import { nameAndVerb } from '../../words/phrasing.js';
import { cleanText, listed, plural, YOU } from '../../words/text.js';
import { awardText } from './awards.js';
import { commentText } from './comments.js';
import { boomSentence, dealSentence, lastCardSentence, trickSentence, turnSentence } from './play.js';
import { handWords, openHandSentences } from './prompts.js';
import { goal, matchLength, resultSentences, scoreList } from './scores.js';
import { sheetSentences } from './sheet.js';
import type { Voice } from './voice.js';

export const awardLines = (awards: readonly Award[], { names }: Voice): string[] =>
  awards.map(
    (award) => `Well done${names[award.seat] === YOU ? '' : `, ${names[award.seat]}`}! ${awardText(award)}.`,
  );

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

/** The commentator's lines for a step, and at a Boom for the scores that follow. It must be shown every step. */
export type CommentLines = (position: Position, hands: Hands) => string[];

export function commentLines(voice: Voice): CommentLines {
  let commentator = new Commentator();
  return ({ view, rounds, ended }, open) => {
    if (view.history.length === 0) commentator = new Commentator();
    const seen = { view, rounds, hands: view.handSizes.map((_, seat) => open[seat]) };
    const comments = [
      commentator.see(seen),
      ended && commentator.see({ ...seen, hands: ended.hands, isAtScores: true }),
    ];
    return comments.flatMap((comment) => (comment ? `Comment: ${commentText(comment, voice)}` : []));
  };
}

function roundEnd(
  { view, result }: Position,
  { winner, points, hands }: EndedRound,
  voice: Voice,
  comments: readonly string[],
): string[] {
  const leftovers = hands.flatMap((hand, seat) =>
    seat === winner
      ? []
      : [
          `  ${voice.names[seat]} held${view.booms ? '' : ` ${plural(points[seat], 'point')}:`} ${handWords(hand, view, voice)}.`,
        ],
  );
  const ending = result
    ? ['', ...sheetSentences(result, voice), ...resultSentences(result, view, voice)]
    : [];
  return [...leftovers, ...comments, `Scores: ${scoreList(view, voice.names)}.`, ...ending];
}

/** What everyone at the table saw of the step that led to a position. A deal shows any `hands` too. */
export function tellStep(
  position: Position,
  voice: Voice,
  hands: Hands = [],
  hasScores = true,
  comments: readonly string[] = [],
): string[] {
  const { view, round, ended } = position;
  const trick = tricksOf(view.history).at(-1);
  if (!trick)
    return [
      '',
      `Round ${round}. ${dealSentence(view.dealer, voice)}`,
      ...openHandSentences(hands, view, voice),
      ...comments,
    ];
  const turn = trick.turns[trick.turns.length - 1];
  const warning =
    turn.card && view.handSizes[turn.seat] === 1 ? ` ${lastCardSentence(turn.seat, voice)}` : '';
  return [
    ...(turn.card || turn.passed ? [`  ${turnSentence(turn, trick, voice)}${warning}`] : []),
    ...(trick.winner === undefined ? [] : [trickSentence(trick, trick.winner, voice)]),
    ...(ended
      ? [boomSentence(ended.winner, voice), ...(hasScores ? roundEnd(position, ended, voice, comments) : [])]
      : comments),
  ];
}

/** A whole record, in parts that each end with a trick or a round. The round in progress is never opened. */
export function tellRecord(match: Recorded, voice: Voice, isOpen = false): string[][] {
  const { record, state: end } = match;
  const parts = [introduction(record.seats.map(typedLevel), scoreboardOf(end), voice, seedToShow(match))];
  const commentsOn = commentLines(voice);
  replayRecord(record, ({ state, events }, before) => {
    const hands = isOpen && before.results.length < end.results.length ? state.round.hands : [];
    const position = positionFor(state, ONLOOKER);
    parts[parts.length - 1].push(...tellStep(position, voice, hands, true, commentsOn(position, hands)));
    if (events.some(({ type }) => type === 'trick' || type === 'boom')) parts.push([]);
  });
  if (!isFinished(end))
    parts[parts.length - 1].push(
      '',
      `The match is not finished. Scores: ${scoreList(scoreboardOf(end), voice.names)}.`,
    );
  return parts.filter((lines) => lines.length > 0);
}
