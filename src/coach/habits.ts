import { sum } from '../engine/lists.js';
import type { Decision } from './decisions.js';

const HABITS = ['takesTrick', 'givesUpTrick', 'draws', 'rivalDraws', 'pointsLeft'] as const;
/** Fewer could be chance. */
const SEVERAL = 3;

export interface Habit {
  readonly kind: (typeof HABITS)[number];
  readonly mistakes: number;
}

/** The costliest thing that several mistakes have in common, if there is one. */
export function habitOf(mistakes: readonly Decision[]): Habit | undefined {
  const groups = HABITS.map((kind) => ({
    kind,
    losses: mistakes
      .filter(({ why }) => why.size === 'clear' && (why.givesUpTrick ? 'givesUpTrick' : why.measure) === kind)
      .map(({ loss }) => loss),
  }));
  const [worst] = groups
    .filter(({ losses }) => losses.length >= SEVERAL)
    .sort((one, other) => sum(other.losses) - sum(one.losses));
  return worst && { kind: worst.kind, mistakes: worst.losses.length };
}
