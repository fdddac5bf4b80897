import { rankOf } from '../engine/card.js';
import { runAtEnd } from '../engine/lists.js';
import { dealFor } from '../engine/rules.js';
import { boomsBySeat, placesOf, scoreboardOf } from '../engine/scoring.js';
import { tricksOf } from '../engine/trick.js';
import { peopleAmong } from '../match/lineup.js';
import type { MatchRecord } from '../match/record.js';
import { replayRecord } from '../match/replay.js';
import { FEATS } from './feats.js';
import { peakOf } from './tracker.js';

export type Feat = (typeof FEATS)[number];

export interface Award {
  readonly seat: number;
  readonly feat: Feat;
  /** Places, cards, Booms or tricks. */
  readonly count: number;
  /** For a large hand, the cards that were left of it. */
  readonly left?: number;
}

/** Less than this is nothing to boast of. */
const LEAST: Record<Feat, number> = {
  comeback: 2,
  'dug out': 11,
  'booms in a row': 3,
  'tricks in a row': 4,
  booms: 2,
  ace: 1,
};
/** A large hand is dug out of once it is down to this. */
const FEW_LEFT = 3;

/** The best that each seat did at each feat, with those that it did nothing at left out. */
function featsOf(record: MatchRecord): Award[] {
  const best = new Map<string, Award>();
  const note = (award: Award): void => {
    const key = `${award.seat} ${award.feat}`;
    if (award.count > (best.get(key)?.count ?? 0)) best.set(key, award);
  };
  const worstPlaces = record.seats.map(() => 0);
  const end = replayRecord(record, ({ state }) => {
    const { round, results, rules } = state;
    if (round.turn !== null) return;
    const tricks = tricksOf(round.history);
    const winners = tricks.flatMap(({ winner }) => winner ?? []);
    for (const [trick, seat] of winners.entries())
      note({ seat, feat: 'tricks in a row', count: runAtEnd(winners.slice(0, trick + 1)) });
    const { winner } = results[results.length - 1];
    note({ seat: winner, feat: 'booms in a row', count: runAtEnd(results.map((result) => result.winner)) });
    if (rankOf(round.trick[round.trick.length - 1].card) === 'A')
      note({ seat: winner, feat: 'ace', count: 1 });
    for (const [seat, place] of placesOf(scoreboardOf(state)).entries()) {
      worstPlaces[seat] = Math.max(worstPlaces[seat], place);
      const [left, peak] = [round.hands[seat].length, peakOf({ history: round.history, rules }, seat)];
      if (left <= FEW_LEFT && peak > dealFor(rules, seat)) note({ seat, feat: 'dug out', count: peak, left });
    }
  });
  const booms = boomsBySeat(end);
  for (const [seat, place] of placesOf(scoreboardOf(end)).entries()) {
    note({ seat, feat: 'comeback', count: worstPlaces[seat] - place });
    // Where stars decide the match, the most Booms is only the result again.
    if (!end.rules.booms && booms.every((count, other) => other === seat || count < booms[seat]))
      note({ seat, feat: 'booms', count: booms[seat] });
  }
  return [...best.values()];
}

/** At most one for each person, and none twice. Each goes to the person who did best at it, among those who have none yet. */
export function awardsFor(record: MatchRecord): Award[] {
  const people = peopleAmong(record.seats);
  const worthy = (people.length > 0 ? featsOf(record) : []).filter(
    ({ seat, feat, count }) => people.includes(seat) && count >= LEAST[feat],
  );
  const given: Award[] = [];
  for (const feat of FEATS) {
    const open = worthy.filter(
      (award) => award.feat === feat && !given.some(({ seat }) => seat === award.seat),
    );
    given.push(...open.sort((one, other) => other.count - one.count).slice(0, 1));
  }
  return given.sort((one, other) => one.seat - other.seat);
}
