import { Box } from 'ink';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { reviewMatch } from '../../coach/review.js';
import type { Recorded } from '../../game/playback.js';
import { namesOf } from '../../match/lineup.js';
import { bar } from '../../wording/bars.js';
import { decisionHeadline, decisionReason } from '../../wording/coach.js';
import { CHART_KEY, gradeLine, lossLine, luckChart, momentsOf, NO_MISTAKES } from '../../wording/review.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const BAR_WIDTH = 24;

export function ReviewScreen({
  match,
  jobs,
}: {
  readonly match: Recorded;
  readonly jobs?: number;
}): ReactNode {
  const { go } = useApp();
  const { width, height } = useLayout();
  const voice = useVoice(useMemo(() => namesOf(match.record.seats), [match]));
  const [progress, setProgress] = useState(0);
  const { result } = useWork(
    useCallback(
      (signal: AbortSignal) =>
        reviewMatch(match.record, match.state, {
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
  const items = (person ? momentsOf(person) : []).map(({ title, decision }) => ({
    label: (width < 70 ? '' : title.padEnd(11)) + decisionHeadline(decision, voice),
    about: decisionReason(decision, voice),
    run: () => go({ to: 'replay', match, moment: decision }),
  }));
  const list = listCursor(items, useState(0), 'moment');
  const turnTo = (key: string): void => {
    setShown((shown + people.length + (key === 'Left' ? -1 : 1)) % people.length);
    list.moveTo(0);
  };
  const legend = useCommands([
    {
      keys: ['Left', 'Right', 'Tab'],
      shown: '←→',
      label: 'person',
      isEnabled: people.length > 1,
      run: turnTo,
    },
    ...list.commands,
    { ...list.choose, label: 'see it', isEnabled: items.length > 0 },
    useBack(),
  ]);

  if (!person) {
    return (
      <Frame title="Review" legend={legend}>
        <Art lines={['Looking at every choice…', bar(progress / BAR_WIDTH, BAR_WIDTH, voice.style)]} />
      </Frame>
    );
  }
  const momentRows = width < 70 ? 6 : 5;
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
      title="Review"
      aside={people.length > 1 ? `Person ${shown + 1} of ${people.length}` : ''}
      legend={legend}
    >
      <Column>
        <Line>{gradeLine(person, voice)}</Line>
        <Line>{lossLine(person)}</Line>
      </Column>
      <Column height={momentRows} overflowY="hidden">
        <List list={list} width={width} detail={why} />
        {person.choices > 0 && person.costliest.length === 0 && <Line tone="good">{`  ${NO_MISTAKES}`}</Line>}
      </Column>
      <Column>
        <Art
          lines={luckChart(person, width, height - momentRows - 2 - Number(hasKey), voice.style)}
          isFlushLeft
        />
        {hasKey && <Line tone="faint">{CHART_KEY}</Line>}
      </Column>
    </Frame>
  );
}
