/* Everyone at the end of a round, best first, each over the cards that they were left with or went out with. */

import { type Card, sortHand } from '../../engine/card.js';
import { gainOf, placesOf, ranking } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import type { EndedRound } from '../../table/snapshot.js';
import { centre } from '../../terminal/width.js';
import { faceOf, moodAtBoom } from '../../viewer/wording/faces.js';
import { fitting } from '../../viewer/wording/prose.js';
import { placeName } from '../../viewer/wording/scores.js';
import { namesWithin, type Voice } from '../../viewer/wording/voice.js';
import { plural } from '../../words/text.js';
import {
  type CardSize,
  cardArt,
  LARGE_CARD,
  MEDIUM_CARD,
  PICTURE_CARD,
  POSTER_CARD,
  SHORT_CARD,
  SMALL_CARD,
} from '../art/cards.js';
import { LARGE_PORTRAIT, type Portrait, SMALL_PORTRAIT } from '../art/characters.js';
import { fanArt } from '../art/fan.js';
import { abreast } from '../art/paint.js';
import type { Space } from '../layout.js';
import { badge, figure } from './felt.js';
import { starLine } from './standings.js';

const NARROWEST_COLUMN = 9;
const WIDEST_COLUMN = 30;

export interface RoundFacts {
  readonly view: View;
  readonly ended: EndedRound;
  readonly voice: Voice;
  readonly levels: readonly string[];
  readonly lastCard: Card;
}

/** Without a portrait, a seat has a face of letters. The size is that of the card that went out. */
type Staging = readonly [size: CardSize, portrait?: Portrait];

/** From the grandest. */
const SOLID_STAGINGS: readonly Staging[] = [
  [POSTER_CARD, LARGE_PORTRAIT],
  [LARGE_CARD, LARGE_PORTRAIT],
  [PICTURE_CARD, LARGE_PORTRAIT],
  [PICTURE_CARD, SMALL_PORTRAIT],
  [SHORT_CARD, SMALL_PORTRAIT],
];
const OUTLINE_STAGINGS: readonly Staging[] = [[MEDIUM_CARD], [SMALL_CARD]];

/** What the round has added to a seat's score. Points that went to someone else are in brackets. */
export function gainText({ view: { rules }, ended }: RoundFacts, seat: number): string {
  const gain = gainOf(ended, seat, rules);
  return gain > 0 ? `+${gain}` : seat === ended.winner ? '' : `(${ended.points[seat]})`;
}

/** How a seat stands in the match, and then how the round went for it. */
function standingLines(facts: RoundFacts, seat: number, width: number): string[] {
  const { view, ended, voice } = facts;
  const { style } = voice;
  if (view.booms) return [starLine(view.booms[seat], view.rules.booms ?? 0, width, style)];
  const places = placesOf(view);
  const place = places.every((each) => each === 1) ? '' : `${placeName(places[seat])} · `;
  const score = view.scores[seat];
  const standing = fitting(width, place + plural(score, 'point'), place + score, String(score));
  const gain = gainText(facts, seat);
  return [
    (place && places[seat] === 1 ? style.fire : style.plain)(standing),
    (seat === ended.winner ? style.good : style.strong)(gain || 'out!'),
  ];
}

function stage(facts: RoundFacts, { width, rows }: Space, [size, portrait]: Staging): string[] | undefined {
  const { view, ended, voice, levels, lastCard } = facts;
  const { style } = voice;
  const gap = width >= 20 * voice.names.length ? 3 : 1;
  const across = Math.min(WIDEST_COLUMN, Math.floor((width + gap) / voice.names.length) - gap);
  if (across < Math.max(NARROWEST_COLUMN, size.width, portrait?.width ?? 0)) return undefined;
  const names = namesWithin(voice.names, across);
  const columns = ranking(view).map((seat) => {
    const hand = sortHand(ended.hands[seat], view.rules.aces);
    const mood = moodAtBoom(hand.length);
    const above = [
      ...(portrait
        ? figure(style.looks[seat], names[seat], mood, portrait, across)
        : [faceOf(seat, mood, style), names[seat]].map((line) => badge(line, seat, style))),
      ...(levels.some(Boolean) ? [style.faint(levels[seat])] : []),
      ...standingLines(facts, seat, across),
    ];
    const cards =
      seat === ended.winner
        ? cardArt(lastCard, size, style)
        : fanArt(hand, [], { width: across, rows: rows - above.length }, style);
    return cards && [...above, ...cards].map((line) => centre(line, across));
  });
  const fits = (column: string[] | undefined): column is string[] =>
    column !== undefined && column.length <= rows;
  return columns.every(fits) ? abreast(columns, gap) : undefined;
}

/** The grandest that fits, if any does. It belongs on the felt. */
export function lineUpIn(facts: RoundFacts, space: Space): string[] | undefined {
  for (const staging of facts.voice.style.isSolid ? SOLID_STAGINGS : OUTLINE_STAGINGS) {
    const lines = stage(facts, space, staging);
    if (lines) return lines;
  }
  return undefined;
}
