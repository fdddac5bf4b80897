import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Connection } from '../net/client.js';
import { seatingOf } from '../net/seating.js';
import { ON_A_PHONE } from '../viewer/manners.js';
import { Viewer } from '../viewer/viewer.js';
import { waitingSentence } from '../viewer/wording/play.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { useAwakeScreen } from './awake.js';
import { BoomSheet, Party } from './boom.js';
import { AskFirst, type Confirmation } from './pages.js';
import { RoundScreen } from './round.js';
import { useTap } from './taps.js';

const PACING = {
  settings: { speed: 'normal', reducedMotion: false, tutor: false, sortByRank: false },
} as const;

interface MatchScreenProps {
  /** One for each hand on this phone. */
  readonly connections: readonly Connection[];
  /** Whether this phone has had more than one owner, even if only one of them has cards on it now. */
  readonly isShared: boolean;
  /** What can be done once the match is over, at the top of the page and at the bottom. */
  readonly links: ReactNode;
  readonly children: ReactNode;
}

/** One match, on whichever screen its viewer says is up. */
export function MatchScreen({ connections, isShared, links, children }: MatchScreenProps): ReactNode {
  const [viewer] = useState(() => new Viewer({ ...seatingOf(connections), isShared }, PACING, ON_A_PHONE));
  useEffect(() => () => viewer.leave(), [viewer]);
  // After a sleep a shared phone may be in other hands.
  useEffect(() => {
    const cover = (): void => viewer.cover(true);
    document.addEventListener('visibilitychange', cover);
    return () => document.removeEventListener('visibilitychange', cover);
  }, [viewer]);
  const state = useSyncExternalStore(viewer.subscribe, viewer.getSnapshot);
  const tap = useTap(state.question);
  const { screen } = state;
  useAwakeScreen(screen.kind !== 'over');
  const [asked, ask] = useState<Confirmation>();
  if (asked && !state.canUndo) ask(undefined);
  if (asked) return <AskFirst confirmation={asked} onClose={() => ask(undefined)} />;
  switch (screen.kind) {
    case 'over':
      return (
        <Party state={state} room={connections[0].snapshot().room} links={state.isOver && links}>
          {state.isOver ? children : <footer>{waitingSentence(state, spokenPhrasing(state.names))}</footer>}
        </Party>
      );
    case 'boom':
    case 'scores':
      return <BoomSheet {...{ viewer, state, tap }} ended={screen.ended} />;
    default:
      return <RoundScreen key={state.round} {...{ viewer, state, tap }} onAsk={ask} />;
  }
}
