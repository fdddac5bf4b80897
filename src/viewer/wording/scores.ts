import { HOUSE, MAX_TARGET } from '../../engine/house.js';
import type { HouseRules } from '../../engine/rules.js';
import { type MatchResult, ranking, type Scoreboard } from '../../engine/scoring.js';
import type { Crowns } from '../../table/snapshot.js';
import { objectName, type Phrasing, standInSentence } from '../../words/phrasing.js';
import { capitalised, listed, plural, YOU } from '../../words/text.js';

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
  if (rounds === null) return `Ends at ${target} points`;
  const isChosen = target !== HOUSE.target.standard() && target !== MAX_TARGET;
  const matters = rounds > 1 && (isChosen || Math.max(...scores) >= NEAR_TARGET * target);
  return lengthName(rules) + (matters ? `, or to ${target} points` : '');
}

export const goal = ({ scoring, booms }: HouseRules): string =>
  booms ? 'A Boom wins a star.' : `The ${scoring === 'collect' ? 'highest' : 'lowest'} score wins.`;

/** "Bo 12, Ann 27", or "Bo 2 stars, Ann 0 stars", best first. */
export const scoreList = (board: Scoreboard, names: readonly string[]): string =>
  ranking(board)
    .map((seat) => `${names[seat]} ${board.booms ? plural(board.booms[seat], 'star') : board.scores[seat]}`)
    .join(', ');

export const placeName = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

/** Someone loses only by reaching the target, as the rules have it. A match of so many rounds has a last place, and no loser. */
export const reachedTarget = ({ rules, scores, booms }: Scoreboard): number[] =>
  booms || rules.scoring === 'collect'
    ? []
    : [...scores.keys()].filter((seat) => scores[seat] >= rules.target);

export function lossSentence(
  { winners }: MatchResult,
  board: Scoreboard,
  { names }: Phrasing,
): string | undefined {
  const losers = reachedTarget(board).filter((seat) => !winners.includes(seat));
  return losers.length > 0
    ? `${listed(losers.map((seat) => names[seat]))} reached ${plural(board.rules.target, 'point')}, and lost.`
    : undefined;
}

/** Who won a finished match, then who lost it, if anyone did. */
export function resultSentences(result: MatchResult, board: Scoreboard, voice: Phrasing): string[] {
  const { winners } = result;
  const won = `${listed(winners.map((seat) => voice.names[seat]))} ${winners.length > 1 ? 'shared the win' : 'won the match'}!`;
  return [won, lossSentence(result, board, voice)].filter((sentence) => sentence !== undefined);
}

/** "Lily wins!", "You win!" or "Ann and Bo win!" */
export function winSentence({ winners }: MatchResult, { names }: Phrasing): string {
  const isOne = winners.length === 1 && names[winners[0]] !== YOU;
  return `${listed(winners.map((seat) => names[seat]))} ${isOne ? 'wins' : 'win'}!`;
}

export const standInSentences = (crowns: readonly Crowns[] = [], { names }: Phrasing): string[] =>
  crowns.flatMap(({ isStandInsWin }, seat) => (isStandInsWin ? standInSentence(names, seat) : []));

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
export const glyphRow = (glyph: string, count: number, width: number): string =>
  count <= width ? glyph.repeat(count) : `${glyph}${count}`;
