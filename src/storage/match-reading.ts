import * as v from 'valibot';
import { type Card, PACK } from '../engine/card.js';
import { MAX_TARGET } from '../engine/house.js';
import { isWholePack } from '../engine/reducer.js';
import { findRulesProblem } from '../engine/rules.js';
import { parseCard } from '../engine/spelling.js';
import type { Deal } from '../engine/state.js';
import { HeaderSchema, MATCH_FORMAT, MATCH_VERSION, MatchSchema, splitCards } from '../match/format.js';
import type { MatchRecord } from '../match/record.js';
import { InputError } from '../runtime/errors.js';
import { quoted } from '../words/text.js';
import { KeyReader } from './json/keys.js';
import { type DescribePath, LenientReader } from './json/lenient.js';
import { parseJson } from './json/read.js';
import { upgradeMatch } from './upgrades.js';

/** In rounds: two seats that take turns to add one point. */
const LONGEST_MATCH = 2 * MAX_TARGET;

const pathInMatch: DescribePath = ([section, index, field]) =>
  field === undefined
    ? `"${section}"`
    : `"${field}" of ${section === 'seats' ? 'seat' : 'round'} ${Number(index) + 1}`;

function explain(issue: v.BaseIssue<unknown>): string {
  const [section, index, field] = issue.path?.map((step) => step.key) ?? [];
  const problem = issue.input === undefined ? 'is missing' : issue.message;
  if (typeof index !== 'number')
    return `"${index === undefined ? section : `${section}.${index}`}" ${problem}`;
  const where = `${section === 'rounds' ? 'round' : section === 'seats' ? 'seat' : `"${section}", deal`} ${index + 1}`;
  return field === undefined ? `${where} ${problem}` : `${where}: "${field}" ${problem}`;
}

function parseCards(list: string, round: number, noun: string): Card[] {
  const cards = splitCards(list).map((word, index) => {
    const card = parseCard(word);
    if (card) return card;
    throw new InputError(`round ${round + 1}, ${noun} ${index + 1}: ${quoted(word)} is not a card`);
  });
  // A few too many are left for the replay, which can say where they are.
  if (cards.length <= 2 * PACK.length) return cards;
  throw new InputError(
    `round ${round + 1} has ${cards.length} ${noun}s, and a pack has ${PACK.length} cards`,
  );
}

/** A deal that is still to come is not replayed, so it is checked here and not in the middle of the match. */
function parseDeal(deal: { dealer: number; deck: string }, round: number, seatCount: number): Deal {
  const cards = parseCards(deal.deck, round, 'deck card');
  if (isWholePack(cards) && deal.dealer >= 0 && deal.dealer < seatCount) return { ...deal, deck: cards };
  throw new InputError(
    `"sameDeals", deal ${round + 1}: it needs a whole pack and a dealer who is at the table`,
  );
}

/** Checks a file's shape. Whether its plays are legal is for `replayRecord` to say. */
export function parseRecord(bytes: Uint8Array, keys = new KeyReader()): MatchRecord {
  const json = parseJson(bytes, keys);
  new LenientReader(pathInMatch, keys).tidy(MatchSchema, json);
  if (!v.is(HeaderSchema, json))
    throw new InputError(`it is not a Go Boom match: "format" is not "${MATCH_FORMAT}"`);
  if (Number(json.version) > MATCH_VERSION) {
    throw new InputError(
      `it has format version ${Number(json.version)}, from a newer go-boom. Update go-boom to open it`,
    );
  }
  if (Array.isArray(json.rounds) && json.rounds.length > LONGEST_MATCH)
    throw new InputError(`it has more than ${LONGEST_MATCH} rounds, which no match can`);
  upgradeMatch(json, keys);
  const parsed = v.safeParse(MatchSchema, json, { abortEarly: true });
  if (!parsed.success) throw new InputError(explain(parsed.issues[0]));

  const { format: _format, version: _version, rules = {}, rounds, sameDeals, ...match } = parsed.output;
  const problem = findRulesProblem(match.seats.length, rules);
  if (problem)
    throw new InputError(`"${problem.key === 'seats' ? '' : 'rules.'}${problem.key}" ${problem.message}`);
  // To call it off must make the match longer, and leave it playable.
  const whole = match.cutShort?.rounds;
  if (
    whole != null &&
    (whole <= (rules.rounds ?? Infinity) || findRulesProblem(match.seats.length, { rounds: whole }))
  ) {
    keys.noteDropped('"cutShort" (must be longer than the match, and playable)');
    delete match.cutShort;
  }
  return {
    rules,
    ...match,
    ...(sameDeals && {
      sameDeals: sameDeals.map((deal, index) => parseDeal(deal, index, match.seats.length)),
    }),
    rounds: rounds.map((round, index) => ({
      ...round,
      deck: parseCards(round.deck, index, 'deck card'),
      plays: parseCards(round.plays ?? '', index, 'play'),
    })),
  };
}
