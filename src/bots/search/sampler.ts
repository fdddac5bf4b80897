import { listCards } from './bits.js';
import type { Board } from './board.js';
import type { Evidence, Slot } from './evidence.js';
import type { Random } from './random.js';
import { STYLE_COUNT, STYLE_PRIOR, weighChoice } from './reading.js';

const STOCK = -1;
const EMPTY = 255;
/** For each card in a hand: enough for a deal to keep no trace of the one that it started from. */
const STEPS_APART = 16;

/**
 * Deals the cards that a seat cannot see, in agreement with every draw and pass.
 *
 * It starts from one arrangement of cards over slots and wanders by rotating a few cards at a
 * time (Metropolis), so every arrangement that fits is equally likely however tight the evidence
 * is. With `readsChoices`, an arrangement is also weighed by how well it explains the cards that
 * the opponents chose.
 */
export class Sampler {
  /** How many times a choice has been weighed, which is most of the work. */
  choicesRead = 0;
  /** The opponents' slots, then the stock's. */
  private readonly slots: readonly Slot[];
  private readonly handSlots: number;
  private readonly slotsBySeat: number[][];
  private readonly cardIn: Uint8Array;
  private readonly cycle = new Uint8Array(52);
  /** By seat and style, for the arrangement as it stands and for the one on trial. */
  private readonly likelihoods = new Float64Array(7 * STYLE_COUNT);
  private readonly trial = new Float64Array(7 * STYLE_COUNT);
  private isReading = false;
  private firstDeal: Uint8Array | undefined;

  constructor(
    private readonly evidence: Evidence,
    private random: Random,
    readsChoices: boolean,
  ) {
    const { board, slots, unseenLow, unseenHigh, choices } = evidence;
    const stockSlot: Slot = { seat: STOCK, since: 0, low: unseenLow, high: unseenHigh };
    this.handSlots = slots.length;
    this.slots = [...slots, ...Array.from({ length: board.stockSize }, () => stockSlot)];
    this.slotsBySeat = choices.map((_, seat) =>
      slots.flatMap((slot, index) => (slot.seat === seat ? [index] : [])),
    );
    this.cardIn = new Uint8Array(this.slots.length).fill(EMPTY);

    this.arrange();
    this.wander(40 * this.slots.length);
    for (let seat = 0; seat < choices.length; seat++) this.likelihoods.set(STYLE_PRIOR, seat * STYLE_COUNT);
    if (!readsChoices) return;
    this.isReading = true;
    for (let seat = 0; seat < choices.length; seat++) this.read(seat, this.likelihoods);
    this.wander(10 * this.handSlots);
  }

  /** Moves on to another deal, and writes its hidden hands and stock onto a copy of the evidence's board. */
  deal(board: Board, steps: number): void {
    const { slots, cardIn, handSlots } = this;
    const { unseenLow, unseenHigh } = this.evidence;
    this.wander(steps);
    board.copyFrom(this.evidence.board);
    for (let slot = 0; slot < handSlots; slot++) {
      const card = cardIn[slot];
      if ((card < 32 ? unseenLow : unseenHigh) & (1 << card)) board.give(slots[slot].seat, card);
    }
    for (let slot = handSlots; slot < slots.length; slot++) board.stock[slot - handSlots] = cardIn[slot];
    this.random.shuffle(board.stock, board.stockSize);
  }

  /**
   * A deal that depends on this randomness alone, and not on any deal before it: the card in each of the
   * evidence's slots, and then the stock. The next call writes over it.
   */
  dealApart(random: Random): Uint8Array {
    const { cardIn, handSlots } = this;
    this.firstDeal ??= cardIn.slice();
    cardIn.set(this.firstDeal);
    this.random = random;
    this.wander(STEPS_APART * handSlots);
    random.shuffle(cardIn.subarray(handSlots), cardIn.length - handSlots);
    return cardIn;
  }

  /** Picks a style for a seat, by how well each explains its plays in the last deal. */
  styleOf(seat: number): number {
    let luck = this.random.fraction() * totalFor(this.likelihoods, seat);
    for (let style = 0; style < STYLE_COUNT - 1; style++) {
      luck -= this.likelihoods[seat * STYLE_COUNT + style];
      if (luck < 0) return style;
    }
    return STYLE_COUNT - 1;
  }

