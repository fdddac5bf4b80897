import { PassThrough, Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dialogueFor, servicesFor } from '../../src/cli/front.js';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { Quit } from '../../src/plain/dialogue.js';
import { Table } from '../../src/table/table.js';
import { call, callJson } from '../support/call.js';
import { host } from '../support/host.js';
import { fixture, newHome, readJson, savesIn } from '../support/program.js';

/** Fuse leads the seven of hearts. The person's choices are 1) 7S, 2) 2H, 3) 10H, 4) KH. */
const FOLLOWING = makeRecordText(
  arrange({ hands: ['7S 2H 10H KH 4C', '7H 3D 4D 5D 6D'], stock: '', leader: 1 }),
).replace('"plays": ""', '"plays": "7H"');

async function answer(lines, files = {}) {
  const home = newHome({ 'm.json': FOLLOWING, ...files });
  const result = await call(['resume', 'm.json'], { home, input: `${lines.join('\n')}\n` });
  const saved = readJson(`${home}/m.json`);
  return { ...result, saved, played: saved.rounds[0].plays.split(' ')[1] };
}

test('a script plays a whole match in words, with no escape code', async () => {
  const home = newHome();
  const { status, stdout } = await call(['play', '--seed', '1', '--target', '60'], {
    home,
    input: '1\n'.repeat(300),
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(stdout).toMatch(/1\) \w+ of \w+s[\s\S]*BOOM![\s\S]*won the match/);
  expect((await callJson(['replay'], { home })).finished).toBe(true);
});

test.each([
  ['3', '10H'],
  ['10h', '10H'],
  ['TH', '10H'],
  ['h10', '10H'],
  ['10♥', '10H'],
  ['Ten of Hearts', '10H'],
  ['10', '10H'],
  ['k', 'KH'],
  ['s', '7S'],
  ['spades', '7S'],
])('"%s" plays %s', async (line, card) => expect((await answer([line])).played).toBe(card));

test('nonsense gets an explanation and the prompt again, and the end of input saves and exits', async () => {
  const { status, stdout, played } = await answer(['banana', '99', 'h', '4c', 'as', 'q', '', 'constructor']);
  for (const part of [
    '"banana" is not',
    '"99" is not',
    'Which one?',
    'does not fit the seven of hearts',
    "don't have the ace",
    'no queens',
  ]) {
    expect(stdout).toContain(part);
  }
  expect(stdout.match(/play a heart or a seven/g)).toHaveLength(9);
  expect(stdout).toContain('The match is saved');
  expect([status, played]).toEqual([0, undefined]);
});

test('words give help, scores, hints, the tracker, undo and a way out', async () => {
  const { stdout, played, saved } = await answer([
    'help',
    'scores',
    'hint',
    'hint',
    'tracker',
    'table',
    'kh',
    'undo',
    'quit',
    'kh',
  ]);
  expect(stdout).toMatch(
    /Other words[\s\S]*Scores:[\s\S]*Play the[\s\S]*Best: the[\s\S]*Played in hearts: seven[\s\S]*Taken back/,
  );
  expect(played).toBeUndefined();
  expect(saved.seats[0].helped).toBe(true);
});

test('saved matches are listed with players, scores and date, and are deleted only after a yes', async () => {
  const match = { ...readJson(fixture('refereed/2-seats.json')), updated: '2025-03-04T12:00:00' };
  const home = newHome({ 'matches/m.json': match, 'matches/bad.json': '{"format"' });
  const { stdout } = await call(['--plain'], { home, input: 'm\n2\ndelete\nno\n' });
  expect(stdout).toContain('1) Cannot be opened: bad.json');
  expect(stdout).toContain('2) 2025-03-04 12:00  Player 1 won: Player 1 246, Player 2 262');
  expect(savesIn(home)).toHaveLength(2);
  const emptied = await call(['--plain'], { home, input: `m\n${'1\nd\nyes\n'.repeat(2)}` });
  expect(emptied.stdout).toContain('No saved matches');
  expect(savesIn(home)).toEqual([]);
});

test('a finished match gives its seed, however it was begun, and an unfinished one does not', async () => {
  const home = newHome();
  const flags = ['--seed', 'kitchen', '--rounds', '1', '--deal', '3'];
  const input = '1\n'.repeat(20);
  const line = '\nSeed: kitchen. Matches, in the menu, can deal it again.\nTo see how well';
  expect((await call(['play', ...flags], { home })).stdout).not.toContain('kitchen');
  expect((await call(['resume'], { home, input })).stdout).toContain(line);
  expect((await call(['play', ...flags], { input })).stdout).toContain(line);
  expect((await call(flags, { input: `p\n${input}` })).stdout).toContain(line);
});

test.each([
  ['ends', 'bot:easy', 'won the match'],
  ['is stopped by a bot', 'bot:./b.mjs', 'not a legal card'],
])('a hosted match that %s keeps its seed secret, even if nobody joined', async (_, bot, ending) => {
  const table = await host(['host', 'Ann', bot, '--seed', 'kitchen', '--rounds', '1', '--deal', '3'], {
    home: newHome({ 'b.mjs': 'export default { choose() {} };' }),
  });
  table.child.stdin.end(`start\n${'1\n'.repeat(20)}`);
  const { stdout, stderr } = await table.done;
  expect(stdout + stderr).toContain(ending);
  expect(stdout + stderr).not.toContain('kitchen');
});

test('no answer is read while the output waits for its reader', async () => {
  newHome();
  const reader = new PassThrough({ highWaterMark: 1 });
  const spies = [
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(reader),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(['zzz\n'.repeat(1000)])),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const backlogs = [];
  const asking = dialogueFor({ flags: {}, services: servicesFor({}) }).ask(
    'Which?',
    () => void backlogs.push(reader.writableLength),
  );
  const ended = asking.catch((error) => error);
  await setImmediate();
  expect(backlogs).toEqual([]);
  reader.resume();
  expect(await ended).toBeInstanceOf(Quit);
  expect(backlogs).toEqual(Array(1000).fill(0));
  expect(reader.listenerCount('drain')).toBe(0);
});

test('the promise of a whole match does not gather a listener for each question', async () => {
  const { play } = Table.prototype;
  const listens = [];
  const spy = vi.spyOn(Table.prototype, 'play').mockImplementation(function watched(...args) {
    const playing = play.apply(this, args);
    listens.push(vi.spyOn(playing, 'then'));
    return playing;
  });
  onTestFinished(() => spy.mockRestore());
  await answer([]);
  const { stdout } = await answer(Array(10).fill('kh\nundo'));
  expect(stdout.match(/Taken back/g)).toHaveLength(10);
  const [withOneQuestion, withMany] = listens.map(({ mock }) => mock.calls.length);
  expect(withMany).toBe(withOneQuestion);
});

test('the tutor offers a second thought once', async () => {
  const costly = makeRecordText(arrange({ hands: ['9S KD', '9D 4C'], stock: '', leader: 1 })).replace(
    '"plays": ""',
    '"plays": "9D"',
  );
  const { stdout, played } = await answer(['9s', '9s', 'quit'], {
    'm.json': costly,
    'settings.json': { tutor: true },
  });
  expect(stdout.match(/Think again\? The king of diamonds/g)).toHaveLength(1);
  expect(played).toBe('9S');
});

test('the menu and the lesson work as text', async () => {
  const lesson = ['5h', 'kh', '1', '1', '8s', '7s', '1', 'qc', '1', '9s', 'kd', '1'];
  const { status, stdout } = await call([], {
    input: `${['what', 'rules', 'learn', ...lesson, 'n', 'Ann', 'deal', 'add a bot', 'deal'].join('\n')}\n`,
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /not on the menu[\s\S]*Goal[\s\S]*This time, try[\s\S]*passed[\s\S]*That is the whole game[\s\S]*It takes two[\s\S]*Ann, lead/,
  );
});

test('the menu keeps the length that was typed, and says when the deal does not fit', async () => {
  const { status, stdout } = await call(['--target', '30', '--deal', '20'], {
    input: 'p\nn\nAnn\nadd a bot\ndeal\n',
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/1 to 13 for 4 seats[\s\S]*Ends at 30 points[\s\S]*Ann, lead[\s\S]* 20\) /);
});

test('last tells the last trick, and the help lists every word', async () => {
  const { stdout } = await answer(['last', 'kh', 'last', 'help']);
  expect(stdout).toMatch(/no last trick yet[\s\S]*\nFuse led the seven of hearts\.\nYou played the king/);
  for (const word of ['hand', 'hint', 'undo', 'tracker', 'last', 'table', 'scores', 'rules', 'quit'])
    expect(stdout).toContain(`  ${word}: `);
});

test('the menu changes a setting, and replays and deletes a match', async () => {
  const home = newHome({ 'matches/m.json': FOLLOWING });
  const { stdout } = await call([], { home, input: 'settings\nbell\nback\nm\n1\nreplay\ndelete\nyes\n' });
  expect(stdout).toMatch(/Bell: on[\s\S]*Fuse led the seven[\s\S]*for good[\s\S]*No saved matches/);
  expect(readJson(`${home}/settings.json`).bell).toBe(true);
});

test('with several people and no terminal, it says that it cannot hide hands', async () => {
  expect((await call(['play', 'Ann', 'Bo'])).stdout).toContain('Hands cannot be hidden');
});
