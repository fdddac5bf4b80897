import { reviewAndRecord } from '../coach/review.js';
import { dailyResult } from '../modes/daily/results.js';
import { PUZZLES } from '../modes/puzzle/collection.js';
import { askedInPlainMode, retry } from '../modes/retry.js';
import { loadHousehold } from '../storage/household.js';
import { loadProgress, personIn } from '../storage/progress.js';
import { gatherStats } from '../storage/stats.js';
import type { DayDestination, Destination, DestinationTo, Go } from '../table/destination.js';
import { toTable } from '../table/table.js';
import { think } from '../thinking.js';
import { savedPaths } from '../viewer/controls/saves.js';
import { tableToWatch, watchTable } from '../viewer/controls/table-form.js';
import { playersOf } from '../viewer/playback.js';
import { tellRecord } from '../viewer/wording/account.js';
import { PAR_NOTE, practiceSentence, shareText, streakSentence } from '../viewer/wording/daily.js';
import { MARKS_KEY } from '../viewer/wording/marks.js';
import { reviewLines } from '../viewer/wording/review.js';
import { rulesLines } from '../viewer/wording/rules.js';
import { statsLines } from '../viewer/wording/stats.js';
import { type Dialogue, Quit } from './dialogue.js';
import { invite } from './host.js';
import { askForMatch, mainMenu, savesMenu, settingsMenu } from './menu.js';
import { playPlain } from './play.js';
import { withProgress } from './progress.js';

async function tellDay(day: DayDestination, { print }: Dialogue): Promise<void> {
  const { practice } = day;
  const result = await dailyResult(day);
  if (result.notice) console.error(result.notice);
  if (practice) print(practiceSentence(practice, result.par));
  print(MARKS_KEY, PAR_NOTE, streakSentence(result), '', shareText(result));
}

async function tellReview(
  { match, jobs, isRetry }: DestinationTo<'review'>,
  dialogue: Dialogue,
  go: Go,
): Promise<unknown> {
  const { print, width } = dialogue;
  const voice = dialogue.voice(playersOf(match).names);
  const reviewed = await withProgress('choices', dialogue, (onProgress) =>
    reviewAndRecord(match, { jobs, onProgress }),
  );
  const mistakes = reviewed.people.flatMap(askedInPlainMode);
  if (reviewed.notice) console.error(reviewed.notice);
  if (isRetry && mistakes.length > 0) return go(toTable(retry(match, mistakes)));
  return print(...reviewLines(reviewed, voice, width));
}

function puzzleListLines(name: string): string[] {
  const progress = loadProgress();
  const { puzzles, cleanPuzzles = [] } = personIn(progress, name);
  const lines = PUZZLES.map(({ id, level, hands }) => {
    const mark = cleanPuzzles.includes(id) ? '  solved cleanly' : puzzles.includes(id) ? '  solved' : '';
    return `${id.padStart(3)}  Level ${level}  ${hands.length} seats, ${hands[0].length} cards${mark}`;
  });
  return [...lines, progress.notice ?? 'To open one, start the game with: go-boom puzzle NUMBER'];
}

/** The front end of lines: it resolves when a destination, and whatever follows it, has been seen through. */
export async function visit(destination: Destination, dialogue: Dialogue): Promise<unknown> {
  const { print, style, width, isSpoken, settings } = dialogue;
  const { options } = dialogue.services;
  const go: Go = (next) => visit(next, dialogue);
  switch (destination.to) {
    case 'menu':
      return mainMenu(dialogue, go);
    case 'setup':
      return go(await askForMatch(dialogue));
    case 'watch':
      return go(watchTable(tableToWatch(settings, options), options));
    case 'table': {
      const recap = destination.table.links.recap?.();
      if (recap) await go(recap);
      return go(await playPlain(destination.table, dialogue, go));
    }
    case 'invitation':
      try {
        return await go(await invite(destination.invitation, dialogue));
      } finally {
        dialogue.services.hosting.close();
      }
    // The result has been told with the last round. A guest at a keyboard stays for any rematch.
    case 'result': {
      if (!destination.following || !process.stdin.isTTY) return undefined;
      print(destination.footnote ?? '');
      return go((await destination.following()) ?? { to: 'leave' });
    }
    case 'leave':
      return undefined;
    case 'daily':
      return tellDay(destination, dialogue);
    case 'puzzles':
      return print(...puzzleListLines(destination.name));
    case 'saves':
      return savesMenu(await savedPaths(), dialogue, go);
    case 'settings':
      return settingsMenu(dialogue);
    case 'stats':
      return print(
        ...statsLines(await think(gatherStats()), loadHousehold().household, width, style, isSpoken),
      );
    case 'rules':
      return print(
        style.fire('The rules of Go Boom, for two to seven players'),
        '',
        ...rulesLines(options.rules, width, style),
      );
    case 'replay': {
      const { match, isOpen, about } = destination;
      if (about) print(about);
      return print(tellRecord(match, dialogue.voice(playersOf(match).names), isOpen).join('\n'));
    }
    case 'review':
      return tellReview(destination, dialogue, go);
    case 'quit':
      throw new Quit();
  }
}
