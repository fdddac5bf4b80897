import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { createSession } from 'better-sse';
import type { Feed } from './guest.js';
import type { LiveRoom } from './live-room.js';
import { HEARTBEAT_MS } from './protocol.js';
import { qrOf } from './qr.js';
import { Refused } from './refused.js';
import { POSTS, seatsIn, tokenIn } from './routes.js';

const MOST_BODY_BYTES = 4096;
const REQUEST_MS = 10_000;
/** Connections that have shown no token. Past this the oldest is dropped, so that a new one always gets in. */
const MOST_STRANGERS = 64;
const MOST_UNREAD_BYTES = 512 * 1024;
const MOST_WRONG_CODES = 100;
const WRONG_CODE_MS = 10_000;

const FAULT = "Something went wrong at the table. The host's screen says what.";

const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; media-src data:; connect-src 'self'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
};

function sendPage(request: IncomingMessage, response: ServerResponse): void {
  const packed = readFileSync(new URL('../../dist/phone.html.gz', import.meta.url));
  const takesPacked = /gzip/.test(String(request.headers['accept-encoding']));
  response.writeHead(200, { ...PAGE_HEADERS, ...(takesPacked && { 'content-encoding': 'gzip' }) });
  response.end(takesPacked ? packed : gunzipSync(packed));
}

/** `message` must be one of the server's own sentences, since it is not escaped. */
const refusalPage = (message: string): string => `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>Go Boom</title><link rel="icon" href="data:,">
<body style="margin:0;padding:20vh 1.5rem 0;font:700 1.3rem system-ui,sans-serif;text-align:center;color:#fff;background:#0b451f">
<main><h1 style="color:#ffd84d">Go Boom!</h1><p>${message}</p></main>`;

function sendJson(response: ServerResponse, status: number, body: object | undefined): void {
  if (body) response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  else response.writeHead(204).end();
}

/** Gives nothing for a body that is not JSON, so that a wrong code or token is still answered as one. */
function readBody(request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve, reject) => {
    let body = Buffer.alloc(0);
    const refuse = (): void => reject(new Refused(413, 'That message is too long.'));
    if (Number(request.headers['content-length']) > MOST_BODY_BYTES) refuse();
    request.on('data', (chunk: Buffer) => {
      if (body.length <= MOST_BODY_BYTES) body = Buffer.concat([body, chunk]);
      if (body.length > MOST_BODY_BYTES) refuse();
    });
    request.on('error', () => reject(new Refused(400, 'That message was cut off.')));
    request.on('end', () => {
      try {
        resolve(JSON.parse(body.toString()));
      } catch {
        resolve(undefined);
      }
    });
  });
}

/** A room on the network: the phone's page, and the protocol that docs/protocol.md describes. */
export class TableServer {
  origin = '';
  private readonly strangers = new Set<Socket>();
  private readonly streams = new Set<ServerResponse>();
  /** By the address that they came from. */
  private readonly wrongCodes = new Map<string | undefined, number>();
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly http = createServer(
    { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS },
    (request, response) => void this.answer(request, response),
  );

  constructor(private readonly room: LiveRoom) {
    this.http.on('connection', (socket) => {
      const [oldest] = this.strangers;
      if (this.strangers.size >= MOST_STRANGERS && this.strangers.delete(oldest)) oldest.destroy();
      this.strangers.add(socket.on('close', () => this.strangers.delete(socket)));
    });
  }

  get link(): string {
    return `${this.origin}/${this.room.link.code}`;
  }

  get qr(): boolean[][] {
    return qrOf(this.link);
  }

  async listen(address: string, port: number): Promise<void> {
    await once(this.http.listen(port, address), 'listening');
    const host = isIPv6(address) ? `[${address}]` : address;
    this.origin = `http://${host}:${(this.http.address() as AddressInfo).port}`;
    const beat = (): void => {
      for (const stream of this.streams) stream.write(':\n\n');
    };
    this.timers.push(
      setInterval(beat, HEARTBEAT_MS),
      setInterval(() => this.wrongCodes.clear(), WRONG_CODE_MS),
    );
  }

  /** What has been written still goes out, but nobody who is slow to read it keeps the program running. */
  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    this.http.close();
    setTimeout(() => this.http.closeAllConnections(), 300).unref();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    try {
      await this.route(request, response);
    } catch (error) {
      if (!(error instanceof Refused)) this.room.noteFault(error);
      if (response.headersSent) return void response.destroy();
      const { status, message, facts } = error instanceof Refused ? error : new Refused(500, FAULT);
      if (status === 404 || status === 413) response.setHeader('connection', 'close');
      // Someone with a wrong or an old link is shown a page, and not JSON.
      if (status === 404 && request.headers.accept?.startsWith('text/html'))
        response.writeHead(status, PAGE_HEADERS).end(refusalPage(message));
      else sendJson(response, status, { error: message, isInDoubt: facts.isInDoubt, name: facts.name });
    }
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { room, wrongCodes } = this;
    const { method, socket, url = '' } = request;
    const [, code = '', action = '', query] = /^\/([^/?]*)\/?([^?]*)(\?.*)?$/.exec(url) ?? [];
    const wrongSoFar = wrongCodes.get(socket.remoteAddress) ?? 0;
    const isGuessing = wrongSoFar >= MOST_WRONG_CODES;
    const noTable = new Refused(
      404,
      isGuessing
        ? 'Too many wrong links. Wait a moment.'
        : 'There is no table at this link. It may be an old one, so scan the code on the computer again.',
    );
    if (code.toUpperCase() !== room.link.code) {
      wrongCodes.set(socket.remoteAddress, wrongSoFar + 1);
      throw noTable;
    }
    const refuse = (error: unknown): Promise<never> => Promise.reject(isGuessing ? noTable : error);
    const json = method === 'POST' ? await readBody(request).catch(refuse) : undefined;
    const token = tokenIn(json) || (new URLSearchParams(query).get('token') ?? '');
    if (room.knows(token)) this.strangers.delete(socket);
    // A right guess gets the same answer as a wrong one, or it could still be told apart.
    else if (isGuessing) throw noTable;

    if (method === 'POST' && Object.hasOwn(POSTS, action))
      return sendJson(response, 200, await POSTS[action](room, json));
    if (method === 'GET' && action === 'events') return this.stream(token, request, response);
    if (method === 'GET' && action === 'seats') return sendJson(response, 200, seatsIn(room));
    if (method === 'GET' && action === '') return sendPage(request, response);
    throw noTable;
  }

  private async stream(token: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    this.room.admit(token);
    const session = await createSession(request, response, {
      retry: null,
      keepAlive: null,
      serializer: String,
    });
    if (response.destroyed) return;
    let last = '';
    const feed: Feed = {
      send(snapshot) {
        const text = JSON.stringify(snapshot);
        // A snapshot is whole, so a reader that has fallen behind loses nothing by starting again.
        if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
        else if (text !== last && session.isConnected) {
          session.push(text);
          // Node would hold it until the next tick, which a program that is exiting never reaches.
          request.socket.uncork();
        }
        last = text;
      },
      end: () => this.streams.delete(response) && response.end(() => request.socket.end()),
    };
    this.streams.add(response);
    // Asked again, since the seat may have been freed meanwhile.
    const disconnect = this.room.admit(token).connect(feed);
    response.on('close', () => {
      this.streams.delete(response);
      disconnect();
    });
  }
}
