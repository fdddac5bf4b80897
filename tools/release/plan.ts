/*
 * What the next recording will hold. A recording carries its own calls, so a change here touches no old one.
 * The lesson, the puzzles and Try again get only right cards, since what follows a wrong one may change.
 */
import type { LibraryCall } from './library.js';
import type { Script } from './program.js';

const HOME_DAY = '2025-03-01';
const today = '2025-03-02';
const LOOK = '--plain --ascii --no-color';

/** Answers between commas. `1*5` is five answers of 1. */
const typed = (...lines: string[]): string[] =>
  lines
    .flatMap((line) => line.split(', '))
    .flatMap((answer) => {
      const [word, times = 1] = answer.split('*');
      return Array<string>(Number(times)).fill(word);
    });

const SHORT_MATCH = JSON.stringify({
  format: 'go-boom',
  version: 1,
  rules: { rounds: 1, deal: 2 },
  seats: [
    { name: 'Ann', kind: 'human' },
    { name: 'Bo', kind: 'human' },
  ],
  rounds: [
    {
      dealer: 1,
      deck: 'KD KH 4C 9C 2C JS 4H 8S 4D JC 5C 3S 4S 10D 8C AC AH 6H 8D 10S 9D AD 10H JH 7H QS JD 10C 6C 9S 5D KC 7C 8H KS 7D QD QH 2D 2S 6S 5H 5S 3C 2H 7S QC 9H 3H AS 3D 6D',
      plays: '4C 9C KH',
    },
  ],
});

export const HOME_SCRIPT: Script = {
  name: 'a family plays for a day',
  today: HOME_DAY,
  calls: [
    { args: 'play Ann bot:easy --seed 1 --rounds 1 --deal 4', answers: typed('1*2') },
    { args: 'review' },
    { args: 'play Ann Mia bot --seed 2 --rounds 1 --deal 4 --head-start Mia=2', answers: typed('hint, 1*9') },
    { args: 'daily Ann', answers: typed('1*23') },
    { args: 'daily Bo --date 2025-02-14', answers: typed('1*3') },
    { args: 'puzzle 1 --name Ann', answers: typed('6D, 2H') },
    { args: 'play Bo bot:hard --seed 3 --rounds 2 --deal 3 --aces low', answers: typed('1*4') },
    { args: 'play Ann Mia --seed 4 --rounds 1 --deal 4 --head-start Mia=1', answers: typed('1*2') },
    { args: '', answers: typed('settings, sort, solo, back, choose, bots, back, quit') },
    { args: 'stats' },
  ],
};

