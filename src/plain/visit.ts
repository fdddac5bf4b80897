import { reviewAndRecord } from '../coach/record-review.js';
import { namesOf } from '../match/lineup.js';
import { Match } from '../match/table/match.js';
import { type Daily, dailyOf, dailyResult } from '../modes/daily/daily.js';
import { pointsByRound } from '../modes/daily/results.js';
import { retryScenario } from '../modes/retry.js';
import { gatherStats } from '../storage/stats.js';
import { think } from '../thinking.js';
import type { Destination, Go } from '../viewer/controls/destination.js';
import { matchToWatch, tableToWatch } from '../viewer/controls/watch.js';
import { tellRecord } from '../viewer/wording/account.js';
import { PAR_NOTE, practiceSentence, shareText } from '../viewer/wording/daily.js';
import { reviewLines } from '../viewer/wording/review.js';
import { rulesLines } from '../viewer/wording/rules.js';
import { statsLines } from '../viewer/wording/stats.js';
import { type Dialogue, Quit } from './dialogue.js';
import { askForMatch, mainMenu, savesMenu, settingsMenu } from './menu.js';
import { playPlain } from './play.js';
import { withProgress } from './progress.js';
import { puzzleListLines } from './puzzles.js';

async function tellDaily(daily: Daily, { print }: Dialogue, match?: Match): Promise<void> {
  const result = await dailyResult(daily);
  const points = match ? pointsByRound(match.state) : result.points;
  if (result.notice) console.error(result.notice);
  if (match?.isPractice) print(practiceSentence(points, result.par));
  print(PAR_NOTE, '', shareText(result));
}

async function play(match: Match, dialogue: Dialogue, isOpen?: boolean): Promise<void> {
  const daily = dailyOf(match);
  if (daily && match.isPractice) await tellDaily(daily, dialogue);
  await playPlain(match, dialogue, isOpen);
  if (daily) await tellDaily(daily, dialogue, match);
}

async function review(
  { match, jobs, isRetry }: Extract<Destination, { to: 'review' }>,
  dialogue: Dialogue,
): Promise<void> {
  const { print, width, isSpoken } = dialogue;
  const voice = dialogue.voice(namesOf(match.record.seats));
  const reviewed = await withProgress('choices', dialogue, (onProgress) =>
    reviewAndRecord(match, { jobs, onProgress }),
  );
  const mistakes = reviewed.people.flatMap((person) => person.mistakes);
  if (reviewed.notice) console.error(reviewed.notice);
  if (isRetry && mistakes.length > 0)
    return playPlain(Match.of(retryScenario(match, mistakes, voice)), dialogue);
  print(...reviewLines(reviewed, voice, width, isSpoken));
  if (mistakes.length > 0) print('To try the mistakes again, review with --try-again.');
}

/** The front end of lines: it resolves when a destination has been seen through. */
export async function visit(destination: Destination, dialogue: Dialogue): Promise<unknown> {
  const { print, style, width, isSpoken } = dialogue;
  const go: Go = (next) => visit(next, dialogue);
  switch (destination.to) {
    case 'menu':
      return mainMenu(dialogue, go);
    case 'setup':
      return playPlain(await askForMatch(dialogue), dialogue);
    case 'watch':
      return playPlain(
        matchToWatch(tableToWatch(dialogue.preferences.settings, dialogue.options), dialogue.options),
        dialogue,
      );
    case 'table':
      return play(destination.match, dialogue, destination.isOpen);
    case 'daily':
      return tellDaily(destination, dialogue);
    case 'puzzles':
      return print(...puzzleListLines(destination.name));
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
    case 'review':
      return review(destination, dialogue);
    case 'quit':
      throw new Quit();
  }
}
