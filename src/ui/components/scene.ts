import { type Card, suitOf } from '../../engine/card.js';
import { type Trick, tricksOf, winningPlay } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import type { Crowns, Position } from '../../table/snapshot.js';
import type { Tone } from '../../terminal/style.js';
import type { Motion } from '../../viewer/motion.js';
import { type Mood, moodOf } from '../../viewer/wording/faces.js';
import { namesWithin, type Voice } from '../../viewer/wording/voice.js';

/** All that the table is drawn from. It holds a view and no state, so it cannot show a hidden card. */
export interface Scene {
  readonly view: View;
  readonly voice: Voice;
  readonly round: number;
  readonly turn: number | null;
  /** A bot's level or its module's file, by seat. */
  readonly levels: readonly string[];
  readonly motion?: Motion;
  readonly hasScores: boolean;
  /** Bots need not be shown which card to match. */
  readonly isForBots?: boolean;
  readonly away?: readonly number[];
  readonly resting?: readonly number[];
  readonly crowns?: readonly Crowns[];
  /** Each seat's chance of going out first. It is empty until they are known, and left out where there are none. */
  readonly odds?: readonly number[];
  readonly tricks: readonly Trick[];
  /** The trick that lies on the table. */
  readonly trick: Trick | undefined;
}

export function sceneOf(
  { view, round, turn }: Position,
  voice: Voice,
  levels: readonly string[],
  isTrickCleared: boolean,
): Scene {
  const tricks = tricksOf(view.history);
  const trick = isTrickCleared && tricks.at(-1)?.winner !== undefined ? undefined : tricks.at(-1);
  return { view, voice, round, turn, tricks, trick, levels, hasScores: true };
}

export const trickTitle = ({ round, tricks, trick }: Scene): string =>
  `Round ${round} · Trick ${trick ? tricks.indexOf(trick) + 1 : tricks.length + 1}`;

export interface SeatFacts {
  readonly seat: number;
  readonly name: string;
  readonly mood: Mood;
  readonly isOnTurn: boolean;
  readonly size: number;
  readonly card: Card | undefined;
  /** Set where that is the card to match: the seat that has to. */
  readonly matcher?: number;
  /** Whether that card has taken the trick. */
  readonly hasWon: boolean;
  readonly label: readonly [string, Tone];
}

/** At most eight columns, so that the labels of the narrowest seats do not touch. */
function labelOf(
  { view, trick }: Scene,
  seat: number,
  isOnTurn: boolean,
  isWinning: boolean,
): [string, Tone] {
  const own = trick?.turns.find((each) => each.seat === seat);
  if (view.handSizes[seat] === 0 && own?.card === view.trick.at(-1)?.card) return ['BOOM!', 'fire'];
  if (own?.passed) return ['passed', 'faint'];
  if (!trick || !own?.card) {
    if (own) return [`drew ${own.draws}`, 'accent'];
    return [isOnTurn ? 'to play' : '', 'accent'];
  }
  const hasLed = own === trick.turns[0];
  if (trick.winner === seat) return ['▲ won it', 'fire'];
  if (isWinning && !hasLed) return ['▲ ahead', 'fire'];
  if (hasLed) return ['led', 'strong'];
  return [suitOf(own.card) === suitOf(trick.plays[0].card) ? '' : 'by rank', 'faint'];
}

export function seatsOf(scene: Scene, nameLength = Infinity): SeatFacts[] {
  const { view, voice, turn, trick, motion } = scene;
  const names = namesWithin(voice.names, nameLength);
  return view.handSizes.map((size, seat) => {
    const isOnTurn = seat === turn && trick?.winner === undefined;
    const isWinning = trick !== undefined && winningPlay(trick.plays, view.rules.aces).seat === seat;
    const isInTheAir = motion !== undefined && (motion.kind === 'sweep' || motion.seat === seat);
    const isLed =
      turn !== null && trick?.winner === undefined && trick?.plays[0].seat === seat && !isInTheAir;
    return {
      seat,
      name: names[seat],
      mood: scene.resting?.includes(seat) ? 'asleep' : moodOf(view, seat, turn),
      isOnTurn,
      size,
      card: isInTheAir ? undefined : trick?.plays.find((play) => play.seat === seat)?.card,
      matcher: isLed && !scene.isForBots ? turn : undefined,
      hasWon: trick?.winner === seat && !isInTheAir,
      label: labelOf(scene, seat, isOnTurn, isWinning),
    };
  });
}
