import { expect, test } from 'vitest';
import { seedFor } from '../../src/match/seed.js';
import { until } from '../support/deadline.js';
import { Device, homeWithDeal, host, LINK, send } from '../support/host.js';
import { mockHost } from '../support/mock-host.js';
import {
  cardsOn,
  handOn,
  KEYS,
  newHome,
  openInPty,
  readJson,
  run,
  savesIn,
  start,
} from '../support/program.js';

const HANDS = ['9H KD 9D', '3H 4C 5D'];
const arranged = (hands = HANDS, rules = {}) => homeWithDeal(['Ann', 'Bo'], hands, '', rules);

test('two other terminals play a whole match in plain mode, one of them asked for its name', async () => {
  const table = await host(['host', 'Ann', 'Bo', 'bot', '--seed', '1', '--rounds', '2']);
  const answers = '1\n'.repeat(100);
  const [ann, bo] = await Promise.all([
    run(['join', table.link, 'ann'], { input: `hint\n${answers}` }),
    run(['join', table.link.toLowerCase().replace('http://', '')], { input: `bot\nBo\n${answers}` }),
  ]);
  const verdict = /^.* won the match.*$/m.exec((await table.done).stdout)[0];
  for (const guest of [ann, bo])
    expect(guest).toMatchObject({ status: 0, stdout: expect.stringContaining(verdict) });
  expect(ann.stdout).toMatch(/Ann, lead any card[\s\S]*Lead the/);
  expect(bo.stdout).toMatch(/^Who are you\? Type .*Bo/);
  expect(bo.stdout).not.toMatch(/Ann, (lead|play)/);
  expect(readJson(savesIn(table.home)[0]).seats[0].helped).toBe(true);
});

async function annAsked() {
  const table = await host(['resume', '--host'], { home: arranged() });
  const bo = await Device.join(table.link, 'Bo');
  const guest = start(['join', table.link, 'Ann']);
  await guest.waitFor('stdout', 'lead any card');
  return { table, bo, guest };
}

test('a guest who is being asked hears that the host has closed the table', async () => {
  const { table, guest } = await annAsked();
  table.child.kill('SIGTERM');
  expect(await guest.done).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('has closed the table'),
  });
});

test('a guest waits for a host that was killed, and plays on when it is back', async () => {
  const { table, bo, guest } = await annAsked();
  table.child.kill('SIGKILL');
  await guest.waitFor('stderr', 'Waiting for it to come back');
  await table.done;
  await host(['resume', '--host', '--port', new URL(table.link).port], { home: table.home });
  await bo.listen();
  await bo.until(({ view }) => view);
  await until(
    () => /lead any card[\s\S]*lead any card/.test(guest.output.stdout),
    () => `Ann was not asked again. She was told: ${guest.output.stdout}`,
    () => send(`${table.link}/seats`),
  );
  guest.child.stdin.write('9h\n');
  await bo.until(({ view }) => view.trick.length === 1);
});

test.each(['SIGTERM', 'SIGHUP'])(
  'the full screen tells the devices when it is ended by %s',
  async (signal) => {
    const table = openInPty(['resume', '--host', '--port', '0'], { home: arranged() });
    const bo = await Device.join(LINK.exec(await table.waitFor(LINK))[0], 'Bo');
    await table.kill(signal);
    expect(await bo.until(() => bo.hasEnded)).toMatchObject({ isClosed: true });
  },
);

