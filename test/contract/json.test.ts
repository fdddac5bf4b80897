/* What scripts read: the fields of every --json, and the cards and figures that a seed or a date gives. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, callJson } from '../support/call.js';
import { homeWith, newHome, readJson, run, runJson, savesIn } from '../support/program.js';

const FIRST_CHOICES = '1\n'.repeat(200);
const TEXT = expect.any(String);
const NUMBER = expect.any(Number);

const wordsOf = (line) => line.split(' ');

/** A person plays the first legal card at every turn. */
async function homeAfter(line) {
  const home = newHome();
  expect((await call(wordsOf(line), { home, input: FIRST_CHOICES })).status).toBe(0);
  return home;
}

const SHORT_MATCH = 'play Ann bot:easy --seed 7 --rounds 1 --deal 4';

test('a seed gives these deals, and the bots of each level play them so', async () => {
  const home = await homeAfter(
    'watch bot:hard bot:medium bot:easy bot:random --seed 7 --rounds 2 --deal 4 --save m.json',
  );
  const { rounds } = readJson(join(home, 'm.json'));
  expect(rounds).toMatchObject([
    {
      dealer: 3,
      deck: '2S 7C 3S KH JH 6S 8H 5S QH 10H 10C KC 5D 7H QC 2C AC 4D 7D JD KD 7S KS 9C 6D 8D AH 5C 4H 2H 4C 9S 2D JC 10D 8C 9H 3D AD 10S 5H 9D 4S QS AS 6H 3H JS 8S QD 3C 6C',
      plays: 'QH 7H QC KH KC AC 7C 10C JH 10H 8H JD 5D KD 6D 7D 6S',
    },
    {
      dealer: 0,
      deck: '9C AD 6D 5D 3D 5H 10D 8D QS JC 8C 10C KD 3C 3H 6C KC 7H 6H 4D 8H 9S AS 7D 2D KS 9H 4H QC 2H QH 5S 4C 7C 2C AC 10H 9D KH 6S 5C JS JD JH 10S 4S 8S 2S 3S AH QD 7S',
      plays: 'KD AD 6D 8D JC 8C 10C 9C 5H 3H 5D 7H KC 3C',
    },
  ]);
  const result = await callJson(['replay', 'm.json'], { home });
  expect(result).toEqual({
    finished: true,
    scores: [8, 13, 29, 21],
    winners: [0],
    losers: [2],
    rounds: [
      { winner: 1, points: [2, 0, 29, 11] },
      { winner: 2, points: [6, 13, 0, 10] },
    ],
  });
});

test('a word is a seed too', async () => {
  const home = await homeAfter('watch bot:easy bot:easy --seed words --rounds 1 --save m.json');
  const [{ dealer, deck }] = readJson(join(home, 'm.json')).rounds;
  expect({ dealer, deck }).toEqual({
    dealer: 1,
    deck: '6S 4S 8S 3H 7D 8D 9D 7H 7C JD 6C AD 10C AS 3S JH 6D 7S KC 9C 2H 2D 9H JC 10D AC 4C 4H 9S 10S 2S 5H QD KD JS 2C KH KS QC 6H 10H QH 8C 3C 3D 5C 4D 8H 5D 5S AH QS',
  });
});

