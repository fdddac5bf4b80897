import { forecast } from '../../bots/search/forecast.js';
import type { TurningPoint, Verdict } from '../../coach/broadcast.js';
import { turningPointOf, turnsOf, verdictFrom, verdictOn } from '../../coach/broadcast.js';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import { levelName } from '../../match/lineup.js';
import type { Thinking } from '../../thinking.js';
import { range } from '../command.js';
import type { MatchPlace } from './reel.js';
import { RecentRounds, type Reel } from './reel.js';

/** What has been worked out about one round, by step. A null stands for nothing to say. */
export interface RoundNotes {
  readonly odds: Record<'onlooker' | 'hands', (readonly number[] | undefined)[]>;
  readonly verdicts: (Verdict | null | undefined)[];
  turningPoint?: TurningPoint | null;
}

export type OddsBasis = keyof RoundNotes['odds'];

/** Works out the odds and the comments for a place when they are wanted, and remembers them for a few rounds. */
export class Commentary {
  readonly notes = new RecentRounds<RoundNotes>(() => ({ odds: { onlooker: [], hands: [] }, verdicts: [] }));
  private readonly levels: readonly string[];

  constructor(
    private readonly reel: Reel,
    /** A review's choices, which take the place of the commentator's rougher look at the same cards. */
    private readonly decisions: readonly Decision[] = [],
  ) {
    this.levels = reel.match.record.seats.map(levelName);
  }

  decisionsIn(round: number): Decision[] {
    return this.decisions.filter((each) => each.round === round);
  }

  /** The choice that is about to be made at a place. */
  decisionAt({ round, step }: MatchPlace): Decision | undefined {
    return this.decisions.find((each) => each.round === round && each.step === step);
  }

  *oddsAt(place: MatchPlace, basis: OddsBasis): Thinking<readonly number[]> {
    const known = this.notes.of(place.round).odds[basis];
    const { state } = this.reel.stepAt(place);
    const hands = basis === 'hands' ? state.round.hands : undefined;
    const odds =
      known[place.step] ?? (yield* forecast({ view: viewOf(state, ONLOOKER), levels: this.levels, hands }));
    known[place.step] = odds;
    return odds;
  }

  /** On the card that was played to reach a place. */
  *verdictAt(place: MatchPlace): Thinking<Verdict | null> {
    const { verdicts } = this.notes.of(place.round);
    if (verdicts[place.step] === undefined) verdicts[place.step] = (yield* this.judge(place)) ?? null;
    return verdicts[place.step] ?? null;
  }

  /** A round that is still being played has none yet. */
  *turningPointIn(round: number): Thinking<TurningPoint | null> {
    const notes = this.notes.of(round);
    if (notes.turningPoint === undefined && this.reel.hasEnded(round)) {
      const turns = turnsOf(this.reel.stepsOf(round));
      notes.turningPoint =
        (yield* turningPointOf(turns, ({ step }) => this.oddsAt({ round, step }, 'onlooker'))) ?? null;
    }
    return notes.turningPoint ?? null;
  }

  /** Works out what is on the table at a place first, and then the rest of its round so far. */
  *catchUp(
    { round, step: last }: MatchPlace,
    basis: OddsBasis,
    mayJudge: (place: MatchPlace) => boolean,
    onNews: () => void,
  ): Thinking<void> {
    const notes = this.notes.of(round);
    const soFar = range(0, Math.min(last, this.reel.stepsOf(round).length - 1));
    for (const steps of [soFar.slice(-1), soFar]) {
      const unknown = steps.filter((step) => !notes.odds[basis][step]);
      for (const step of unknown) yield* this.oddsAt({ round, step }, basis);
      if (unknown.length > 0) onNews();
      const unjudged = steps.filter(
        (step) => notes.verdicts[step] === undefined && mayJudge({ round, step }),
      );
      for (const step of unjudged) if (yield* this.verdictAt({ round, step })) onNews();
    }
    if (notes.turningPoint === undefined && (yield* this.turningPointIn(round))) onNews();
  }

  /** The next turning point or mistake. A reviewed mistake is stopped at before its card, so that it can be tried again. */
  *nextHighlight(
    from: MatchPlace,
    mayJudge: (place: MatchPlace) => boolean,
  ): Thinking<MatchPlace | undefined> {
    const { reel } = this;
    for (let place = reel.after(from, 'card'); place; place = reel.after(place, 'card')) {
      const decision = this.decisionAt(place);
      if (decision && !isClose(decision)) return place;
      if (
        this.decisions.length === 0 &&
        mayJudge(place) &&
        (yield* this.verdictAt(place))?.loss !== undefined
      )
        return place;
      if ((yield* this.turningPointIn(place.round))?.step === place.step) return place;
      yield;
    }
    return undefined;
  }

  private *judge(place: MatchPlace): Thinking<Verdict | undefined> {
    const { reel } = this;
    const { action, state } = reel.stepAt(place);
    if (action.type !== 'play' || reel.isAtScores(place)) return undefined;
    const before = { ...place, step: place.step - 1 };
    const decision = this.decisionAt(before);
    if (decision) return verdictFrom(decision);
    const view = viewOf(reel.stepAt(before).state, action.seat);
    // A card that a bot played for someone at bedtime is not theirs to be judged on.
    if (view.legal.length < 2 || reel.match.record.rounds[place.round].byBot?.includes(action.card))
      return undefined;
    return yield* verdictOn(
      { view, played: action.card, hands: state.round.hands },
      this.levels[action.seat],
    );
  }
}
