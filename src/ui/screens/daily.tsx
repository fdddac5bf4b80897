import { type ReactNode, useMemo, useState } from 'react';
import { sum } from '../../engine/lists.js';
import { dayRows } from '../../menus/day.js';
import { decisionsIn } from '../../modes/daily/judging.js';
import { dailyResult, finishedTry } from '../../modes/daily/results.js';
import type { DayDestination } from '../../table/destination.js';
import {
  againstPar,
  monthLines,
  PAR_NOTE,
  practiceSentence,
  roundLines,
  shareText,
  streakSentence,
} from '../../viewer/wording/daily.js';
import { goodShare, MARKS_KEY } from '../../viewer/wording/marks.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Art, Column, Line, Note, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const COPIED = 'Copied, if your terminal allows that. The text is also printed when you quit.';
const DAYS_FOR_A_CALENDAR = 7;

export function DailyScreen({ name, date, played: justPlayed, practice }: DayDestination): ReactNode {
  const { go, shell, family } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const played = useMemo(() => justPlayed ?? finishedTry(family, { name, date }), [justPlayed, name, date]);
  const { result } = useWork(async () => {
    const day = await dailyResult(family, { name, date, played });
    return { day, choices: practice && played ? await decisionsIn(played) : day.choices };
  });
  const { day, choices = [] } = result ?? {};
  const [isCopied, setCopied] = useState(false);
  const copy = (): void => {
    if (day) shell.display.copy(shareText(day));
    setCopied(true);
  };
  const legend = useCommands(
    [
      { keys: ['c'], label: 'copy', isEnabled: day !== undefined, run: copy },
      ...dayRows(family, { name, date }, played, go).map(({ hotkey = '', label, run }) => ({
        keys: [hotkey],
        label: label.toLowerCase(),
        run: () => run?.(),
      })),
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
    ],
    { question: date },
  );
  const points = practice ?? day?.points ?? [];
  const isRoomy = height >= 22;
  return (
    <Frame title={`Daily deal · ${date}`} aside="Match over" notice={day?.notice} legend={legend}>
      {day ? (
        <>
          <Column>
            {choices.length > 0 && (
              <Line align="centre" tone="strong">{`${goodShare(choices)} good choices`}</Line>
            )}
            <Paragraph align="centre" tone={sum(points) > sum(day.par) ? 'plain' : 'good'}>
              {practice
                ? practiceSentence(points, day.par)
                : `${againstPar(points, day.par)} ${streakSentence(day)}`}
            </Paragraph>
          </Column>
          <Felt width={width} gap={isRoomy ? 1 : 0} paddingY={isRoomy ? 1 : 0}>
            <Art lines={roundLines(choices, points, day.par, width, style)} />
          </Felt>
          {day.days.length >= DAYS_FOR_A_CALENDAR && <Art lines={monthLines(day.days, date, style)} />}
          <Note problem={day.reminder}>
            {isCopied ? COPIED : choices.length > 0 ? `${MARKS_KEY} ${isRoomy ? PAR_NOTE : ''}` : PAR_NOTE}
          </Note>
        </>
      ) : (
        <Line align="centre">Marking your choices…</Line>
      )}
    </Frame>
  );
}