test("a date gives this deal, these bots' cards, this par and these marks", async () => {
  const home = await homeAfter('daily Ann --date 2025-01-31');
  const { seats, rounds } = readJson(savesIn(home)[0]);
  expect(seats.map(({ level }) => level)).toEqual([undefined, 'medium', 'medium', 'medium']);
  expect(rounds).toMatchObject([
    {
      dealer: 3,
      deck: '8C 6D 9D 4H 3C 2D 8H 5D JD 6S 4S 9S 10D 4D 5C AD 8D 7H AH AS 7D 7S 5S KC AC 3H QH 4C QD 9C QS QC 10H 2S 3D JH KD 5H KH 2C 6C 10C 7C KS 6H JS 9H 2H 8S JC 3S 10S',
      plays: '3C 3H 5C 4C 8H 4H 8C 7H QH QD QS QC AH AS AC 10H 4S 9S 2S 4D KC 9C KD KH AD 7D 6D 9D 5D',
    },
    {
      dealer: 0,
      deck: '6H KD 8C 4C 8H 7D QD QC 9D AH 3C 5S 6S 4D 2H 7C 5C 3S 4S 9S 3H 10H JC 4H 9H 5D 2D 10C 9C JS 2S JH AC 2C QS AD AS KS JD 3D 5H 7H 7S 6D KC 8S 8D 6C 10D 10S QH KH',
      plays:
        '9H 10H 2H 9S 7D 2D 7C 9D 6H AH JH 4H KD QD AD KS 5S 6S 5D JS JC 2C 5C JD 9C 4C KC 6C 7H QH KH 8C 10C 8H 8S QS AS 10S 2S 5H 7S 3S 4S 3H 3C',
    },
    {
      dealer: 1,
      deck: '5C KD 8D 2H 10H 3S KS 5H 10S 4H 2C 4C JH AH 5S 6S 3H 7S 3C 9D 7C 2S 9H 4S AD 6D 4D QD AS QS 8C 9C 5D JS 7H QC QH 6C 9S 10C AC JD 8S 2D 10D JC 3D 8H 7D KC KH 6H',
      plays:
        '3H 3S 9H 2H 5S 6S 5C 7S 4H 4D 4C 10H JH AH JS 5H KD KS 9D AD 10S 2S QS 4S AS 9S AC 8S 2C QC 10C 2D QH 8H KH 6H JD 5D QD JC 7H 7C 7D 6C',
    },
  ]);
  const { choices, share, ...day } = await callJson(wordsOf('daily Ann --date 2025-01-31'), { home });
  expect(day).toEqual({
    date: '2025-01-31',
    finished: true,
    points: [28, 11, 28],
    par: [17, 10, 0],
    streak: 0,
    bestStreak: 0,
  });
  const lossesIn = (wanted) => choices.filter(({ round }) => round === wanted).map(({ loss }) => loss);
  expect([0, 1, 2].map(lossesIn)).toEqual([
    [0, 1.96, 3.11],
    [0, 7.84, 8.96, 19.51, 0, 24.12],
    [0, 0, 0, 0, 0, 7.17, 2.91],
  ]);
  expect(share.match(/[🟩🟨🟥]+/gu)).toEqual(['🟩🟨🟨', '🟩🟥🟥🟥🟩🟥', '🟩🟩🟩🟩🟩🟥🟨']);
});

test('each puzzle keeps its id, since progress is stored by it', async () => {
  const puzzles = (await callJson(['puzzle', '--list'])).puzzles.slice(0, 125);
  expect([puzzles[0], puzzles[59]]).toEqual([
    {
      id: '1',
      level: 1,
      solution: '6D',
      hands: [
        ['2H', '6D'],
        ['3S', 'KH'],
      ],
      solved: false,
      clean: false,
    },
    {
      id: '60',
      level: 3,
      solution: '4S',
      hands: [
        ['4S', '2H', '10H', '4C', '9D'],
        ['5S', 'QS', '6C', '2D', '8D'],
        ['3H', '7H', 'QH', '9C', 'JC'],
      ],
      solved: false,
      clean: false,
    },
  ]);
  expect(puzzles.map(({ id }) => id)).toEqual(Array.from({ length: 125 }, (_, place) => String(place + 1)));
  const all = JSON.stringify(puzzles.map(({ id, level, hands, solution }) => [id, level, hands, solution]));
  const digest = createHash('sha1').update(all).digest('hex');
  expect(digest).toBe('21df0e85a077a0253e3e0fe427ac9b8b37862023');
});

test('review --json, and the stats that follow it', async () => {
  const home = await homeAfter(SHORT_MATCH);
  const review = await callJson(['review', '--jobs', '1'], { home });
  expect(review).toEqual({
    decisions: [
      {
        round: 0,
        seat: 0,
        played: '2S',
        best: 'JH',
        loss: 3.76,
        why: { text: TEXT, idea: null, measure: 'takesTrick', best: 0.6973, played: 0.147 },
      },
      { round: 0, seat: 0, played: '8H', best: '8H', loss: 0 },
      {
        round: 0,
        seat: 0,
        played: '3S',
        best: 'QH',
        loss: 26.78,
        why: { text: TEXT, idea: 'control', measure: 'rivalDraws', best: 6.4826, played: 4.0339 },
      },
    ],
    people: [
      {
        seat: 0,
        name: 'Ann',
        choices: 3,
        lossPerChoice: 10.18,
        grade: null,
        rounds: [{ skill: -30.54, luck: expect.closeTo(0.54) }],
      },
    ],
  });
  const stats = await callJson(['stats'], { home });
  expect(stats).toEqual({
    matches: 1,
    unfinished: 0,
    people: [
      {
        name: 'Ann',
        matches: 1,
        starMatches: 0,
        wins: 0,
        losses: 1,
        helped: 0,
        headStarts: 0,
        rounds: 1,
        booms: 0,
        meanPoints: 30,
        bestStreak: 0,
        against: { easy: { matches: 1, wins: 0 } },
        recent: [{ result: 'lost', meanPoints: 30, helped: false, headStart: 0 }],
      },
    ],
    progress: [{ name: 'Ann', puzzlesSolved: 0, dailyDeals: 0, dailyStreak: 0, lossPerChoice: [10.18] }],
    skipped: [],
    notices: [],
  });
});

