import { addRound } from '../../engine/scoring.js';
import type { MatchState } from '../../engine/state.js';
import { graphemes, widthOf } from '../../terminal/width.js';
import { axisLabels } from '../../wording/bars.js';
import type { Style } from '../../wording/style.js';

const TICKS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000, 5000];

/** A sign for each seat, so that its line can be told without colour: initials where they differ, or else numbers. */
export function seatMarks(names: readonly string[]): string[] {
  const marks: string[] = [];
  for (const [seat, name] of names.entries()) {
    const initial = graphemes(name)[0].toUpperCase();
    const isUsable = /^\p{L}$/u.test(initial) && widthOf(initial) === 1;
    const mark = (isUsable ? [initial, initial.toLowerCase()] : []).find((each) => !marks.includes(each));
    marks.push(mark ?? String(seat + 1));
  }
  return marks;
}

/** Each seat's score, round by round. */
export function scoreChart(
  state: MatchState,
  marks: readonly string[],
  width: number,
  height: number,
  style: Style,
): string[] {
  const { results, rules, scores } = state;
  const series = [scores.map(() => 0)];
  for (const result of results) series.push(addRound(series[series.length - 1], result, rules));

  const top = Math.max(1, ...scores);
  const gutter = String(top).length;
  const columns = width - gutter - 5;
  const rows = height - 2;
  const columnOf = (round: number): number => Math.round((round / results.length) * (columns - 1));
  const rowOf = (score: number): number => Math.round((1 - score / top) * (rows - 1));
  const grid = Array.from({ length: rows }, () => Array<string>(columns).fill(' '));

  for (let column = 0; column < columns; column++) {
    const at = (column / (columns - 1)) * results.length;
    const [from, to] = [series[Math.floor(at)], series[Math.ceil(at)]];
    scores.forEach((_, seat) => {
      grid[rowOf(from[seat] + (to[seat] - from[seat]) * (at % 1))][column] = style.seats[seat]('·');
    });
  }
  const every = Math.ceil((3 * results.length) / columns);
  const marked = series.flatMap((_, round) =>
    round > 0 && (results.length - round) % every === 0 ? [round] : [],
  );
  for (const round of marked) {
    const taken = new Set<number>();
    series[round].forEach((score, seat) => {
      // Seats with about the same score stand side by side.
      let cell = rowOf(score) * columns + columnOf(round);
      while (taken.has(cell) && cell % columns > 0) cell--;
      taken.add(cell);
      grid[rowOf(score)][cell % columns] = style.strong(style.seats[seat](marks[seat]));
    });
  }

  const tick = TICKS.find((each) => top / each <= rows / 2) ?? top;
  const ticks = Array.from({ length: Math.floor(top / tick) + 1 }, (_, step) => step * tick);
  const scale = (row: number): string => String(ticks.find((score) => rowOf(score) === row) ?? '');
  return [
    ...grid.map(
      (cells, row) =>
        style.faint(`${scale(row).padStart(gutter)} ${scale(row) ? '┤' : '│'}`) + cells.join(''),
    ),
    style.faint(`${' '.repeat(gutter)} └${'─'.repeat(columns)}`),
    axisLabels(
      [
        { at: 0, text: 'Round' },
        ...marked.map((round) => ({ at: gutter + 2 + columnOf(round), text: String(round) })),
      ],
      style,
    ),
  ];
}
