import { Box } from 'ink';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { reviewAndRecord } from '../../coach/review.js';
import type { DestinationTo } from '../../match/table/mode.js';
import { toTable } from '../../match/table/table.js';
import { retry } from '../../modes/retry.js';
import { playersOf } from '../../viewer/playback.js';
import { bar } from '../../viewer/wording/bars.js';
import { decisionHeadline, decisionReason, explainIn } from '../../viewer/wording/coach.js';
import { wrap } from '../../viewer/wording/prose.js';
import {
  CHART_KEY,
  gradeLine,
  habitSentence,
  highlightsOf,
  lossLine,
  luckChart,
  NO_MISTAKES,
} from '../../viewer/wording/review.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const BAR_WIDTH = 24;

export function ReviewScreen({ match, jobs, isRetry }: DestinationTo<'review'>): ReactNode {
  const { go } = useApp();
  const { width, height } = useLayout();
  const voice = useVoice(useMemo(() => playersOf(match).names, [match]));
  const [progress, setProgress] = useState(0);
  const { result } = useWork(
    useCallback(
      (signal: AbortSignal) =>
        reviewAndRecord(match, {
          jobs,
          signal,
          onProgress: (done, total) => setProgress(Math.floor((BAR_WIDTH * done) / total)),
        }),
      [match, jobs],
    ),
  );
  const people = result?.people ?? [];
  const [shown, setShown] = useState(0);
  const person = people.at(shown);
  const items = (person ? highlightsOf(person) : []).map(({ title, decision }) => ({
    label: (width < 70 ? '' : title.padEnd(11)) + decisionHeadline(decision, voice),
    decision,
    about: decisionReason(decision, voice),
    run: () => go({ to: 'replay', match, decision }),
  }));
  const list = listCursor(items, useState(0), 'moment');
  const mistakes = person?.mistakes ?? [];
  /** From one mistake, and round to those before it. */
  const tryAgain = (first?: Decision): unknown => {
    const place = first ? Math.max(0, mistakes.indexOf(first)) : 0;
    return go(
      toTable(retry(match, [...mistakes.slice(place), ...mistakes.slice(0, place)], explainIn(voice))),
    );
  };
  const [isRetryDue, setRetryDue] = useState(isRetry);
  useEffect(() => {
    if (!isRetryDue || !result) return;
    setRetryDue(false);
    if (mistakes.length > 0) tryAgain();
  });
  const turnTo = (key: string): void => {
    setShown((shown + people.length + (key === 'Left' || key === 'Shift+Tab' ? -1 : 1)) % people.length);
    list.moveTo(0);
  };
  const legend = useCommands([
    {
      keys: ['Left', 'Right', 'Tab', 'Shift+Tab'],
      shown: '←→',
      label: 'player',
      isEnabled: people.length > 1,
      run: turnTo,
    },
    ...list.commands,
    { ...list.choose, label: 'see it', isSpare: true, isEnabled: items.length > 0 },
    {
      keys: ['t'],
      label: 'try again',
      isEnabled: mistakes.length > 0,
      run: () => tryAgain(list.current?.decision),
    },
    useBack(),
  ]);

  if (!person) {
    return (
      <Frame title="Review" legend={legend}>
        <Art lines={['Looking at every choice…', bar(progress / BAR_WIDTH, BAR_WIDTH, voice.style)]} />
      </Frame>
    );
  }
  const habit = person.habit ? wrap(habitSentence(person.habit), width) : [];
  const momentRows = width < 70 ? 7 - Math.min(1, habit.length) : 6;
  const hasKey = height >= 20;
  const why = (
    <Box paddingLeft={4}>
      <Paragraph tone="faint" width={width - 4}>
        {list.current?.about ?? ''}
      </Paragraph>
    </Box>
  );
  return (
    <Frame
      title={result?.wasForBooms ? 'Review, by points and not stars' : 'Review'}
      aside={people.length > 1 ? `Player ${shown + 1} of ${people.length}` : ''}
      notice={result?.notice}
      legend={legend}
    >
      <Column>
        <Line>{gradeLine(person, voice)}</Line>
        {(hasKey || habit.length === 0) && <Line>{lossLine(person)}</Line>}
        <Art lines={habit.map(voice.style.accent)} isFlushLeft />
      </Column>
      <Column height={momentRows} overflowY="hidden">
        <List list={list} width={width} detail={why} />
        {person.choices > 0 && person.mistakes.length === 0 && <Line tone="good">{`  ${NO_MISTAKES}`}</Line>}
      </Column>
      <Column>
        <Art
          lines={luckChart(
            person,
            width,
            height - momentRows - 2 - habit.length - Number(hasKey),
            voice.style,
          )}
          isFlushLeft
        />
        {hasKey && <Line tone="faint">{CHART_KEY}</Line>}
      </Column>
    </Frame>
  );
}
