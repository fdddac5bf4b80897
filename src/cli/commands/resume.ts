import { basename, resolve } from 'node:path';
import { type BotEntry, type Entry, isModule, peopleAmong } from '../../match/lineup.js';
import { looseNameKey } from '../../match/names.js';
import { invitingPhones } from '../../modes/open.js';
import { InputError } from '../../runtime/errors.js';
import { isUnfinished } from '../../storage/matches.js';
import { type SaveFilter, TO_RESUME } from '../../storage/newest.js';
import type { Summary } from '../../storage/summaries.js';
import { resumeMatch } from '../../table/start.js';
import { quoted } from '../../words/text.js';
import { type Invocation, pickMatch } from '../front.js';
import { isBotWord, parseEntry } from '../seats.js';
import { runTable } from '../table.js';

type Pairing = (typed: BotEntry, seated: BotEntry) => boolean;

/** Tried in this order, for all seats at once, so that a loose match never takes another seat's exact one. */
const PAIRINGS: Pairing[] = [
  (typed, seated) => looseNameKey(typed.name) === looseNameKey(seated.name),
  (typed, seated) => typed.name === '' && resolve(typed.level) === resolve(seated.level),
  (typed, seated) => typed.name === '' && basename(typed.level) === basename(seated.level),
  (typed) => typed.name === '',
];

/** Gives each seat that had a module one of those typed. Seats that had the same one may share it. */
function reseat(seats: readonly Entry[], words: readonly string[]): Entry[] {
  const unused = new Map(words.map((word) => [parseEntry(word), word]));
  const paths = new Map<BotEntry, string>();
  const modules = seats.filter(isModule);
  for (const isPair of PAIRINGS) {
    for (const seated of modules.filter((each) => !paths.has(each))) {
      const typed = [...unused.keys()].filter(isModule).find((each) => isPair(each, seated));
      if (!typed) continue;
      paths.set(seated, typed.level);
      unused.delete(typed);
    }
  }
  const [spare] = unused.values();
  if (spare)
    throw new InputError(
      `${quoted(spare)} has no seat here. Name only the modules that played in the match.`,
    );

  return seats.map((seat) => {
    if (!isModule(seat)) return seat;
    const level = paths.get(seat) ?? [...paths].find(([other]) => other.level === seat.level)?.[1];
    if (level) return { ...seat, level };
    throw new InputError(
      `${quoted(seat.name)} was played by ${quoted(seat.level)}, which is not built in, and a saved match never loads code. ` +
        'If you trust that module, name it again: go-boom resume [file] bot:MODULE',
    );
  });
}

export async function resumeCommand(call: Invocation): Promise<void> {
  const { words, flags, services } = call;
  const [path, extra] = words.filter((word) => !isBotWord(word));
  if (extra !== undefined)
    throw new InputError(`resume takes one file, so ${quoted(extra)} is one too many.`);

  const bots = words.filter(isBotWord);
  const hasSeatsForBots = ({ seats }: Summary): boolean =>
    bots.length === 0 || seats.some(({ entry }) => isModule(entry));
  const match = await pickMatch(
    path,
    `unfinished match ${bots.length === 0 ? 'to resume' : 'with a bot module'}`,
    ...TO_RESUME.map(
      (wish): SaveFilter =>
        (summary, ...rest) =>
          wish(summary, ...rest) && hasSeatsForBots(summary),
    ),
  );
  if (!isUnfinished(match))
    throw new InputError(`The match in ${match.path} is finished. See it with go-boom replay.`);
  // A script that answers for the keyboard would never get past an invitation.
  const mayInvite = process.stdin.isTTY && process.stdout.isTTY;
  if (flags.newLink && !flags.host && !(mayInvite && match.record.hosted))
    throw new InputError('--new-link needs an invitation. Add --host.');
  const seats = reseat(match.record.seats, bots);
  if (flags.host && peopleAmong(seats).length === 0)
    throw new InputError('Only bots play in that match, so there is nobody to invite.');
  return runTable(
    seats,
    (moduleBots, sit) => {
      const resumed = resumeMatch(
        services.family,
        { ...match, record: { ...match.record, seats } },
        moduleBots,
      );
      const table = sit(resumed);
      if (flags.host && table.to === 'table') return { to: 'invitation', invitation: table };
      return mayInvite ? invitingPhones(resumed, table) : table;
    },
    call,
  );
}