test('arena --json', async () => {
  const report = await callJson(wordsOf('arena Rex=bot:medium bot:easy --deals 20 --seed 1 --jobs 1'));
  expect(report).toEqual({
    seed: '1',
    rules: { target: 250, rounds: null, booms: null, deal: 7, aces: 'high', scoring: 'penalty' },
    deals: 20,
    interrupted: false,
    seats: [
      {
        name: 'Rex',
        level: 'medium',
        won: { mean: 0.85, ci95: 0.1746 },
        points: { mean: 0.95, ci95: 0.8726 },
        margin: { mean: 11.65, ci95: 3.8221 },
      },
      {
        name: 'Fuse',
        level: 'easy',
        won: { mean: 0.15, ci95: 0.1746 },
        points: { mean: 12.6, ci95: 3.5517 },
        margin: { mean: -11.65, ci95: 3.8221 },
      },
    ],
  });
});

/** A program that plays its first legal card, and writes it into `answer` in place of `%s`. */
const programAnswering = (answer) => `#!/bin/sh
while read -r view; do
  legal=\${view#*'"legal":["'}
  printf '${answer}\\n' "\${legal%%'"'*}"
done
`;

test('tournament --json, for a folder with programs, a module that imagines and one that cannot load', async () => {
  const home = homeWith({
    'class/bare.sh': programAnswering('%s'),
    'class/reasoned': programAnswering('{"card":"%s","why":"It came first."}'),
    'class/dreamer.mjs': `import { imagine } from 'go-boom';
      export default { choose: (view) => ({ card: imagine(view, { seed: 1 }).legal.at(-1), why: 'I dreamt it.' }) };`,
    'class/broken.mjs': 'this is not code',
    'class/notes.md': 'Homework',
  });
  const report = await runJson(wordsOf('tournament class --deals 3 --seed 1 --jobs 1'), { home });
  expect(report).toEqual({
    seed: '1',
    deals: 3,
    interrupted: false,
    standings: [
      {
        name: 'bare',
        won: { mean: 0.5833, ci95: 0.3489 },
        margin: { mean: -0.6667, ci95: 12.5917 },
        forfeits: 0,
        msPerChoice: NUMBER,
      },
      {
        name: 'reasoned',
        won: { mean: 0.5833, ci95: 0.3489 },
        margin: { mean: -0.6667, ci95: 12.5917 },
        forfeits: 0,
        msPerChoice: NUMBER,
      },
      {
        name: 'dreamer',
        won: { mean: 0.3333, ci95: 0.4126 },
        margin: { mean: 1.3333, ci95: 17.0566 },
        forfeits: 0,
        msPerChoice: NUMBER,
      },
    ],
    unplayed: [],
    withdrawn: [{ name: 'broken', error: TEXT }],
  });
  const tooFew = await run(wordsOf('tournament class/broken.mjs bot:easy --deals 1 --json'), { home });
  expect(tooFew.status).toBe(1);
});

test('a bot is given this view', async () => {
  const home = newHome({
    'eye.mjs': `import { writeFileSync } from 'node:fs';
      export default {
        choose(view) {
          if (view.round === 1 && view.history.length < 8) writeFileSync('view.json', JSON.stringify(view));
          return view.legal[0];
        },
      };`,
  });
  const line = 'watch Eye=bot:./eye.mjs bot:easy --seed 3 --booms 2 --deal 4 --head-start Eye=1';
  expect((await run(wordsOf(line), { home })).status).toBe(0);
  const view = readJson(join(home, 'view.json'));
  expect(view).toEqual({
    seat: 0,
    dealer: 0,
    round: 1,
    rules: {
      target: 250,
      rounds: null,
      booms: 2,
      deal: 4,
      aces: 'high',
      scoring: 'penalty',
      headStart: [1, 0],
    },
    scores: [0, 19],
    handSizes: [5, 3],
    hand: ['6S', '3C', 'AS', '9H', '7H'],
    legal: ['6S', '3C', 'AS', '9H', '7H'],
    stockSize: 42,
    trick: [],
    history: [
      { type: 'play', seat: 1, card: 'KD' },
      { type: 'draw', seat: 0, card: '9H' },
      { type: 'draw', seat: 0, card: '7H' },
      { type: 'draw', seat: 0, card: 'AD' },
      { type: 'play', seat: 0, card: 'AD' },
      { type: 'trick', seat: 0 },
    ],
    booms: [1, 0],
  });
});
