/*
 * What the newest recording holds, which is only what no earlier one does. A recording carries its own calls,
 * so for the next release these can be replaced.
 * The lesson, the puzzles and Try again get only right cards, since what follows a wrong one may change.
 */
import type { LibraryCall } from './library.js';
import type { Script } from './program.js';

const HOME_DAY = '2025-04-01';
const today = '2025-04-02';
const LOOK = '--plain --ascii --no-color';
const LISTEN = '--address 127.0.0.1 --port 0';

/** Answers between commas. `1*5` is five answers of 1. */
const typed = (...lines: string[]): string[] =>
  lines
    .flatMap((line) => line.split(', '))
    .flatMap((answer) => {
      const [word, times = 1] = answer.split('*');
      return Array<string>(Number(times)).fill(word);
    });

export const HOME_SCRIPT: Script = {
  name: 'a family plays for a day',
  today: HOME_DAY,
  calls: [
    { args: 'play Ann Mia bot:easy --seed 1 --rounds 1 --deal 4 --head-start Mia=1', answers: typed('1*5') },
    { args: 'review' },
    { args: 'play Ann Mia --seed 2 --booms 2 --deal 3', answers: typed('1*12') },
    { args: 'daily Ann', answers: typed('1*26') },
    { args: 'puzzle 1 --name Ann', answers: typed('6D, 2H') },
    { args: `host Mia bot:easy --seed 3 --booms 1 --deal 4 --speed instant ${LISTEN}`, device: 'Mia' },
    { args: 'play Ann Mia --seed 4 --booms 2 --deal 5', answers: typed('1, bedtime Mia, 1') },
    { args: 'stats' },
  ],
};

const inRecordedHome = (name: string, ...calls: Script['calls']): Script => ({
  name,
  today,
  startsInRecordedHome: true,
  calls,
});

const HOME: Script[] = [
  inRecordedHome(
    'its stats, its daily deal and its puzzle are all there',
    { args: 'stats --json' },
    { args: `daily Ann --date ${HOME_DAY} --json` },
    { args: 'puzzle 1 --name Ann --json' },
  ),
  inRecordedHome('its match for stars is played on after a bedtime', {
    args: '',
    answers: typed('continue, 1*2'),
  }),
];

const HOUSEHOLD = JSON.stringify({
  format: 'go-boom-household',
  version: 1,
  people: [
    { name: 'Annie', colour: 'teal', face: 'curly', headStart: 0, isPlaying: true, formerly: ['Ann'] },
    { name: 'Leo', colour: 'pink', face: 'robot', headStart: 1, isPlaying: true, tutor: false },
    { name: 'Gran', colour: 'green', face: 'wings', headStart: 0, isPlaying: false },
  ],
  bots: [{ name: 'Rex', level: 'easy' }],
  rules: { booms: 1, deal: 3 },
  hands: 'secret',
});

const FAMILY: Script[] = [
  {
    name: "the household's table is dealt from the menu, and a match under an earlier name counts",
    today,
    files: { 'household.json': HOUSEHOLD },
    calls: [
      { args: `--seed 1 --booms 1 ${LISTEN}`, answers: typed('same, 1*3') },
      { args: 'play Ann bot:easy --seed 7 --rounds 1 --deal 4', answers: typed('1*3') },
      { args: 'stats --json' },
    ],
  },
  {
    name: 'a review as JSON',
    today,
    calls: [
      { args: 'play Ann bot:easy --seed 7 --rounds 1 --deal 4', answers: typed('1*3') },
      { args: 'review --json --jobs 1', leavesOut: ['idea'] },
    ],
  },
  {
    name: 'New game offers stars, and the first family becomes the household',
    today,
    calls: [{ args: '--seed 2 --deal 3', answers: typed('new, Ann Bo, 6, 1') }],
  },
  {
    name: '--booms in play, watch, replay, the arena and the rules',
    today,
    calls: [
      {
        args: 'play Ann bot:medium --booms 2 --seed 1 --deal 3',
        answers: typed('1*4'),
        leavesInputOpen: true,
      },
      { args: 'watch bot:medium bot:easy bot:random --booms 2 --seed 1 --deal 3 --save bots.json' },
      { args: 'replay bots.json --json' },
      { args: 'arena bot:medium bot:easy --booms 2 --matches 5 --seed 1 --jobs 1 --json' },
      { args: 'rules --booms 2' },
    ],
  },
];

