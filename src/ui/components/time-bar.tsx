import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Paint } from '../../terminal/style.js';
import { range } from '../../viewer/command.js';
import type { Waypoint } from '../../viewer/timeline/reel.js';
import type { Timeline } from '../../viewer/timeline/timeline.js';
import { markLine } from '../../viewer/wording/marks.js';
import { useLayout, useStyle } from '../hooks/context.js';
import { Spot } from './spot.js';
import { Line, Words } from './text.js';

const BUTTON_WIDTH = 3;
const STATUS_WIDTH = 19;

interface TimeBarProps {
  readonly timeline: Timeline;
  readonly waypoint: Waypoint;
  readonly isPlaying: boolean;
  readonly status: string;
}

/** Where in the match the table is, with a tick between rounds where there is room. A click or a drag on it goes there. */
export function TimeBar({ timeline, waypoint, isPlaying, status }: TimeBarProps): ReactNode {
  const style = useStyle();
  const { reel } = timeline;
  const width = useLayout().width - BUTTON_WIDTH - STATUS_WIDTH;
  const columnOf = (share: number): number => Math.round(share * (width - 1));
  const track = Array<string>(width).fill('─');
  if (reel.roundCount * 3 <= width)
    for (const round of range(1, reel.roundCount - 1)) track[columnOf(round / reel.roundCount)] = '│';
  const here = columnOf(reel.shareAt(waypoint));
  const marks = new Map(
    timeline.mistakes.map(({ share, decision }) => [columnOf(share), markLine([decision], 1, style)]),
  );
  const part = (from: number, to: number, paint: Paint): string =>
    marks.size === 0
      ? paint(track.slice(from, to).join(''))
      : track
          .slice(from, to)
          .map((sign, x) => marks.get(from + x) ?? paint(sign))
          .join('');
  return (
    <Box height={1} flexShrink={0}>
      <Spot name="play button" width={BUTTON_WIDTH}>
        <Words tone="fire">{isPlaying ? '▸' : '││'}</Words>
      </Spot>
      <Spot
        isDraggable
        commandAt={({ x }) => ({
          run: () => timeline.goTo(x >= width - 1 ? 'end' : reel.waypointAt(Math.max(0, x) / (width - 1))),
        })}
      >
        <Words>{part(0, here, style.fire) + style.strong('■') + part(here + 1, width, style.faint)}</Words>
      </Spot>
      <Line width={STATUS_WIDTH} align="right" tone={isPlaying ? 'faint' : 'accent'}>
        {status}
      </Line>
    </Box>
  );
}
