/* Which of the things that could be said in a round are said. Silence is good. */
import { type Moment, momentsAt, type Seen } from './moments.js';

/** A moment is told only while fewer comments than this have been made in the round. */
const TOLD_BELOW: Record<Moment['kind'], number> = {
  'fatal lead': Infinity,
  comeback: 4,
  pipped: 4,
  'run of Booms': 4,
  'run of matches': 4,
  'match point': 4,
  'last round': 4,
  'on the brink': 4,
  'nearly home': 4,
  'new leader': 3,
  danger: 3,
  trapped: 3,
  'narrow escape': 3,
  'lucky draw': 3,
  'long dig': 2,
  'dry dig': 3,
  'thin stock': 2,
  fistful: 2,
  'big hand': 2,
  'nobody follows': 2,
  'run of tricks': 2,
  'stopped short': 2,
  'way out': 2,
  unstoppable: 2,
  caught: 2,
  'clean round': 2,
  'drew the winner': 1,
  'waiting for': 1,
};

/** In steps. Only what answers a warning comes sooner. */
const QUIET_STEPS = 3;
const ANSWERS: readonly Moment['kind'][] = ['fatal lead', 'narrow escape'];

export interface Comment {
  readonly moment: Moment;
  /** Picks the wording. It follows from the place in the match, so a match always gets the same words. */
  readonly variant: number;
}

/** It is shown each step of one round in turn, and never knows what is to come, so it says the same live as in a replay. */
export class Commentator {
  private readonly told: Moment['kind'][] = [];
  private quietFor = QUIET_STEPS;
  private steps = 0;

  see(seen: Seen): Comment | undefined {
    const isTime = ++this.quietFor > QUIET_STEPS || seen.isAtScores;
    const moment = momentsAt(seen).find(
      ({ kind }) =>
        !this.told.includes(kind) &&
        this.told.length < TOLD_BELOW[kind] &&
        (isTime || ANSWERS.includes(kind)),
    );
    this.steps++;
    if (!moment) return undefined;
    this.told.push(moment.kind);
    this.quietFor = 0;
    return { moment, variant: (seen.view.round ?? 0) + this.steps };
  }
}
