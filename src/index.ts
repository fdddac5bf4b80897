import { setImmediate } from 'node:timers/promises';
import type { Step } from './engine/reducer.js';
import { findRulesProblem, type HouseRules, makeRules } from './engine/rules.js';
import { type MatchResult, resultOf } from './engine/scoring.js';
import { newMatch } from './engine/state.js';
import type { ExplainingBot } from './engine/view.js';
import { playOn } from './match/loop.js';
import { freshSeed, seededDeals } from './match/seed.js';

export type { Level } from './bots/levels.js';
export { type BotOptions, createBot } from './bots/levels.js';
export { type ImaginedPosition, imagine } from './bots/search/imagine.js';
export type { Card } from './engine/card.js';
export type { Rules } from './engine/rules.js';
export type { MatchResult } from './engine/scoring.js';
export type { Answer, Bot, ExplainingBot, View } from './engine/view.js';

export interface MatchOptions {
  /** One seed gives the same deals, here and on the command line. */
  readonly seed?: number | string;
  /** A rule that is left out is the standard one. */
  readonly rules?: HouseRules;
  readonly signal?: AbortSignal;
}

/** Plays a whole match between two to seven bots, seated in order. It rejects if one plays an illegal card. */
export async function playMatch(
  bots: readonly ExplainingBot[],
  options: MatchOptions = {},
): Promise<MatchResult> {
  const { seed = freshSeed(), rules = {}, signal } = options;
  const problem = findRulesProblem(bots.length, rules);
  if (problem) throw new RangeError(`The ${problem.key} ${problem.message}.`);
  const start = newMatch(bots.length, makeRules(bots.length, rules));
  // Bots that answer at once never let a timer run, and so neither would the signal's.
  const onStep = ({ action }: Step): Promise<void> | undefined =>
    signal && action.type === 'deal' ? setImmediate() : undefined;
  return resultOf(await playOn(start, seededDeals(String(seed)), { seats: bots, signal, onStep }));
}
