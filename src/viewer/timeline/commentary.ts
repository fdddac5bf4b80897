import { forecast } from '../../bots/search/forecast.js';
import { type Comment, Commentator } from '../../coach/commentator.js';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import type { WinningRun } from '../../coach/moments.js';
import { type Verdict, verdictFrom, verdictOn } from '../../coach/verdict.js';
import { remembered } from '../../engine/lists.js';
import type { Play } from '../../engine/state.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import { levelName } from '../../match/lineup.js';
import { cardPlayedBy } from '../../match/replay.js';
import type { Thinking } from '../../runtime/thinking.js';
import { type HandsInSight, seesHandOf } from '../../table/destination.js';
import { range } from '../command.js';
import { RecentRounds, type Reel, type Waypoint } from './reel.js';

/** What has been worked out about one round, by step. */
interface RoundNotes {
  /** These two depend on which hands are face up. */
  readonly odds: (readonly number[] | undefined)[];
  readonly comments: (Comment | undefined)[];
  readonly commentator: Commentator;
}

/** Works out the odds, the comments and the coach's verdicts when they are wanted, and remembers them for a few rounds. */
export class Commentary {
  private readonly bySight = new RecentRounds(() => new Map<string, RoundNotes>());
  private readonly verdicts = new RecentRounds<(Verdict | undefined)[]>(() => []);
  private readonly levels: readonly string[];

  constructor(
    private readonly reel: Reel,
    /** A review's choices, which take the place of a rougher look at the same cards. */
    readonly decisions: readonly Decision[] = [],
    private readonly winningRun?: WinningRun,
  ) {
    this.levels = reel.match.record.seats.map(levelName);
  }

  /** As far as they have been worked out. */
  notesOn(round: number, sight: HandsInSight): Omit<RoundNotes, 'commentator'> {
    return this.ownNotes(round, sight);
  }

  /** On the card that was played to reach a place, if it has been worked out. */
  verdictAt({ round, step }: Waypoint): Verdict | undefined {
    return this.verdicts.of(round)[step];
  }

  /** The choice that is about to be made at a place. */
  decisionAt({ round, step }: Waypoint): Decision | undefined {
    return this.decisions.find((each) => each.round === round && each.step === step);
  }

  /** Works out what is on the table at a place first, and then the odds of the rest of its round so far. */
  *catchUp(
    waypoint: Waypoint,
    sight: HandsInSight,
    explained: Waypoint | undefined,
    onNews: () => void,
  ): Thinking<void> {
    const { round } = waypoint;
    const { odds, comments } = this.ownNotes(round, sight);
    const known = comments.length;
    this.commentAt(waypoint, sight);
    if (comments.slice(known).some(Boolean)) onNews();
    yield;
    if (explained && !this.verdictAt(explained)) {
      this.verdicts.of(round)[explained.step] = yield* this.judge(explained);
      onNews();
    }
    const soFar = range(0, Math.min(waypoint.step, this.reel.stepsOf(round).length - 1));
    for (const steps of [soFar.slice(-1), soFar]) {
      const unknown = steps.filter((step) => !odds[step]);
      for (const step of unknown) odds[step] = yield* this.oddsAt({ round, step }, sight);
      if (unknown.length > 0) onNews();
    }
  }

  /** The nearest comment or reviewed mistake in one direction. A mistake is stopped at before its card, so that it can be tried again. */
  *nearestMoment(
    from: Waypoint,
    direction: 1 | -1,
    sightIn: (round: number) => HandsInSight,
  ): Thinking<Waypoint | undefined> {
    const { reel } = this;
    const beyond = (waypoint: Waypoint): Waypoint | undefined =>
      direction > 0
        ? reel.after(waypoint, 'card')
        : waypoint.round + waypoint.step > 0
          ? reel.before(waypoint, 'card')
          : undefined;
    for (let waypoint = beyond(from); waypoint; waypoint = beyond(waypoint)) {
      const decision = this.decisionAt(waypoint);
      if ((decision && !isClose(decision)) || this.commentAt(waypoint, sightIn(waypoint.round)))
        return waypoint;
      yield;
    }
    return undefined;
  }

  private ownNotes(round: number, sight: HandsInSight): RoundNotes {
    return remembered(this.bySight.of(round), String(sight), () => ({
      odds: [],
      comments: [],
      commentator: new Commentator(),
    }));
  }

  private commentAt({ round, step: last }: Waypoint, sight: HandsInSight): Comment | undefined {
    const { reel, winningRun } = this;
    const { comments, commentator } = this.ownNotes(round, sight);
    for (let step = comments.length; step <= last; step++) {
      const { state } = reel.stepAt({ round, step });
      const isAtScores = reel.isAtScores({ round, step });
      const hands = state.round.hands.map((hand, seat) =>
        isAtScores || seesHandOf(sight, seat) ? hand : undefined,
      );
      comments.push(
        commentator.see({
          view: viewOf(state, ONLOOKER),
          hands,
          rounds: state.results,
          isAtScores,
          winningRun,
        }),
      );
    }
    return comments[last];
  }

  private oddsAt(waypoint: Waypoint, sight: HandsInSight): Thinking<readonly number[]> {
    const { state } = this.reel.stepAt(waypoint);
    const view = viewOf(state, typeof sight === 'number' ? sight : ONLOOKER);
    return forecast({ view, levels: this.levels, hands: sight === 'all' ? state.round.hands : undefined });
  }

  private *judge(waypoint: Waypoint): Thinking<Verdict> {
    const { reel } = this;
    const { seat, card } = cardPlayedBy(reel.stepAt(waypoint)) as Play;
    const before = { ...waypoint, step: waypoint.step - 1 };
    const decision = this.decisionAt(before);
    if (decision) return verdictFrom(decision);
    if (reel.match.record.rounds[waypoint.round].byBot?.includes(card)) return { kind: 'stand-in' };
    return yield* verdictOn(viewOf(reel.stepAt(before).state, seat), card, this.levels[seat]);
  }
}
