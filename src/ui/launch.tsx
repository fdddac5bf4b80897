import type { Services } from '../menus/services.js';
import { dailyResult } from '../modes/daily/results.js';
import type { Destination, TableLinks } from '../table/destination.js';
import { inAlphabet } from '../terminal/alphabet.js';
import { Terminal } from '../terminal/terminal.js';
import { shareText } from '../viewer/wording/daily.js';
import { App } from './app.js';
import { Shell } from './shell.js';

/**
 * Every frame makes short-lived garbage, and V8 answers by growing its heap several times over.
 * This comes after the first frame, because a changed flag makes Node's own modules slower to load.
 */
async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  const { runInNewContext } = await import('node:vm');
  try {
    setFlagsFromString('--semi-space-growth-factor=1');
    setFlagsFromString('--heap-growing-percent=30');
    // Each full collection sets the size for the next, and one that came before these flags has allowed four times the heap.
    setFlagsFromString('--expose-gc');
    runInNewContext('gc()');
  } catch {
    // Bun has no V8 to tune.
  }
}

/** Runs the full-screen game until the user leaves. */
export async function launch(first: Destination, services: Services): Promise<void> {
  const { preferences, colours, hosting, family } = services;
  let last: TableLinks = {};
  const onVisit = (destination: Destination): void => {
    // Everyone stays in the room from match to match, until the host goes back to the menu.
    if (destination.to === 'menu') hosting.close();
    if (destination.to === 'daily') last = { ...last, day: destination };
    const waiting = destination.to === 'invitation' ? destination.invitation : destination;
    if ('table' in waiting && !waiting.table.host?.terms.isSideTrip)
      last = { ...waiting.table.links, day: waiting.table.links.day ?? last.day };
  };
  // Before the screen is taken, so that a rule that cannot be played is an ordinary error.
  const { options } = services;
  // Likewise a port that is in use.
  if (first.to === 'invitation') await hosting.invite(first.invitation);
  const error = await new Promise((resolve) => {
    const terminal = new Terminal();
    const shell = new Shell(terminal, preferences, colours, (failure) => {
      terminal.close();
      resolve(failure);
    });
    terminal.open(shell);
    shell.mount(<App first={first} services={{ ...services, options, shell, onVisit }} />);
    shell.afterPaint(() => {
      // The loader makes its code cache on this. V8 would refuse one that was made after a flag had changed.
      (process as NodeJS.EventEmitter).emit('go-boom:first-frame');
      keepHeapSmall();
    });
  });
  hosting.close();
  const day = last.day && family.dailies.finishedDay(last.day) && last.day;
  const parting = [day && shareText(await dailyResult(family, day)), last.farewell?.()];
  for (const words of parting) if (words) console.log(inAlphabet(words, preferences.settings));
  if (error !== undefined) throw error;
}
