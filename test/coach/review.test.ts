import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isClose, markOf } from '../../src/coach/marks.js';
import { PRINCIPLES } from '../../src/coach/principles.js';
import { reviewMatch } from '../../src/coach/review.js';
import { makeRecordText } from '../../src/match/format.js';
import { replayRecord } from '../../src/match/replay.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { cardLabel } from '../../src/words/cards.js';
import { recordedMatch } from '../../tools/records.js';
import { call, callJson } from '../support/call.js';
import { fixture, KEYS, newHome, playUntil, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

test('one choice gives no grade and no habit, and a card that a hint chose is no best play', async () => {
  const record = arrange({ hands: ['9S KD', '9D 4C'], stock: '', leader: 1 });
  record.rounds[0].plays.push('9D', 'KD', '9S');
  const reviewed = async () => (await reviewMatch(record, replayRecord(record))).people[0];
  expect(await reviewed()).toMatchObject({ grade: null, habit: undefined, bestPlay: { played: 'KD' } });
  record.rounds[0].hinted = ['KD'];
  expect((await reviewed()).bestPlay).toBeNull();
});

test("--try-again on the full screen goes through everyone's mistakes, and not only the first person's", async () => {
  const record = arrange({ hands: ['9D QH JS', '9S KD 9H'], stock: '', leader: 0 });
  record.seats = ['Ann', 'Bo'].map((name) => ({ name, kind: 'human' }));
  record.rounds[0].plays.push('9D', '9S', 'QH', '9H', 'JS');
  // So that the first person has no mistake.
  record.rounds[0].byBot = ['9D', 'QH'];
  const game = open(['review', 'm.json', '--try-again'], {
    home: newHome({ 'm.json': makeRecordText(record) }),
  });
  expect(await game.waitFor('played 9♠ here')).toContain('Try again: 1 of 1');
});

test('a mistake can be tried again in either front end, is graded, and leaves the save alone', async () => {
  const record = arrange({ hands: ['9S KD 9H', '9D QH JS'], stock: '', leader: 1 });
  record.rounds[0].plays.push('9D', '9S', 'QH', '9H', 'JS');
  const text = makeRecordText(record);
  const home = newHome({ 'm.json': text });
  expect((await call(['review', 'm.json', '--try-again'], { home, input: '9s\n' })).stdout).toMatch(
    /Find a better card[\s\S]*The same card again\. Try another/,
  );
  const game = open(['review', 'm.json'], { home });
  expect(await game.waitFor('Can you find a better card?')).not.toContain('K♦');
  await game.press(KEYS.enter, 'You played 9♠ here');
  expect(await game.press(`s${KEYS.enter}`, 'The same card again')).not.toContain('Play K♦');
  expect(await game.press('i', 'Win tricks near the end. Ask again')).not.toContain('Play K♦');
  await game.press('i', 'Play K♦');
  await game.press(`k${KEYS.enter}`, 'Yes, that is the best card!');
  await game.confirm(KEYS.enter, 'were good', 410);
  expect(readFileSync(`${home}/m.json`, 'utf8')).toBe(text);
  // Two reviews of one match are one point on the chart.
  expect((await callJson(['stats'], { home })).progress).toMatchObject([
    { name: 'You', lossPerChoice: [expect.any(Number)] },
  ]);
});

test('a choice between two cards is answered, and neither front end asks it again', async () => {
  const record = arrange({ hands: ['9S KD', '9D 4C'], stock: '', leader: 1 });
  record.rounds[0].plays.push('9D', '9S', '4C');
  const home = newHome({ 'm.json': makeRecordText(record) });
  expect((await call(['review', 'm.json', '--try-again'], { home })).stdout).toContain('K♦ was better');
  const game = open(['review', 'm.json', '--try-again'], { home });
  expect(await game.waitFor(/9♠ +K♦[\s\S]*You played +\+ Better[\s\S]*nobody could beat K♦/)).not.toMatch(
    /try again/i,
  );
  await game.press(KEYS.enter, 'Replay');
});

test('the same deals can be played again from the result, which leaves their seed to the replay, and are marked as helped', async () => {
  const home = newHome();
  const game = open(
    ['play', 'Ann', 'bot', '--rounds', '1', '--deal', '2', '--seed', 'once', '--speed', 'instant'],
    { home },
  );
  await playUntil(game, /r rematch/);
  expect(game.screen).not.toContain('Seed');
  expect(await game.press('p', 'Replay')).not.toContain('once');
  await game.press('?', /Seed +once/);
  await game.press('q', 'Replay');
  await game.press('q', 'r rematch');
  await game.press('s', 'Enter play');
  const saves = savesIn(home).map(readJson);
  expect(new Set(saves.map(({ rounds }) => rounds[0].deck)).size).toBe(1);
  expect(saves.map(({ seats }) => seats[0].helped).sort()).toEqual([true, undefined]);
});

test('a sure Boom thrown away is charged to skill, and the good hand is still luck', async () => {
  const record = arrange({ hands: ['9S KD', '9D 4C'], stock: '', leader: 1 });
  record.rounds[0].plays.push('9D', '9S', '4C');
  const [{ rounds }] = (await reviewMatch(record, replayRecord(record))).people;
  // The king would have won by the 4 points of the other hand. Keeping it lost by 10.
  expect(rounds).toEqual([
    { skill: expect.toSatisfy((skill) => skill < -10), luck: expect.toSatisfy((luck) => luck > 0) },
  ]);
});

/** One finished round and the start of another, with a person in seat 0 alone. */
function shortMatch() {
  const match = readJson(fixture('refereed/2-seats.json'));
  match.seats[1] = { name: 'Rex', kind: 'bot', level: 'easy' };
  match.rounds = [match.rounds[0], { ...match.rounds[1], plays: '9S AS 7C' }];
  return match;
}

test("--json lists the people's real choices in finished rounds, the same for any number of jobs", async () => {
  const home = newHome({ 'm.json': shortMatch() });
  const [one, two] = await Promise.all(
    ['1', '2'].map((jobs) => callJson(['review', 'm.json', '--jobs', jobs], { home })),
  );
  expect(one).toEqual(two);
  expect(one.decisions[0]).toMatchObject({
    round: 0,
    seat: 0,
    played: '9C',
    best: expect.any(String),
    loss: expect.any(Number),
  });
  for (const { round, seat, played, best, loss, why } of one.decisions) {
    expect([round, seat]).toEqual([0, 0]);
    expect(loss > 0).toBe(best !== played);
    const measured = {
      text: expect.stringMatching(/\w\W?\.$/),
      idea: expect.toBeOneOf([...PRINCIPLES, null]),
      measure: expect.any(String),
      best: expect.any(Number),
      played: expect.any(Number),
    };
    expect(why).toEqual(loss > 0 ? measured : undefined);
  }
});

test('piped, it prints text, with the luck in words', async () => {
  const { stdout } = await call(['review'], { home: newHome({ 'matches/m.json': shortMatch() }) });
  expect(stdout).toMatch(/^Player 1: \d+ of \d+ choices were good[\s\S]*The cards were kind in round 1\.\n/);
});

test('a match of bots is reviewed for every seat, and one with no finished round gets a clear message', async () => {
  const bots = JSON.parse(
    makeRecordText(await recordedMatch(['easy', 'easy'], '1', { rounds: 1 })).replaceAll('"human"', '"bot"'),
  );
  const home = newHome({
    'bots.json': bots,
    'early.json': { ...shortMatch(), rounds: shortMatch().rounds.slice(1) },
  });
  expect((await callJson(['review', 'bots.json'], { home })).people.map(({ seat }) => seat)).toEqual([0, 1]);
  const { stdout } = await call(['review', 'bots.json'], { home });
  expect(stdout).toContain('was better');
  expect(stdout).not.toMatch(/\byour?\b/i);
  expect(await call(['review', 'early.json'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no finished round'),
  });
});

test('arrows and clicks open every choice as a picture, with no figures, and a mistake opens in the replay', async () => {
  const record = await recordedMatch(['random', 'random'], 'moments', { rounds: 1 });
  const [{ decisions }] = (await reviewMatch(record, replayRecord(record))).people;
  const game = open(['review', 'm.json'], { home: newHome({ 'm.json': makeRecordText(record) }) });
  await game.waitFor(`${decisions.filter(isClose).length} of ${decisions.length} were good`);
  const placeOf = ({ round, trick }) => new RegExp(`Round ${round + 1} · Trick ${trick + 1}\\b`);
  for (const [place, decision] of decisions.entries()) {
    const screen = await game.press(place === 0 ? KEYS.home : KEYS.right, placeOf(decision));
    const cards = [...decision.table.trick.map(({ card }) => card), decision.played];
    const shown = [...cards, ...(isClose(decision) ? [] : [decision.best])].map(cardLabel);
    expect(screen).toMatch(new RegExp(shown.join(' +')));
    expect(screen.includes('Better')).toBe(!isClose(decision));
    expect(screen).not.toMatch(/\d\.\d|%/);
  }
  const mistake = decisions.find((each) => markOf(each) === 'poor');
  game.click('×');
  await game.waitFor(placeOf(mistake));
  const replay = await game.press('p', 'Replay');
  expect(replay).toContain(
    `${cardLabel(mistake.played)} was poor, and ${cardLabel(mistake.best)} was better`,
  );
  await game.press(KEYS.escape, 'were good');
  await game.press(KEYS.down, 'Player 2');
});

test.each([
  [80, 30],
  [160, 44],
])('at %ix%i the cards that were played before a choice are whole', async (columns, rows) => {
  const record = await recordedMatch(Array(4).fill('random'), 'moments', { rounds: 1, deal: 4 });
  const [{ decisions }] = (await reviewMatch(record, replayRecord(record))).people;
  const home = newHome({ 'm.json': makeRecordText(record) });
  const game = open(['review', 'm.json'], { home, columns, rows });
  await game.waitFor('were good');
  const index = decisions.findIndex(({ table }) => table.trick.length > 0);
  const { table, trick } = decisions[index];
  game.send(KEYS.home + KEYS.right.repeat(index));
  const screen = await game.waitFor(`Trick ${trick + 1}\n`);
  for (const { card } of table.trick) expect(screen).toContain(cardLabel(card));
});
