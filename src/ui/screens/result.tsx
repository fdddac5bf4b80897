import { type ReactNode, useEffect, useState } from 'react';
import type { Store } from '../../runtime/observable.js';
import type { NextMatchNews, ResultDestination } from '../../table/destination.js';
import type { Command } from '../../viewer/command.js';
import { useParty } from '../components/party.js';
import { useApp, useIsInSight, useStore, useVoice, useWindow } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import { HostedResult } from './hosted-result.js';
import { commandToGo, SheetView } from './sheet.js';

const NO_EVENING: Store<NextMatchNews | undefined> = {
  getSnapshot: () => undefined,
  subscribe: () => () => {},
};

/** Long enough to read the sheet, at any speed. */
const SECONDS_TO_READ = 12;

/** Counts down to the next match of a series. Any key stops it, since someone is then reading or busy. */
function useNextInSeries({ series, offers: { rematch } }: ResultDestination): {
  text?: string;
  stop: () => void;
} {
  const { go } = useApp();
  const [seconds, setSeconds] = useState(series?.isEndless ? SECONDS_TO_READ : undefined);
  const isInSight = useIsInSight();
  useEffect(() => {
    if (seconds === undefined || !isInSight) return undefined;
    const timer = setTimeout(() => (seconds > 1 ? setSeconds(seconds - 1) : rematch && go(rematch)), 1000);
    return () => clearTimeout(timer);
  }, [seconds, isInSight]);
  const text =
    seconds === undefined
      ? 'Press r for the next match.'
      : `The next match starts in ${seconds} s. Any key keeps this up.`;
  return { text: series?.isEndless ? text : undefined, stop: () => setSeconds(undefined) };
}

function FinalSheet(result: ResultDestination): ReactNode {
  const { last, offers, match, evening, levelUp } = result;
  const { go, preferences } = useApp();
  const { result: rematch } = useWork(evening && ((signal) => evening.following(signal)));
  useEffect(() => void (rematch && go(rematch)), [rematch, go]);
  const news = useStore(evening ?? NO_EVENING);
  const party = useParty(last, useVoice(last.names));
  const nextInSeries = useNextInSeries(result);
  const commands: Command[] = [
    { keys: ['r'], label: 'play again', isEnabled: news?.canAsk === true, run: () => evening?.ask() },
    commandToGo(go, 'r', 'rematch', offers.rematch),
    {
      keys: ['l'],
      label: `try ${levelUp?.level}`,
      isEnabled: levelUp !== undefined,
      run() {
        preferences.change({ quickLevel: levelUp?.level });
        return levelUp && go(levelUp);
      },
    },
    commandToGo(go, 's', 'same deals', offers.sameDeals),
    commandToGo(go, 's', 'save', offers.save),
    commandToGo(go, 'v', 'review', match && { to: 'review', match }),
    commandToGo(go, 'p', 'replay', match && { to: 'replay', match, round: 0 }, true),
    { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
    { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
  ];
  const footnote = news
    ? news.text || 'Press r to be in the next match.'
    : (result.footnote ?? nextInSeries.text ?? (levelUp && `Ready for ${levelUp.level} bots? Press l.`));
  const onInput = (): void => {
    party.end();
    nextInSeries.stop();
  };
  return (
    <SheetView
      {...{ result, commands, onInput }}
      footnote={useWindow().problem ?? footnote}
      overlay={party.overlay}
    />
  );
}

/** The end of a match. */
export function ResultScreen(result: ResultDestination): ReactNode {
  const [room] = useState(useApp().hosting.room);
  return room ? <HostedResult {...result} room={room} /> : <FinalSheet {...result} />;
}
