import { flagFor } from '../engine/house.js';
import { findRulesProblem } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { type Entry, isModule, parseLineup } from '../match/lineup.js';
import { Match } from '../match/table/match.js';
import { bookmarkedUnfinished, deleteMatch, tryMatch } from '../storage/matches.js';
import { findNewest, newestFirst, UNFINISHED } from '../storage/newest.js';
import { LineTooLong } from '../terminal/lines.js';
import { capitalised, cleanText } from '../text.js';
import { think } from '../thinking.js';
import { enabled, type Item } from '../viewer/controls/command.js';
import type { Go } from '../viewer/controls/destination.js';
import { menuItems } from '../viewer/controls/menu.js';
import { DELETE_QUESTION, saveCommands } from '../viewer/controls/saves.js';
import { settingItems } from '../viewer/controls/settings.js';
import { tableToWatch, watchItems } from '../viewer/controls/watch.js';
import { LENGTHS, minutesFor } from '../viewer/duration.js';
import { NO_SAVES, saveDetail, saveLine } from '../viewer/wording/saves.js';
import { lengthName } from '../viewer/wording/scores.js';
import type { Dialogue } from './dialogue.js';

/** Continue is offered only for one of so many newest matches. Scripts count on that, since it moves the numbers. */
const RECENT_FILES = 20;
const SAVES_A_PAGE = 9;
/** Scripts answer by number, so these keep their places, and whatever else there is comes after. */
const FIXED_ORDER = [
  'Continue',
  'Quick game',
  'New game',
  'Learn to play',
  'Watch',
  'Stats',
  'Rules',
  'Tutor',
  'Quit',
];
/** The same, for the places in `LENGTHS`. */
const LENGTH_ORDER = [0, 3, 4, 1, 2];
const BACK: Item = { label: 'Back' };

/** What the user can put right is said, and the dialogue goes on. */
async function orExplain<Result>(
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

const use = ({ run, change }: Item): unknown => (run ? run() : change?.(1));

export async function askForMatch(dialogue: Dialogue): Promise<Match> {
  const { options } = dialogue;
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
    orExplain(dialogue, () => readSeats(line)),
  );
  if (rules.target || rules.rounds) return Match.start(seats, options);
  const minutes = await minutesFor({ seats, rules }, 'instant');
  const lengths = LENGTH_ORDER.map((place) => ({
    label: lengthName(LENGTHS[place]),
    value: `about ${minutes[place]} min`,
    length: LENGTHS[place],
  }));
  const { length } = await dialogue.choose('How long a match?', lengths);
  return Match.start(seats, { ...options, rules: { ...rules, ...length } });
}

export async function settingsMenu(dialogue: Dialogue): Promise<void> {
  for (;;) {
    const items = settingItems(dialogue.preferences).filter((setting) => setting.appliesToPlain);
    const item = await dialogue.choose('Settings. Type a number to change one:', [...items, BACK]);
    if (item === BACK) return;
    use(item);
  }
}

/** Watch itself starts at once, as scripts expect, with what was chosen here. */
async function watchMenu(dialogue: Dialogue): Promise<void> {
  const { preferences } = dialogue;
  for (;;) {
    const items = watchItems(tableToWatch(preferences.settings, {}), (lastWatch) =>
      preferences.change({ lastWatch }),
    );
    const item = await dialogue.choose('The bots to watch. Type a number to change one:', [...items, BACK]);
    if (item === BACK) return;
    use(item);
  }
}

async function saveMenu(path: string, dialogue: Dialogue, go: Go): Promise<unknown> {
  const file = tryMatch(path);
  const askToDelete = async (): Promise<void> => {
    if (await dialogue.ask(`${DELETE_QUESTION} Type yes or no.`, (line) => /^y(es)?$/i.test(line)))
      deleteMatch(path);
  };
  const items = enabled(saveCommands(file, go, askToDelete)).map(({ word = '', run }) => ({
    label: capitalised(word),
    run: () => run(word),
  }));
  return use(await dialogue.choose(saveDetail(file), [...items, BACK]));
}

export async function savesMenu(dialogue: Dialogue, go: Go, older?: string[]): Promise<unknown> {
  const paths = older ?? (await think(newestFirst())).map(({ path }) => path);
  if (paths.length === 0) return dialogue.print(NO_SAVES);
  const items = paths
    .slice(0, SAVES_A_PAGE)
    .map((path): Item => ({ label: saveLine(tryMatch(path)), run: () => saveMenu(path, dialogue, go) }));
  if (paths.length > SAVES_A_PAGE)
    items.push({ label: 'Older ones', run: () => savesMenu(dialogue, go, paths.slice(SAVES_A_PAGE)) });
  return use(await dialogue.choose('Saved matches, newest first. Type a number:', [...items, BACK]));
}

export async function mainMenu(dialogue: Dialogue, go: Go): Promise<never> {
  const place = ({ label }: Item): number =>
    FIXED_ORDER.includes(label) ? FIXED_ORDER.indexOf(label) : FIXED_ORDER.length;
  for (;;) {
    const saved =
      bookmarkedUnfinished() ??
      (await orExplain(dialogue, () => think(findNewest(UNFINISHED, undefined, RECENT_FILES))));
    const items = [
      ...menuItems(
        go,
        dialogue.options,
        dialogue.preferences.settings,
        saved?.record.seats.some(isModule) ? undefined : saved,
      ),
      ...settingItems(dialogue.preferences).filter(({ label }) => FIXED_ORDER.includes(label)),
      { label: 'Choose the bots to watch', run: () => watchMenu(dialogue) },
    ].sort((one, other) => place(one) - place(other));
    const item = await dialogue.choose('Go Boom. Type a number:', items);
    await orExplain(dialogue, () => use(item));
    dialogue.print('');
  }
}
