import type { Step } from '../engine/reducer.js';

export const SWEEP_MS = 440;

/** Cards on the move. It names a seat and no card, so what moves can only be what the view already shows. */
export interface Motion {
  /** `turn-up` is a card that is drawn and played at once. `sweep` takes a trick to its winner. */
  readonly kind: 'deal' | 'play' | 'draw' | 'turn-up' | 'sweep';
  readonly seat: number;
  readonly ms: number;
}

export function motionOf({ action, events }: Step): Motion | undefined {
  const { seat } = events[0];
  if (action.type === 'pass') return undefined;
  if (action.type === 'deal') return { kind: 'deal', seat, ms: 760 };
  if (action.type === 'play') return { kind: 'play', seat, ms: 280 };
  return { kind: events.length > 1 ? 'turn-up' : 'draw', seat, ms: 360 };
}
