import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { until, within } from './deadline.js';
import { newHome, start } from './program.js';

export const LINK = /http:\/\/127\.0\.0\.1:\d+\/\w+/;

/** Starts a plain host, and resolves once it has printed its link. */
export async function host(args, { home = newHome(), ...options } = {}) {
  const unlessGiven = (flag, value) => (args.includes(flag) ? [] : [flag, value]);
  const flags = [...unlessGiven('--port', '0'), ...unlessGiven('--speed', 'instant')];
  const game = start([...args, ...flags], { home, ...options });
  await game.waitFor('stdout', 'Join at');
  return {
    ...game,
    home,
    link: LINK.exec(game.output.stdout)[0],
    say: (line) => game.child.stdin.write(`${line}\n`),
  };
}

/** A home whose only match is at an arranged deal, which the first seat leads. */
export function homeWithDeal(seats, hands, stock = '', rules = {}) {
  const record = arrange({ hands, stock, leader: 0 });
  return newHome({
    'matches/m.json': makeRecordText({
      ...record,
      rules: { ...record.rules, ...rules },
      seats: parseLineup(seats),
    }),
  });
}

/** One request, with nothing of the game's own client. */
export async function send(url, body = undefined) {
  const asking = request(url, { method: body === undefined ? 'GET' : 'POST', agent: false });
  asking.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = await within(once(asking, 'response'), () => `${url} never answered.`);
  const text = (await within(response.toArray(), () => `${url} never finished its answer.`)).join('');
  return {
    status: response.statusCode,
    body: /json/.test(response.headers['content-type']) ? JSON.parse(text) : text,
  };
}

/** A device that speaks the protocol by hand, and keeps every snapshot that it is sent. */
export class Device {
  snapshots = [];
  hasEnded = false;
  onSnapshot = () => {};

  static async join(link, name, key = undefined) {
    const { status, body } = await send(`${link}/join`, { name, key });
    if (status !== 200) throw new Error(body.error);
    return Object.assign(new Device(), { link, ...body }).listen();
  }

  get latest() {
    return this.snapshots.at(-1);
  }

  async listen() {
    this.stream = request(`${this.link}/events?token=${this.token}`, { agent: false }).end();
    const { stream } = this;
    onTestFinished(() => stream.destroy());
    const [response] = await within(once(stream, 'response'), () => `${this.link}/events never answered.`);
    const count = this.snapshots.length;
    let rest = '';
    this.hasEnded = false;
    response.setEncoding('utf8').on('error', () => {});
    response.on('close', () => {
      this.hasEnded ||= stream === this.stream;
    });
    response.on('data', (text) => {
      const lines = (rest + text).split('\n');
      rest = lines.pop();
      for (const line of lines.filter((each) => each.startsWith('data:')))
        this.snapshots.push(JSON.parse(line.slice(5)));
      this.onSnapshot();
    });
    await this.until(() => this.snapshots.length > count);
    return this;
  }

  drop() {
    this.stream.destroy();
  }

  async until(holds) {
    await until(
      () => holds(this.latest ?? {}),
      () => `The device never saw ${holds}. Its last snapshot is ${JSON.stringify(this.latest)}`,
      async () => {
        const next = new Promise((resolve) => {
          this.onSnapshot = resolve;
        });
        await Promise.race([next, sleep(50)]);
      },
    );
    return this.latest;
  }

  act(id, card = undefined) {
    return send(`${this.link}/act`, { token: this.token, id, card });
  }

  /** Waits to be asked something new, and gives the first answer that will do. */
  async answer(card = undefined) {
    const { request: asked, view } = await this.until(
      ({ request: open, isOver }) => isOver || (open && open.id !== this.answered),
    );
    this.answered = asked?.id;
    return asked && this.act(asked.id, card ?? view.legal[0]);
  }

  async playToTheEnd() {
    await until(
      () => this.latest.isOver,
      () => `The match never ended. The last snapshot is ${JSON.stringify(this.latest)}`,
      () => this.answer(),
    );
    return this.latest;
  }
}
