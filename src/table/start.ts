/* The ways in which a match begins. */

import { findRulesProblem, forAnySeatCount } from '../engine/rules.js';
import { leftOf } from '../engine/state.js';
import type { Family } from '../family/family.js';
import { type Entry, isModule, peopleAmong } from '../match/lineup.js';
import { fullRules, type MatchRecord, newRecord } from '../match/record.js';
import { seedFor } from '../match/seed.js';
import { InputError } from '../runtime/errors.js';
import { Autosave } from '../storage/autosave.js';
import { isUnfinished, type SavedMatch, twinsOf } from '../storage/matches.js';
import { Match, type MatchParts } from './match.js';
import type { MatchSetup, ModuleBots } from './setup.js';

/** A match whose players look as they do in this family. */
export const matchOf = (family: Family, record: MatchRecord, parts: MatchParts = {}): Match =>
  new Match(record, { ...parts, looks: parts.looks ?? family.people.looksAt(record.seats) });

export function startMatch(
  family: Family,
  seats: readonly Entry[],
  { rules = {}, seed, save, moduleBots, isOpen, looks, lastDealer }: MatchSetup = {},
): Match {
  const problem = findRulesProblem(seats.length, rules);
  if (problem) throw new InputError(`The ${problem.key} ${problem.message}.`);
  const isSaved = save !== undefined || peopleAmong(seats).length > 0;
  const record = newRecord(family.people.seated(seats), rules, seed);
  for (const entry of record.seats) if (isOpen && entry.kind === 'human') entry.helped = record.open = true;
  // Whoever is in bed stays there, unless that would leave nobody to play.
  if (seats.some((entry) => entry.kind === 'human' && !entry.resting))
    for (const [seat, entry] of seats.entries())
      if (entry.kind === 'human' && entry.resting) Object.assign(record.seats[seat], { resting: true });
  return matchOf(family, record, {
    moduleBots,
    looks,
    firstDealer: lastDealer === undefined ? undefined : leftOf(lastDealer, seats.length),
    autosave: isSaved ? new Autosave(save) : undefined,
  });
}

export function resumeMatch(family: Family, saved: SavedMatch, moduleBots?: ModuleBots): Match {
  const { record, path, content, needsCopy, notice, skipped } = family.withPresentNames(saved);
  const isSettled = twinsOf(path, record).some((twin) => !isUnfinished(twin));
  const notices = [
    skipped,
    notice,
    isSettled && 'Another window finished this match, so it will not count again.',
  ]
    .filter(Boolean)
    .join(' ');
  return matchOf(family, record, {
    moduleBots,
    autosave: new Autosave(path, content, needsCopy),
    notice: notices || undefined,
  });
}

/** Who is to play the match after this one, and how. Its seed is left to chance, since someone on a device could know this one's. */
export function nextLineup({ record, parts: { moduleBots } }: Match): {
  seats: readonly Entry[];
  setup: MatchSetup;
} {
  const rules = forAnySeatCount(record.seats.length, fullRules(record));
  return {
    seats: record.seats,
    setup: { rules, isOpen: record.open, moduleBots, lastDealer: record.rounds.at(0)?.dealer },
  };
}

/** The same table again. Its seed follows from this one, so a seeded evening repeats too. */
export function rematchOf(family: Family, match: Match, seats = match.record.seats): Match {
  const { setup } = nextLineup(match);
  return startMatch(family, seats, { ...setup, seed: seedFor(match.seed, 'rematch') });
}

/** The same cards again. Whoever plays them has seen them, and so is helped. */
export function sameDealsAs(family: Family, earlier: MatchRecord, moduleBots?: ModuleBots): Match {
  const { seats, rounds, sameDeals = [], seed, open } = earlier;
  if (!moduleBots && seats.some(isModule))
    throw new InputError('It had a bot module, which a save never loads.');
  const match = startMatch(family, seats, { rules: fullRules(earlier), seed, isOpen: open, moduleBots });
  match.record.sameDeals = [...rounds, ...sameDeals.slice(rounds.length)].map(({ dealer, deck }) => ({
    dealer,
    deck,
  }));
  for (const entry of match.record.seats) if (entry.kind === 'human') entry.helped = true;
  return match;
}