const DIALOGUES: Script[] = [
  {
    name: 'the first menu, its pages, the settings and the bots to watch',
    today,
    calls: [
      {
        args: '--seed 1 --target 20 --deal 3',
        answers: typed('help, 0, 5, 6, 7, 7, 11', '12, 1, 2, 3, 4, 5, 6, 7, 8', '13, 1, 3, 3, 7, 8, 4, 8'),
        lookFor: ['BOOM'],
      },
    ],
  },
  {
    name: 'Quick game with every flag of the menu, then Continue',
    today,
    calls: [
      {
        args: `--seed quick --target 90 --rounds 1 --deal 4 --aces low --scoring collect --speed slow ${LOOK}`,
        answers: typed('1, 1, quit'),
      },
      { args: '', answers: typed('1, 1*4, 8') },
    ],
  },
  {
    name: 'New game asks for a length, and two people get Same table again',
    today,
    calls: [
      {
        args: '--seed new --deal 3',
        answers: typed(
          '2, Ann, Ann Bo Rex=bot:easy, 1, 1*3',
          '2, Cy bot, 2, finish, 1*3',
          '2, Di Ed, 4, 1*13',
          'same, 1',
        ),
      },
      { args: '', answers: typed('9') },
    ],
  },
  {
    name: 'New game asks for no length after a flag',
    today,
    calls: [{ args: '--seed 2 --rounds 1 --deal 3', answers: typed('new, Ann bot:random, 1*3, exit') }],
  },
  {
    name: 'the words at a turn, and the ways to name a card',
    today,
    calls: [
      {
        args: 'play Ann bot:medium --seed words',
        answers: typed(
          'help, ?, hand, table, scores, last, tracker, rules, hint, hint, nonsense, , 1, undo',
          'clubs, AH, six of spades, 8♠, c6, TC, finish, finish, finish, 1*5',
        ),
        leavesInputOpen: true,
      },
    ],
  },
  {
    name: 'the tutor asks once before a costly card',
    today,
    files: { 'settings.json': '{ "tutor": true }' },
    calls: [{ args: 'play Ann bot:easy --seed 1 --rounds 1 --deal 4', answers: typed('1*3') }],
  },
  {
    name: 'two people with every flag of play, then resume of that file',
    today,
    calls: [
      {
        args: `play Ann Bo --seed 5 --target 60 --rounds 2 --deal 4 --aces low --scoring collect --head-start Bo=1 --save ours.json --open --speed fast ${LOOK}`,
        answers: typed('1, undo, 2, 1'),
      },
      { args: `resume ours.json --speed normal ${LOOK}`, answers: typed('1*8'), leavesInputOpen: true },
    ],
  },
  {
    name: 'ten saved matches take two pages',
    today,
    files: Object.fromEntries([...'abcdefghij'].map((name) => [`matches/${name}.json`, SHORT_MATCH])),
    calls: [{ args: '', answers: typed('11, 11, 11, 10, 1, 6, 8') }],
  },
  {
    name: 'the lesson',
    today,
    calls: [
      {
        args: `learn --speed instant ${LOOK}`,
        answers: typed('KH, 5H, 9C, 8S, 7S, 3S, QC, 5H, KD, 9S'),
        leavesInputOpen: true,
      },
    ],
  },
  {
    name: 'a puzzle leads to the next',
    today,
    calls: [
      {
        args: `puzzle 60 --name Ann --speed fast ${LOOK}`,
        answers: typed('list, hint, 4S, 4C, 10H, 9D, 2H, quit'),
      },
    ],
  },
  {
    name: 'the menu opens the lesson, a puzzle and the daily deal',
    today,
    calls: [
      { args: '', answers: typed('3') },
      { args: '', answers: typed('10') },
      { args: '', answers: typed('9, 1') },
    ],
  },
  {
    name: "an earlier day's deal, its par, and practice",
    today,
    calls: [
      {
        args: `daily Ann --date 2025-01-31 --speed fast ${LOOK}`,
        answers: typed('hint, 1, undo, 1*20'),
        leavesInputOpen: true,
      },
      { args: 'daily Ann --date 2025-01-31', answers: typed('1') },
      { args: 'daily Ann --date 2025-01-31 --json' },
    ],
  },
];

const inRecordedHome = (name: string, ...calls: Script['calls']): Script => ({
  name,
  today,
  startsInRecordedHome: true,
  calls,
});

const HOME: Script[] = [
  inRecordedHome(
    'its stats, its daily deal and its puzzles are all there',
    { args: `stats --json ${LOOK}` },
    { args: `daily --date ${HOME_DAY} --json` },
    { args: 'puzzle --list --json' },
  ),
  inRecordedHome(
    'its matches are played on, and join the stats',
    { args: '', answers: typed('1, 1*14, 1, 1*1, 9') },
    { args: 'resume', answers: typed('1*2') },
    { args: 'stats --json' },
  ),
  inRecordedHome('its saved matches are replayed, reviewed, tried again, deleted, resumed and dealt again', {
    args: '',
    answers: typed(
      'settings, 8, choose, 8',
      'saved, 7, saved, 3, back, saved, 4, back',
      'saved, 6, 1, saved, 6, 2, saved, 6, 3, 4C, 4C',
      'saved, 5, 5, no, saved, 5, 5, yes',
      'saved, 2, 1, 1*1',
      'saved, 5, 4, 1',
    ),
  }),
];

const COMMANDS: Script[] = [
  {
    name: 'watch with every flag, and replay of its save',
    today,
    calls: [
      {
        args: `watch bot:hard Rex=bot:medium bot:easy bot:random --seed 7 --target 99 --rounds 2 --deal 4 --aces high --scoring penalty --head-start Rex=1 --save bots.json --open --speed instant ${LOOK}`,
        lookFor: ['BOOM'],
      },
      { args: `replay bots.json --json --open --speed fast ${LOOK}` },
    ],
  },
  {
    name: 'review as JSON, and with --try-again',
    today,
    files: { 'match.json': SHORT_MATCH },
    calls: [
      { args: `review match.json --json --jobs 1 --speed fast ${LOOK}` },
      { args: 'review match.json --try-again', answers: typed('kd'), leavesInputOpen: true },
    ],
  },
  {
    name: 'the arena by deals and by matches',
    today,
    calls: [
      {
        args: `arena Rex=bot:medium bot:easy bot:random --deals 1 --seed 1 --deal 4 --aces low --head-start Rex=1 --keep worst --jobs 1 --json ${LOOK}`,
      },
      { args: 'arena bot bot:easy --matches 9 --seed 2 --target 40 --rounds 3 --scoring collect --json' },
    ],
  },
  {
    name: 'rules with every flag',
    today,
    calls: [
      {
        args: `rules --target 777 --rounds 33 --deal 19 --aces low --scoring collect ${LOOK}`,
        lookFor: ['777', '33', '19'],
      },
    ],
  },
  {
    name: 'help, the version, wrong calls and a bad file',
    today,
    files: { 'bad.json': '{' },
    calls: [
      { args: '--help' },
      { args: '--version' },
      { args: 'play --deal 0' },
      { args: 'replay bad.json --json' },
      { args: 'daily --date 2025-03-03' },
    ],
  },
];

