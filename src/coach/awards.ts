import { placesOf, scoreboardOf } from '../engine/scoring.js';
import { peopleAmong } from '../match/lineup.js';
import type { MatchRecord } from '../match/record.js';
import { replayRecord } from '../match/replay.js';
import { FEATS } from './feats.js';

export type Feat = (typeof FEATS)[number];

export interface Award {
  readonly seat: number;
  readonly feat: Feat;
  readonly count: number;
  /** Whether everyone else at the table, bots included, did less. */
  readonly isBest: boolean;
}

/** A hand must be this much over the deal to be worth a mention. */
const BIG_HAND = 2;

/** What each seat did in a match. More is better in every feat. */
export function featsOf(record: MatchRecord): Record<Feat, number>[] {
  const feats = record.seats.map(() => ({
    booms: 0,
    comeback: 0,
    survived: 0,
    streak: 0,
    tricks: 0,
    nearMiss: 0,
    cards: 0,
  }));
  const worstPlaces = feats.map(() => 0);
  let peaks = feats.map(() => 0);
  let run = { seat: -1, length: 0 };
  replayRecord(record, ({ events, state }) => {
    const { round, rules } = state;
    peaks = peaks.map((peak, seat) =>
      Math.max(events[0].type === 'deal' ? 0 : peak, round.hands[seat].length),
    );
    for (const { type, seat } of events) {
      if (type === 'play') feats[seat].cards++;
      if (type === 'boom') feats[seat].booms++;
      if (type !== 'trick') continue;
      feats[seat].tricks++;
      run = { seat, length: run.seat === seat ? run.length + 1 : 1 };
      if (run.length > 1) feats[seat].streak = Math.max(feats[seat].streak, run.length);
    }
    if (round.turn !== null) return;
    run = { seat: -1, length: 0 };
    const places = placesOf(scoreboardOf(state));
    for (const [seat, own] of feats.entries()) {
      const left = round.hands[seat].length;
      const place = places[seat];
      worstPlaces[seat] = Math.max(worstPlaces[seat], place);
      own.comeback = worstPlaces[seat] - place;
      if (left === 1) own.nearMiss++;
      // To survive a hand is to get rid of at least half of it.
      if (peaks[seat] >= rules.deal + BIG_HAND && 2 * left <= peaks[seat])
        own.survived = Math.max(own.survived, peaks[seat]);
    }
  });
  return feats;
}

/** Something true and good for every person: a different feat for each, as far as they go round. */
export function awardsFor(record: MatchRecord): Award[] {
  const people = peopleAmong(record.seats);
  const feats = people.length > 0 ? featsOf(record) : [];
  const given: Award[] = [];
  for (const seat of people) {
    const own = FEATS.map((feat): Award => {
      const count = feats[seat][feat];
      return {
        seat,
        feat,
        count,
        isBest: count > 0 && feats.every((other, each) => each === seat || other[feat] < count),
      };
    });
    const merit = ({ feat, count, isBest }: Award): number =>
      count === 0
        ? 0
        : given.some((award) => award.feat === feat) && feat !== 'booms'
          ? 1
          : feat === 'cards'
            ? 2
            : 3 + Number(isBest);
    given.push(own.reduce((best, award) => (merit(award) > merit(best) ? award : best)));
  }
  return given;
}
