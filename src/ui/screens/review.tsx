import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { reviewAndRecord } from '../../coach/review.js';
import { whySentence } from '../../coach/sentences.js';
import { isWorthRetrying, mistakesToRetry, retry } from '../../modes/retry.js';
import type { DestinationTo } from '../../table/destination.js';
import { toTable } from '../../table/table.js';
import { cycle } from '../../viewer/command.js';
import { playersOf } from '../../viewer/players.js';
import { bar } from '../../viewer/wording/bars.js';
import { decisionHeadline } from '../../viewer/wording/coach.js';
import { MARKS_KEY, markLine } from '../../viewer/wording/marks.js';
import { wrap } from '../../viewer/wording/prose.js';
import {
  choicesLine,
  habitSentence,
  highlightsOf,
  NO_MISTAKES,
  titleOf,
} from '../../viewer/wording/review.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Column, Line, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const BAR_WIDTH = 24;

export function ReviewScreen({ match, jobs, isRetry }: DestinationTo<'review'>): ReactNode {
  const { go, family } = useApp();
  const { width } = useLayout();
  const voice = useVoice(useMemo(() => playersOf(match, family.people).names, [match]));
  const [progress, setProgress] = useState(0);
  const onProgress = (done: number, total: number): void =>
    setProgress(Math.floor((BAR_WIDTH * done) / total));
  const { result } = useWork((signal) =>
    reviewAndRecord(match, family.progress, { jobs, signal, onProgress }),
  );
  const people = result?.people ?? [];
  const [shown, setShown] = useState(0);
  const person = people.at(shown);
  const answer = (decision?: Decision): unknown => go({ to: 'replay', match, review: result, decision });
  // A mistake keeps its answer until it is asked for, so that the player can try first.
  const items = (person ? highlightsOf(person) : []).map((decision) => ({
    label:
      (width < 70 ? '' : titleOf(decision).padEnd(11)) +
      decisionHeadline(decision, voice, isWorthRetrying(decision)),
    decision,
    about: isWorthRetrying(decision) ? '' : whySentence(decision.why, voice),
    run: () => (isWorthRetrying(decision) ? tryAgain(decision) : answer(decision)),
  }));
  const list = listCursor(items, useState(0), '');
  const mistakes = person?.mistakes.filter(isWorthRetrying) ?? [];
  const goThrough = (all: readonly Decision[]): unknown =>
    all.length > 0 && go(toTable(retry(family, match, all)));
  /** From one mistake, and round to those before it. */
  const tryAgain = (first?: Decision): unknown => {
    const place = first ? Math.max(0, mistakes.indexOf(first)) : 0;
    return goThrough([...mistakes.slice(place), ...mistakes.slice(0, place)]);
  };
  useEffect(() => {
    if (isRetry && result) goThrough(mistakesToRetry(result));
  }, [result]);
  const turnTo = (key: string): void => {
    setShown(cycle([...people.keys()], shown, key === 'Left' || key === 'Shift+Tab' ? -1 : 1));
    list.moveTo(0);
  };
  const isMistake = mistakes.some((mistake) => mistake === list.current?.decision);
  const legend = useCommands([
    {
      keys: ['Left', 'Right', 'Tab', 'Shift+Tab'],
      shown: '←→',
      label: 'player',
      isEnabled: people.length > 1,
      isSpare: true,
      run: turnTo,
    },
    ...list.commands,
    { ...list.choose, label: isMistake ? 'try again' : 'see it', isEnabled: items.length > 0 },
    {
      keys: ['t'],
      label: isMistake ? undefined : 'try again',
      isEnabled: mistakes.length > 0,
      run: () => tryAgain(list.current?.decision),
    },
    {
      keys: ['a'],
      label: 'answer',
      isEnabled: isMistake,
      run: () => answer(list.current?.decision),
    },
    { keys: ['p'], label: 'replay', isEnabled: result !== undefined, isSpare: true, run: () => answer() },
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
  return (
    <Frame
      title="Review"
      aside={people.length > 1 ? `Player ${shown + 1} of ${people.length}` : ''}
      notice={result?.notice}
      legend={legend}
    >
      <Column>
        <Art lines={habit.map(voice.style.accent)} />
        <Line align="centre">{choicesLine(person, voice)}</Line>
        <Line align="centre">{markLine(person.decisions, width, voice.style)}</Line>
      </Column>
      <Column>
        <List list={list} />
        {person.choices > 0 && person.mistakes.length === 0 && (
          <Line align="centre" tone="good">
            {NO_MISTAKES}
          </Line>
        )}
      </Column>
      <Note rows={3}>{list.current?.about || (person.choices > 0 ? MARKS_KEY : '')}</Note>
    </Frame>
  );
}
