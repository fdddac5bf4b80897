/* The score sheet, as the rules have players keep it: a row for each round, and a column for each seat. */

import { gainOf, type MatchResult, type Scoreboard } from '../../engine/scoring.js';
import type { RoundResult } from '../../engine/state.js';
import type { Style } from '../../terminal/style.js';
import { padLeft, padRight, widthOf } from '../../terminal/width.js';
import type { Phrasing } from '../../words/phrasing.js';
import { listed } from '../../words/text.js';
import { namesWithin, type Voice } from './voice.js';

const NARROWEST_COLUMN = 5;
const MOST_ROUNDS_NAMED = 5;

export interface ScoreSheet {
  readonly labelWidth: number;
  readonly columnWidth: number;
  /** Lays any other cells out in the same columns. */
  line(label: string, cells: readonly string[]): string;
  /** Where the columns are too narrow for the names, every other one goes on a second line. */
  names(label?: string): string[];
  /** Worded only when it is asked for, since a match can have a thousand. */
  round(index: number): string;
  readonly total: string;
}

export const narrowestSheet = (seatCount: number): number => 'Round 10'.length + NARROWEST_COLUMN * seatCount;

function cellOf(result: RoundResult, seat: number, { rules, booms }: Scoreboard, style: Style): string {
  const gain = gainOf(result, seat, rules);
  if (seat === result.winner)
    return style.fire(booms ? '★' : rules.scoring === 'collect' ? String(gain) : 'BOOM');
  return booms || rules.scoring === 'collect' ? style.faint('·') : String(gain);
}

/** The round in which a seat took the most points. */
const worstRoundOf = (rounds: readonly RoundResult[], seat: number): number =>
  rounds.reduce((worst, { points }, index) => (points[seat] > rounds[worst].points[seat] ? index : worst), 0);

/** The worst round of each of `losers` stands out. */
export function scoreSheet(
  rounds: readonly RoundResult[],
  board: Scoreboard,
  { names, style }: Voice,
  width: number,
  losers: readonly number[] = [],
): ScoreSheet {
  const labelWidth = Math.max('Round 10'.length, `Round ${rounds.length}`.length);
  const wanted = Math.max(7, ...names.map((name) => widthOf(name) + 2));
  const columnWidth = Math.min(wanted, Math.floor((width - labelWidth) / names.length));
  const line = (label: string, cells: readonly string[]): string =>
    padRight(label, labelWidth) + cells.map((cell) => ` ${padLeft(cell, columnWidth - 1)}`).join('');
  const worst = names.map((_, seat) =>
    losers.includes(seat) && board.rules.scoring === 'penalty' ? worstRoundOf(rounds, seat) : undefined,
  );
  const cellsIn = (index: number): string[] =>
    worst.map((own, seat) =>
      (own === index ? style.alarm : style.plain)(cellOf(rounds[index], seat, board, style)),
    );
  const isStaggered = columnWidth <= NARROWEST_COLUMN && names.some((name) => widthOf(name) >= columnWidth);
  const span = (isStaggered ? 2 : 1) * columnWidth;
  const heads = namesWithin(names, Math.min(span - 1, isStaggered ? columnWidth + 1 : Infinity)).map(
    (name, seat) => style.strong((style.seats[seat] ?? style.plain)(name)),
  );
  const staggered = (label: string, first: number): string =>
    padRight(label, labelWidth + (first + 1) * columnWidth - widthOf(heads[first])) +
    heads
      .map((name, seat) => (seat === first ? name : seat % 2 === first ? padLeft(name, span) : ''))
      .join('');
  return {
    labelWidth,
    columnWidth,
    line,
    names: (label = '') => (isStaggered ? [staggered(label, 0), staggered('', 1)] : [line(label, heads)]),
    round: (index) => line(style.faint(`Round ${index + 1}`), cellsIn(index)),
    total: style.strong(line('Total', (board.booms ?? board.scores).map(String))),
  };
}

/** The sheet for a screen reader, which has heard each round's points and the totals already. */
export function sheetSentences({ rounds }: MatchResult, { names }: Phrasing): string[] {
  if (rounds.length < 2) return [];
  return names.flatMap((name, seat) => {
    const own = rounds.flatMap(({ winner }, index) => (winner === seat ? String(index + 1) : []));
    if (own.length > MOST_ROUNDS_NAMED) return `${name} went out in ${own.length} rounds.`;
    return own.length > 0 ? `${name} went out in ${own.length > 1 ? 'rounds' : 'round'} ${listed(own)}.` : [];
  });
}

/** "Wins: Fuse 2, Pop 1", the most first. */
export function winsSentence(wins: readonly number[], { names }: Phrasing): string {
  const winners = [...wins.keys()]
    .filter((seat) => wins[seat] > 0)
    .sort((one, other) => wins[other] - wins[one]);
  return `Wins: ${winners.map((seat) => `${names[seat]} ${wins[seat]}`).join(', ')}`;
}
