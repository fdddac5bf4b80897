import { countHalf, highestBit, listCards, SUIT_SIZE, suitBits, WHOLE_HALF } from './bits.js';
import { type Board, NO_CARD } from './board.js';

const MOST_WANTED = 16;
const MOST_TRIES = 31;

const MISSES = new Float32Array(53 * (MOST_WANTED + 1) * (MOST_TRIES + 1));
const rowOf = (unseen: number, wanted: number): number => (unseen * (MOST_WANTED + 1) + wanted) << 5;

for (let unseen = 0; unseen <= 52; unseen++) {
  for (let wanted = 0; wanted <= MOST_WANTED; wanted++) {
    const row = rowOf(unseen, wanted);
    if (wanted === 0) MISSES.fill(1, row, row + MOST_TRIES + 1);
    for (let tries = 0, chance = 1; wanted > 0 && tries <= MOST_TRIES && chance > 0; tries++) {
      MISSES[row + tries] = chance;
      chance *= (unseen - wanted - tries) / (unseen - tries);
    }
  }
}

/** The chance that `tries` cards, taken from `unseen`, include none of the `wanted` ones. */
const chanceOfNone = (unseen: number, wanted: number, tries: number): number =>
  MISSES[rowOf(unseen, wanted) + Math.min(tries, MOST_TRIES)];

/** What the card counter weighs about a card, in the order that `measure` writes them. Most run from 0 to 1. */
export const FEATURES = [
  'points shed',
  'strength',
  'higher cards unseen',
  'length of its suit',
  'unseen cards in its suit',
  'empties a suit',
  'takes the trick',
  'leads that the rest of the hand matches',
  'the same, if the trick is lost and there is a stock',
  'the nearest rival cannot match it',
  'the others cannot match it',
  'cards that the nearest rival would draw',
  'stops the nearest rival and takes the trick',
  'keeps a winner',
  'takes the trick and keeps a winner',
  'takes the trick and keeps an attack',
] as const;

/** Spelt out so that it compiles to a constant. */
export const FEATURE_COUNT: (typeof FEATURES)['length'] = 16;

const TABLES = ['2 seats', '3-4 seats', '5-7 seats'];
const ROLES = ['leading', 'following'];
const HANDS = ['2 cards', '3 cards', '4-5 cards', '6+ cards'];
const RACES = ['ahead', 'level', '1-2 behind', '3+ behind'];

/** Each kind of position has weights of its own. */
export const SITUATIONS: readonly string[] = TABLES.flatMap((table) =>
  ROLES.flatMap((role) =>
    HANDS.flatMap((hand) => RACES.map((race) => `${table}, ${role}, ${hand}, ${race}`)),
  ),
);

/** Measures the legal cards of the seat on turn. It reads that seat's hand and public facts, never another hand. */
export class Features {
  readonly cards = new Uint8Array(52);
  /** `FEATURE_COUNT` numbers for each of `cards`. */
  readonly values = new Float64Array(52 * FEATURE_COUNT);
  count = 0;
  situation = 0;

  /** The opponent who will go out first if nobody draws. */
  private rival = 0;
  private unseenCount = 0;
  private readonly mine = new Int32Array(4);
  private readonly unseen = new Int32Array(4);
  // By suit: opponents' cards that could be of it, the same for those still to play, and its promise as a lead.
  private readonly capacity = new Int32Array(4);
  private readonly capacityBehind = new Int32Array(4);
  private readonly othersLack = new Float64Array(4);
  private readonly rivalLacks = new Float64Array(4);
  private readonly topWins = new Float64Array(4);

  measure(board: Board): void {
    this.count = listCards(board.legalLow(), board.legalHigh(), this.cards);
    this.placeInRace(board);
    this.countSuits(board);
    for (let index = 0; index < this.count; index++) this.measureCard(board, index);
  }

  private placeInRace(board: Board): void {
    const { turn, seatCount } = board;
    const size = board.size(turn);
    let fewest = 99;
    let hasPlayed = 0;
    for (let seat = board.leftOf(turn); seat !== turn; seat = board.leftOf(seat)) {
      if (seat === board.leader) hasPlayed = 1;
      if (board.size(seat) + hasPlayed < fewest) {
        fewest = board.size(seat) + hasPlayed;
        this.rival = seat;
      }
    }
    const table = seatCount === 2 ? 0 : seatCount <= 4 ? 1 : 2;
    const role = board.led === NO_CARD ? 0 : 1;
    const hand = size <= 2 ? 0 : size === 3 ? 1 : size <= 5 ? 2 : 3;
    const race = size < fewest ? 0 : size === fewest ? 1 : size <= fewest + 2 ? 2 : 3;
    this.situation = ((table * ROLES.length + role) * HANDS.length + hand) * RACES.length + race;
  }

