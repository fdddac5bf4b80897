/* The odds through a round, and the race through a match. Without colour, each is a line for each seat. */

import type { Scoreboard } from '../../engine/scoring.js';
import { addRound, ranking } from '../../engine/scoring.js';
import type { Position } from '../../table/snapshot.js';
import { PALETTE } from '../../terminal/palette.js';
import { padLeft, padRight, widthOf } from '../../terminal/width.js';
import type { Moment } from '../../viewer/timeline/moment.js';
import { bar } from '../../viewer/wording/bars.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { shortNames } from '../../words/short-names.js';
import type { Space } from '../layout.js';
import { paintPixels } from './pixels.js';

const LEVELS_OF_CHANCE = '_.-=+#';
/** A round that is still being played gets room for about this many steps, so that its graph grows and is not stretched. */
const USUAL_STEPS = 36;

const nameColumn = ({ names, style }: Voice): string[] =>
  shortNames(names, 7).map((name, seat) => style.seats[seat](padRight(name, 8)));

/** Each seat's band is as thick as its chance. What is still to come is left dark. */
export function oddsGraph({ oddsSoFar, stepCount }: Moment, voice: Voice, { width, rows }: Space): string[] {
  const { style } = voice;
  const oddsAt = (x: number, columns: number): readonly number[] | undefined =>
    oddsSoFar[Math.floor((x * Math.max(stepCount, USUAL_STEPS)) / columns)];
  if (!style.isSolid)
    return nameColumn(voice).map((name, seat) => {
      const columns = width - widthOf(name);
      const signs = Array.from({ length: columns }, (_, x) => {
        const chance = oddsAt(x, columns)?.[seat];
        return chance === undefined
          ? ' '
          : LEVELS_OF_CHANCE[Math.round(chance * (LEVELS_OF_CHANCE.length - 1))];
      });
      return name + style.seats[seat](signs.join(''));
    });
  return paintPixels(width, rows, (x, y) => {
    let depth = (y + 0.5) / (2 * rows);
    for (const [seat, chance] of oddsAt(x, width)?.entries() ?? []) {
      depth -= chance;
      if (depth <= 0) return style.seatColours[seat];
    }
    return PALETTE.slate;
  });
}

/** Each seat's total after every round, from before the first. */
function totalsOf(rounds: Position['rounds'], { rules, booms, scores }: Scoreboard): number[][] {
  const totals = [scores.map(() => 0)];
  for (const [index, result] of rounds.entries())
    totals.push(
      booms
        ? totals[index].map((stars, seat) => stars + Number(seat === result.winner))
        : addRound(totals[index], result, rules),
    );
  return totals;
}

/** The race to the target. In a match of a few rounds, where that is far off, the scale ends at the highest score. */
export function raceChart(
  rounds: Position['rounds'],
  board: Scoreboard,
  voice: Voice,
  { width, rows }: Space,
): string[] {
  const { style } = voice;
  const finals = board.booms ?? board.scores;
  const highest = Math.max(1, ...finals);
  const target = board.rules.booms ?? board.rules.target;
  const goal = board.rules.rounds === null || highest >= target ? target : highest;
  if (!style.isSolid)
    return [
      style.faint(padLeft(String(goal), width)),
      ...nameColumn(voice).map(
        (name, seat) => name + bar(finals[seat] / goal, width - widthOf(name), style, style.seats[seat]),
      ),
    ].slice(0, rows);

  const margin = String(goal).length + 1;
  const columns = width - margin;
  const heightOf = (total: number): number =>
    Math.round((1 - total / Math.max(goal, highest)) * (2 * rows - 1));
  const totals = totalsOf(rounds, board);
  const heightAt = (seat: number, x: number): number => {
    const along = (Math.max(0, x) * rounds.length) / (columns - 1);
    const [from, to] = [totals[Math.floor(along)][seat], totals[Math.ceil(along)][seat]];
    return heightOf(from + (to - from) * (along % 1));
  };
  const order = ranking(board);
  // To reach it loses the match only where points count against a player.
  const targetColour = board.booms || board.rules.scoring === 'collect' ? PALETTE.flash : PALETTE.alarm;
  const lines = paintPixels(columns, rows, (x, y) => {
    // A steep line is filled in down to where it was in the column before.
    const seat = order.find(
      (each) => y >= heightAt(each, x) && y <= Math.max(heightAt(each, x), heightAt(each, x - 1) - 1),
    );
    if (seat !== undefined) return style.seatColours[seat];
    return goal === target && y === heightOf(goal) && x % 2 === 0 ? targetColour : undefined;
  });
  const labelOf = (row: number): string =>
    row === heightOf(goal) >> 1 ? String(goal) : row === rows - 1 ? '0' : '';
  return lines.map((line, row) => `${style.faint(padLeft(labelOf(row), margin - 1))} ${line}`);
}
