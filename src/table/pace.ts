import { forcedAction, type Step } from '../engine/reducer.js';
import type { Settings } from '../storage/settings.js';
import type { Speed } from '../storage/speed.js';

/** The settings that a table's pace follows. They are read afresh at each step, so they can change in mid-match. */
export interface Pacing {
  readonly settings: Pick<Settings, 'speed' | 'reducedMotion' | 'tutor' | 'sortByRank'>;
  /** For a screen that sets the pace itself. The match goes on when this resolves. */
  readonly afterStep?: (step: Step, signal: AbortSignal) => Promise<void>;
}

const FACTORS: Record<Speed, number> = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };

/** How long a Boom is celebrated: longer for a person than for a bot. */
export const boomMs = (isPerson: boolean): number => (isPerson ? 1400 : 640);

/** Work that can wait is put off for this long, so that the frame is painted first. */
export const AFTER_FRAME_MS = 25;

/** How long a round's scores stay up in a match of bots. */
export const SCORES_MS = 6000;

/** How long a finished trick takes to slide to its winner. */
export const SWEEP_MS = 440;

export const isMoving = ({ reducedMotion, speed }: Pacing['settings']): boolean =>
  !reducedMotion && speed !== 'instant';

/** Scales a time at normal speed, in milliseconds. */
export const atSpeed = (ms: number, speed: Speed): number => ms * FACTORS[speed];

/** How long a step stays on the table at normal speed. A person who is about to be asked sets their own pace. */
export function timeToSee({ events, state }: Step, people: readonly number[]): number {
  const { type } = events[events.length - 1];
  const { turn } = state.round;
  if (type === 'trick') return 1900;
  if (type === 'boom') return 900;
  const isAskedNext = turn !== null && people.includes(turn) && forcedAction(state.round)?.type !== 'pass';
  if (isAskedNext) return 0;
  if (type === 'pass') return 1500;
  if (type === 'draw') return people.includes(events[0].seat) ? 1900 : 450;
  return events[0].type === 'draw' ? 1100 : 800;
}

export interface Pause {
  readonly stage: 'showing' | 'sweeping' | 'boom';
  /** At the speed that is set, except that a Boom always takes as long. */
  readonly ms: number;
}

/** What a step is given on the table, in order: time to be seen, and then its trick's slide to the winner, or its Boom. */
export function pausesAfter(step: Step, people: readonly number[], settings: Pacing['settings']): Pause[] {
  const { type, seat } = step.events[step.events.length - 1];
  const sweepMs = type === 'trick' && isMoving(settings) ? SWEEP_MS : 0;
  const showing: Pause = { stage: 'showing', ms: atSpeed(timeToSee(step, people) - sweepMs, settings.speed) };
  if (type === 'boom')
    return [showing, { stage: 'boom', ms: isMoving(settings) ? boomMs(people.includes(seat)) : 0 }];
  return sweepMs > 0 ? [showing, { stage: 'sweeping', ms: atSpeed(sweepMs, settings.speed) }] : [showing];
}
