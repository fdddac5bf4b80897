import { findRulesProblem } from '../../engine/rules.js';
import { InputError } from '../../errors.js';
import { FOUR_BOTS, isModule, parseLineup, QUICK_GAME } from '../../match/lineup.js';
import { think } from '../../search/thinking.js';
import { bookmarkedUnfinished } from '../../storage/matches.js';
import { findNewest, UNFINISHED } from '../../storage/newest.js';
import { gatherStats } from '../../storage/stats.js';
import { LineTooLong } from '../../terminal/lines.js';
import { cleanText, quoted } from '../../text.js';
import { Game, type GameOptions } from '../game.js';
import type { Preferences } from '../preferences.js';
import { pageWidth, print } from '../text/print.js';
import { topicLines } from '../text/prose.js';
import { statsLines } from '../text/stats.js';
import { ruleTopics } from '../wording/rules.js';
import { LENGTHS, lengthName } from '../wording/scores.js';
import { learnPlain } from './learn.js';
import { playPlain } from './play.js';
import { ask, Quit } from './prompter.js';

/** This menu cannot search behind the prompt, so it looks no further back. `go-boom resume` does. */
const RECENT_FILES = 20;

/** Asks for one of some things, by its number or its first word. */
function choose<Value>(question: string, items: readonly (readonly [string, Value])[]): Promise<Value> {
  const list = items.map(([label], place) => `  ${place + 1}) ${label}`);
  return ask([question, ...list].join('\n'), (line) => {
    const word = line.toLowerCase();
    const item = items.find(([label], place) =>
      [String(place + 1), label.toLowerCase(), label.toLowerCase().split(' ')[0]].includes(word),
    );
    const problem = word === 'help' ? '' : `${quoted(line)} is not on the menu. `;
    if (!item) print(`${problem}Type a number from 1 to ${items.length}, or quit.`);
    return item?.[1];
  });
}

async function askForGame(options: GameOptions): Promise<Game> {
  const seats = await ask('Who plays? Type 2 to 7 seats, such as: Ann Bo bot:hard', (line) => {
    try {
      const entries = parseLineup(
        line
          .replace(/\s*([=:])\s*/g, '$1')
          .split(/[\s,]+/)
          .filter(Boolean),
      );
      const problem = findRulesProblem(entries.length, options.rules ?? {});
      if (problem) throw new InputError(`--${problem.key} ${problem.message}. Seat fewer players.`);
      if (entries.some(isModule)) throw new InputError('To seat a bot module, name it after go-boom play.');
      return entries;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      print(error.message);
      return undefined;
    }
  });
  if (options.rules?.target || options.rules?.rounds) return Game.start(seats, options);
  const length = await choose(
    'How long a match?',
    LENGTHS.map((each) => [lengthName(each), each]),
  );
  return Game.start(seats, { ...options, rules: { ...options.rules, ...length } });
}

/** What the user can put right is said, and the menu goes on. */
async function orExplain<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LineTooLong) throw error;
    print(cleanText(error.message));
    return undefined;
  }
}

export async function menuPlain(preferences: Preferences, options: GameOptions): Promise<void> {
  const play = (game: Game): Promise<void> => playPlain(game, preferences, { isSpoken: true });
  for (;;) {
    const saved =
      bookmarkedUnfinished() ??
      (await orExplain(() => think(findNewest(UNFINISHED, undefined, RECENT_FILES))));
    const { tutor } = preferences.settings;
    const items: [string, () => unknown][] = [
      ['Quick game', () => play(Game.start(parseLineup(QUICK_GAME), options))],
      ['New game', async () => play(await askForGame(options))],
      ['Learn to play', () => learnPlain(preferences)],
      ['Watch', () => play(Game.start(parseLineup(FOUR_BOTS), options))],
      ['Stats', async () => print(...statsLines(await think(gatherStats()), pageWidth(), true))],
      ['Rules', () => print(...topicLines(ruleTopics(options.rules), pageWidth()))],
      [`Tutor (${tutor ? 'on' : 'off'})`, () => preferences.change({ tutor: !tutor })],
      ['Quit', () => Promise.reject(new Quit())],
    ];
    if (saved && !saved.record.seats.some(isModule))
      items.unshift(['Continue', () => play(Game.resume(saved))]);
    const run = await choose('Go Boom. Type a number:', items);
    await orExplain(run);
    print('');
  }
}
