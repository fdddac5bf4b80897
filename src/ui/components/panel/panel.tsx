import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../../terminal/mouse.js';
import { PALETTE } from '../../../terminal/palette.js';
import { inkColour } from '../../../terminal/style.js';
import { padRight } from '../../../terminal/width.js';
import { type Command, range } from '../../../viewer/command.js';
import { useLayout, useWindow, WindowContext } from '../../hooks/context.js';
import { type Layout, rowsInSight } from '../../layout.js';
import { Page, WIDEST_PAGE } from '../../screens/page.js';
import { Spot } from '../spot.js';
import { Art, Column } from '../text.js';
import {
  insightLines,
  type PanelFacts,
  panelWidthFor,
  scoreLines,
  type TrickLine,
  trickLines,
  tricksHeading,
} from './sections.js';

/** From a window of this many columns on, the table has the panel beside it. */
const WIDE_WINDOW = 120;
const PADDING = 1;
const GAP = 2;
/** The page opens with this many rounds of the score in sight, and scrolls back to the rest. */
const ROUNDS_IN_SIGHT = 6;

/** What is left for the table beside any panel, and over a footer of so many rows. */
export function useTableArea(seatCount: number, footerRows = 0): Layout {
  const layout = useLayout();
  const taken = layout.width + 2 >= WIDE_WINDOW ? panelWidthFor(seatCount, layout) + 2 * PADDING + 1 : 0;
  return { ...layout, width: layout.width - taken, height: layout.height - footerRows };
}

/** The latest tricks, with gaps between them for as long as they all fit. */
function latestTricks(facts: PanelFacts, width: number, rows: number): TrickLine[] {
  const airy = trickLines(facts, width, true);
  const lines = airy.length <= rows ? airy : trickLines(facts, width);
  return lines.slice(...rowsInSight(lines.length, rows, lines.length));
}

function SidePanel({ facts, rows }: { readonly facts: PanelFacts; readonly rows: number }): ReactNode {
  const { style, names } = facts.voice;
  const width = panelWidthFor(names.length, useLayout());
  const score = scoreLines(facts, width, Math.max(1, Math.floor(rows / 7)));
  const insight = insightLines(facts, { width, rows: Math.min(2 * names.length, Math.floor(rows / 3)) });
  // The tricks always have a few rows, so in a low window the odds or the tracker give way.
  const above = [
    ...score,
    ...(score.length + insight.length + 5 <= rows ? insight : []),
    ...tricksHeading(facts, width),
  ];
  const tricks = latestTricks(facts, width, rows - above.length);
  const commandAt = ({ y }: Point): Command | undefined => {
    const waypoint = tricks[y - above.length]?.waypoint;
    return waypoint && { run: () => facts.goTo?.(waypoint) };
  };
  return (
    <Spot
      height={rows}
      width={width + 2 * PADDING}
      paddingX={PADDING}
      backgroundColor={style.isSolid ? inkColour(PALETTE.panel) : undefined}
      commandAt={commandAt}
    >
      <Art lines={[...above, ...tricks.map(({ text }) => text)]} isFlushLeft />
    </Spot>
  );
}

interface BesidePanelProps {
  readonly area: Layout;
  readonly facts: PanelFacts;
  readonly children: ReactNode;
}

/** Its children take the area for the whole window. */
export function BesidePanel({ area, facts, children }: BesidePanelProps): ReactNode {
  const window = useWindow();
  const narrowed = useMemo(() => ({ ...window, layout: area }), [window, area.width, area.height]);
  return (
    <Box flexShrink={0} justifyContent="space-between">
      <Column width={area.width} height={area.height} justifyContent="space-around">
        <WindowContext value={narrowed}>{children}</WindowContext>
      </Column>
      {area.width < window.layout.width && <SidePanel facts={facts} rows={area.height} />}
    </Box>
  );
}

/** The same panel as a page: in two columns where they fit, and otherwise with the tricks under the score. */
export function PanelPage({ facts }: { readonly facts: PanelFacts }): ReactNode {
  const layout = useLayout();
  const whole = Math.min(layout.width, WIDEST_PAGE);
  const isSideBySide = 2 * panelWidthFor(facts.voice.names.length, layout) + GAP <= whole;
  const width = isSideBySide ? (whole - GAP) >> 1 : whole;
  const score = scoreLines(facts, width, Infinity);
  const insight = insightLines(facts, { width, rows: 8 });
  const tricks = [...tricksHeading(facts, width), ...trickLines(facts, width).map(({ text }) => text)];
  const left = [...score, ...insight];
  const earlier = facts.hasScores ? Math.max(0, facts.position.rounds.length - ROUNDS_IN_SIGHT) : 0;
  const lines = isSideBySide
    ? range(0, Math.max(left.length, earlier + tricks.length) - 1).map(
        (row) => padRight(left[row] ?? '', width + GAP) + (tricks[row - earlier] ?? ''),
      )
    : [...score, ...tricks, '', ...insight];
  const reaching = isSideBySide
    ? Math.max(earlier + tricks.length, earlier > 0 ? left.length : 0) - 1
    : score.length + tricks.length - 1;
  return (
    <Page
      title={`Round ${facts.position.round}: the score and the tricks`}
      content={() => lines}
      opener="Tab"
      reaching={reaching}
    />
  );
}
