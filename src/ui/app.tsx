import { Box } from 'ink';
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react';
import type { Destination } from '../table/destination.js';
import { playersOf } from '../viewer/playback.js';
import { rulesLines } from '../viewer/wording/rules.js';
import { Dressed } from './components/dressed.js';
import {
  AppContext,
  type AppServices,
  InSightContext,
  type Navigation,
  StyleContext,
  WindowContext,
} from './hooks/context.js';
import { DailyScreen } from './screens/daily.js';
import { InvitationScreen } from './screens/invitation.js';
import { MenuScreen } from './screens/menu.js';
import { Page } from './screens/page.js';
import { ReplayScreen } from './screens/replay.js';
import { ResultScreen } from './screens/result.js';
import { ReviewScreen } from './screens/review.js';
import { SettingsScreen } from './screens/settings.js';
import { SetupScreen } from './screens/setup/setup.js';
import { StatsScreen } from './screens/stats.js';
import { TableScreen } from './screens/table.js';
import { WatchScreen } from './screens/watch.js';

const CLOSES_OTHERS: Destination['to'][] = ['menu', 'leave', 'table', 'result', 'daily'];

function screenFor(destination: Destination, { options, onVisit }: AppServices): ReactNode {
  onVisit(destination);
  switch (destination.to) {
    case 'menu':
    case 'leave':
    // Only plain mode has these two lists.
    case 'saves':
    case 'puzzles':
      return <MenuScreen />;
    case 'setup':
      return <SetupScreen />;
    case 'watch':
      return <WatchScreen />;
    case 'stats':
      return <StatsScreen />;
    case 'rules':
      return <Page title="Rules" content={(width, style) => rulesLines(options.rules, width, style)} />;
    case 'settings':
      return <SettingsScreen />;
    case 'table':
      return (
        <Dressed looks={destination.table.onlooker.snapshot().looks}>
          <TableScreen {...destination} />
        </Dressed>
      );
    case 'invitation':
      return <InvitationScreen />;
    case 'result':
      return (
        <Dressed looks={destination.last.looks}>
          <ResultScreen {...destination} />
        </Dressed>
      );
    case 'replay':
      return (
        <Dressed looks={playersOf(destination.match).looks}>
          <ReplayScreen {...destination} />
        </Dressed>
      );
    case 'review':
      return <ReviewScreen {...destination} />;
    case 'daily':
      return <DailyScreen {...destination} />;
    case 'quit':
      return null;
  }
}

interface Layer {
  readonly id: number;
  readonly screen: ReactNode;
  readonly isSideTrip?: boolean;
}

interface AppProps {
  readonly first: Destination;
  readonly services: AppServices;
}

/** A stack of screens. Those below the top one keep their state, and are neither drawn nor given keys. */
export function App({ first, services }: AppProps): ReactNode {
  const { shell } = services;
  const window = useSyncExternalStore(shell.subscribe, shell.getSnapshot);
  const [stack, setStack] = useState<Layer[]>(() => [{ id: 0, screen: screenFor(first, services) }]);

  const app = useMemo(() => {
    const open = (screen: ReactNode, kept: number, isSideTrip?: boolean): void =>
      setStack((layers) => [
        ...layers.slice(0, kept),
        { id: layers[layers.length - 1].id + 1, screen, isSideTrip },
      ]);
    const navigation: Navigation = {
      push: (screen) => open(screen, Infinity),
      back: () => (stack.length > 1 ? setStack(stack.slice(0, -1)) : shell.quit()),
      async go(destination) {
        if (destination.to === 'invitation') await services.hosting.invite(destination.invitation);
        const screen = screenFor(destination, services);
        const isOnSideTrip = stack.at(-1)?.isSideTrip;
        if (destination.to === 'quit') shell.quit();
        else if (destination.to === 'leave' && isOnSideTrip) navigation.back();
        else if (destination.to === 'table' && destination.table.host?.terms.isSideTrip)
          open(screen, isOnSideTrip ? -1 : Infinity, true);
        else open(screen, CLOSES_OTHERS.includes(destination.to) ? 0 : Infinity);
      },
    };
    return { ...services, ...navigation };
  }, [services, shell, stack]);

  return (
    <AppContext value={app}>
      <WindowContext value={window}>
        <StyleContext value={window.style}>
          {stack.map(({ id, screen }, depth) => {
            const isInSight = depth === stack.length - 1 && !window.isTooSmall;
            return (
              <InSightContext key={id} value={isInSight}>
                <Box display={isInSight ? 'flex' : 'none'}>{screen}</Box>
              </InSightContext>
            );
          })}
        </StyleContext>
      </WindowContext>
    </AppContext>
  );
}