const MODULES: Script[] = [
  {
    name: 'ESM, async and CommonJS modules, their spellings of a card, and their view',
    today,
    files: {
      'viewer.mjs': `import { writeFileSync } from 'node:fs';
        export default { choose(view) {
          if (view.trick.length > 0) writeFileSync('view.json', JSON.stringify(view));
          return view.legal[0]; } };`,
      'async.mjs': `const symbols = { S: '♠', H: '♥', C: '♣', D: '♦' };
        export default { choose: async ({ legal }) => legal.at(-1).replace(/.$/, (suit) => symbols[suit]) };`,
      'common.cjs': `module.exports = { turns: 0, choose({ legal: [card] }) {
        return [card.toLowerCase(), card.replace('10', 'T'), card.at(-1) + card.slice(0, -1)][this.turns++ % 3]; } };`,
    },
    calls: [
      {
        args: 'watch Eye=bot:./viewer.mjs bot:./async.mjs bot:./common.cjs --seed 3 --rounds 2 --head-start Eye=1 --save bots.json',
      },
    ],
  },
  {
    name: 'an illegal card stops the game, and resume takes a module again',
    today,
    files: {
      'wrong.mjs': `export default { choose: () => 'no card' };`,
      'first.mjs': 'export default { choose: ({ legal }) => legal[0] };',
    },
    calls: [
      { args: 'play Ann bot:./wrong.mjs --seed 1 --rounds 1 --deal 3', answers: typed('1') },
      { args: 'resume bot:./first.mjs', answers: typed('1*1') },
      { args: 'arena bot:./first.mjs bot:easy --deals 3 --seed 1 --jobs 1 --json' },
    ],
  },
];

export const SCRIPTS = { dialogues: DIALOGUES, commands: COMMANDS, modules: MODULES, home: HOME };

const PAIR = [['easy'], ['easy']] as const;

export const LIBRARY_CALLS: LibraryCall[] = [
  {
    name: "the manual's example",
    bots: [['medium', 1], ['easy']],
    options: { seed: 'demo', rules: { target: 100 } },
  },
  {
    name: 'the standard rules',
    bots: [
      ['random', 'a'],
      ['medium', 2],
      ['easy', 3],
    ],
    options: { seed: 1 },
    keepsTurn: 9,
  },
  {
    name: 'the hard bot',
    bots: [
      ['hard', 1],
      ['medium', 1],
    ],
    options: { seed: 2, rules: { rounds: 1 } },
    keepsTurn: 2,
  },
  {
    name: 'every house rule',
    bots: [['medium', 1], ['own, async'], ['random', 1]],
    options: {
      seed: '3',
      rules: { target: 80, rounds: 4, deal: 9, aces: 'low', scoring: 'collect', headStart: [0, 2, 1] },
    },
  },
  { name: 'seven seats', bots: Array(7).fill(['medium', 7]), options: { seed: 4, rules: { rounds: 2 } } },
  { name: 'an unknown level', bots: [['no such level'], ['easy']], options: { seed: 1 } },
  { name: 'one seat', bots: [['easy']], options: { seed: 1 } },
  { name: 'eight seats', bots: Array(8).fill(['easy']), options: { seed: 1 } },
  { name: 'too big a deal', bots: PAIR, options: { seed: 1, rules: { deal: 27 } } },
  { name: 'an illegal card', bots: [['own, illegal'], ['easy']], options: { seed: 1 } },
  { name: 'a bot that throws', bots: [['own, throwing'], ['easy']], options: { seed: 1 } },
  { name: 'an aborted signal', bots: PAIR, options: { seed: 1 }, isAborted: true },
];
