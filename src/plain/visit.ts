import { reviewAndRecord } from '../coach/review.js';
import { gatherStats } from '../family/stats.js';
import { dayRows } from '../menus/day.js';
import { MainMenu } from '../menus/main-menu.js';
import type { Menu } from '../menus/menu.js';
import { puzzlesMenu } from '../menus/puzzles.js';
import { dailyResult, finishedTry } from '../modes/daily/results.js';
import { opened } from '../modes/open.js';
import { mistakesToRetry, retry } from '../modes/retry.js';
import { think } from '../runtime/thinking.js';
import type { DayDestination, Destination, DestinationTo, Go } from '../table/destination.js';
import { toTable } from '../table/table.js';
import { playersOf } from '../viewer/players.js';
import { tellRecord } from '../viewer/wording/account.js';
import { PAR_NOTE, practiceSentence, shareText, streakSentence } from '../viewer/wording/daily.js';
import { MARKS_KEY } from '../viewer/wording/marks.js';
import { reviewLines } from '../viewer/wording/review.js';
import { rulesLines } from '../viewer/wording/rules.js';
import { statsLines } from '../viewer/wording/stats.js';
import { type Dialogue, Quit } from './dialogue.js';
import { stayOn } from './evening.js';
import { invite } from './host.js';
import { askForOneOf, runMenu } from './menu.js';
import { playPlain } from './play.js';
import { withProgress } from './progress.js';

async function tellDay(day: DayDestination, dialogue: Dialogue, go: Go): Promise<void> {
  const {
    print,
    services: { family },
  } = dialogue;
  const { practice, played } = day;
  const result = await dailyResult(family, day);
  if (result.notice) console.error(result.notice);
  if (practice) print(practiceSentence(practice, result.par));
  print(MARKS_KEY, PAR_NOTE, streakSentence(result), '', shareText(result));
  // A try that has just ended is not followed by a question, so a script that always answers 1 comes to an end.
  if (!played) await askForOneOf(dayRows(family, day, finishedTry(family, day), go), dialogue, go);
}

async function tellReview(
  { match, jobs, isRetry }: DestinationTo<'review'>,
  dialogue: Dialogue,
  go: Go,
): Promise<unknown> {
  const {
    print,
    width,
    services: { family },
  } = dialogue;
  const voice = dialogue.voice(playersOf(match, family.people).names);
  const reviewed = await withProgress('choices', dialogue, (onProgress) =>
    reviewAndRecord(match, family.progress, { jobs, onProgress }),
  );
  const mistakes = mistakesToRetry(reviewed);
  if (reviewed.notice) console.error(reviewed.notice);
  if (isRetry && mistakes.length > 0) return go(toTable(retry(family, match, mistakes)));
  return print(...reviewLines(reviewed, voice, width));
}

/** In a terminal it waits after each trick, so that a screen reader can keep up. */
async function tellReplay(
  { match, isOpen, about }: DestinationTo<'replay'>,
  dialogue: Dialogue,
): Promise<void> {
  const { print, services } = dialogue;
  if (about) print(about);
  const parts = tellRecord(match, dialogue.voice(playersOf(match, services.family.people).names), isOpen);
  let waits = process.stdin.isTTY && process.stdout.isTTY;
  for (const [index, lines] of parts.entries()) {
    print(...lines);
    if (!waits || index === parts.length - 1) continue;
    const question =
      index === 0 ? 'Press Enter for the next trick. Or type all for the rest, or stop.' : 'Enter goes on.';
    const answer = await dialogue.ask(question, (line) => line.toLowerCase());
    if (answer === 'stop' || answer === 'q') return;
    waits = answer !== 'all';
  }
}

/** It is printed whole, and asks nothing, since it is also read in the middle of a puzzle. */
function puzzleListLines(menu: Menu, go: Go): string[] {
  const nothing = (): void => {};
  const { groups, notice } = menu.page({ go, open: nothing, back: nothing, ask: nothing });
  return [
    ...groups.flat().map(({ label, aside }) => `${label}  ${aside}`),
    notice ?? 'To open one, start the game with: go-boom puzzle NUMBER',
  ];
}

/** The front end of lines: it resolves when a destination, and whatever follows it, has been seen through. */
export async function visit(destination: Destination, dialogue: Dialogue): Promise<unknown> {
  const { print, style, width, services } = dialogue;
  const { options, family } = services;
  const go: Go = (next) => visit(opened(family, next), dialogue);
  switch (destination.to) {
    case 'menu':
      return runMenu(new MainMenu(services), dialogue, go);
    case 'table': {
      const { table } = destination;
      return go(
        (table.host?.terms.isInPictures && table.links.skip) || (await playPlain(table, dialogue, go)),
      );
    }
    // A script is asked nothing, so that one which always answers 1 comes to an end.
    case 'offer':
      return (
        process.stdin.isTTY &&
        (await dialogue.askYesOrNo(`${destination.question} Type yes or no.`)) &&
        go(destination.accepted)
      );
    case 'invitation':
      try {
        return await go(await invite(destination.invitation, dialogue));
      } finally {
        dialogue.services.hosting.close();
      }
    // The result has been told with the last round. A guest at a keyboard is asked about the next match.
    case 'result':
      return destination.evening && process.stdin.isTTY && go(await stayOn(destination.evening, dialogue));
    case 'leave':
      return undefined;
    case 'daily':
      return tellDay(destination, dialogue, go);
    case 'puzzles':
      return print(...puzzleListLines(puzzlesMenu(services, destination), go));
    case 'stats':
      return print(...statsLines(await think(gatherStats(family)), family.people, width, style, false));
    case 'rules':
      return print(
        style.fire('The rules of Go Boom, for two to seven players'),
        '',
        ...rulesLines(options.rules, width, style),
      );
    case 'replay':
      return tellReplay(destination, dialogue);
    case 'review':
      return tellReview(destination, dialogue, go);
    case 'quit':
      throw new Quit();
  }
}
