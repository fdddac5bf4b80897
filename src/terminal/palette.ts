/* The colours of the felt table, of 256. Any text has a contrast of 4.5 to 1 on what is behind it. */
import type { Suit } from '../engine/card.js';
import type { Look } from '../words/looks.js';
import type { Pen } from './cells.js';

export const BACKDROP: Pen = { colour: '38;5;254', background: '48;5;234', weight: '22' };

export const PALETTE = {
  black: 16,
  white: 231,
  felt: 22,
  slot: 28,
  back: 25,
  backPattern: 75,
  backs: 111,
  alarm: 160,
  flash: 220,
  praise: 77,
  panel: 235,
  slate: 238,
  tongue: 204,
  tear: 33,
  keyEdge: 242,
};

/** Each as it is, as text on the felt, and as the darker parts of a character. */
const SEAT_COLOURS: Record<Look['colour'], readonly [number, number, number]> = {
  blue: [117, 117, 32],
  orange: [215, 222, 130],
  purple: [183, 189, 97],
  pink: [218, 218, 168],
  green: [157, 157, 71],
  yellow: [229, 229, 172],
  teal: [152, 152, 66],
};

export const seatShade = (name: Look['colour']): number => SEAT_COLOURS[name][2];

export const seatColour = (name: Look['colour'], isOnFelt = false): number =>
  SEAT_COLOURS[name][Number(isOnFelt)];

/** What a card is printed on. A shade tells overlapping neighbours apart. */
const PAPERS = { white: 231, whiteShade: 254, lit: 228, grey: 251, greyShade: 249 };

export type Paper = keyof typeof PAPERS;

export function inkAndPaper(suit: Suit, paper: Paper, fourColour: boolean): [number, number] {
  const isGrey = paper.startsWith('grey');
  const red = paper === 'white' || paper === 'lit' ? 160 : isGrey ? 88 : 124;
  const inks = { S: 16, H: red, C: fourColour ? 22 : 16, D: fourColour ? 19 : red };
  // Green needs a lighter grey.
  return [inks[suit], PAPERS[paper] + (isGrey && fourColour ? 2 : 0)];
}
