/* A device that speaks the table's protocol by hand, and keeps only what a release promises of each reply. */
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';

interface Snapshot {
  readonly seat: number;
  readonly names: readonly string[];
  readonly view: { readonly legal: readonly string[] } | null;
  readonly request: { readonly id: number; readonly kind: string } | null;
  readonly isOver: boolean;
  readonly result?: unknown;
}

interface Reply {
  readonly status: number;
  readonly token?: string;
  readonly hasRoom?: boolean;
}

/** What was sent, in words, and what came of it. */
type Exchange = readonly [sent: string, received: unknown];

/** Plays its first legal card at every turn. It tries each route at its first choice, and an undo at its second. */
export async function playAsDevice(link: string, name: string): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  const send = async (label: string, route: string, message?: object): Promise<Reply> => {
    const post = message && { method: 'POST', body: JSON.stringify(message) };
    const response = await fetch(`${link}${route}`, post);
    const body = JSON.parse((await response.text()) || '{}');
    exchanges.push([label, { status: response.status, ...body, ...(body.token && { token: '<token>' }) }]);
    return { status: response.status, ...body };
  };

  await send('a wrong code', 'X/seats');
  const { hasRoom } = await send('seats', '/seats');
  if (hasRoom) await send('a bad name', '/join', { name: 'bot:easy' });
  const { token } = await send('join', '/join', { name });

  const events = await fetch(`${link}/events?token=${token}`);
  let answered = -1;
  let choices = 0;
  for await (const line of createInterface(Readable.fromWeb(events.body as ReadableStream))) {
    if (!line.startsWith('data:')) continue;
    const { seat, names, view, request, isOver, result }: Snapshot = JSON.parse(line.slice('data:'.length));
    if (isOver) return [...exchanges, ['the end', { seat, names, request, isOver, result }]];
    if (!view || !request || request.id === answered) continue;
    const { id, kind } = request;
    answered = id;
    exchanges.push([`asked to ${kind}`, kind === 'draw' ? { seat } : { seat, names, view }]);
    if (kind === 'choose') choices++;
    if (kind === 'choose' && choices === 1) {
      await send('a late join', '/join', { name: 'Latecomer' });
      await send('a wrong token', '/act', { token: 'guess', id });
      await send('a stale answer', '/act', { token, id: id + 1000, card: view.legal[0] });
      await send('no card', '/act', { token, id });
      await send('an early undo', '/undo', { token });
      await send('here', '/here', { token });
      await send('hint', '/hint', { token, id });
    }
    const undo = kind === 'choose' && choices === 2 ? await send('undo', '/undo', { token }) : undefined;
    if (undo?.status !== 204) await send('act', '/act', { token, id, card: view.legal[0] });
  }
  return exchanges;
}
