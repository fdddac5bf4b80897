/* A finished match as a score sheet. */

import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { sum } from '../../engine/lists.js';
import type { MatchResult } from '../../engine/scoring.js';
import type { Destination, Go, ResultDestination, Unopened } from '../../table/destination.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import type { Key } from '../../terminal/keys.js';
import type { Point } from '../../terminal/mouse.js';
import { widthOf } from '../../terminal/width.js';
import { type Command, enabled, range } from '../../viewer/command.js';
import { flow } from '../../viewer/wording/prose.js';
import {
  glyphRow,
  goal,
  lossSentence,
  reachedTarget,
  standInSentences,
  winSentence,
} from '../../viewer/wording/scores.js';
import { scoreSheet, winsSentence } from '../../viewer/wording/sheet.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { plural } from '../../words/text.js';
import { banner } from '../art/letters.js';
import { raceChart } from '../components/charts.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { type Podium, podiumIn } from '../components/podium.js';
import { Spot } from '../components/spot.js';
import { Art, Column, Line } from '../components/text.js';
import { JUMPS, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';
import { rowsInSight, type Space } from '../layout.js';

export const RESULT_TITLE = 'BOOM! Match over';
const NARROWEST_CHART = 22;
const WIDEST_CHART = 90;
const CHART_GAP = 3;
/** The names, the total, and at least this many rounds. */
const FEWEST_SHEET_ROWS = 5;
const FEWEST_ROUNDS_FOR_A_RACE = 4;
const RACE_ROWS = 14;

export const commandToGo = (
  go: Go,
  key: string,
  label: string,
  next: Destination | Unopened | undefined,
  isSpare = false,
): Command => ({
  keys: [key],
  label,
  isSpare,
  isEnabled: next !== undefined,
  run: () => next && go(next),
});

interface RoundsProps extends Space {
  readonly last: SeatSnapshot;
  readonly voice: Voice;
  /** There is none until a round has been picked, so that one more Enter at the end of a match opens nothing. */
  readonly cursor: number | undefined;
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
  const { rounds } = last.result as MatchResult;
  const sheet = scoreSheet(rounds, view, voice, width - 2, reachedTarget(view));
  const hasLevels = levels.some(Boolean) && sheet.columnWidth > 'medium'.length && rows > FEWEST_SHEET_ROWS;
  const head = [...sheet.names(), ...(hasLevels ? [style.faint(sheet.line('', levels))] : [])];
  const count = Math.max(1, Math.min(rounds.length, rows - head.length - 1));
  const [first] = rowsInSight(rounds.length, count, cursor ?? rounds.length);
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
      {chart.width >= NARROWEST_CHART && rounds.length >= FEWEST_ROUNDS_FOR_A_RACE && (
        <Art lines={raceChart(rounds, view, voice, chart)} />
      )}
    </Box>
  );
}

/** What the podium does not say. Tonight's wins are news only once there is more than this one. */
function notesOn({ last, series }: ResultDestination, voice: Voice): string[] {
  const { crowns = [], view } = last;
  const tonight = crowns.flatMap(({ winsTonight }, seat) =>
    winsTonight > 0 ? [`${voice.names[seat]} ${glyphRow('♛', winsTonight, 5)}`] : [],
  );
  const result = last.result as MatchResult;
  const notes = [
    lossSentence(result, view, voice),
    ...standInSentences(crowns, voice),
    series && series.number > 1 && `${winsSentence(series.wins, voice)}.`,
    sum(crowns.map(({ winsTonight }) => winsTonight)) > result.winners.length &&
      `Wins tonight: ${tonight.join(', ')}.`,
  ];
  return notes.filter((note) => typeof note === 'string');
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
  const { last, notice, match, series } = result;
  const { view } = last;
  const { rounds } = last.result as MatchResult;
  const voice = useVoice(last.names);
  const [cursor, setCursor] = useState<number>();
  const moves: Record<Key, number> = { Up: -1, Down: 1, ...JUMPS };
  const open: Command = {
    keys: ['Enter'],
    label: isCramped ? 'see it' : 'see it again',
    isEnabled: match !== undefined && cursor !== undefined && !overlay,
    isSpare: true,
    run: () => match && go({ to: 'replay', match, round: cursor }),
  };
  const [first, ...others] = enabled(commands);
  const moving: Command = {
    keys: Object.keys(moves),
    shown: '↑↓',
    label: 'round',

    isSpare: true,
    isLook: true,
    run: (key) => setCursor(Math.max(0, Math.min((cursor ?? rounds.length) + moves[key], rounds.length - 1))),
  };
  // The question starts afresh when the party ends, so that a key that was held through it opens nothing.
  const legend = useCommands([first, open, moving, ...others], {
    question: overlay ? 'party' : last,
    onInput,
  });
  const onClick = (round: number): Command =>
    round === cursor && open.isEnabled ? open : { isLook: true, run: () => setCursor(round) };

  const foot = footnote === undefined ? [] : [voice.style.faint(footnote)];
  const notes = notesOn(result, voice);
  // The podium leaves the sheet its few rounds, or in a long match enough rows for the race.
  const sheetRows = Math.min(rounds.length + 2, Math.max(FEWEST_SHEET_ROWS, last.names.length + 2));
  const textRows = (sentences: readonly string[]): string[] =>
    flow([...sentences, ...notes], width).slice(0, isCramped ? 2 : 3);
  const podiumOver = (lines: number): Podium =>
    podiumIn(last, voice, { width, rows: height - foot.length - sheetRows - lines });
  const podium = podiumOver(textRows(podiumOver(textRows([]).length).sentences).length);
  const praise = textRows(podium.sentences);
  const left = height - foot.length - praise.length - podium.lines.length;
  // A tall window has the winner's name in large letters too.
  const spare =
    podium.lines.length > 0
      ? left - Math.max(rounds.length + 6, rounds.length >= FEWEST_ROUNDS_FOR_A_RACE ? RACE_ROWS : 0)
      : 0;
  const { winners } = last.result as MatchResult;
  const letters = voice.style.isSolid
    ? banner(winSentence(last.result as MatchResult, voice), width - 2, spare - 1)
    : [];
  const above =
    letters.length > 0 ? [...letters.map((voice.style.onFelt ?? voice.style).seats[winners[0]]), ''] : [];
  const headroom = podium.lines.length > 0 && left > rounds.length + 4 ? 1 : 0;
  const rows = left - headroom - above.length;
  return (
    <Frame
      title={RESULT_TITLE + (series && series.number > 1 ? ` · match ${series.number}` : '')}
      aside={`${plural(rounds.length, 'round')}. ${goal(view.rules)}`}
      {...{ overlay, notice, legend }}
    >
      <Felt width={width} paddingTop={headroom}>
        <Art lines={above} />
        <Art lines={podium.lines} />
      </Felt>
      <Rounds {...{ last, voice, cursor, onClick, width, rows }} />
      <Column>
        {[...praise, ...foot].map((line, row) => (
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
