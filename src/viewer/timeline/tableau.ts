/* All that a timeline shows at one place. It holds only what has happened by then, and only what the viewing may see. */

import type { Comment } from '../../coach/commentator.js';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import type { Verdict } from '../../coach/verdict.js';
import type { Hands } from '../../engine/card.js';
import type { Play } from '../../engine/state.js';
import { type Trick, tricksOf } from '../../engine/trick.js';
import { ONLOOKER } from '../../engine/view.js';
import { cardPlayedBy } from '../../match/replay.js';
import { seesHandOf, type Viewing } from '../../table/destination.js';
import { type BotReason, type Position, positionFor } from '../../table/snapshot.js';
import type { Commentary } from './commentary.js';
import type { LiveMatch } from './live.js';
import type { Reel, Waypoint } from './reel.js';

/** One trick of the round so far. */
export interface ListedTrick {
  readonly trick: Trick;
  readonly end: Waypoint;
  /** Those that are no longer under the table. */
  readonly comments: readonly Comment[];
  readonly decisions: readonly Decision[];
}

/** The latest card, and why it was played, once that is known. */
export interface Explanation {
  readonly play: Play;
  readonly isHidden: boolean;
  readonly botReason?: BotReason;
  readonly verdict?: Verdict;
}

export interface Tableau extends Position {
  readonly waypoint: Waypoint;
  readonly viewing: Viewing;
  /** Only while they are all open. */
  readonly hands?: Hands;
  readonly isAtScores: boolean;
  readonly tricks: readonly ListedTrick[];
  /** By step up to this one, as far as they are known. */
  readonly oddsSoFar: readonly (readonly number[] | undefined)[];
  /** Those of the step before stay up for the instant that the new ones take. */
  readonly odds: readonly number[];
  readonly comment?: Comment;
  /** Only while the watcher asks why. */
  readonly explanation?: Explanation;
  /** The reviewed choice that is about to be made. */
  readonly decision?: Decision;
  /** The reviewed mistake that is about to be made, or that has just been. */
  readonly mistake?: Decision;
}

interface Sources {
  readonly reel: Reel;
  readonly commentary: Commentary;
  readonly live?: LiveMatch;
  readonly viewing: Viewing;
}

/** A reason tells about the hand that the card came from, so it is given only beside that hand. */
function explanationAt(
  waypoint: Waypoint,
  { reel, commentary, live, viewing }: Sources,
): Explanation | undefined {
  const played = viewing.asksWhy ? reel.latestCardBy(waypoint) : undefined;
  const play = played && cardPlayedBy(reel.stepAt(played));
  if (!play) return undefined;
  if (!seesHandOf(viewing.sight, play.seat)) return { play, isHidden: true };
  return { play, isHidden: false, botReason: live?.reasonAt(played), verdict: commentary.verdictAt(played) };
}

export function tableauAt(waypoint: Waypoint, sources: Sources): Tableau {
  const { reel, commentary, viewing } = sources;
  const { sight } = viewing;
  const { round, step } = waypoint;
  // A watcher can make this round the last after its first steps have been taken.
  const state = { ...reel.stepAt(waypoint).state, rules: reel.match.state.rules };
  const position = positionFor(state, typeof sight === 'number' ? sight : ONLOOKER);
  const { odds, comments } = commentary.notesOn(round, sight);
  const decisions = commentary.decisions.filter((each) => each.round === round);
  const ends = reel.trickEnds(round);
  const tricks = tricksOf(position.view.history).map((trick, index): ListedTrick => {
    const [first, last] = [(ends[index - 1] ?? 0) + 1, Math.min(ends[index], step)];
    return {
      trick,
      end: { round, step: last },
      comments: comments.slice(first, Math.min(last + 1, step)).filter((each) => each !== undefined),
      decisions: decisions.filter((each) => each.step + 1 >= first && each.step < last),
    };
  });
  const oddsSoFar = odds.slice(0, step + 1);
  return {
    ...position,
    waypoint,
    viewing,
    hands: sight === 'all' ? state.round.hands : undefined,
    isAtScores: reel.isAtScores(waypoint),
    tricks,
    oddsSoFar,
    odds: oddsSoFar[step] ?? oddsSoFar[step - 1] ?? [],
    comment: comments[step],
    explanation: explanationAt(waypoint, sources),
    decision: decisions.find((each) => each.step === step && seesHandOf(sight, each.seat)),
    mistake: decisions.findLast((each) => !isClose(each) && [step, step - 1].includes(each.step)),
  };
}
