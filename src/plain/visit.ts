import { reviewMatch } from '../coach/review.js';
import type { Destination, Go } from '../controls/destination.js';
import { namesOf } from '../match/lineup.js';
import { think } from '../search/thinking.js';
import { gatherStats } from '../storage/stats.js';
import { tellRecord } from '../wording/account.js';
import { reviewLines } from '../wording/review.js';
import { rulesLines } from '../wording/rules.js';
import { statsLines } from '../wording/stats.js';
import { type Dialogue, Quit } from './dialogue.js';
import { askForMatch, mainMenu, savesMenu, settingsMenu } from './menu.js';
import { playPlain } from './play.js';
import { withProgress } from './progress.js';

/** The front end of lines: it resolves when a destination has been seen through. */
export async function visit(destination: Destination, dialogue: Dialogue): Promise<unknown> {
  const { print, style, width, isSpoken } = dialogue;
  const go: Go = (next) => visit(next, dialogue);
  switch (destination.to) {
    case 'menu':
      return mainMenu(dialogue, go);
    case 'setup':
      return playPlain(await askForMatch(dialogue), dialogue);
    case 'table':
      return playPlain(destination.match, dialogue, destination.isOpen);
    case 'saves':
      return savesMenu(dialogue, go);
    case 'settings':
      return settingsMenu(dialogue);
    case 'stats':
      return print(...statsLines(await think(gatherStats()), width, style, isSpoken));
    case 'rules':
      return print(
        style.fire('The rules of Go Boom, for two to seven players'),
        '',
        ...rulesLines(dialogue.options.rules, width, style),
      );
    case 'replay': {
      const { record, state } = destination.match;
      return print(
        tellRecord(record, state, dialogue.voice(namesOf(record.seats)), Boolean(destination.isOpen)).join(
          '\n',
        ),
      );
    }
    case 'review': {
      const { match, jobs } = destination;
      const review = await withProgress('choices', dialogue, (onProgress) =>
        reviewMatch(match.record, match.state, { jobs, onProgress }),
      );
      return print(...reviewLines(review, dialogue.voice(namesOf(match.record.seats)), width, isSpoken));
    }
    case 'quit':
      throw new Quit();
  }
}
