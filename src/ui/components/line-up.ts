/* Everyone at the end of a round, best first, each over the cards that they were left with or went out with. */

import { type Card, sortHand } from '../../engine/card.js';
import { gainOf, placesOf, ranking } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import type { EndedRound } from '../../table/snapshot.js';
import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { centre } from '../../terminal/width.js';
import { faceOf, moodAtBoom } from '../../viewer/wording/faces.js';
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
  withPosts,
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
  [MEDIUM_CARD, SMALL_PORTRAIT],
  [SHORT_CARD, SMALL_PORTRAIT],
];
const OUTLINE_STAGINGS: readonly Staging[] = [[MEDIUM_CARD], [SMALL_CARD]];

/** What the round has added to a seat's score, or else what the seat has given to whoever went out. */
export function gainText({ view: { rules }, ended }: RoundFacts, seat: number): string {
  const gain = gainOf(ended, seat, rules);
  if (rules.booms || (seat === ended.winner && gain === 0)) return '';
  return gain > 0 ? `+${gain}` : `gave ${ended.points[seat]}`;
}

/** How each seat stands in the match, all in the fullest wording that fits them all. */
function standingsIn({ view, voice: { style } }: RoundFacts, width: number): string[] {
  if (view.booms) return view.booms.map((stars) => starLine(stars, view.rules.booms ?? 0, width, style));
  const places = placesOf(view);
  const isLevel = places.every((place) => place === 1);
  const placed = (score: string, seat: number): string =>
    isLevel ? score : `${placeName(places[seat])}: ${score}`;
  const bare = view.scores.map(String);
  const wordings = [view.scores.map((score) => plural(score, 'point')).map(placed), bare.map(placed)];
  return (wordings.find((texts) => texts.every((text) => text.length < width)) ?? bare).map((text, seat) =>
    !isLevel && places[seat] === 1 ? style.fire(text) : text,
  );
}

/** The card that went out is labelled and framed in gold, so that nobody takes it for one that was left. */
function boomLines(facts: RoundFacts, size: CardSize): string[] {
  const { style } = facts.voice;
  const card = cardArt(facts.lastCard, size, style);
  const label = `BOOM ${gainText(facts, facts.ended.winner)}`.trim();
  if (!style.isSolid) return [style.fire(label), ...card];
  const top = centre(label, Math.max(label.length, size.width + 2));
  return [solid(top, PALETTE.black, PALETTE.flash), ...withPosts(card, PALETTE.flash)];
}

function stage(facts: RoundFacts, { width, rows }: Space, [size, portrait]: Staging): string[] | undefined {
  const { view, ended, voice, levels } = facts;
  const { style } = voice;
  const gap = width >= 20 * voice.names.length ? 3 : 1;
  const across = Math.min(WIDEST_COLUMN, Math.floor((width + gap) / voice.names.length) - gap);
  if (across < Math.max(NARROWEST_COLUMN, size.width + 2, portrait?.width ?? 0)) return undefined;
  const names = namesWithin(voice.names, across);
  const standings = standingsIn(facts, across + Math.min(1, gap - 1));
  const columns = ranking(view).map((seat) => {
    const hand = sortHand(ended.hands[seat], view.rules.aces);
    const mood = moodAtBoom(hand.length);
    const above = [
      ...(portrait
        ? figure(style.looks[seat], names[seat], mood, portrait, across)
        : [faceOf(seat, mood, style), names[seat]].map((line) => badge(line, seat, style))),
      ...(levels.some(Boolean) ? [style.faint(levels[seat])] : []),
      standings[seat],
    ];
    const fanIn = (most: number): string[] | undefined =>
      fanArt(hand, [], { width: across, rows: most }, style);
    // A fan is no taller than the card that went out, unless it has to be.
    const fan = fanIn(size.height) ?? fanIn(rows - above.length - 1);
    const cards =
      seat === ended.winner ? boomLines(facts, size) : fan && [style.strong(gainText(facts, seat)), ...fan];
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
