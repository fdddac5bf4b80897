import { PACK } from './card.js';

export const MAX_TARGET = 10_000;

interface Row {
  /** Its name in New game. A rule without one is set some other way there. */
  readonly label?: string;
  /** Its flag's argument and help. */
  readonly flag: readonly [argument: string, help: string];
}

/** A whole number from 1 up. */
export interface CountRule<Standard = number | null> extends Row {
  readonly kind: 'count';
  readonly about?: string;
  readonly standard: (seatCount: number) => Standard;
  readonly most: (seatCount: number) => number;
}

/** One of some words, each with a line about it. The first is the standard one. */
export interface WordRule<Word extends string = string> extends Row {
  readonly kind: 'word';
  readonly words: Readonly<Record<Word, string>>;
}

/** A whole number from 0 up for each seat. It is left out when they are all 0. */
interface SeatRule extends Row {
  readonly kind: 'seats';
  readonly about: string;
  readonly most: number;
}

export type HouseRule = CountRule | WordRule | SeatRule;

/** The type, the check, a view's copy, the save's schema, the flag and the row in New game all come from here. */
export const HOUSE = {
  /** The score that ends the match. */
  target: {
    kind: 'count',
    flag: ['points', 'the score that ends the match (default: 250)'],
    standard: (): number => 250,
    most: () => MAX_TARGET,
  },
  /** The match also ends after this many rounds. */
  rounds: {
    kind: 'count',
    flag: ['count', 'also end the match after this many rounds'],
    standard: (): number | null => null,
    most: () => 1000,
  },
  /** The match ends when a seat has gone out this many times. Scores then decide nothing. */
  booms: {
    kind: 'count',
    flag: ['count', 'play for stars: the first to go out so many times wins'],
    standard: (): number | null => null,
    most: () => 20,
  },
  /** Cards dealt to each seat. */
  deal: {
    kind: 'count',
    label: 'Cards dealt',
    about: 'Fewer cards are easier for small children.',
    flag: ['cards', 'cards in each hand (default: 7, or 5 at six or seven seats)'],
    standard: (seatCount): number => (seatCount <= 5 ? 7 : 5),
    most: (seatCount) => Math.floor(PACK.length / seatCount),
  },
  aces: {
    kind: 'word',
    label: 'Aces',
    flag: ['rank', 'how aces rank in a trick'],
    words: {
      high: 'Above the king in a trick. In the hand an ace always counts 1.',
      low: 'Below the two in a trick. In the hand an ace always counts 1.',
    },
  },
  scoring: {
    kind: 'word',
    label: 'Scoring',
    flag: ['kind', 'who scores the cards left in hand'],
    words: {
      penalty: 'Cards left count against you. The lowest score wins.',
      collect: 'Who goes out collects the cards left. The highest score wins.',
    },
  },
  /** How many cards fewer each seat is dealt. */
  headStart: {
    kind: 'seats',
    about: 'Fewer cards. For a small child 3 is about right, or 1 at six or seven seats.',
    flag: ['name=cards', 'deal this seat so many cards fewer (once for each seat that gets one)'],
    most: PACK.length - 1,
  },
} satisfies Record<string, HouseRule>;

export type RuleKey = keyof typeof HOUSE;

export type ValueOf<Rule> =
  Rule extends CountRule<infer Standard>
    ? Standard
    : Rule extends { words: infer Words }
      ? keyof Words
      : readonly number[];

export const HOUSE_ROWS = Object.entries(HOUSE) as [RuleKey, HouseRule][];

export const flagFor = (key: string): string => `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
