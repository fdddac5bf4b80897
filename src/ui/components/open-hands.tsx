import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Aces, type Card, type Hands, rankOf, SUITS, sortHand, suitOf } from '../../engine/card.js';
import { legalCards } from '../../engine/trick.js';
import type { Style } from '../../terminal/style.js';
import { padRight, widthOf } from '../../terminal/width.js';
import { wrap } from '../../viewer/wording/prose.js';
import { namesWithin } from '../../viewer/wording/voice.js';
import { cardLabel, SUIT_SYMBOLS } from '../../words/cards.js';
import { fanArt } from '../art/fan.js';
import { useSettings, useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { badge } from './felt.js';
import { fanWidthIn, type SeatGrid } from './plan.js';
import type { Scene } from './scene.js';
import { widestName } from './standings.js';
import { Art, Column, Line } from './text.js';

/** A hand on one line: card by card where there is room, and else a suit at a time, ever tighter. */
export function handLine(
  hand: readonly Card[],
  aces: Aces,
  width: number,
  style: Style,
  seat: number,
): string {
  // Neighbouring lines would run together on one paper.
  const paper = seat % 2 === 0 ? 'white' : 'whiteShade';
  const sorted = sortHand(hand, aces);
  const byCard = (cell: number): string =>
    sorted.map((card) => style.chip(cardLabel(card).padStart(3).padEnd(cell), paper, suitOf(card))).join(' ');
  const bySuit = (gap: string): string =>
    SUITS.flatMap((suit) => {
      const ranks = sorted.filter((card) => suitOf(card) === suit).map(rankOf);
      return ranks.length === 0 ? [] : [style.chip([SUIT_SYMBOLS[suit], ...ranks].join(gap), paper, suit)];
    }).join(` ${gap}`);
  const forms = [...(style.isSolid ? [() => byCard(4), () => byCard(3)] : []), () => bySuit(' ')];
  return forms.find((form) => widthOf(form()) <= width)?.() ?? bySuit('');
}

interface OpenFansProps {
  readonly scene: Scene;
  readonly hands: Hands;
  readonly columns: SeatGrid;
  /** A seat whose hand is drawn elsewhere. */
  readonly without?: number;
}

/** Every hand under its owner's seat. One that is too large to be cards there goes a suit at a time. */
export function OpenFans({
  scene: { view, turn, trick },
  hands,
  columns,
  without,
}: OpenFansProps): ReactNode {
  const style = useStyle();
  const { sortByRank } = useSettings().settings;
  const { seatWidth, stockWidth, fanRows } = columns;
  const { aces } = view.rules;
  const space = { width: fanWidthIn(columns), rows: fanRows };
  const linesOf = (hand: readonly Card[], seat: number): string[] => {
    const legal = seat === turn && trick?.winner === undefined ? legalCards(hand, view.trick) : [];

    return (
      fanArt(sortHand(hand, aces, sortByRank), legal, space, style) ??
      wrap(handLine(hand, aces, 0, style, seat), space.width)
    );
  };
  return (
    <Box justifyContent="center" paddingRight={stockWidth} height={fanRows} flexShrink={0}>
      {hands.map((hand, seat) => (
        <Column key={seat} width={seatWidth}>
          {seat !== without && <Art lines={linesOf(hand, seat)} rows={fanRows} />}
        </Column>
      ))}
    </Box>
  );
}

interface OpenHandsProps extends Space {
  readonly scene: Scene;
  readonly hands: Hands;
  /** A seat whose hand is drawn elsewhere. */
  readonly without?: number;
}

/** Every hand, a line each. Where not all fit, the seat on turn comes first. */
export function OpenHands({
  scene: { view, voice, turn },
  hands,
  without,
  width,
  rows,
}: OpenHandsProps): ReactNode {
  const style = useStyle();
  const nameWidth = Math.min(widestName(voice.names), width >= 60 ? 14 : 6) + 2;
  const names = namesWithin(voice.names, nameWidth - 1);
  const whole = Math.min(width, 76);
  const seats = [...hands.keys()].filter((seat) => seat !== without);
  const first = seats.length > rows ? (turn ?? 0) : 0;
  return (
    <Column alignSelf="center" width={whole} height={rows} justifyContent="center">
      {[...seats.slice(first), ...seats.slice(0, first)].slice(0, rows).map((seat) => (
        <Box key={seat} gap={1}>
          <Line>{badge(padRight(`${seat === turn ? '▸' : ' '}${names[seat]}`, nameWidth), seat, style)}</Line>
          <Line>{handLine(hands[seat], view.rules.aces, whole - nameWidth - 1, style, seat)}</Line>
        </Box>
      ))}
    </Column>
  );
}
