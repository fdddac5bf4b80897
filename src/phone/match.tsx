import NoSleep from '@zakj/no-sleep';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Connection } from '../net/client.js';
import { seatingOf } from '../net/seating.js';
import { Viewer } from '../viewer/viewer.js';
import { waitingSentence } from '../viewer/wording/play.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { BoomSheet, Party } from './boom.js';
import { RoundScreen } from './round.js';
import { useTap } from './taps.js';

const PACING = {
  settings: { speed: 'normal', reducedMotion: false, tutor: false, sortByRank: false },
} as const;

const noSleep = new NoSleep();
// Its video is no part of the game, so a screen reader should pass over it.
document.querySelector('video')?.setAttribute('aria-hidden', 'true');

/** Over plain HTTP only a playing video keeps a screen on, and only a tap may start one. */
function useAwakeScreen(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const keepOn = (): void => void (noSleep.enabled || noSleep.enable());
    // A sleep stops the video, and the next tap must start it again.
    const letGo = (): void => noSleep.disable();
    keepOn();
    document.addEventListener('click', keepOn);
    document.addEventListener('visibilitychange', letGo);
    return () => {
      document.removeEventListener('click', keepOn);
      document.removeEventListener('visibilitychange', letGo);
      letGo();
    };
  }, [isWanted]);
}

interface MatchScreenProps {
  /** One for each hand on this phone. */
  readonly connections: readonly Connection[];
  /** What can be done once the match is over. */
  readonly children: ReactNode;
}

/** One match, on whichever screen its viewer says is up. */
export function MatchScreen({ connections, children }: MatchScreenProps): ReactNode {
  const [viewer] = useState(() => new Viewer(seatingOf(connections), PACING, 'phone'));
  useEffect(() => () => viewer.leave(), [viewer]);
  const state = useSyncExternalStore(viewer.subscribe, viewer.getSnapshot);
  const tap = useTap(state.question);
  const { screen } = state;
  useAwakeScreen(screen.kind !== 'over');
  switch (screen.kind) {
    case 'over':
      return (
        <Party state={state} room={connections[0].snapshot().room}>
          {state.isOver ? children : <footer>{waitingSentence(state, spokenPhrasing(state.names))}</footer>}
        </Party>
      );
    case 'boom':
    case 'scores':
      return <BoomSheet {...{ viewer, state, tap }} ended={screen.ended} />;
    default:
      return <RoundScreen key={state.round} {...{ viewer, state, tap }} />;
  }
}
