import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Turnabout } from '../../coach/broadcast.js';
import { turningSentence } from '../../viewer/wording/broadcast.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { useRoundOdds } from '../hooks/analysis.js';
import { useLayout } from '../hooks/context.js';
import { Column, Line, Paragraph } from './text.js';

const HEIGHTS = '▁▂▃▄▅▆▇█';
const ASCII_HEIGHTS = '_.-=+*%#';
const NAME_WIDTH = 9;
const SENTENCE_ROWS = 2;

export interface ChartedRound {
  readonly turns: readonly Turnabout[];
  readonly levels: readonly string[];
  readonly isOpen: boolean;
}

/** Of the rows to spare, those that the chart can use: for every seat's line, the winner's, or only the sentence. */
export const chartRows = (seatCount: number, spare: number): number =>
  [seatCount + 1, 2, 0].map((lines) => lines + SENTENCE_ROWS).find((rows) => rows <= spare) ?? 0;

/** Each seat's chance, turn by turn, or where rows are short only the winner's. */
export function OddsChart({
  turns,
  levels,
  isOpen,
  voice,
  rows,
}: ChartedRound & { readonly voice: Voice; readonly rows: number }): ReactNode {
  const { width } = useLayout();
  const round = useRoundOdds(turns, levels, isOpen);
  if (!round) return <Box height={rows} flexShrink={0} />;
  const { odds, turningPoint } = round;
  const heights = voice.style.ascii ? ASCII_HEIGHTS : HEIGHTS;
  const room = width - NAME_WIDTH - 2;
  const columns = Math.min(room, odds.length * Math.max(1, Math.min(3, Math.floor(room / odds.length))));
  const places = Array.from(
    { length: columns },
    (_, column) => Math.ceil(((column + 1) * odds.length) / columns) - 1,
  );
  const lineRows = rows - SENTENCE_ROWS - 1;
  const seats =
    lineRows >= voice.names.length ? [...voice.names.keys()] : lineRows > 0 ? [turningPoint.seat] : [];
  return (
    <Column height={rows} justifyContent="flex-end">
      <Column alignSelf="center">
        {seats.map((seat) => (
          <Box key={seat} gap={1}>
            <Line width={NAME_WIDTH} align="right">
              {voice.style.seats[seat](voice.names[seat])}
            </Line>
            <Line>
              {voice.style.seats[seat](
                places.map((place) => heights[Math.round(odds[place][seat] * (heights.length - 1))]).join(''),
              )}
            </Line>
          </Box>
        ))}
        {seats.length > 0 && (
          <Box gap={1}>
            <Line width={NAME_WIDTH} align="right" tone="faint">
              chances
            </Line>
            <Line tone="accent">
              {'▲'.padStart(places.findIndex((place) => place >= turningPoint.place) + 1)}
            </Line>
          </Box>
        )}
      </Column>
      <Paragraph align="centre" rows={SENTENCE_ROWS}>
        {turningSentence(round, voice)}
      </Paragraph>
    </Column>
  );
}