test('on the full screen, a guest and the big table play a match, and a rematch keeps everyone seated', async () => {
  const home = arranged(['9H KD', '3H 4D'], { rounds: 1 });
  const { seed } = readJson(savesIn(home)[0]);
  const table = openInPty(['resume', '--host', '--port', '0', '--speed', 'instant'], { home });
  const [link] = LINK.exec(await table.waitFor(LINK));
  const shown = new Set();
  table.onFrame.add(() => {
    for (const card of table.screen.includes('Round 1') ? cardsOn(table.lines) : []) shown.add(card);
  });
  const bo = await Device.join(link, 'Bo');
  const ann = openInPty(['join', link]);
  await ann.waitFor('Who are you?');
  ann.send('Ann\r');
  await table.waitFor(/Ann +✓ joined[\s\S]*Bo +✓ joined/);
  await table.confirm(KEYS.enter, 'Waiting for Ann.');
  await ann.waitFor('Enter play');
  expect(handOn(ann.lines)).toEqual(['9H', 'KD']);
  await ann.press('k');
  await ann.press(KEYS.enter, 'Waiting for Bo.');
  await table.waitFor('fit this');
  expect(shown).toEqual(new Set(['KD']));

  await ann.press('?', 'Keys');
  await bo.answer();
  await table.waitFor('Waiting for Ann.');
  await ann.press('?', 'Enter play');
  await ann.confirm(KEYS.enter, 'in the next match', 410);
  await ann.press('r', 'Waiting for Bo');
  await table.waitFor(/Ann .*✓ ready/);
  await table.press(KEYS.down);
  await table.press('i', /Bo .*✓ ready/);
  await table.press('r', 'Waiting for');
  await ann.waitFor(/Round 1 /);
  expect((await bo.until(({ isOver, view }) => view && !isOver)).view.hand).toHaveLength(2);
  const seeds = savesIn(home).map((path) => readJson(path).seed);
  expect(seeds.filter((each) => each !== seed && each !== seedFor(seed, 'rematch'))).toHaveLength(1);

  await table.press(KEYS.escape, 'Paused');
  table.send('q');
  expect((await ann.exited).exitCode).toBe(0);
  expect(ann.history).toContain('The host has closed the table.');
});

/** A host that gives anyone a seat, and then sends this event. */
const rogueHost = async (event) => (await mockHost({ events: event })).link;

test("join shows the host's own hint, and works none out", async () => {
  const table = await host(['resume', '--host'], { home: arranged() });
  const ann = await Device.join(table.link, 'Ann');
  await Device.join(table.link, 'Bo');
  const link = await rogueHost(await ann.until(({ request }) => request));
  expect((await run(['join', link, 'Ann'], { input: 'hint\n' })).stdout).toMatch(/^As the host says\.$/m);
});

test('join remembers its seat, after a quit and at the next table', async () => {
  const home = newHome();
  const first = await host(['resume', '--host'], { home: arranged() });
  await Device.join(first.link, 'Bo');
  expect((await run(['join', first.link, 'Ann'], { home })).stdout).toContain('run the same command again');
  await until(
    async () => !(await send(`${first.link}/seats`)).body.taken[0].isConnected,
    () => 'Ann never left.',
  );
  expect((await run(['join', first.link], { home })).stdout).toMatch(/^Welcome back, Ann\.[\s\S]*Ann, lead/);
  first.child.kill('SIGKILL');
  await first.done;
  const second = start(['resume', '--host', '--port', new URL(first.link).port], { home: first.home });
  await second.waitFor('stdout', first.link);
  await Device.join(first.link, 'Bo');
  expect((await run(['join', first.link], { home })).stdout).toMatch(/^Welcome back, Ann\.[\s\S]*Ann, lead/);
});

test('join trusts nothing that a host sends', async () => {
  const table = await host(['resume', '--host'], { home: arranged() });
  const ann = await Device.join(table.link, 'Ann');
  await Device.join(table.link, 'Bo');
  const real = await ann.until(({ request }) => request);
  const sly = '\x1b]0;hacked\x07\x1b[2J\x9b';
  const loud = { ...real, names: [`Ann${sly}`, sly], levels: ['', sly], notice: sly, coaching: sly };
  const { stdout, stderr } = await run(['join', await rogueHost(loud), 'Ann']);
  expect(stdout).toContain('Ann, lead any card');
  expect(stdout + stderr).toMatch(/^[ -~\n]*$/);

  const history = [{ type: 'trick', seat: 0 }];
  for (const garbage of [
    '{',
    { ...real, turn: 5 },
    { ...real, stage: 'over' },
    { ...real, view: { ...real.view, history } },
    'x'.repeat(3e6),
  ]) {
    expect(await run(['join', await rogueHost(garbage), 'Ann'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^go-boom: That link does not lead to a Go Boom table.*\n$/),
    });
  }
});

test('what is not a link is refused before anything is sent', async () => {
  expect(await run(['join', 'ftp://127.0.0.1/CODE'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a table's link"),
  });
});
