import type { Daily } from '../family/dailies.js';
import type { Family } from '../family/family.js';
import type { Recorded } from '../match/replay.js';
import { dailyTable } from '../modes/daily/daily.js';
import type { Go } from '../table/destination.js';
import type { Row } from './menu.js';

/** What can be done with a daily deal that is finished. `played` is the try to review, if it is still there. */
export const dayRows = (family: Family, day: Daily, played: Recorded | undefined, go: Go): Row[] => [
  { hotkey: 'r', label: 'Practise', run: () => go(dailyTable(family, day)) },
  ...(played ? [{ hotkey: 'v', label: 'Review', run: () => go({ to: 'review', match: played }) }] : []),
];
