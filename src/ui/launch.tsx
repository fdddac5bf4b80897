import type { Match, MatchSetup } from '../match/table/match.js';
import { type Daily, dailyOf, dailyResult, finishedDay } from '../modes/daily/daily.js';
import type { Preferences } from '../storage/preferences.js';
import { inAlphabet } from '../terminal/alphabet.js';
import type { ColourLevel } from '../terminal/style.js';
import { Terminal } from '../terminal/terminal.js';
import type { Destination } from '../viewer/controls/destination.js';
import { shareText } from '../viewer/wording/daily.js';
import { farewell } from '../viewer/wording/farewell.js';
import { App } from './app.js';
import { Shell } from './shell.js';

interface LaunchOptions {
  readonly preferences: Preferences;
  readonly colours: ColourLevel;
  readonly options: MatchSetup;
}

/**
 * Every frame makes short-lived garbage, and V8 answers by growing its heap several times over.
 * This comes after the first frame, because a changed flag makes Node's own modules slower to load.
 */
async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  try {
    setFlagsFromString('--semi-space-growth-factor=1');
    setFlagsFromString('--heap-growing-percent=30');
  } catch {
    // Bun has no V8 to tune.
  }
}

/** Runs the full-screen game until the user leaves. */
export async function launch(
  first: Destination,
  { preferences, colours, options }: LaunchOptions,
): Promise<void> {
  let lastMatch: Match | undefined;
  let lastDaily: Daily | undefined;
  const onDaily = (daily: Daily): void => {
    lastDaily = daily;
  };
  const onSit = (match: Match): void => {
    lastMatch = match;
    lastDaily = dailyOf(match) ?? lastDaily;
  };
  const error = await new Promise((resolve) => {
    const terminal = new Terminal();
    const shell = new Shell(terminal, preferences, colours, (failure) => {
      terminal.close();
      resolve(failure);
    });
    terminal.open(shell);
    shell.mount(<App first={first} services={{ shell, preferences, options, onSit, onDaily }} />);
    setTimeout(keepHeapSmall, 5).unref();
  });
  lastMatch?.flush();
  const parting = [
    lastDaily && finishedDay(lastDaily) && shareText(await dailyResult(lastDaily)),
    lastMatch && farewell(lastMatch),
  ];
  for (const words of parting) if (words) console.log(inAlphabet(words, preferences.settings));
  if (error !== undefined) throw error;
}
