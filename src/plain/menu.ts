import { flagFor } from '../engine/house.js';
import { findRulesProblem } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { type Entry, isModule } from '../match/lineup.js';
import { parseLineup } from '../match/seats.js';
import { newTable } from '../modes/open.js';
import { loadHousehold } from '../storage/household.js';
import type { Destination, Go } from '../table/destination.js';
import { LineTooLong } from '../terminal/lines.js';
import { cleanText } from '../text.js';
import { activate, type Item } from '../viewer/command.js';
import { lastPlayed, menuItems, searchForUnfinished } from '../viewer/controls/menu.js';
import { saveRow } from '../viewer/controls/saves.js';
import { FULL_SCREEN_SETTINGS, settingItems } from '../viewer/controls/settings.js';
import { tableToWatch, watchItems } from '../viewer/controls/table-form.js';
import { LENGTHS, lengthIn, minutesFor } from '../viewer/duration.js';
import { lengthName } from '../viewer/wording/scores.js';
import type { Dialogue } from './dialogue.js';

/** Continue is offered only for one of so many newest matches. Scripts count on that, since it moves the numbers. */
const RECENT_FILES = 20;
const SAVES_A_PAGE = 9;
/** Scripts answer by number, so these keep their places, and whatever else there is comes after. */
const FIXED_ORDER = ['continue', 'quick', 'new', 'learn', 'watch', 'stats', 'rules', 'tutor', 'quit'];
/** Indexes into `LENGTHS`, in the order that scripts expect. */
const LENGTH_ORDER = [0, 3, 4, 1, 2, 5, 6];
const DELETE_QUESTION = 'Delete this match for good? It leaves the stats too. Type yes or no.';
const BACK: Item = { label: 'Back' };

/** Prints a mistake that the user can put right, and returns undefined. Any other error is thrown. */
async function printingInputErrors<Result>(
  { print }: Dialogue,
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LineTooLong) throw error;
    print(cleanText(error.message));
    return undefined;
  }
}

export async function askForMatch(dialogue: Dialogue): Promise<Destination> {
  const { options } = dialogue.services;
  const { rules = {} } = options;
  const readSeats = (line: string): Entry[] => {
    const entries = parseLineup(
      line
        .replace(/\s*([=:])\s*/g, '$1')
        .split(/[\s,]+/)
        .filter(Boolean),
    );
    const problem = findRulesProblem(entries.length, rules);
    if (problem) throw new InputError(`${flagFor(problem.key)} ${problem.message}. Seat fewer players.`);
    if (entries.some(isModule)) throw new InputError('To seat a bot module, name it after go-boom play.');
    return entries;
  };
  const seats = await dialogue.ask('Who plays? Type 2 to 7 seats, such as: Ann Bo bot:hard', (line) =>
    printingInputErrors(dialogue, () => readSeats(line)),
  );
  if (lengthIn(rules)) return newTable(seats, options);
  const minutes = await minutesFor({ seats, rules }, 'instant');
  const lengths = LENGTH_ORDER.map((place) => ({
    label: lengthName(LENGTHS[place]),
    value: `about ${minutes[place]} min`,
    length: LENGTHS[place],
  }));
  const { length } = await dialogue.choose('How long a match?', lengths);
  return newTable(seats, { ...options, rules: { ...rules, ...length } });
}

async function changeValues(dialogue: Dialogue, title: string, itemsNow: () => Item[]): Promise<void> {
  for (;;) {
    const item = await dialogue.choose(`${title}. Type a number to change one:`, [...itemsNow(), BACK]);
    if (item === BACK) return;
    activate(item);
  }
}

export const settingsMenu = (dialogue: Dialogue): Promise<void> =>
  changeValues(dialogue, 'Settings', () =>
    settingItems(dialogue.services.preferences).filter(({ id = '' }) => !FULL_SCREEN_SETTINGS.includes(id)),
  );

export async function savesMenu(paths: readonly string[], dialogue: Dialogue, go: Go): Promise<unknown> {
  if (paths.length === 0) return dialogue.print('No saved matches yet. Every game saves itself.');
  const mayDelete = (): Promise<boolean> => dialogue.ask(DELETE_QUESTION, (line) => /^y(es)?$/i.test(line));
  const items = paths.slice(0, SAVES_A_PAGE).map((path): Item => {
    const { label, about, choices } = saveRow(path, go, mayDelete);
    return { label, run: async () => activate(await dialogue.choose(about, [...choices, BACK])) };
  });
  if (paths.length > SAVES_A_PAGE)
    items.push({ label: 'Older ones', run: () => savesMenu(paths.slice(SAVES_A_PAGE), dialogue, go) });
  return activate(await dialogue.choose('Saved matches, newest first. Type a number:', [...items, BACK]));
}

export async function mainMenu(dialogue: Dialogue, go: Go): Promise<never> {
  const { preferences, options } = dialogue.services;
  const place = ({ id = '' }: Item): number =>
    FIXED_ORDER.includes(id) ? FIXED_ORDER.indexOf(id) : FIXED_ORDER.length;
  // Watch itself starts at once, as scripts expect, with what was chosen here.
  const botsToWatch = (): Item[] =>
    watchItems(tableToWatch(preferences.settings, {}), (lastWatch) => preferences.change({ lastWatch }));
  // A script that goes on with a match answers at this keyboard, whoever held its cards before.
  const invites = Boolean(process.stdin.isTTY);
  const { notice } = loadHousehold();
  if (notice) console.error(notice);
  for (;;) {
    const saved =
      lastPlayed() ??
      (await printingInputErrors(dialogue, () => searchForUnfinished(undefined, RECENT_FILES)));
    const { settings } = preferences;
    const unfinished = saved?.hasModule ? undefined : saved;
    const items = [
      ...menuItems({ go, options, settings, household: loadHousehold().household, unfinished, invites }),
      ...settingItems(preferences).filter(({ id }) => id === 'tutor'),
      {
        label: 'Choose the bots to watch',
        run: () => changeValues(dialogue, 'The bots to watch', botsToWatch),
      },
    ].sort((one, other) => place(one) - place(other));
    const item = await dialogue.choose('Go Boom. Type a number:', items);
    await printingInputErrors(dialogue, () => activate(item));
    dialogue.print('');
  }
}