const HOSTING: Script[] = [
  {
    name: 'host with every flag, and a device that is offered the household',
    today,
    files: { 'household.json': HOUSEHOLD },
    calls: [
      {
        args: `host Leo bot:easy --seed 1 --target 90 --rounds 2 --deal 4 --aces low --scoring collect --head-start Leo=1 --save ours.json --open --speed instant ${LISTEN} ${LOOK}`,
        device: 'Leo',
      },
    ],
  },
  {
    name: 'resume --host, and a device',
    today,
    calls: [
      { args: 'play Ann bot:easy --seed 2 --rounds 1 --deal 4' },
      { args: `resume --host --speed instant ${LISTEN}`, device: 'ann' },
    ],
  },
  {
    name: 'join with every flag asks who it is, and plays for stars',
    today,
    calls: [
      {
        args: `host Ann bot:easy --seed 3 --booms 2 --deal 3 --speed instant ${LISTEN}`,
        guest: {
          args: `join LINK --speed instant ${LOOK}`,
          answers: typed('Ann, 1*5'),
          leavesInputOpen: true,
        },
      },
    ],
  },
];

/** A program that plays its first legal card, and writes it into `answer` in place of `%s`. */
const programAnswering = (answer: string): string => `#!/bin/sh
while read -r view; do
  legal=\${view#*'"legal":["'}
  printf '${answer}\\n' "\${legal%%'"'*}"
done
`;

const CLASS = {
  'class/bare.sh': programAnswering('%s'),
  'class/reasoned': programAnswering('{"card":"%s","why":"It came first."}'),
  'class/dreamer.mjs': `import { imagine } from 'go-boom';
    export default { choose: (view) => ({ card: imagine(view, { seed: 1 }).legal.at(-1), why: 'I dreamt it.' }) };`,
  'class/broken.mjs': 'this is not code',
  'class/notes.md': 'Homework',
};

const BOTS: Script[] = [
  {
    name: 'programs and a module that imagines give their reasons, and a program that exits stops the game',
    today,
    files: { ...CLASS, 'exits.sh': '#!/bin/sh\nexit 3\n' },
    calls: [
      {
        args: 'watch bot:class/bare.sh bot:class/reasoned bot:class/dreamer.mjs --seed 1 --rounds 1 --deal 4 --open --save bots.json',
        lookFor: ['It came first.', 'I dreamt it.'],
      },
      { args: 'watch bot:./exits.sh bot:easy --seed 1 --deal 3' },
    ],
  },
  {
    name: 'a tournament with every flag, and one with too few bots left',
    today,
    files: CLASS,
    calls: [
      {
        args: `tournament class bot:easy --deals 3 --seed 1 --jobs 1 --json ${LOOK}`,
        leavesOut: ['msPerChoice'],
      },
      { args: 'tournament class/broken.mjs bot:easy --deals 1 --seed 1 --json' },
    ],
  },
];

export const SCRIPTS = { family: FAMILY, hosting: HOSTING, bots: BOTS, home: HOME };

export const LIBRARY_CALLS: LibraryCall[] = [
  {
    name: 'a match for stars, with a bot that gives reasons',
    bots: [['medium', 1], ['own, explaining'], ['easy']],
    options: { seed: 1, rules: { booms: 2 } },
  },
  {
    name: 'imagine',
    bots: [['medium', 1], ['easy'], ['easy']],
    options: { seed: 2, rules: { rounds: 1, aces: 'low' } },
    keepsTurn: 3,
    imagines: [1, 'word'],
  },
];
