import { expect, test } from 'vitest';
import { call, callJson } from '../support/call.js';
import { homeWithDeal } from '../support/host.js';
import { cardsOn, fixture, KEYS, newHome, readJson, repeatUntil } from '../support/program.js';
import { open } from '../support/screen.js';

const { left, right, up, down, home: start, end, enter, tab, escape: esc } = KEYS;
const LARGE = { columns: 160, rows: 44 };
const FOUR = readJson(fixture('refereed/4-seats.json'));

const replayOf = (match, size = {}, flags = []) =>
  open(['replay', 'm.json', ...flags], {
    home: newHome({ 'm.json': match, 'settings.json': { mouse: true } }),
    ...size,
  });

test('the keys move by a card, a trick and a round, and to either end', async () => {
  const game = replayOf(FOUR);
  await game.waitFor(/Round 1 · Trick 1[\s\S]*dealt\./);
  await game.press(right, 'led');
  await game.press(down, /Trick 1[\s\S]*won the trick/);
  await game.press(down, /Trick 2[\s\S]*won it/);
  await game.press(up, /Trick 1[\s\S]*won it/);
  await game.press(']]', /Round 3 · Trick 1/);
  await game.press(left, 'End of round 2');
  await game.press('[', /Round 2 · Trick 1/);
  await game.press(end, new RegExp(`End of round ${FOUR.rounds.length}[^]*won the match`));
  await game.press(start, /Round 1 · Trick 1[\s\S]*\d% /);
  const before = game.screen;
  game.send('xz9');
  await game.wait(3000);
  expect(game.screen).toBe(before);
});

test('Space plays a replay with its odds and comments, and a click goes to the bar or to a trick', async () => {
  const game = replayOf(FOUR, LARGE, ['--open']);
  await game.waitFor(/Score[\s\S]*Who goes out first\?[\s\S]*Tricks/);
  await game.press(' ', /Trick 3[\s\S]*\d% /);
  await game.press(' ', 'Space play');
  game.click(/(?<=^.{119,122}) 1 {4}/);
  await game.waitFor(/Round \d+ · Trick 1 /);
  game.click(/│ +[─│■]+/, 70);
  await game.waitFor(
    new RegExp(`Round (${[0, 1].map((more) => (FOUR.rounds.length >> 1) + more).join('|')}) of`),
  );
});

test('a live match can be rewound, and End catches up with it', async () => {
  const game = open(['watch', '--seed', '7']);
  await game.waitFor('Trick 3');
  await game.press(left + left + left, '3 behind');
  expect(game.screen).not.toContain('fit this');
  await game.wait(10_000);
  expect(game.screen).toContain('3 behind');
  await game.press(end, /Trick 3[\s\S]*Live/);
  await game.waitFor('Trick 4');
  await game.press(` ]`, /Round 2 · Trick 1[\s\S]*Paused/);
  await game.press(start, '1 round behind');
});

test('a replay shows only what has happened, and its bar can be dragged', async () => {
  const game = replayOf(FOUR, LARGE);
  await game.waitFor('Tricks');
  await game.press(right, 'led');
  await game.wait(2000);
  const panel = game.lines.map((line) => line.slice(119));
  expect([...new Set(cardsOn(panel))]).toEqual([FOUR.rounds[0].plays.split(' ')[0]]);
  expect(panel.join('\n')).toMatch(/Score.*\n +Total +0 +0 +0 +0\n/);
  expect(Math.max(...panel.map((line) => line.match(/[▁-▇]/g)?.length ?? 0))).toBeLessThan(4);

  const mouse = (button, column, row) => `\x1b[<${button};${column};${row}M`;
  await game.press(
    mouse(0, 30, 43) + mouse(32, 50, 43) + mouse(32, 159, 30),
    `End of round ${FOUR.rounds.length}`,
  );
  await game.press(mouse(32, 1, 43), 'Round 1 · Trick 1');
  game.send(mouse(0, 30, 3) + mouse(32, 100, 43));
  await game.wait(500);
  expect(game.screen).toContain('Round 1 · Trick 1');
});

test("the panel's page scrolls back to the first round", async () => {
  const game = replayOf(FOUR, { columns: 80, rows: 16 });
  await game.waitFor('Round 1');
  await game.press(end + tab, `Round ${FOUR.rounds.length} `);
  expect(game.screen).not.toMatch(/Round 1 /);
  await game.press(start, /Round 1 +\w+ +\w+/);
});

test('a run of matches is noticed at the next deal', async () => {
  const game = open([
    'watch',
    'bot:medium',
    'bot:random',
    '--seed',
    '1',
    '--rounds',
    '1',
    '--speed',
    'instant',
  ]);
  const winners = [];
  while (winners.length < 2 || winners.at(-1) !== winners.at(-2)) {
    if (winners.length > 0) await game.press('r', `match ${winners.length + 1}`);
    await game.waitFor('r rematch');
    winners.push(/Round 1 +BOOM/.test(game.screen) ? 'Fuse' : 'Spark');
  }
  await game.press('r', 'Space pause');
  await game.press(
    ' [',
    new RegExp(`${winners.at(-1)} has won two matches in a row|two matches running for ${winners.at(-1)}`),
  );
});

