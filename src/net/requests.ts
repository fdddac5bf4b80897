/* A device's single requests to a table, for the phone's page and for `go-boom join` alike. */
import * as v from 'valibot';
import { InputError } from '../errors.js';
import { type FreeSeats, RefusalSchema, SeatsSchema, WelcomeSchema } from './protocol.js';

const MOST_MESSAGE_BYTES = 2_000_000;
const ANSWER_MS = 4000;

export const GARBLED = 'That link does not lead to a Go Boom table that this version understands.';
const NO_ANSWER =
  'The table does not answer. Check that it is still open, and that you are on the same network.';

/** A refusal, or with no status a table that could not be reached. */
export class TableError extends InputError {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Counts what a table sends, so that one endless message cannot fill the memory. */
export class MessageLimit {
  private bytes = 0;

  get isExceeded(): boolean {
    return this.bytes > MOST_MESSAGE_BYTES;
  }

  startNextMessage(): void {
    this.bytes = 0;
  }

  /** The same response, whose body fails once the limit is exceeded. */
  applyTo({ body }: Response): Response {
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform: (chunk, out) => {
        this.bytes += chunk.length;
        if (this.isExceeded) out.error(new Error(GARBLED));
        else out.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(counter));
  }
}

export async function bodyOf<Body>(
  response: Response,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  const json = await new MessageLimit()
    .applyTo(response)
    .json()
    .catch(() => undefined);
  const { success, output } = v.safeParse(schema, json);
  if (success) return output;
  throw new TableError(GARBLED, response.status);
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
  throw new TableError((await bodyOf(response, RefusalSchema)).error, response.status);
}

export const askForSeats = async (link: string): Promise<FreeSeats> =>
  bodyOf(await ask(`${link}/seats`), SeatsSchema);

/** Returns the seat's token. */
export const takeSeat = async (link: string, name: string, key?: string): Promise<string> =>
  (await bodyOf(await ask(`${link}/join`, { name, key }), WelcomeSchema)).token;
