/* The seats that `go-boom join` has held at other people's tables. */
import * as v from 'valibot';
import { looseNameKey } from '../match/names.js';
import { joinedFile } from './folders.js';
import { listOf } from './json/lenient.js';
import {
  HEADER_FIELDS,
  jsonText,
  loadFile,
  loadingNotice,
  notKeptNotice,
  rewriteFile,
  type StoredFile,
} from './stored-file.js';

const HEADER = { format: 'go-boom-joined', version: 1 };
const SUBJECT = 'Your seat';
const MOST_SEATS = 20;

const text = v.string('must be text');
const SeatSchema = v.object({ link: text, name: text, token: text }, 'must be an object');
const JoinedSchema = v.object({ ...HEADER_FIELDS, seats: v.optional(listOf(SeatSchema), []) });

export type JoinedSeat = v.InferOutput<typeof SeatSchema>;

const JOINED_FILE: StoredFile<JoinedSeat[]> = {
  path: joinedFile,
  newestVersion: HEADER.version,
  isPrivate: true,
  parse: (json, reader) => reader.read(JoinedSchema, json).seats,
};

const isAt = (seat: JoinedSeat, link: string, name = seat.name): boolean =>
  seat.link.toLowerCase() === link.toLowerCase() && looseNameKey(seat.name) === looseNameKey(name);

/** With no name, it is whoever last joined that table from here. */
export function joinedSeat(link: string, name?: string): { seat?: JoinedSeat; notice?: string } {
  const reading = loadFile(JOINED_FILE);
  const seat = reading.value.findLast((each) => isAt(each, link, name));
  return { seat, notice: loadingNotice(SUBJECT, 'joined.json', reading) };
}

/** Returns what to tell the player if that fails. */
export function rememberSeat(seat: JoinedSeat): string | undefined {
  try {
    rewriteFile(JOINED_FILE, ({ value, needsCopy }) => {
      const seats = [...value.filter((each) => !isAt(each, seat.link, seat.name)), seat].slice(-MOST_SEATS);
      return { text: jsonText({ ...HEADER, seats }), copyEnding: needsCopy ? 'bak' : undefined };
    });
    return undefined;
  } catch (error) {
    return notKeptNotice(SUBJECT, error);
  }
}
