import { Box } from 'ink';
import type { ReactNode } from 'react';
import { placesOf, ranking, type Scoreboard } from '../../engine/scoring.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid } from '../../terminal/style.js';
import { padRight, widthOf } from '../../terminal/width.js';
import type { Mood } from '../../viewer/wording/faces.js';
import { placeName } from '../../viewer/wording/scores.js';
import { namesWithin } from '../../viewer/wording/voice.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { badge, tag } from './felt.js';
import { Art, Column, Line } from './text.js';

const PLACE_WIDTH = 5;
const SCORE_WIDTH = 6;
export const MOST_ROWS_EACH = 3;

export const widestName = (names: readonly string[]): number => Math.max(...names.map(widthOf));

/** Those that are won, and those still to win. Where there is no room for them all it is one, and a number. */
export function starLine(won: number, all: number, width: number, style: Style): string {
  if (style.isSolid && 3 * all <= width)
    return solid(' ★ '.repeat(won), PALETTE.black, PALETTE.flash) + style.strong(' ☆ '.repeat(all - won));
  const stars = Array.from({ length: all }, (_, index) => (index < won ? style.fire('★') : style.faint('☆')));
  return all <= width ? stars.join(2 * all - 1 <= width ? ' ' : '') : style.fire(`★ ${won}`);
}

interface StandingsProps extends Space {
  readonly board: Scoreboard;
  readonly names: readonly string[];
  readonly levels: readonly string[];
  readonly moodOf?: (seat: number) => Mood;
  /** A last column, which takes the room that is left. */
  readonly detail?: (seat: number, space: Space) => string[];
  /** Over that column. It takes a row. */
  readonly heading?: string;
}

/** Who is ahead, best first: by stars or by points. It belongs on the felt. */
export function Standings({
  board,
  names,
  levels,
  moodOf,
  detail,
  heading,
  width: whole,
  rows,
}: StandingsProps): ReactNode {
  const style = useStyle();
  const { booms, scores, rules } = board;
  const places = placesOf(board);
  const isLevel = places.every((place) => place === 1);
  const width = Math.min(whole, detail ? 104 : 64);
  const isNarrow = width < (detail ? 60 : 40);
  const rowsEach = Math.max(
    1,
    Math.min(MOST_ROWS_EACH, Math.floor((rows - Number(Boolean(heading))) / names.length)),
  );
  const shortened = namesWithin(names, isNarrow ? 8 : width < 90 ? 10 : 16);
  const whoOf = (seat: number, mood: Mood): string => {
    const name = padRight(shortened[seat], widestName(shortened));
    return isNarrow ? badge(name, seat, style) : tag(seat, name, mood, style);
  };
  const nameWidth = widthOf(whoOf(0, 'calm'));
  const longestLevel = widestName(levels.length > 0 ? levels : ['']);
  const levelWidth = longestLevel === 0 || width < 40 ? 0 : Math.min(isNarrow ? 6 : 12, longestLevel) + 1;
  const rest = width - PLACE_WIDTH - nameWidth - levelWidth - 1;
  const all = rules.booms ?? 0;
  const scoreWidth = booms ? Math.max(4, Math.min(3 * all, detail ? rest >> 1 : rest)) : SCORE_WIDTH;
  const detailWidth = rest - scoreWidth - 2;
  return (
    <Column alignSelf="center">
      {heading && (
        <Box paddingLeft={width - rest} gap={2}>
          <Line width={scoreWidth} align="right" tone="faint">
            {!booms && 'Score'}
          </Line>
          <Line tone="faint">{heading}</Line>
        </Box>
      )}
      {ranking(board)
        .slice(0, rows)
        .map((seat) => {
          const isFirst = places[seat] === 1 && !isLevel;
          const mood = moodOf?.(seat) ?? (isFirst ? 'glad' : 'calm');

          return (
            <Box key={seat} height={rowsEach} alignItems="center">
              <Line width={PLACE_WIDTH} tone={isFirst ? 'fire' : 'faint'}>
                {!isLevel && ` ${placeName(places[seat])}`}
              </Line>
              <Line width={nameWidth + 1}>{whoOf(seat, mood)}</Line>
              <Line width={levelWidth} tone="faint">
                {levelWidth > 0 && padRight(levels[seat], levelWidth - 1)}
              </Line>
              <Line width={scoreWidth} align="right" tone="strong">
                {booms ? starLine(booms[seat], all, scoreWidth, style) : scores[seat]}
              </Line>
              {detail && (
                <Box width={detailWidth} marginLeft={2}>
                  <Art lines={detail(seat, { width: detailWidth, rows: rowsEach })} isFlushLeft />
                </Box>
              )}
            </Box>
          );
        })}
    </Column>
  );
}
