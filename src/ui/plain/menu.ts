import { InputError } from '../../errors.js';
import { FOUR_BOTS, isModule, parseLineup, QUICK_GAME } from '../../match/lineup.js';
import { think } from '../../search/thinking.js';
import { findNewest, isUnfinished } from '../../storage/matches.js';
import { gatherStats } from '../../storage/stats.js';
import { quoted } from '../../text.js';
import { Game, type GameOptions } from '../game.js';
import type { Preferences } from '../preferences.js';
import { pageWidth, print } from '../text/print.js';
import { topicLines } from '../text/prose.js';
import { statsLines } from '../text/stats.js';
import { ruleTopics } from '../wording/rules.js';
import { learnPlain } from './learn.js';
import { playPlain } from './play.js';
import { ask, Quit } from './prompter.js';

function askForGame(options: GameOptions): Promise<Game> {
  return ask('Who plays? Type 2 to 7 seats, such as: Ann Bo bot:hard', (line) => {
    try {
      const seats = parseLineup(line.split(/[\s,]+/).filter(Boolean));
      if (seats.some(isModule)) throw new InputError('To seat a bot module, name it after go-boom play.');
      return Game.start(seats, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      print(error.message);
      return undefined;
    }
  });
}

export async function menuPlain(preferences: Preferences, options: GameOptions): Promise<void> {
  const play = (game: Game): Promise<void> => playPlain(game, preferences, { isSpoken: true });
  for (;;) {
    const saved = await think(
      findNewest((match) => isUnfinished(match) && !match.record.seats.some(isModule)),
    );
    const items: [string, () => unknown][] = [
      ['Quick game', () => play(Game.start(parseLineup(QUICK_GAME), options))],
      ['New game', async () => play(await askForGame(options))],
      ['Learn to play', () => learnPlain(preferences)],
      ['Watch', () => play(Game.start(parseLineup(FOUR_BOTS), options))],
      ['Stats', async () => print(...statsLines(await think(gatherStats()), pageWidth()))],
      ['Rules', () => print(...topicLines(ruleTopics(), pageWidth()))],
      ['Quit', () => Promise.reject(new Quit())],
    ];
    if (saved) items.unshift(['Continue', () => play(Game.resume(saved))]);
    const list = items.map(([label], place) => `  ${place + 1}) ${label}`);
    const [, run] = await ask(['Go Boom. Type a number:', ...list].join('\n'), (line) => {
      const word = line.toLowerCase();
      const item = items.find(
        ([label], place) =>
          word === String(place + 1) || word.split(' ')[0] === label.toLowerCase().split(' ')[0],
      );
      if (!item)
        print(`${quoted(line)} is not on the menu. Type a number from 1 to ${items.length}, or quit.`);
      return item;
    });
    await run();
    print('');
  }
}
