import { createInterface } from 'node:readline/promises';
import { looseNameKey } from '../../match/names.js';
import { CLOSED, type Connection } from '../../net/client.js';
import { nextTable, TerminalConnection, throwIfFailed } from '../../net/remote-table.js';
import { askForSeats, GarbledError, type TableError, takeSeat } from '../../net/requests.js';
import type { Dialogue } from '../../plain/dialogue.js';
import { visit } from '../../plain/visit.js';
import { InputError } from '../../runtime/errors.js';
import { joinedSeat, rememberSeat } from '../../storage/joined.js';
import { statusAfter } from '../../terminal/signals.js';
import { cleanText, listed, quoted } from '../../words/text.js';
import { dialogueFor, type Invocation, openFullScreen } from '../front.js';
import { isFullScreen } from '../options.js';

/** A link as it is read off a screen: with or without its `http://`, and in any letter case. */
function parseLink(typed: string): string {
  const text = /^\w+:\/\//.test(typed.trim()) ? typed.trim() : `http://${typed.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, code] = /^\/(\w+)\/?$/.exec(url?.pathname ?? '') ?? [];
  if (url?.protocol === 'http:' && code) return `${url.origin}/${code}`;
  throw new InputError(
    `${quoted(typed)} is not a table's link, which looks like http://192.168.1.20:2666/ACDEFHJKMN.`,
  );
}

/** On a terminal that the full screen is about to take, the question must leave the keyboard as it found it. */
async function askOnce(question: string): Promise<string> {
  const lines = createInterface(process.stdin, process.stdout).on('SIGINT', () =>
    process.exit(statusAfter('SIGINT')),
  );
  return lines.question(`${question} `).finally(() => lines.close());
}

async function askForName(link: string, ask: (question: string) => Promise<string>): Promise<string> {
  const { free, hasRoom, isOpen } = await askForSeats(link);
  if (!isOpen && !hasRoom) throw new InputError('The invitation is closed. Ask the host to open it again.');
  if (free.length === 0 && !hasRoom) throw new InputError('Every seat is taken. Ask the host to free yours.');
  const names = free.map(({ name }) => cleanText(name));
  return ask(`Who are you? Type ${listed([...names, ...(hasRoom ? ['a new name'] : [])], 'or')}.`);
}

/** The seat that this computer held before, unless someone is playing it now or its token has ended. */
async function comeBack(link: string, name: string | undefined): Promise<TerminalConnection | undefined> {
  const { seat, notice } = joinedSeat(link, name);
  if (notice) console.error(notice);
  if (!seat) return undefined;
  const { taken } = await askForSeats(link);
  if (taken.some((each) => each.isConnected && looseNameKey(each.name) === looseNameKey(seat.name)))
    return undefined;
  const connection = new TerminalConnection(link, seat.token);
  await connection.when(({ latest, trouble }) => latest !== undefined || trouble !== undefined);
  if (connection.getSnapshot().latest) return connection;
  await connection.finish();
  return undefined;
}

async function joinAs(
  link: string,
  name: string,
  ask: (question: string) => Promise<string>,
): Promise<TerminalConnection> {
  // This throws for a host of another release, before a seat is taken.
  await askForSeats(link);
  const token = await takeSeat(link, name).catch(async (error: TableError) => {
    const mayAsk = error.isInDoubt && process.stdin.isTTY;
    if (!mayAsk || !/^y/i.test(await ask(`${cleanText(error.message)} Was it you? Type yes or no.`)))
      throw error;
    return takeSeat(link, name, undefined, true);
  });
  const notice = rememberSeat({ link, name, token });
  if (notice) console.error(notice);
  return new TerminalConnection(link, token);
}

/** Whoever runs `join` wants to play, so one who was left out of a match asks for the next. */
async function sayWhatIsAwaited(connection: Connection, { print }: Dialogue): Promise<void> {
  const { latest } = connection.getSnapshot();
  if (!latest || latest.view) return;
  const { room, seat } = latest;
  const { hasHand, isReady, status } = room.seats[seat] ?? {};
  const isKeptFromHand = hasHand && status === 'free';
  if (isKeptFromHand || (!hasHand && !isReady)) await connection.playAgain();
  if (isKeptFromHand || status === 'claimed') print('Waiting for the host to send you your cards.');
  else if (room.isUnderWay && !hasHand) print('A match is under way. You join when it ends.');
  else print('You have a seat. Waiting for the host to start.');
}

export async function joinCommand(call: Invocation): Promise<void> {
  const {
    words: [typed, given],
    flags,
    services,
  } = call;
  const link = parseLink(typed);
  const dialogue = dialogueFor(call);
  const isFull = isFullScreen(flags);
  const sitDown = async (): Promise<void> => {
    const ask = isFull ? askOnce : (question: string) => dialogue.ask(question, (line) => line);
    let connection = await comeBack(link, given);
    const back = connection?.getSnapshot().latest;
    if (back) dialogue.print(`Welcome back, ${back.names[back.seat]}.`);
    if (given !== undefined) connection ??= await joinAs(link, given, ask);
    while (!connection)
      connection = await joinAs(link, await askForName(link, ask), ask).catch((error: Error) => {
        if (error instanceof GarbledError) throw error;
        return void dialogue.print(cleanText(error.message));
      });
    try {
      await connection.when(({ latest, trouble }) => latest !== undefined || trouble !== undefined);
      await sayWhatIsAwaited(connection, dialogue);
      const table = await nextTable(connection);
      if (table) return void (await (isFull ? openFullScreen(table, services) : visit(table, dialogue)));
      throwIfFailed(connection);
      dialogue.print(CLOSED);
    } finally {
      await connection.finish();
    }
  };
  await (isFull ? sitDown() : dialogue.untilQuit(sitDown));
}
