import { dealFor, type Rules } from '../../engine/rules.js';
import { lowestBit, NUMBERINGS, type Numbering, WHOLE_HALF, WHOLE_SUIT } from './bits.js';

export const NOBODY = -1;
export const NO_CARD = -1;

// Each seat has four cells: the two halves of its hand, then these.
const SIZE = 2;
const ROOM = 3;
const ONE_IN_EACH_SUIT = 0x01010101;

/**
 * The reducer's fast copy: one round, changed in place, with no allocation and no checks.
 * The two are tested in lockstep.
 */
export class Board {
  readonly seatCount: number = 0;
  readonly rules: Rules;
  readonly numbering: Numbering;
  /** Drawn from the end. Playouts only read it, so copies share it. */
  stock: Uint8Array = new Uint8Array(52);
  stockSize = 0;
  playedLow = 0;
  playedHigh = 0;
  turn = 0;
  leader = 0;
  led = NO_CARD;
  /** The card that is winning the trick, and whose it is. */
  top = NO_CARD;
  taker = 0;
  winner = NOBODY;
  private matchLow = WHOLE_HALF;
  private matchHigh = WHOLE_HALF;
  private readonly cells = new Int32Array(28);

  constructor(seatCount: number, rules: Rules) {
    this.seatCount = seatCount;
    this.rules = rules;
    this.numbering = NUMBERINGS[rules.aces];
  }

  low(seat: number): number {
    return this.cells[seat << 2];
  }

  high(seat: number): number {
    return this.cells[(seat << 2) + 1];
  }

  size(seat: number): number {
    return this.cells[(seat << 2) + SIZE];
  }

  /** How many of a seat's cards could be of this suit, going by its draws, passes and plays. */
  capacityFor(seat: number, suit: number): number {
    return Math.min((this.cells[(seat << 2) + ROOM] >> (suit << 3)) & 0xff, this.size(seat));
  }

  legalLow(): number {
    return this.low(this.turn) & this.matchLow;
  }

  legalHigh(): number {
    return this.high(this.turn) & this.matchHigh;
  }

  leftOf(seat: number): number {
    return (seat + 1) & ((seat + 1 - this.seatCount) >> 31);
  }

  pointsIn(seat: number): number {
    const { points } = this.numbering;
    let sum = 0;
    for (let rest = this.low(seat); rest !== 0; rest &= rest - 1) sum += points[lowestBit(rest)];
    for (let rest = this.high(seat); rest !== 0; rest &= rest - 1) sum += points[32 + lowestBit(rest)];
    return sum;
  }

  /** Starts a round in which every hand is still unknown. */
  begin(leader: number): void {
    this.stockSize = 52;
    for (let seat = 0; seat < this.seatCount; seat++) {
      const deal = dealFor(this.rules, seat);
      this.stockSize -= deal;
      this.setHand(seat, 0, 0);
      this.cells[(seat << 2) + SIZE] = deal;
      this.cells[(seat << 2) + ROOM] = deal * ONE_IN_EACH_SUIT;
    }
    this.playedLow = this.playedHigh = 0;
    this.winner = NOBODY;
    this.giveLead(leader);
  }

  setHand(seat: number, low: number, high: number): void {
    this.cells[seat << 2] = low;
    this.cells[(seat << 2) + 1] = high;
  }

  /** Names one of the cards that a seat's size already counts. */
  give(seat: number, card: number): void {
    this.cells[(seat << 2) + (card >> 5)] |= 1 << card;
  }

  play(card: number): void {
    const { cells, turn } = this;
    const at = turn << 2;
    const inHigh = -(card >> 5);
    const suitByte = (card >> 4) << 3;
    cells[at - inHigh] &= ~(1 << card);
    this.playedLow |= (1 << card) & ~inHigh;
    this.playedHigh |= (1 << card) & inHigh;
    if ((cells[at + ROOM] >> suitByte) & 0xff) cells[at + ROOM] -= 1 << suitByte;
    if (--cells[at + SIZE] === 0) {
      this.winner = turn;
      return;
    }
    if (this.led === NO_CARD) {
      this.led = this.top = card;
      // `matchingHalf`, written out: a call here is one too many for the compiler to inline.
      const rank = 0x10001 << (card & 15);
      const suit = WHOLE_SUIT << (card & 16);
      this.matchLow = rank | (suit & ~inHigh);
      this.matchHigh = rank | (suit & inHigh);
    } else {
      // All ones when the card is higher and of the same suit. A branch here is mispredicted too often.
      const beats = ((this.top - card) & ((card ^ this.top) - 16)) >> 31;
      this.top ^= (this.top ^ card) & beats;
      this.taker ^= (this.taker ^ turn) & beats;
    }
    this.endTurn();
  }

  /** Counts cards drawn by the seat on turn, without naming them. */
  noteDraws(count: number): void {
    const at = this.turn << 2;
    this.stockSize -= count;
    this.cells[at + SIZE] += count;
    this.cells[at + ROOM] += count * ONE_IN_EACH_SUIT;
    this.noteLack();
  }

  pass(): void {
    this.noteLack();
    this.endTurn();
  }

  /** Makes every forced draw and pass. Returns false when the round is over, and true when a seat is to choose. */
  advance(): boolean {
    if (this.winner !== NOBODY) return false;
    while ((this.legalLow() | this.legalHigh()) === 0) this.drawOrPass();
    return true;
  }

  /** The turn of a seat with no legal card. Returns the card that it drew and played, if any. */
  drawOrPass(): number {
    const { stock, stockSize, led, turn } = this;
    for (let index = stockSize - 1; index >= 0; index--) {
      const card = stock[index];
      const differs = card ^ led;
      if (differs < 16 || (differs & 15) === 0) {
        this.noteDraws(stockSize - index);
        this.play(card);
        return card;
      }
      this.give(turn, card);
    }
    this.noteDraws(stockSize);
    this.pass();
    return NO_CARD;
  }

  copyFrom(other: Board): void {
    for (let cell = (this.seatCount << 2) - 1; cell >= 0; cell--) this.cells[cell] = other.cells[cell];
    this.stock = other.stock;
    this.stockSize = other.stockSize;
    this.playedLow = other.playedLow;
    this.playedHigh = other.playedHigh;
    this.turn = other.turn;
    this.leader = other.leader;
    this.led = other.led;
    this.top = other.top;
    this.taker = other.taker;
    this.winner = other.winner;
    this.matchLow = other.matchLow;
    this.matchHigh = other.matchHigh;
  }

  clone(): Board {
    const board = new Board(this.seatCount, this.rules);
    board.copyFrom(this);
    return board;
  }

  private noteLack(): void {
    this.cells[(this.turn << 2) + ROOM] &= ~(0xff << ((this.led >> 4) << 3));
  }

  private endTurn(): void {
    this.turn = this.leftOf(this.turn);
    if (this.turn === this.leader) this.giveLead(this.taker);
  }

  private giveLead(seat: number): void {
    this.turn = this.leader = this.taker = seat;
    this.led = this.top = NO_CARD;
    this.matchLow = this.matchHigh = WHOLE_HALF;
  }
}
