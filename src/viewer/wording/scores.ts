import { HOUSE, MAX_TARGET } from '../../engine/house.js';
import type { HouseRules } from '../../engine/rules.js';
import { type MatchResult, ranking, type Scoreboard } from '../../engine/scoring.js';
import type { Crowns } from '../../table/snapshot.js';
import { capitalised, listed, plural, YOU } from '../../text.js';
import { objectName, type Phrasing, standInSentence } from '../../words/phrasing.js';

/** From this share of the target on, it could end a match of rounds early. */
const NEAR_TARGET = 0.6;

export function lengthName({ booms, rounds, target = HOUSE.target.standard() }: HouseRules): string {
  if (booms) return `First to ${plural(booms, 'star')}`;
  return !rounds ? `To ${target} points` : rounds === 1 ? 'One round' : plural(rounds, 'round');
}

/** A match of rounds names its target only if that was chosen, or has come near. */
export function matchLength({ rules, scores }: Scoreboard): string {
  const { booms, rounds, target } = rules;
  if (booms) return lengthName(rules) + (rounds ? `, or ${plural(rounds, 'round')}` : '');
  if (rounds === null) return `Match ends at ${target} pts`;
  const isChosen = target !== HOUSE.target.standard() && target !== MAX_TARGET;
  const matters = rounds > 1 && (isChosen || Math.max(...scores) >= NEAR_TARGET * target);
  return lengthName(rules) + (matters ? `, or to ${target} pts` : '');
}

export const goal = ({ scoring, booms }: HouseRules): string =>
  booms ? 'A Boom wins a star.' : `The ${scoring === 'collect' ? 'highest' : 'lowest'} score wins.`;

/** "Bo 12, Ann 27", or "Bo 2 stars, Ann 0 stars", best first. */
export const scoreList = (board: Scoreboard, names: readonly string[]): string =>
  ranking(board)
    .map((seat) => `${names[seat]} ${board.booms ? plural(board.booms[seat], 'star') : board.scores[seat]}`)
    .join(', ');

export const placeName = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

/** Who won a finished match, then who lost it, if anyone did. */
export function resultSentences(
  { winners, losers }: MatchResult,
  { scores, booms }: Scoreboard,
  { names }: Phrasing,
): [string, string?] {
  const who = (seats: number[]): string => listed(seats.map((seat) => names[seat]));
  const points = (seats: number[]): string =>
    seats.every((seat) => scores[seat] === scores[seats[0]])
      ? plural(scores[seats[0]], 'point') + (seats.length > 1 ? ' each' : '')
      : `${listed(seats.map((seat) => String(scores[seat])))} points`;
  const total = booms ? plural(booms[winners[0]], 'star') : points([winners[0]]);
  const won = `${who(winners)} ${winners.length > 1 ? 'shared the win' : 'won the match'} with ${total}!`;
  return losers.length > 0 ? [won, `${who(losers)} lost with ${points(losers)}.`] : [won];
}

/** "Lily wins!", "You win!" or "Ann and Bo win!" */
export function winSentence({ winners }: MatchResult, { names }: Phrasing): string {
  const isOne = winners.length === 1 && names[winners[0]] !== YOU;
  return `${listed(winners.map((seat) => names[seat]))} ${isOne ? 'wins' : 'win'}!`;
}

/** What has just happened for the first time in someone's life, if anything has, or why a win gets no crown. */
export function firstsSentence(crowns: readonly Crowns[] = [], { names }: Phrasing): string {
  const firsts = crowns.flatMap(({ isFirstWin, isFirstBoom, isStandInsWin }, seat) => {
    if (isStandInsWin) return standInSentence(names, seat);
    const what = listed(
      [isFirstBoom && 'a first Boom', isFirstWin && 'a first win'].filter((each) => each !== false),
    );
    return what ? [`${capitalised(what)} for ${objectName(names, seat)}!`] : [];
  });
  return firsts.join(' ');
}

/** "Round 2 of 3", where the number of rounds is fixed. */
export const roundName = (round: number, { rounds, booms }: HouseRules): string =>
  `Round ${round}${rounds && rounds > 1 && !booms ? ` of ${rounds}` : ''}`;

/** As many as there is room for, and otherwise one with a number. */
export const tally = (glyph: string, count: number, width: number): string =>
  count <= width ? glyph.repeat(count) : `${glyph}${count}`;
