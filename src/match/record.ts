import type { Card } from '../engine/card.js';
import { HOUSE } from '../engine/house.js';
import type { Step } from '../engine/reducer.js';
import { type HouseRules, makeRules, SEAT_RULE_KEYS } from '../engine/rules.js';
import type { Deal, MatchState } from '../engine/state.js';
import type { Entry } from './lineup.js';
import { freshSeed } from './seed.js';

interface RoundRecord extends Deal {
  plays: Card[];
  /** Cards drawn and kept since the last play, so that a match resumes in the middle of a turn. */
  drawn?: number;
  /** The cards that the coach suggested. */
  hinted?: Card[];
  /** The cards that a bot chose while it stood in for a person. */
  byBot?: Card[];
}

/** The only stored truth: everything else about a match follows from it. */
export interface MatchRecord {
  rules: HouseRules;
  readonly seats: readonly Entry[];
  readonly rounds: RoundRecord[];
  /** Set while "Finish after this round" holds: what `rules.rounds` was before. */
  cutShort?: { readonly rounds: number | null };
  /** By round, for a match that repeats another's deals. Rounds beyond these come from the seed. */
  sameDeals?: readonly Deal[];
  /** Gives the decks still to come and the bots' randomness. */
  seed?: string;
  /** Whether people play it with all hands face up. */
  open?: boolean;
  /** Set once anyone holds their cards on a device, and cleared once every hand is back at a keyboard with no host. */
  hosted?: boolean;
  /** Set for a daily deal. `onTime` is whether it was begun on that day. */
  daily?: { readonly date: string; readonly onTime: boolean };
  /** Set in a copy that was made because another window had changed the file: the name of the first file. */
  copyOf?: string;
  /** When a person last played a card, or the match ended, in ISO 8601. */
  updated?: string;
  /** The time that puts it in order among the saves, if the clock was then behind the match before it. */
  sortsAt?: string;
}

/** Who plays and how, with none of the cards. */
export interface TableSetup {
  readonly seats: readonly Entry[];
  readonly rules: HouseRules;
  readonly open?: boolean;
  readonly hosted?: boolean;
}

export function newRecord(seats: readonly Entry[], house: HouseRules, seed = freshSeed()): MatchRecord {
  return {
    // Every rule is written out, so that a record never depends on what is standard.
    rules: makeRules(seats.length, house),
    seats: seats.map(({ name, ...seat }) =>
      seat.kind === 'bot' ? { name, ...seat } : { name, kind: seat.kind, tutor: seat.tutor },
    ),
    rounds: [],
    seed,
  };
}

/** The rules that the players chose, whether or not the match was then cut short. */
export const fullRules = ({ rules, cutShort }: MatchRecord): HouseRules =>
  cutShort ? { ...rules, rounds: cutShort.rounds } : rules;

export function recordStep({ rounds }: MatchRecord, { action, events }: Step): void {
  if (action.type === 'deal') rounds.push({ dealer: action.dealer, deck: action.deck, plays: [] });
  const round = rounds[rounds.length - 1];
  for (const event of events) {
    if (event.type === 'draw') round.drawn = (round.drawn ?? 0) + 1;
    if (event.type !== 'play') continue;
    round.plays.push(event.card);
    round.drawn = undefined;
  }
}

/** Cuts the round in progress back to an earlier choice in it. */
export function rewind({ rounds }: MatchRecord, earlier: MatchState): void {
  const round = rounds[rounds.length - 1];
  round.plays = round.plays.slice(0, earlier.round.history.filter(({ type }) => type === 'play').length);
  round.byBot = round.byBot?.filter((card) => round.plays.includes(card));
  round.drawn = undefined;
}

/** The same table, with any rule that no longer suits its number of seats put right. */
export function withRulesFitted(table: TableSetup): TableSetup {
  const { seats, rules } = table;
  const deal = (rules.deal ?? 0) > HOUSE.deal.most(seats.length) ? undefined : rules.deal;
  const bySeat = SEAT_RULE_KEYS.map((key) => [
    key,
    rules[key] && seats.map((_, seat) => rules[key]?.[seat] ?? 0),
  ]);
  return { ...table, rules: { ...rules, deal, ...Object.fromEntries(bySeat) } };
}
