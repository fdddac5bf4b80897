/* The odds through a round, and the race through a match: a named strip for each seat, which needs no colour. */

import { addRound, type Scoreboard } from '../../engine/scoring.js';
import type { Position } from '../../table/snapshot.js';
import { clip, padLeft, padRight } from '../../terminal/width.js';
import { range } from '../../viewer/command.js';
import type { Tableau } from '../../viewer/timeline/tableau.js';
import { chanceText } from '../../viewer/wording/broadcast.js';
import { namesWithin, type Voice } from '../../viewer/wording/voice.js';
import { paintColumns } from '../art/paint.js';
import type { Space } from '../layout.js';
import { widestName } from './standings.js';

/** A graph has room for about this many steps, so that it grows, and does not tell how long the round will be. */
const USUAL_STEPS = 36;
const LONGEST_NAME = 8;
const MOST_STRIP_ROWS = 3;

interface Strips {
  /** A seat's share from 0 to 1, at a part of the way along, if it is known. */
  shareAt(seat: number, along: number): number | undefined;
  /** What stands at the end of each strip. */
  readonly figures: readonly string[];
}

function stripLines({ shareAt, figures }: Strips, { names, style }: Voice, { width, rows }: Space): string[] {
  const shortened = namesWithin(names, LONGEST_NAME);
  const [before, after] = [widestName(shortened) + 1, Math.max(3, widestName(figures)) + 1];
  const columns = width - before - after;
  const each = Math.max(1, Math.min(style.ascii ? 1 : MOST_STRIP_ROWS, Math.floor(rows / names.length)));
  return shortened.flatMap((name, seat) =>
    paintColumns(
      range(0, columns - 1).map((x) => shareAt(seat, x / columns)),
      each,
    ).map((strip, row) =>
      row === each - 1
        ? style.seats[seat](padRight(name, before) + strip) + padLeft(figures[seat], after)
        : ' '.repeat(before) + style.seats[seat](strip),
    ),
  );
}

export function oddsGraph({ oddsSoFar, odds, waypoint }: Tableau, voice: Voice, space: Space): string[] {
  const steps = Math.max(waypoint.step + 1, USUAL_STEPS);
  // A strip of one row is too low to show small chances, so those share a scale that ends at the best so far.
  const isLow = space.rows < 2 * voice.names.length;
  const highest = isLow ? Math.max(2 / voice.names.length, ...oddsSoFar.flatMap((each) => each ?? [])) : 1;
  const strips: Strips = {
    shareAt(seat, along) {
      const chance = oddsSoFar[Math.floor(along * steps)]?.[seat];
      return chance && chance / highest;
    },
    figures: voice.names.map((_, seat) => (odds[seat] === undefined ? '' : chanceText(odds[seat]))),
  };
  return stripLines(strips, voice, space);
}

/** Each seat's total after every round. */
function totalsOf(rounds: Position['rounds'], { rules, booms, scores }: Scoreboard): number[][] {
  const totals = [scores.map(() => 0)];
  for (const [index, result] of rounds.entries())
    totals.push(
      booms
        ? totals[index].map((stars, seat) => stars + Number(seat === result.winner))
        : addRound(totals[index], result, rules),
    );
  return totals.slice(1);
}

/** Each seat's points or stars as they pile up, under a heading. There is none where the strips do not fit. */
export function raceChart(
  rounds: Position['rounds'],
  board: Scoreboard,
  voice: Voice,
  { width, rows }: Space,
): string[] {
  if (rows <= voice.names.length) return [];
  const finals = board.booms ?? board.scores;
  const highest = Math.max(1, ...finals);
  const totals = totalsOf(rounds, board);
  const strips: Strips = {
    shareAt: (seat, along) => totals[Math.floor(along * totals.length)][seat] / highest,
    figures: finals.map(String),
  };
  return [
    voice.style.faint(clip(`${board.booms ? 'Stars' : 'Points'}, round by round`, width)),
    ...stripLines(strips, voice, { width, rows: rows - 1 }),
  ];
}
