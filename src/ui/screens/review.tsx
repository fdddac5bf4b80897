import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import { type PersonReview, type Review, reviewAndRecord } from '../../coach/review.js';
import { isWorthRetrying, mistakesToRetry, retry } from '../../modes/retry.js';
import type { DestinationTo } from '../../table/destination.js';
import { toTable } from '../../table/table.js';
import type { Key } from '../../terminal/keys.js';
import { type Command, cycle } from '../../viewer/command.js';
import { playersOf } from '../../viewer/players.js';
import { bar } from '../../viewer/wording/bars.js';
import { decisionHeadline, decisionReason } from '../../viewer/wording/coach.js';
import { goodShare, markLine } from '../../viewer/wording/marks.js';
import { choicesLine, habitSentence, NO_MISTAKES } from '../../viewer/wording/review.js';
import { namesWithin, type Voice } from '../../viewer/wording/voice.js';
import { ChoicePicture } from '../components/choice.js';
import { Frame } from '../components/frame.js';
import { Spot } from '../components/spot.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { JUMPS, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import { rowsInSight } from '../layout.js';

const BAR_WIDTH = 24;
const SENTENCE_ROWS = 2;
const MOST_PICTURE_ROWS = 24;

interface StripProps {
  readonly choices: readonly Decision[];
  readonly current: number;
  readonly onClick: (index: number) => void;
}

/** A mark for each choice, over a pointer. A strip that is too long scrolls to keep the pointer in sight. */
function Strip({ choices, current, onClick }: StripProps): ReactNode {
  const style = useStyle();
  const { width } = useLayout();
  const cell = 3 * choices.length <= width ? 3 : 1;
  const [first, end] = rowsInSight(choices.length, Math.floor(width / cell), current);
  const pointer = ' '.repeat(cell * (current - first) + (cell >> 1)) + style.accent('▲');
  return (
    <Spot alignSelf="center" commandAt={({ x }) => ({ run: () => onClick(first + Math.floor(x / cell)) })}>
      <Art lines={[markLine(choices.slice(first, end), width, style), pointer]} />
    </Spot>
  );
}

/** A choice that gives no answer away comes first, so that every mistake can still be tried before it is seen. */
function firstToShow({ decisions, bestPlay }: PersonReview): number {
  return Math.max(
    0,
    bestPlay ? decisions.indexOf(bestPlay) : decisions.findIndex((each) => !isWorthRetrying(each)),
  );
}

interface PersonProps {
  readonly match: DestinationTo<'review'>['match'];
  readonly review: Review & { readonly notice?: string };
  readonly person: PersonReview;
  readonly voice: Voice;
  /** Turns to another player's review. */
  readonly turning: Command;
}

