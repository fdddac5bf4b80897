import {
  type Context,
  createContext,
  type ReactNode,
  use,
  useCallback,
  useMemo,
  useSyncExternalStore,
} from 'react';
import type { Services } from '../../menus/services.js';
import type { Store } from '../../runtime/observable.js';
import type { LoadedSettings } from '../../storage/settings.js';
import type { Destination, Go } from '../../table/destination.js';
import type { Style } from '../../terminal/style.js';
import { screenVoice, type Voice } from '../../viewer/wording/voice.js';
import type { Layout } from '../layout.js';
import type { Shell, Window } from '../shell.js';

export interface AppServices extends Services {
  readonly shell: Shell;
  /** Hears of each destination, for the parting words. */
  readonly onVisit: (destination: Destination) => void;
}

export interface Navigation {
  /** The menu, a table and a result close every other screen. The rest, and a side trip, open on top. */
  readonly go: Go;
  /** Opens a page on top, whose seats look as they do on the screen under it. */
  readonly push: (screen: ReactNode) => void;
  /** Closes the top screen, and with the last one the program. */
  readonly back: () => void;
}

/** `App` provides them all, so none needs a default. */
const provided = <Value>(): Context<Value> => createContext(undefined as Value);

export const AppContext = provided<AppServices & Navigation>();
export const WindowContext = provided<Window>();
export const StyleContext = provided<Style>();
export const InSightContext = provided<boolean>();

export const useApp = (): AppServices & Navigation => use(AppContext);
export const useWindow = (): Window => use(WindowContext);
export const useLayout = (): Layout => useWindow().layout;
export const useStyle = (): Style => use(StyleContext);
export const useIsInSight = (): boolean => use(InSightContext);

/** A store's snapshot, brought up to date for each frame and each key. */
export function useStore<Snapshot>(store: Store<Snapshot>): Snapshot {
  const { shell } = useApp();
  const subscribe = useCallback(
    (update: () => void) => store.subscribe(() => shell.defer(update)),
    [store, shell],
  );
  return useSyncExternalStore(subscribe, store.getSnapshot);
}

export const useSettings = (): LoadedSettings => useStore(useApp().preferences);

export function useVoice(names: readonly string[]): Voice {
  const style = useStyle();
  return useMemo(() => screenVoice(names, style), [names, style]);
}
