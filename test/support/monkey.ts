import { KEYS } from './program.js';

const { enter, up, down, left, right, tab, backspace } = KEYS;
const COMMON = [enter, enter, enter, enter, ' ', ' ', up, down, left, right, tab, backspace];
export const RARE = [
  ...'123tjkashcdimuvponlwr?+-[]é李',
  '\x00',
  '\x0c',
  '\x1b[5~',
  '\x1bOP',
  '\x1bx',
  '\x1b[<0;3;4M',
  '\x1b[200~q\r \x1b[2J\x1b[201~',
];
export const SIZES = [
  [50, 16],
  [80, 24],
  [80, 24],
  [132, 43],
  [64, 30],
  [20, 5],
  [2, 1],
];

export const burst = (random, keys) =>
  Array.from({ length: 1 + random.below(12) }, () =>
    random.below(6) === 0
      ? `\x1b[<${[0, 0, 0, 64, 65][random.below(5)]};${1 + random.below(80)};${1 + random.below(24)}M`
      : random.below(3) > 0
        ? COMMON[random.below(COMMON.length)]
        : keys[random.below(keys.length)],
  );
