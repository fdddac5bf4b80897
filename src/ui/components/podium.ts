/* Everyone at the end of a match, with the winner in the middle, highest, and crowned. */

import { type MatchResult, placesOf, ranking } from '../../engine/scoring.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { centre, widthOf } from '../../terminal/width.js';
import { range } from '../../viewer/command.js';
import { awardText } from '../../viewer/wording/awards.js';
import { faceOf } from '../../viewer/wording/faces.js';
import { reachedTarget, winSentence } from '../../viewer/wording/scores.js';
import { namesWithin, type Voice } from '../../viewer/wording/voice.js';
import { characterArt, LARGE_PORTRAIT, type Portrait, SMALL_PORTRAIT } from '../art/characters.js';
import { crown } from '../art/emblems.js';
import { abreast } from '../art/paint.js';
import type { Space } from '../layout.js';
import { badge } from './felt.js';

const WIDEST_BLOCK = 24;
/** In fewer, higher blocks would crowd the score sheet. */
const GRAND_ROWS = 19;

export interface Podium {
  readonly lines: readonly string[];
  /** What there was no room for on the blocks. */
  readonly sentences: readonly string[];
}

/** What someone has to boast of. A first win or a first Boom comes before any award. */
function boastOf({ awards = [], crowns }: SeatSnapshot, seat: number): string | undefined {
  const { isFirstWin, isFirstBoom } = crowns?.[seat] ?? {};
  const award = awards.find((each) => each.seat === seat);
  return isFirstWin ? 'A first win!' : isFirstBoom ? 'A first Boom!' : award && awardText(award);
}

interface Staging {
  /** The winner's. Everyone else has the small one, and without any they have faces of letters. */
  readonly portrait?: Portrait;
  /** Whether everyone is as large as the winner, on higher blocks. */
  readonly isGrand?: boolean;
  readonly hasBoasts: boolean;
}

function stage(
  last: SeatSnapshot,
  voice: Voice,
  width: number,
  { portrait, isGrand, hasBoasts }: Staging,
): Podium | undefined {
  const style = voice.style.onFelt ?? voice.style;
  const result = last.result as MatchResult;
  const places = placesOf(last.view);
  const sideOf = (side: number): number[] =>
    ranking(last.view).filter((_, position) => position % 2 === side);
  const order = [...sideOf(1).reverse(), ...sideOf(0)];
  const isWinner = (seat: number): boolean => result.winners.includes(seat);
  const even = Math.min(WIDEST_BLOCK, Math.floor((width + 1) / order.length) - 1);
  const wide = Math.max(even, portrait?.width ?? 0);
  const others = order.length - result.winners.length;
  const narrow =
    others === 0
      ? even
      : Math.min(even, Math.floor((width + 1 - (wide + 1) * result.winners.length) / others) - 1);
  const lesser = isGrand ? LARGE_PORTRAIT : SMALL_PORTRAIT;
  if (narrow < (portrait ? lesser.width : 5) || (others === 0 && wide > even)) return undefined;

  const title = winSentence(result, voice);
  const hasTitle = result.winners.length === 1 && widthOf(title) <= wide;
  const names = namesWithin(voice.names, narrow);
  const boasts = voice.names.map((_, seat) => boastOf(last, seat));
  const isOnBlock = (seat: number): boolean =>
    hasBoasts && widthOf(boasts[seat] ?? '') <= (isWinner(seat) ? wide : narrow);
  const base = boasts.some((boast, seat) => boast && isOnBlock(seat)) ? 2 : 1;
  const columns = order.map((seat) => {
    const across = isWinner(seat) ? wide : narrow;
    const mood = isWinner(seat) ? 'boom' : reachedTarget(last.view).includes(seat) ? 'stuck' : 'glad';
    const isCrowned = isWinner(seat) && !last.crowns?.[seat].isStandInsWin;
    const top = portrait
      ? crown(portrait === LARGE_PORTRAIT ? 'wide' : 'small').map((row) => solid(row, PALETTE.flash))
      : [style.fire('♛')];
    const who = portrait
      ? characterArt(style.looks[seat], mood, isWinner(seat) ? portrait : lesser)
      : [style.seats[seat](faceOf(seat, mood, style))];
    const words = [
      isWinner(seat) && hasTitle ? title : names[seat],
      isOnBlock(seat) ? (boasts[seat] ?? '') : '',
    ];
    const steps = Math.max(0, (portrait ? 3 : 2) - places[seat]);
    const block = range(0, base - 1 + (isGrand ? 2 * steps + 1 : steps)).map((row) =>
      badge(centre(words[row] ?? '', across), seat, style),
    );
    return [...[...(isCrowned ? top : []), ...who].map((line) => centre(line, across)), ...block];
  });
  const unplaced = boasts.flatMap((boast, seat) =>
    boast && !isOnBlock(seat)
      ? `${voice.style.seats[seat](voice.names[seat])}: ${boast}${boast.endsWith('!') ? '' : '.'}`
      : [],
  );
  return {
    lines: abreast(columns, 1, 'feet'),
    sentences: [...(hasTitle ? [] : [voice.style.good(title)]), ...unplaced],
  };
}

/** The grandest that fits. In the smallest space there is only the sentence. */
export function podiumIn(last: SeatSnapshot, voice: Voice, { width, rows }: Space): Podium {
  const portraits = voice.style.isSolid ? [LARGE_PORTRAIT, SMALL_PORTRAIT, undefined] : [undefined];
  const stagings = portraits.flatMap((portrait): Staging[] => [
    ...(portrait === LARGE_PORTRAIT && rows >= GRAND_ROWS
      ? [{ portrait, isGrand: true, hasBoasts: true }]
      : []),
    { portrait, hasBoasts: true },
    { portrait, hasBoasts: false },
  ]);
  const podium = stagings
    .map((staging) => stage(last, voice, width, staging))
    .find((each) => each && each.lines.length <= rows);
  return (
    podium ?? { lines: [], sentences: [voice.style.good(winSentence(last.result as MatchResult, voice))] }
  );
}