  private fits(card: number, slot: number): boolean {
    return ((card < 32 ? this.slots[slot].low : this.slots[slot].high) & (1 << card)) !== 0;
  }

  /** Finds a first arrangement, by bipartite matching. */
  private arrange(): void {
    const { cardIn, evidence } = this;
    const tried = new Uint8Array(cardIn.length);
    const settle = (card: number): boolean => {
      const empty = cardIn.findIndex((held, slot) => held === EMPTY && this.fits(card, slot));
      const slot =
        empty >= 0
          ? empty
          : cardIn.findIndex((held, other) => this.fits(card, other) && !tried[other]++ && settle(held));
      if (slot >= 0) cardIn[slot] = card;
      return slot >= 0;
    };
    const unseen = new Uint8Array(52);
    const cards = [
      ...evidence.choices.flat().map((choice) => choice.card),
      ...unseen.subarray(0, listCards(evidence.unseenLow, evidence.unseenHigh, unseen)),
    ];
    for (const card of cards) {
      tried.fill(0);
      if (!settle(card)) throw new RangeError('No deal agrees with the history in this view.');
    }
  }

  private wander(steps: number): void {
    const { cycle, random, cardIn, slots } = this;
    for (let step = 0; step < steps; step++) {
      // Swaps alone cannot reach every arrangement once the stock is empty, so longer cycles come up too.
      let length = 2;
      while (length < slots.length && random.below(5) === 0) length++;
      cycle[0] = random.below(this.handSlots);
      for (let link = 1; link < length; link++) cycle[link] = random.below(slots.length);
      if (!this.canRotate(length)) continue;

      const first = cardIn[cycle[0]];
      for (let link = 1; link < length; link++) cardIn[cycle[link - 1]] = cardIn[cycle[link]];
      cardIn[cycle[length - 1]] = first;
      if (!this.isReading || this.accepts(length)) continue;
      for (let link = length - 1; link > 0; link--) cardIn[cycle[link]] = cardIn[cycle[link - 1]];
      cardIn[cycle[0]] = first;
    }
  }

  private canRotate(length: number): boolean {
    const { cycle, cardIn } = this;
    for (let link = 0; link < length; link++) {
      if (!this.fits(cardIn[cycle[link + 1 === length ? 0 : link + 1]], cycle[link])) return false;
      for (let earlier = 0; earlier < link; earlier++) if (cycle[earlier] === cycle[link]) return false;
    }
    return true;
  }

  private accepts(length: number): boolean {
    const { likelihoods, trial, slots, cycle } = this;
    let changedSeats = 0;
    let ratio = 1;
    for (let link = 0; link < length; link++) {
      const { seat, since } = slots[cycle[link]];
      const next = slots[cycle[link + 1 === length ? 0 : link + 1]];
      if (seat === STOCK || changedSeats & (1 << seat) || (next.seat === seat && next.since === since))
        continue;
      changedSeats |= 1 << seat;
      this.read(seat, trial);
      ratio *= totalFor(trial, seat) / totalFor(likelihoods, seat);
    }
    if (ratio < 1 && this.random.fraction() >= ratio) return false;
    for (let entry = 0; entry < trial.length; entry++) {
      if (changedSeats & (1 << (entry / STYLE_COUNT))) likelihoods[entry] = trial[entry];
    }
    return true;
  }

  /** Goes through a seat's choices with the hand that this arrangement gave it at each. */
  private read(seat: number, likelihoods: Float64Array): void {
    const offset = seat * STYLE_COUNT;
    for (let style = 0; style < STYLE_COUNT; style++) likelihoods[offset + style] = STYLE_PRIOR[style];
    const own = this.slotsBySeat[seat];
    let taken = 0;
    let low = 0;
    let high = 0;
    for (const { at, card, board } of this.evidence.choices[seat]) {
      for (; taken < own.length && this.slots[own[taken]].since <= at; taken++) {
        const held = this.cardIn[own[taken]];
        if (held < 32) low |= 1 << held;
        else high |= 1 << held;
      }
      board.setHand(seat, low & ~board.playedLow, high & ~board.playedHigh);
      weighChoice(board, card, likelihoods, offset);
      this.choicesRead++;
    }
  }
}

function totalFor(likelihoods: Float64Array, seat: number): number {
  let total = 0;
  for (let style = 0; style < STYLE_COUNT; style++) total += likelihoods[seat * STYLE_COUNT + style];
  return total;
}
