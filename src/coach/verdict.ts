/* What the coach makes of a card that has been played, seeing only what its player saw. */

import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import type { Thinking } from '../runtime/thinking.js';
import { type Decision, judge } from './decisions.js';
import type { Why } from './why.js';

/** `forced` is the only card that fitted, and `drawn` came from the stock. With `better`, `why` speaks for another card. */
export type Verdict =
  | { readonly kind: 'forced' | 'drawn' | 'random' | 'stand-in' }
  | { readonly kind: 'good' | 'better'; readonly why: Why };

/** It is worked out between the frames of a moving card, so it makes do with a rougher search than a hint. */
const QUICK_PLAYOUTS = 1200;

export function* verdictOn(view: View, played: Card, level: string): Thinking<Verdict> {
  if (view.legal.length < 2) return { kind: view.legal.length === 0 ? 'drawn' : 'forced' };
  if (level === 'random') return { kind: 'random' };
  return verdictFrom(yield* judge({ round: 0, step: 0, view, played }, QUICK_PLAYOUTS));
}

/** From a review, so that the two never disagree about one card. */
export function verdictFrom(decision: Decision): Verdict {
  const { why, best, played } = decision;
  return { kind: best === played ? 'good' : 'better', why };
}
