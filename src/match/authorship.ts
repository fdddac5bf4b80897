/* Who chose the cards of a person's seat: that person, or a bot that stood in for them. */

import { sum } from '../engine/lists.js';
import type { Step } from '../engine/reducer.js';
import type { MatchRecord } from './record.js';
import { type Recorded, replayRecord, stepsOfRound } from './replay.js';

/** Whether a step is a card that a person chose. A card that is drawn and played at once is nobody's choice. */
export const isPersonsChoice = ({ seats, rounds }: MatchRecord, round: number, { action }: Step): boolean =>
  action.type === 'play' &&
  seats[action.seat].kind === 'human' &&
  !rounds[round]?.byBot?.includes(action.card);

export const hasPersonPlayed = ({ record, state }: Recorded): boolean =>
  record.rounds.some((_, round) =>
    stepsOfRound(record, state, round).some((step) => isPersonsChoice(record, round, step)),
  );

/** A round or a match is a player's own if they chose at least half of their cards in it. */
export class Authorship {
  /** By round and then by seat: how many more cards its person chose than a stand-in did. */
  private readonly leads: number[][];

  constructor(record: MatchRecord) {
    this.leads = record.rounds.map(() => record.seats.map(() => 0));
    if (!record.rounds.some(({ byBot }) => byBot?.length)) return;
    replayRecord(record, (step, { results: { length: round } }) => {
      const { action } = step;
      if (action.type === 'play' && record.seats[action.seat].kind === 'human')
        this.leads[round][action.seat] += isPersonsChoice(record, round, step) ? 1 : -1;
    });
  }

  isOwnRound(seat: number, round: number): boolean {
    return this.leads[round][seat] >= 0;
  }

  isOwnMatch(seat: number): boolean {
    return sum(this.leads.map((bySeat) => bySeat[seat])) >= 0;
  }
}
