/* A device's single requests to a table, for the phone's page and for `go-boom join` alike. */
import * as v from 'valibot';
import { InputError } from '../runtime/errors.js';
import { type FreeSeats, PROTOCOL, RefusalSchema, SeatsSchema, WelcomeSchema } from './protocol.js';

const MOST_MESSAGE_BYTES = 2_000_000;
const ANSWER_MS = 4000;

const UPDATE = 'Update go-boom on both computers.';
export const GARBLED = `That link does not lead to a Go Boom table that this version understands. ${UPDATE}`;
const OTHER_RELEASE = `That table is hosted by another release of Go Boom. ${UPDATE}`;
const NO_ANSWER =
  'The table does not answer. Check that it is still open, that you are on the same network, and that its link has not changed.';

/** A refusal, or with no status a table that could not be reached. */
export class TableError extends InputError {
  constructor(
    message: string,
    readonly status?: number,
    /** Whether a name was refused only until its taker says that they are the person who had it. */
    readonly isInDoubt = false,
  ) {
    super(message);
  }
}

/** An answer that this release cannot read. Asking again will not help. */
export class GarbledError extends TableError {}

/** Counts what a table sends, so that one endless message cannot fill the memory. */
export class MessageLimit {
  private bytes = 0;

  get isExceeded(): boolean {
    return this.bytes > MOST_MESSAGE_BYTES;
  }

  startNextMessage(): void {
    this.bytes = 0;
  }

  /** The same response, whose body fails once the limit is exceeded or the signal fires. */
  applyTo({ body }: Response, signal?: AbortSignal): Response {
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform: (chunk, out) => {
        this.bytes += chunk.length;
        if (this.isExceeded) out.error(new Error(GARBLED));
        else out.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(counter, { signal }));
  }
}

/** Gives nothing for a body that is too long or is not JSON. One that was cut off says nothing about the table's release. */
async function jsonOf(response: Response): Promise<unknown> {
  const limit = new MessageLimit();
  try {
    return JSON.parse(await limit.applyTo(response).text());
  } catch (error) {
    if (limit.isExceeded || error instanceof SyntaxError) return undefined;
    throw new TableError(NO_ANSWER);
  }
}

export async function bodyOf<Body>(
  response: Response,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  const { success, output } = v.safeParse(schema, await jsonOf(response));
  if (success) return output;
  throw new GarbledError(GARBLED, response.status);
}

/** A GET, or with a message a POST. It throws a `TableError` unless the table says yes in time. */
export async function ask(url: string, message?: object, ms = ANSWER_MS): Promise<Response> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(message),
  };
  // The oldest phones have no `AbortSignal.timeout`.
  const late = new AbortController();
  // In Node the timer must not keep the program running. A browser's is only a number.
  setTimeout(() => late.abort(), ms).unref?.();
  const response = await fetch(url, { ...(message && post), redirect: 'error', signal: late.signal }).catch(
    () => {
      throw new TableError(NO_ANSWER);
    },
  );
  if (response.ok) return response;
  const { error, isInDoubt } = await bodyOf(response, RefusalSchema);
  throw new TableError(error, response.status, isInDoubt);
}

const OtherReleaseSchema = v.object({ protocol: v.pipe(v.number(), v.notValue<number, number>(PROTOCOL)) });

/** It throws a `GarbledError` unless the table speaks this release's protocol. */
export async function askForSeats(link: string): Promise<FreeSeats> {
  const response = await ask(`${link}/seats`);
  const json = await jsonOf(response);
  const { success, output } = v.safeParse(SeatsSchema, json);
  if (success) return output;
  throw new GarbledError(v.is(OtherReleaseSchema, json) ? OTHER_RELEASE : GARBLED, response.status);
}

/** Returns the seat's token. */
export const takeSeat = async (
  link: string,
  name: string,
  key?: string,
  isSamePerson?: boolean,
): Promise<string> =>
  (await bodyOf(await ask(`${link}/join`, { name, key, isSamePerson }), WelcomeSchema)).token;
