/* A finished match as a score sheet. */

import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { MatchResult } from '../../engine/scoring.js';
import type { Destination, Go, ResultDestination } from '../../table/destination.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import type { Key } from '../../terminal/keys.js';
import type { Point } from '../../terminal/mouse.js';
import { widthOf } from '../../terminal/width.js';
import { plural } from '../../text.js';
import type { Command } from '../../viewer/command.js';
import { enabled, range } from '../../viewer/command.js';
import { awardText } from '../../viewer/wording/awards.js';
import { flow } from '../../viewer/wording/prose.js';
import { goal, tally } from '../../viewer/wording/scores.js';
import { roundSentence, scoreSheet, winsSentence } from '../../viewer/wording/sheet.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { raceChart } from '../components/charts.js';
import { Frame } from '../components/frame.js';
import { Spot } from '../components/spot.js';
import { Art, Column, Line } from '../components/text.js';
import { verdictsIn, WinnersBand } from '../components/winners.js';
import { JUMPS, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';
import type { Space } from '../layout.js';

export const RESULT_TITLE = 'BOOM! Match over';
const NARROWEST_CHART = 22;
const WIDEST_CHART = 90;
const CHART_GAP = 3;
/** The names, the total, and at least this many rounds. */
const FEWEST_SHEET_ROWS = 5;

export const commandToGo = (
  go: Go,
  key: string,
  label: string,
  next: (() => Destination) | undefined,
  isSpare = false,
): Command => ({
  keys: [key],
  label,
  isSpare,
  isEnabled: next !== undefined,
  run: () => next && go(next()),
});

interface RoundsProps extends Space {
  readonly last: SeatSnapshot;
  readonly voice: Voice;
  readonly cursor: number;
  readonly onClick: (round: number) => Command;
}

/** The rounds, which scroll to keep the cursor in sight, beside the race. */
function Rounds({
  last: { view, levels, ...last },
  voice,
  cursor,
  onClick,
  width,
  rows,
}: RoundsProps): ReactNode {
  const { style } = voice;
  const { rounds, losers } = last.result as MatchResult;
  const sheet = scoreSheet(rounds, view, voice, width - 2, losers);
  const hasLevels = levels.some(Boolean) && sheet.columnWidth > 'medium'.length && rows > FEWEST_SHEET_ROWS;
  const head = [...sheet.names(), ...(hasLevels ? [style.faint(sheet.line('', levels))] : [])];
  const count = Math.max(1, Math.min(rounds.length, rows - head.length - 1));
  const first = Math.max(0, Math.min(cursor - (count >> 1), rounds.length - count));
  const signAt = (round: number): string => {
    if (round === cursor) return style.accent('▸');
    if (round === first && first > 0) return style.faint('↑');
    return round === first + count - 1 && round < rounds.length - 1 ? style.faint('↓') : ' ';
  };
  const lines = [
    ...head.map((line) => `  ${line}`),
    ...range(first, first + count - 1).map((round) => `${signAt(round)} ${sheet.round(round)}`),
    `  ${sheet.total}`,
  ];
  const chart = {
    width: Math.min(WIDEST_CHART, width - widthOf(`  ${sheet.total}`) - CHART_GAP),
    rows: Math.min(rows, Math.max(lines.length, rows - 2), 20),
  };
  const commandAt = ({ y }: Point): Command | undefined =>
    y >= head.length && y < head.length + count ? onClick(first + y - head.length) : undefined;
  return (
    <Box justifyContent="center" alignItems="center" gap={CHART_GAP} flexShrink={0}>
      <Spot commandAt={commandAt}>
        <Art lines={lines} />
      </Spot>
      {chart.width >= NARROWEST_CHART && <Art lines={raceChart(rounds, view, voice, chart)} />}
    </Box>
  );
}

/** Everyone's award, and the wins that they have to show for the evening. */
function honours({ last: { awards = [], crowns = [] }, series }: ResultDestination, voice: Voice): string[] {
  const tonight = crowns.flatMap(({ winsTonight }, seat) =>
    winsTonight > 0 ? [`${voice.names[seat]} ${tally('♛', winsTonight, 5)}`] : [],
  );
  return [
    ...(series ? [`${winsSentence(series.wins, voice)}.`] : []),
    ...(tonight.length > 0 ? [`Wins tonight: ${tonight.join(', ')}.`] : []),
    ...awards.map(
      (award) => `${voice.style.seats[award.seat](voice.names[award.seat])}: ${awardText(award)}.`,
    ),
  ];
}

interface SheetProps {
  readonly result: ResultDestination;
  /** What can be done beside looking through the rounds. The first stays first in the legend. */
  readonly commands: readonly Command[];
  readonly footnote?: string;
  /** Lies over the sheet, which takes no Enter meanwhile. */
  readonly overlay?: ReactNode;
  readonly onInput?: () => void;
}

export function SheetView({ result, commands, footnote, overlay, onInput }: SheetProps): ReactNode {
  const { go } = useApp();
  const { width, height, isCramped } = useLayout();
  const { last, notice, replay, series } = result;
  const { view } = last;
  const { rounds } = last.result as MatchResult;
  const voice = useVoice(last.names);
  const [cursor, setCursor] = useState(rounds.length - 1);
  const moves: Record<Key, number> = { Up: -1, Down: 1, ...JUMPS };
  const open: Command = {
    keys: ['Enter'],
    label: isCramped ? 'see it' : 'see it again',
    isEnabled: replay !== undefined && !overlay,
    isSpare: true,
    run: () => replay && go(replay(cursor)),
  };
  const [first, ...others] = enabled(commands);
  const moving: Command = {
    keys: Object.keys(moves),
    shown: '↑↓',
    label: 'round',
    isEnabled: rounds.length > 1,
    isSpare: true,
    isLook: true,
    run: (key) => setCursor(Math.max(0, Math.min(cursor + moves[key], rounds.length - 1))),
  };
  // The question starts afresh when the party ends, so that a key that was held through it opens nothing.
  const legend = useCommands([first, open, moving, ...others], {
    question: overlay ? 'party' : last,
    onInput,
  });
  const onClick = (round: number): Command =>
    round === cursor && open.isEnabled ? open : { isLook: true, run: () => setCursor(round) };

  const foot = [height >= 18 && roundSentence(rounds, cursor, view, voice), footnote].filter(
    (line) => typeof line === 'string',
  );
  const spare = height - foot.length - FEWEST_SHEET_ROWS;
  const allPraise = flow(honours(result, voice), width);
  // The band grows only into rows that no round needs.
  const unneeded = spare - Math.max(0, rounds.length - 2) - allPraise.length - 2;
  const verdicts = verdictsIn(last, voice, { width, rows: unneeded >= 10 ? 10 : Math.min(5, spare - 4) });
  const praise = allPraise.slice(0, Math.max(1, Math.min(4, spare - verdicts.rows)));
  const rows = height - foot.length - verdicts.rows - praise.length - (height >= 22 ? 2 : 0);
  return (
    <Frame
      title={RESULT_TITLE + (series && series.number > 1 ? ` · match ${series.number}` : '')}
      aside={`${plural(rounds.length, 'round')}. ${goal(view.rules)}`}
      {...{ overlay, notice, legend }}
    >
      <WinnersBand {...verdicts} />
      <Rounds {...{ last, voice, cursor, onClick, width, rows }} />
      <Column>
        {[...praise, ...foot.map(voice.style.faint)].map((line, row) => (
          <Line key={row} align="centre">
            {line}
          </Line>
        ))}
      </Column>
    </Frame>
  );
}

/** The sheet by itself, for a result that has the invitation in its place. */
export function SheetPage(result: ResultDestination): ReactNode {
  return <SheetView result={result} commands={[{ keys: ['Tab'], run: useApp().back }, useBack()]} />;
}
