/* A released `join` refuses whatever its own schemas do not know, so they must accept all that today's host sends. */
import { existsSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Device, host, send } from '../support/host.js';
import { fixture } from '../support/program.js';

const schemaFile = (release) => fixture(`${release}/protocol.js`);
const RELEASES = readdirSync(fixture('')).filter((name) => existsSync(schemaFile(name)));

describe.each(RELEASES)('the schemas of %s', async (release) => {
  const { parseSnapshot, RefusalSchema, SeatsSchema, TipSchema, WelcomeSchema } = await import(
    pathToFileURL(schemaFile(release)).href
  );

  async function expectReply(status, schema, url, message = undefined) {
    const reply = await send(url, message);
    expect(reply.status).toBe(status);
    return v.parse(schema, reply.body);
  }

  async function join(link, name) {
    await expectReply(200, SeatsSchema, `${link}/seats`);
    const welcome = await expectReply(200, WelcomeSchema, `${link}/join`, { name });
    return Object.assign(new Device(), { link, ...welcome }).listen();
  }

  const parsedBy = (device) => device.snapshots.map((snapshot) => parseSnapshot(snapshot));

  test.each([
    ['for points', '--rounds 2 --head-start Bo=1'],
    ['for stars, with open hands', '--booms 2 --open'],
  ])('accept a whole match %s, in which a seat is freed', async (_, flags) => {
    const { link, say } = await host(`host Ann Bo bot:easy --seed 1 ${flags}`.split(' '));
    const ann = await join(link, 'Ann');
    await expectReply(409, RefusalSchema, `${link}/join`, { name: 'Ann' });
    const lost = await join(link, 'Bo');

    const { token } = ann;
    const { id } = (await ann.until(({ request }) => request)).request;
    await expectReply(200, SeatsSchema, `${link}/seats`);
    await expectReply(200, TipSchema, `${link}/hint`, { token, id });
    await expectReply(422, RefusalSchema, `${link}/act`, { token, id });
    await expectReply(409, RefusalSchema, `${link}/undo`, { token });
    await expectReply(404, RefusalSchema, `${link}X/seats`);

    say('invite');
    await ann.until(({ view }) => view === null);
    say('free Bo');
    await lost.until(() => lost.hasEnded);
    await expectReply(401, RefusalSchema, `${link}/events?token=${lost.token}`);
    const bo = await join(link, 'Bo');
    say('start');
    await Promise.all([ann.playToTheEnd(), bo.playToTheEnd()]);

    expect(parsedBy(lost).at(-1).isFreed).toBe(true);
    for (const snapshots of [parsedBy(ann), parsedBy(bo)]) {
      expect(snapshots[0].view).toBeNull();
      expect(snapshots.at(-1).result.finished).toBe(true);
    }
  });

  test('accept a table that closes in the middle of a match', async () => {
    const { link, say } = await host(['host', 'Ann', 'bot:easy', '--seed', '1']);
    const ann = await join(link, 'Ann');
    await ann.until(({ request }) => request);
    say('quit');
    await ann.until(() => ann.hasEnded);
    expect(parsedBy(ann).at(-1).isClosed).toBe(true);
  });
});