test('an unfinished round shows no hidden card, no reason and no seat to take, whatever is pressed', async () => {
  const [first] = FOUR.rounds;
  const plays = first.plays.split(' ').slice(0, 9);
  const game = replayOf({ ...FOUR, rounds: [{ ...first, plays: plays.join(' ') }] }, LARGE, ['--open']);
  game.onFrame.add(() => {
    expect(cardsOn(game.lines).filter((card) => !plays.includes(card))).toEqual([]);
    expect(game.screen).not.toMatch(/Why|take seat|Practice/);
  });
  await game.waitFor('face down');
  for (const key of [end, 'o', 'v', 'i', 'e', 'v', 'o', left, 'n', 'b', start, ' ']) {
    game.send(key);
    await game.wait(400);
  }
  await game.waitFor(/Trick 3[\s\S]*\d% /);
});

test('from a review the tricks are marked, and a mistake is one key from another try', async () => {
  const game = open(['review', 'm.json'], {
    home: newHome({
      'm.json': { ...FOUR, rules: { ...FOUR.rules, rounds: 1 }, rounds: FOUR.rounds.slice(0, 1) },
    }),
    ...LARGE,
  });
  await game.waitFor('were good');
  await game.press('p', /─[~×]─/);
  await repeatUntil(game, 't try again', () => game.press('n', (screen) => !screen.includes('Looking for')));
  await game.press('t', 'Find a better card');
  await game.press(esc, 't try again');
});

test('watching goes on by itself, with a tally, until a key is pressed at a result', async () => {
  const game = open(['watch', '--seed', '1', '--rounds', '1', '--speed', 'instant']);
  const [, winner] = /(\w+) wins!/.exec(await game.waitFor('The next match starts in'));
  expect((await call(['watch', '--seed', '1', '--rounds', '1'])).stdout).toContain(`${winner} won the match`);
  expect(await game.waitFor(/Match over · match 2/)).toMatch(new RegExp(`Wins: .*${winner} [12]`));
  await game.waitFor(/Match over · match 3/);
  await game.press(up, 'Press r for the next match');
  await game.wait(30_000);
  await game.press('r', 'match 4');
});

test('a watched match that is being saved is the only one', async () => {
  const game = open(['watch', '--rounds', '1', '--speed', 'instant', '--save', 'one.json']);
  await game.waitFor('Match over');
  await game.wait(30_000);
  expect(game.screen).toMatch(/^(?![\s\S]*match 2)[\s\S]*Saved as one\.json/);
});

test('a watcher can make this round the last from the pause menu, which has the standings', async () => {
  const game = open(['watch', '--seed', '7', '--speed', 'fast']);
  await game.waitFor('Round 2');
  await game.press(esc, /1st.*Pop[\s\S]*4th.*Fizz +medium +37[\s\S]*Finish after/);
  await game.press('f', 'Space pause');
  await game.waitFor(/Match over +2 rounds/);
});

test("a long sheet scrolls, Enter opens the round that was picked, and its rows are the match's", async () => {
  const args = [
    'watch',
    'bot',
    'bot',
    '--seed',
    '2',
    '--rounds',
    '30',
    '--target',
    '10000',
    '--speed',
    'instant',
  ];
  const game = open(args);
  const rowsIn = (text) =>
    Array.from(text.matchAll(/Round \d+( +(BOOM|\d+)){2}/g), ([row]) => row.split(/ +/).join(' '));
  await game.waitFor(/Round 30 .*\n.*Total/);
  const last = rowsIn(game.screen);
  await game.press(start + down, '▸ Round 2 ');
  const home = newHome();
  await call([...args, '--save', 'long.json'], { home });
  const { rounds } = await callJson(['replay', 'long.json'], { home });
  const printed = rounds.map(
    ({ winner, points }, round) =>
      `Round ${round + 1} ${points.map((own, seat) => (seat === winner ? 'BOOM' : own)).join(' ')}`,
  );
  expect(printed).toHaveLength(30);
  expect([printed.slice(0, last.length), printed.slice(-last.length)]).toEqual([rowsIn(game.screen), last]);
  await game.press(enter, 'Replay · Round 2 · Trick 1');
});

test("a live table's panel has the tracker and no odds, and never a card that was drawn and kept", async () => {
  const home = homeWithDeal(['Ann', 'bot'], ['9H 2C 3C', 'AH 4D 5S'], 'KD 7S');
  const game = open(['resume', '--speed', 'instant'], { home, ...LARGE });
  await game.waitFor('Enter play');
  await game.press(`9h${enter}`, 'Enter draw');
  await repeatUntil(game, / {4}drew +2/, () => game.confirm(enter, /./));
  const panel = game.lines.map((line) => line.slice(119)).join('\n');
  expect(panel).toMatch(/Score[\s\S]*Played so far[\s\S]*Tricks[\s\S]*9♥ +▸ A♥/);
  expect(panel).not.toMatch(/%|•|goes out first|♦[ ·]* K|K♦/);
});

test('Matches lists the unfinished matches first, and says who won the others', async () => {
  const unfinished = { ...FOUR, rounds: FOUR.rounds.slice(0, 1), updated: '2025-01-01T12:00:00Z' };
  const finished = Array.from({ length: 30 }, (_, day) => [
    `matches/b${day}.json`,
    { ...FOUR, updated: `2025-03-${String(day + 1).padStart(2, '0')}T12:00:00Z` },
  ]);
  const game = open([], { home: newHome({ 'matches/a.json': unfinished, ...Object.fromEntries(finished) }) });
  await game.waitFor('Quick game');
  await game.press('m', /▸ 2025-01-01.*Round 2: .*\n +2025-03-30.* won: /);
});
