import { Terminal } from '../terminal/terminal.js';
import { App, type Screen } from './app.js';
import type { Game, GameOptions } from './game.js';
import type { Preferences } from './preferences.js';
import { MenuScreen } from './screens/menu.js';
import type { Recorded } from './screens/playback.js';
import { ReplayScreen } from './screens/replay.js';
import { ReviewScreen } from './screens/review.js';
import { LessonScreen } from './table/lesson.js';
import { tableFor } from './table/open.js';
import { print } from './text/print.js';
import { farewell } from './wording/farewell.js';

/**
 * Every frame makes short-lived garbage, and V8 answers by growing its heap several times over.
 * This comes after the first frame, because a changed flag makes Node's own modules slower to load.
 */
async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}

/** Runs the full-screen game until the user leaves. */
function launch(
  preferences: Preferences,
  first?: (app: App) => Screen,
  options: GameOptions = {},
): Promise<void> {
  return new Promise((resolve, reject) => {
    const terminal: Terminal = new Terminal({
      onKey: (key) => app.onKey(key),
      onPaste: (text) => app.onPaste(text),
      onRedraw: () => app.onRedraw(),
    });
    const makeHome = (owner: App): Screen => new MenuScreen(owner, options);
    const app = new App(terminal, {
      preferences,
      makeHome,
      onEnd(error) {
        terminal.close();
        app.lastGame?.flush();
        const parting = app.lastGame && farewell(app.lastGame);
        if (parting) print(parting);
        if (error === undefined) resolve();
        else reject(error);
      },
    });
    const screen = (first ?? makeHome)(app);
    terminal.open();
    app.push(screen);
    setTimeout(keepHeapSmall, 0).unref();
  });
}

export const openMenu = (preferences: Preferences, options: GameOptions): Promise<void> =>
  launch(preferences, undefined, options);

export const openTable = (preferences: Preferences, game: Game, isOpen?: boolean): Promise<void> =>
  launch(preferences, (app) => tableFor(app, game, isOpen));

export const openLesson = (preferences: Preferences): Promise<void> =>
  launch(preferences, (app) => new LessonScreen(app));

export const openReplay = (preferences: Preferences, match: Recorded, isOpen?: boolean): Promise<void> =>
  launch(preferences, (app) => new ReplayScreen(app, match, { isOpen }));

export const openReview = (preferences: Preferences, match: Recorded, jobs?: number): Promise<void> =>
  launch(preferences, (app) => new ReviewScreen(app, match, jobs));