  private countSuits(board: Board): void {
    const { turn } = board;
    const low = board.low(turn);
    const high = board.high(turn);
    const unseenLow = WHOLE_HALF & ~(low | board.playedLow);
    const unseenHigh = WHOLE_HALF & ~(high | board.playedHigh);
    const unseenCount = countHalf(unseenLow) + countHalf(unseenHigh);
    this.unseenCount = unseenCount;

    for (let suit = 0; suit < 4; suit++) {
      const mine = suitBits(low, high, suit);
      const unseen = suitBits(unseenLow, unseenHigh, suit);
      this.mine[suit] = mine;
      this.unseen[suit] = unseen;
      this.topWins[suit] = this.rivalLacks[suit] = 0;
      if (mine === 0) continue;
      let space = 0;
      let lack = 0;
      for (let seat = board.leftOf(turn); ; seat = board.leftOf(seat)) {
        if (seat === board.leader) this.capacityBehind[suit] = space;
        if (seat === turn) break;
        const cards = board.capacityFor(seat, suit);
        space += cards;
        lack += chanceOfNone(unseenCount, SUIT_SIZE[unseen], cards);
      }
      this.capacity[suit] = space;
      this.othersLack[suit] = lack / (board.seatCount - 1);
      this.rivalLacks[suit] = chanceOfNone(
        unseenCount,
        SUIT_SIZE[unseen],
        board.capacityFor(this.rival, suit),
      );
      this.topWins[suit] = this.chanceUnbeaten(suit, highestBit(mine), space);
    }
  }

  /** A seat that draws may find a higher card too, so even an empty `capacity` counts for one try. */
  private chanceUnbeaten(suit: number, strength: number, space: number): number {
    return chanceOfNone(this.unseenCount, SUIT_SIZE[this.unseen[suit] >> (strength + 1)], space + 1);
  }

  private measureCard(board: Board, index: number): void {
    const { mine, unseen, unseenCount, values } = this;
    const card = this.cards[index];
    const suit = card >> 4;
    const strength = card & 15;
    const rest = mine[suit] & ~(1 << strength);

    let takes = 0;
    if (board.led === NO_CARD || (suit === board.top >> 4 && card > board.top)) {
      const isLast = board.leftOf(board.turn) === board.leader;
      takes = isLast ? 1 : this.chanceUnbeaten(suit, strength, this.capacityBehind[suit]);
    }

    let ranksKept = rest;
    let sameRank = 0;
    let keptWinner = rest === 0 ? 0 : this.chanceUnbeaten(suit, highestBit(rest), this.capacity[suit]);
    let keptAttack = rest === 0 ? 0 : this.rivalLacks[suit];
    for (let step = 1; step < 4; step++) {
      const other = (suit + step) & 3;
      ranksKept |= mine[other];
      sameRank += (unseen[other] >> strength) & 1;
      if (this.topWins[other] > keptWinner) keptWinner = this.topWins[other];
      if (this.rivalLacks[other] > keptAttack) keptAttack = this.rivalLacks[other];
    }
    let matched = 0;
    for (let each = 0; each < 4; each++) {
      const held = each === suit ? rest : mine[each];
      matched += SUIT_SIZE[held === 0 ? unseen[each] & ranksKept : unseen[each]];
    }

    const cover = matched / (unseenCount + 1);
    const rankMissed = chanceOfNone(unseenCount, sameRank, board.size(this.rival));
    const stops = this.rivalLacks[suit] * rankMissed;
    const draws = Math.min(board.stockSize, (unseenCount + 1) / (SUIT_SIZE[unseen[suit]] + sameRank + 1));

    const at = index * FEATURE_COUNT;
    values[at] = board.numbering.points[card] * 0.1;
    values[at + 1] = strength * 0.08;
    values[at + 2] = SUIT_SIZE[unseen[suit] >> (strength + 1)] * 0.1;
    values[at + 3] = SUIT_SIZE[rest] * 0.25;
    values[at + 4] = SUIT_SIZE[unseen[suit]] * 0.125;
    values[at + 5] = rest === 0 ? 1 : 0;
    values[at + 6] = takes;
    values[at + 7] = cover * 2;
    values[at + 8] = cover * (1 - takes) * Math.min(board.stockSize, 4) * 0.5;
    values[at + 9] = stops;
    values[at + 10] = this.othersLack[suit] * rankMissed;
    values[at + 11] = stops * draws * 0.2;
    values[at + 12] = stops * takes;
    values[at + 13] = keptWinner;
    values[at + 14] = takes * keptWinner;
    values[at + 15] = takes * keptAttack;
  }
}
