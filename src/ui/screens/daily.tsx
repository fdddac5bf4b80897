import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { MarkedChoice } from '../../coach/marks.js';
import { sum } from '../../engine/lists.js';
import { dailyTable } from '../../modes/daily/daily.js';
import { decisionsIn } from '../../modes/daily/judging.js';
import { dailyResult, finishedTry } from '../../modes/daily/results.js';
import type { DayDestination } from '../../table/destination.js';
import {
  againstPar,
  monthLines,
  PAR_NOTE,
  practiceSentence,
  roundScore,
  shareText,
  streakSentence,
} from '../../viewer/wording/daily.js';
import { goodShare, MARKS_KEY, signOf } from '../../viewer/wording/marks.js';
import { banner } from '../components/banner.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Spot } from '../components/spot.js';
import { Art, Column, Line, Note, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const COPIED = 'Copied, if your terminal allows that. The text is also printed when you quit.';
const DAYS_FOR_A_CALENDAR = 7;
const LABEL_WIDTH = 9;
const SCORE_WIDTH = 16;

interface RoundsProps {
  readonly choices: readonly MarkedChoice[];
  readonly points: readonly number[];
  readonly par: readonly number[];
  /** The place of the picked square, if any can be opened. */
  readonly picked?: number;
  readonly onClick: (place: number) => unknown;
}

function Rounds({ choices, points, par, picked, onClick }: RoundsProps): ReactNode {
  const style = useStyle();
  const room = useLayout().width - LABEL_WIDTH - SCORE_WIDTH;
  const most = Math.max(
    ...points.map((_, round) => choices.filter((choice) => choice.round === round).length),
  );
  const step = [4, 3].find((each) => each * most <= room) ?? 1;
  const dress = (place: number) => (sign: string) =>
    step === 1 ? (place === picked ? '▲' : sign) : place === picked ? `[${sign}]` : ` ${sign} `;
  return points.map((own, round) => (
    <Box key={round} alignSelf="center">
      <Line width={LABEL_WIDTH} tone="strong">{`Round ${round + 1}`}</Line>
      <Box width={step * most}>
        {choices.map(
          (choice, place) =>
            choice.round === round && (
              <Spot key={place} width={step} commandAt={() => ({ run: () => onClick(place) })}>
                <Line>{signOf(choice, style, dress(place))}</Line>
              </Spot>
            ),
        )}
      </Box>
      <Line width={SCORE_WIDTH} align="right">
        {roundScore(own, par[round])}
      </Line>
    </Box>
  ));
}

export function DailyScreen({ name, date, played: justPlayed, practice }: DayDestination): ReactNode {
  const { go, shell } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const played = useMemo(() => justPlayed ?? finishedTry({ name, date }), [justPlayed, name, date]);
  const { result } = useWork(async () => {
    const day = await dailyResult({ name, date, played });
    return { day, choices: practice && played ? await decisionsIn(played) : day.choices };
  });
  const { day, choices = [] } = result ?? {};
  const [picked, setPicked] = useState(0);
  const [isCopied, setCopied] = useState(false);
  const canOpen = played !== undefined && choices.length > 0;
  const openChoice = async (place: number): Promise<unknown> => {
    setPicked(place);
    return played && go({ to: 'replay', match: played, decision: (await decisionsIn(played))[place] });
  };
  const move = (key: string): void => {
    const { round } = choices[picked];
    const places: Record<string, number> = {
      Left: picked - 1,
      Right: picked + 1,
      Up: choices.findLastIndex((choice) => choice.round < round),
      Down: choices.findIndex((choice) => choice.round > round),
    };
    if (choices[places[key]]) setPicked(places[key]);
    setCopied(false);
  };
  const copy = (): void => {
    if (day) shell.display.copy(shareText(day));
    setCopied(true);
  };
  const legend = useCommands(
    [
      {
        keys: ['Left', 'Right', 'Up', 'Down'],
        shown: '←→',
        label: 'pick',
        isEnabled: canOpen,
        isLook: true,
        isSpare: true,
        run: move,
      },
      { keys: ['Enter'], label: 'open', isEnabled: canOpen, run: () => openChoice(picked) },
      { keys: ['c'], label: 'copy', isEnabled: day !== undefined, run: copy },
      {
        keys: ['v'],
        label: 'review',
        isEnabled: played !== undefined,
        isSpare: true,
        run: () => played && go({ to: 'review', match: played }),
      },
      { keys: ['r'], label: 'practise', run: () => go(dailyTable({ name, date })) },
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
    ],
    { question: date },
  );
  const points = practice ?? day?.points ?? [];
  const isRoomy = height >= 22;
  const letters =
    isRoomy && choices.length > 0 && !style.ascii
      ? banner(goodShare(choices), width, height < 27 ? 3 : 5)
      : [];
  return (
    <Frame title={`Daily deal · ${date}`} aside="Match over" notice={day?.notice} legend={legend}>
      {day ? (
        <>
          <Column>
            <Art lines={letters.map(style.good)} />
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
            <Rounds
              choices={choices}
              points={points}
              par={day.par}
              picked={canOpen ? picked : undefined}
              onClick={openChoice}
            />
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
