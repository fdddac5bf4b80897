import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { PROTOCOL } from '../../src/net/protocol.js';

export const OPEN_SEATS = {
  protocol: PROTOCOL,
  phase: 'seating',
  isOpen: true,
  hasRoom: true,
  free: [],
  taken: [],
  room: { phase: 'seating', isUnderWay: false, hasNextMatch: false, champions: [], seats: [] },
};

const HINT = 'As the host says.\x1b[2J';

const USUAL_ANSWERS = {
  seats: OPEN_SEATS,
  join: { token: 'abc', seat: 0 },
  hint: { card: '9H', text: HINT, template: HINT },
};

/** A host that answers each route with a set body and status. `asked` lists the routes, without the heartbeats. */
export async function mockHost(answers, statuses = {}) {
  const asked = [];
  const server = createServer((request, response) => {
    const [, route] = /^\/CODE\/(\w+)/.exec(request.url);
    if (route !== 'here') asked.push(route);
    const answer = answers[route] ?? USUAL_ANSWERS[route] ?? '';
    const body = typeof answer === 'string' ? answer : JSON.stringify(answer);
    response.statusCode = statuses[route] ?? 200;
    if (route === 'events' && response.statusCode === 200) response.write(`data:${body}\n\n`);
    else response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { link: `http://127.0.0.1:${server.address().port}/CODE`, asked };
}
