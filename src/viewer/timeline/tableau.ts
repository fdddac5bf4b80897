/* All that a timeline shows at one place. It follows from the record and the place, and holds only what the viewing may see. */

import type { TurningPoint, Verdict } from '../../coach/broadcast.js';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import type { Hands } from '../../engine/card.js';
import type { Trick } from '../../engine/trick.js';
import { tricksOf } from '../../engine/trick.js';
import { ONLOOKER } from '../../engine/view.js';
import type { Viewing } from '../../table/destination.js';
import type { BotReason, Position } from '../../table/snapshot.js';
import { positionFor } from '../../table/snapshot.js';
import type { Commentary, OddsBasis } from './commentary.js';
import type { LiveMatch } from './live.js';
import type { MatchPlace, Reel } from './reel.js';

export type Comment =
  | { readonly step: number; readonly reason: BotReason }
  | { readonly step: number; readonly verdict: Verdict }
  | { readonly step: number; readonly turningPoint: TurningPoint };

/** One trick of the round, which may be still to come. */
export interface ListedTrick {
  readonly trick: Trick;
  readonly end: MatchPlace;
  readonly isToCome: boolean;
  readonly comments: readonly Comment[];
  readonly decisions: readonly Decision[];
}

export interface Moment extends Position {
  readonly place: MatchPlace;
  readonly viewing: Viewing;
  /** Only while they are all open. */
  readonly hands?: Hands;
  readonly isAtScores: boolean;
  readonly tricks: readonly ListedTrick[];
  /** By step up to this one, as far as they are known, and how many steps the round has. */
  readonly oddsSoFar: readonly (readonly number[] | undefined)[];
  readonly stepCount: number;
  /** Those of the step before stay up for the moment that the new ones take. */
  readonly odds: readonly number[];
  /** On the latest card. */
  readonly comment?: Comment;
  readonly turningPoint?: TurningPoint;
  /** The reviewed choice that is about to be made. */
  readonly decision?: Decision;
  /** The reviewed mistake that is about to be made, or that has just been. */
  readonly mistake?: Decision;
}

export const seesHandOf = ({ sight }: Viewing, seat: number): boolean => sight === 'all' || sight === seat;

export const oddsBasisOf = ({ oddsKnowHands }: Viewing): OddsBasis => (oddsKnowHands ? 'hands' : 'onlooker');

interface Sources {
  readonly reel: Reel;
  readonly commentary: Commentary;
  readonly live?: LiveMatch;
  readonly viewing: Viewing;
}

/** A comment on a card tells about the hand that it came from, so it is shown only beside that hand. */
function commentsUpTo(
  { round, step: last }: MatchPlace,
  { reel, commentary, live, viewing }: Sources,
): Comment[] {
  const { verdicts, turningPoint } = commentary.notes.of(round);
  return reel
    .stepsOf(round)
    .slice(0, last + 1)
    .flatMap(({ action }, step) => {
      const isSeen = action.type === 'play' && seesHandOf(viewing, action.seat);
      const [reason, verdict] = isSeen ? [live?.reasonAt({ round, step }), verdicts[step]] : [];
      const onCard = reason ? { step, reason } : verdict && { step, verdict };
      return [...(onCard ? [onCard] : []), ...(turningPoint?.step === step ? [{ step, turningPoint }] : [])];
    });
}

export function momentAt(place: MatchPlace, sources: Sources): Moment {
  const { reel, commentary, viewing } = sources;
  const { round, step } = place;
  const steps = reel.stepsOf(round);
  // A watcher can make this round the last after its first steps have been taken.
  const state = { ...reel.stepAt(place).state, rules: reel.match.state.rules };
  const position = positionFor(state, typeof viewing.sight === 'number' ? viewing.sight : ONLOOKER);
  const comments = commentsUpTo(place, sources);
  const decisions = commentary.decisionsIn(round);
  const played = tricksOf(position.view.history);
  const whole = tricksOf(steps[steps.length - 1].state.round.history);
  const tricks = reel.trickEnds(round).map((end, index, ends): ListedTrick => {
    const isIn = (each: number): boolean => each > (ends[index - 1] ?? 0) && each <= end;
    return {
      trick: played[index] ?? whole[index],
      end: { round, step: end },
      isToCome: index >= played.length,
      comments: comments.filter((each) => isIn(each.step)),
      decisions: decisions.filter((each) => isIn(each.step + 1)),
    };
  });
  const notes = commentary.notes.of(round);
  const oddsSoFar = notes.odds[oddsBasisOf(viewing)].slice(0, step + 1);
  return {
    ...position,
    place,
    viewing,
    hands: viewing.sight === 'all' ? state.round.hands : undefined,
    isAtScores: reel.isAtScores(place),
    tricks,
    oddsSoFar,
    stepCount: steps.length,
    odds: oddsSoFar[step] ?? oddsSoFar[step - 1] ?? [],
    comment: comments.findLast((each) => each.step === step),
    turningPoint: notes.turningPoint ?? undefined,
    decision: decisions.find((each) => each.step === step && seesHandOf(viewing, each.seat)),
    mistake: decisions.findLast((each) => !isClose(each) && [step, step - 1].includes(each.step)),
  };
}