function PersonsReview({ match, review, person, voice, turning }: PersonProps): ReactNode {
  const { go, family } = useApp();
  const { width, height } = useLayout();
  const { decisions, seat, habit } = person;
  const [opened, open] = useState<number>();
  const current = opened ?? firstToShow(person);
  const decision = decisions.at(current);
  const isMistake = decision !== undefined && isWorthRetrying(decision);
  const isCovered = isMistake && opened === undefined;
  const mistakes = decisions.filter(isWorthRetrying);
  /** From this mistake or the next, and round to those before it. */
  const tryAgain = (): unknown => {
    const later = mistakes.filter((each) => opened === undefined || decisions.indexOf(each) >= current);
    // Whoever comes back has had their try, and may see the answer.
    open(current);
    return go(toTable(retry(family, match, [...later, ...mistakes.filter((each) => !later.includes(each))])));
  };
  const replay = (): unknown =>
    go({ to: 'replay', match, review, decision: isCovered ? undefined : decision });
  const nextMistake = (): number => {
    const mistakeIndexes = [...decisions.keys()].filter((index) => !isClose(decisions[index]));
    return mistakeIndexes.find((index) => opened === undefined || index > current) ?? mistakeIndexes[0];
  };
  const moves: Record<Key, number> = { Left: -1, Right: 1, ...JUMPS };
  const legend = useCommands([
    {
      keys: Object.keys(moves),
      shown: '←→',
      label: 'choice',
      isEnabled: decision !== undefined,
      isLook: true,
      run: (key) => open(Math.max(0, Math.min(current + moves[key], decisions.length - 1))),
    },
    { keys: ['t'], label: 'try again', isEnabled: mistakes.length > 0, run: tryAgain },
    { keys: ['a'], label: 'answer', isEnabled: isCovered, isSpare: true, run: () => open(current) },
    {
      keys: ['n'],
      label: 'next mistake',
      isEnabled: person.mistakes.length > 0,
      isSpare: true,
      run: () => open(nextMistake()),
    },
    turning,
    { keys: ['p'], label: 'replay', isSpare: true, run: replay },
    { keys: ['Enter'], isEnabled: decision !== undefined, run: isMistake ? tryAgain : replay },
    useBack(),
  ]);

  const who = review.people.length > 1 ? namesWithin(voice.names, 12)[seat] : undefined;
  const sentence = (shown: Decision): string =>
    isCovered
      ? `${decisionHeadline(shown, voice, true)} Can you find a better card?`
      : `${shown === person.bestPlay && !shown.why.isClose ? voice.style.good('Best play! ') : ''}${decisionReason(shown, voice)}`;
  const advice =
    person.mistakes.length === 0
      ? NO_MISTAKES
      : opened === undefined && mistakes.length > 0
        ? 'Press t to try again before you see the answers.'
        : habit &&
          decision &&
          !isClose(decision) &&
          decision.why.reason?.idea === habit.idea &&
          habitSentence(habit);
  return (
    <Frame
      title={who ?? 'Review'}
      aside={decision && `${goodShare(decisions)} were good`}
      notice={review.notice}
      legend={legend}
    >
      {decision ? (
        <>
          <Strip choices={decisions} current={current} onClick={open} />
          <ChoicePicture
            {...{ decision, voice, isCovered, width }}
            aces={review.aces}
            rows={Math.min(MOST_PICTURE_ROWS, height - 3 - SENTENCE_ROWS - Number(height > 18))}
          />
          <Column>
            <Paragraph align="centre" rows={SENTENCE_ROWS}>
              {sentence(decision)}
            </Paragraph>
            <Line align="centre" tone="faint">
              {advice}
            </Line>
          </Column>
        </>
      ) : (
        <Line align="centre">{choicesLine(person, voice)}</Line>
      )}
    </Frame>
  );
}

function Reviewing({ progress }: { readonly progress: number }): ReactNode {
  return (
    <Frame title="Review" legend={useCommands([useBack()])}>
      <Art lines={['Looking at every choice…', bar(progress / BAR_WIDTH, BAR_WIDTH, useStyle())]} />
    </Frame>
  );
}

export function ReviewScreen({ match, jobs, isRetry }: DestinationTo<'review'>): ReactNode {
  const { go, family } = useApp();
  const voice = useVoice(useMemo(() => playersOf(match, family.people).names, [match]));
  const [progress, setProgress] = useState(0);
  const onProgress = (done: number, total: number): void =>
    setProgress(Math.floor((BAR_WIDTH * done) / total));
  const { result: review } = useWork((signal) =>
    reviewAndRecord(match, family.progress, { jobs, signal, onProgress }),
  );
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const mistakes = isRetry && review ? mistakesToRetry(review) : [];
    if (mistakes.length > 0) go(toTable(retry(family, match, mistakes)));
  }, [review]);
  if (!review) return <Reviewing progress={progress} />;

  const turning: Command = {
    keys: ['Up', 'Down', 'Tab', 'Shift+Tab'],
    shown: '↑↓',
    label: 'player',
    isEnabled: review.people.length > 1,
    run: (key) =>
      setShown(cycle([...review.people.keys()], shown, key === 'Up' || key === 'Shift+Tab' ? -1 : 1)),
  };
  return <PersonsReview key={shown} person={review.people[shown]} {...{ match, review, voice, turning }} />;
}
