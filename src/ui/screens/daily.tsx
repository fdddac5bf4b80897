import { Box } from 'ink';
import { type ReactNode, useCallback, useMemo } from 'react';
import { sum } from '../../engine/lists.js';
import type { DayDestination } from '../../match/table/mode.js';
import { dailyTable } from '../../modes/daily/daily.js';
import { dailyResult, finishedTry } from '../../modes/daily/results.js';
import { capitalised, plural } from '../../text.js';
import { bar } from '../../viewer/wording/bars.js';
import { againstPar, PAR_NOTE, practiceSentence, shareText } from '../../viewer/wording/daily.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

function AgainstPar({
  points,
  par,
}: {
  readonly points: readonly number[];
  readonly par: readonly number[];
}): ReactNode {
  const style = useStyle();
  const { isCramped } = useLayout();
  const most = Math.max(1, ...points, ...par);
  const barWidth = isCramped ? 8 : 20;
  return points.map((own, round) => (
    <Box key={round} gap={1} alignSelf="center">
      <Line width={8} tone="strong">
        Round {round + 1}
      </Line>
      <Line width={5} align="right" tone={own <= par[round] ? 'good' : 'strong'}>
        {own === 0 ? 'Boom!' : own}
      </Line>
      <Line>{bar(own / most, barWidth, style)}</Line>
      <Line width={8} align="right" tone="faint">
        par {par[round]}
      </Line>
      <Line>{bar(par[round] / most, barWidth, style, style.faint)}</Line>
    </Box>
  ));
}

export function DailyScreen({ name, date, played: justPlayed, practice }: DayDestination): ReactNode {
  const { go } = useApp();
  const { width, height } = useLayout();
  const { result } = useWork(useCallback(() => dailyResult({ name, date }), [name, date]));
  const played = useMemo(() => justPlayed ?? finishedTry({ name, date }), [justPlayed, name, date]);
  const legend = useCommands(
    [
      { keys: ['r'], label: 'practise', run: () => go(dailyTable({ name, date })) },
      {
        keys: ['v'],
        label: 'review',
        isEnabled: played !== undefined,
        run: () => played && go({ to: 'review', match: played }),
      },
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', run: () => go({ to: 'quit' }) },
    ],
    { question: date },
  );
  const points = practice ?? result?.points ?? [];
  const isRoomy = height >= 18;
  return (
    <Frame title={`Daily deal · ${date}`} aside="Match over" notice={result?.notice} legend={legend}>
      {result ? (
        <>
          <Paragraph align="centre" tone="good">
            {practice
              ? practiceSentence(points, result.par)
              : `${plural(sum(points), 'point')}. ${capitalised(againstPar(points, result.par))}${sum(points) > sum(result.par) ? '.' : '!'} Streak: ${plural(result.streak, 'day')}.`}
          </Paragraph>
          <Column>
            <Felt width={width} paddingY={isRoomy ? 1 : 0}>
              <AgainstPar points={points} par={result.par} />
            </Felt>
            <Paragraph align="centre" tone="faint">
              {PAR_NOTE}
            </Paragraph>
          </Column>
          <Column alignSelf="center">
            <Line tone="faint">To share, printed again when you quit:</Line>
            <Art lines={shareText(result).split('\n')} isFlushLeft />
          </Column>
        </>
      ) : (
        <Line align="centre">Working out par…</Line>
      )}
    </Frame>
  );
}
