import { Box } from 'ink';
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react';
import { puzzlesMenu } from '../menus/puzzles.js';
import { opened } from '../modes/open.js';
import type { Destination } from '../table/destination.js';
import { playersOf } from '../viewer/players.js';
import { rulesLines } from '../viewer/wording/rules.js';
import { type Look, STANDARD_LOOKS } from '../words/looks.js';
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
import { MainMenuScreen, MenuScreen } from './screens/menu.js';
import { Page } from './screens/page.js';
import { ReplayScreen } from './screens/replay.js';
import { ResultScreen } from './screens/result.js';
import { ReviewScreen } from './screens/review.js';
import { StatsScreen } from './screens/stats.js';
import { TableScreen } from './screens/table.js';
import { WatchScreen } from './screens/watch.js';

const CLOSES_OTHERS: Destination['to'][] = ['menu', 'leave', 'table', 'result', 'daily'];

function screenFor(destination: Destination, services: AppServices): ReactNode {
  const { options, onVisit } = services;
  onVisit(destination);
  switch (destination.to) {
    case 'menu':
    case 'leave':
      return <MainMenuScreen />;
    case 'puzzles':
      return <MenuScreen menu={puzzlesMenu(services, destination)} />;
    case 'stats':
      return <StatsScreen />;
    case 'rules':
      return <Page title="Rules" content={(width, style) => rulesLines(options.rules, width, style)} />;
    case 'table': {
      const { table } = destination;
      const { broadcast } = table.links;
      return broadcast ? <WatchScreen {...{ table, broadcast }} /> : <TableScreen {...destination} />;
    }
    case 'invitation':
      return <InvitationScreen />;
    case 'result':
      return <ResultScreen {...destination} />;
    case 'replay':
      return <ReplayScreen {...destination} />;
    case 'review':
      return <ReviewScreen {...destination} />;
    case 'daily':
      return <DailyScreen {...destination} />;
    case 'offer':
    case 'quit':
      return null;
  }
}

/** The colours and faces of the players that a screen shows. */
function looksFor(destination: Destination, { family }: AppServices): readonly Look[] {
  if (destination.to === 'table') return destination.table.onlooker.snapshot().looks;
  if (destination.to === 'result') return destination.last.looks;
  return 'match' in destination ? playersOf(destination.match, family.people).looks : STANDARD_LOOKS;
}

interface Layer {
  readonly id: number;
  readonly screen: ReactNode;
  readonly looks: readonly Look[];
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
  const [stack, setStack] = useState<Layer[]>(() => [
    { id: 0, screen: screenFor(first, services), looks: looksFor(first, services) },
  ]);

  const app = useMemo(() => {
    const open = (layer: Omit<Layer, 'id'>, kept: number): void =>
      setStack((layers) => [...layers.slice(0, kept), { ...layer, id: layers[layers.length - 1].id + 1 }]);
    const top = stack[stack.length - 1];
    const navigation: Navigation = {
      push: (screen) => open({ screen, looks: top.looks }, Infinity),
      back: () => (stack.length > 1 ? setStack(stack.slice(0, -1)) : shell.quit()),
      async go(wanted) {
        const chosen = opened(services.family, wanted.to === 'offer' ? wanted.accepted : wanted);
        // Only an invitation is waited for, since any other screen must be open before the next key.
        const destination = chosen.to === 'invitation' ? await services.hosting.orAtKeyboard(chosen) : chosen;
        if (destination.to === 'invitation') await services.hosting.invite(destination.invitation);
        const layer = { screen: screenFor(destination, services), looks: looksFor(destination, services) };
        if (destination.to === 'quit') shell.quit();
        else if (destination.to === 'leave' && top.isSideTrip) navigation.back();
        else if (destination.to === 'table' && destination.table.host?.terms.isSideTrip)
          open({ ...layer, isSideTrip: true }, top.isSideTrip ? -1 : Infinity);
        else open(layer, CLOSES_OTHERS.includes(destination.to) ? 0 : Infinity);
      },
    };
    return { ...services, ...navigation };
  }, [services, shell, stack]);

  const styles = useMemo(
    () => stack.map(({ looks }) => window.style.dressedIn(looks)),
    [stack, window.style],
  );

  return (
    <AppContext value={app}>
      <WindowContext value={window}>
        {stack.map(({ id, screen }, depth) => {
          const isInSight = depth === stack.length - 1 && !window.isTooSmall;
          return (
            <InSightContext key={id} value={isInSight}>
              <StyleContext value={styles[depth]}>
                <Box display={isInSight ? 'flex' : 'none'}>{screen}</Box>
              </StyleContext>
            </InSightContext>
          );
        })}
      </WindowContext>
    </AppContext>
  );
}
