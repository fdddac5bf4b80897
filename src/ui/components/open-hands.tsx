import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Aces, type Card, type Hands, rankOf, SUITS, sortHand, suitOf } from '../../engine/card.js';
import type { Style } from '../../terminal/style.js';
import { padRight, widthOf } from '../../terminal/width.js';
import { SUIT_SYMBOLS } from '../../words/cards.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { badge } from './felt.js';
import type { Scene } from './scene.js';
import { widestName } from './standings.js';
import { Column, Line } from './text.js';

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
    sorted
      .map((card) =>
        style.chip((rankOf(card) + SUIT_SYMBOLS[suitOf(card)]).padStart(3).padEnd(cell), paper, suitOf(card)),
      )
      .join(' ');
  const bySuit = (gap: string): string =>
    SUITS.flatMap((suit) => {
      const ranks = sorted.filter((card) => suitOf(card) === suit).map(rankOf);
      return ranks.length === 0 ? [] : [style.chip([SUIT_SYMBOLS[suit], ...ranks].join(gap), paper, suit)];
    }).join(` ${gap}`);
  const forms = [...(style.isSolid ? [() => byCard(4), () => byCard(3)] : []), () => bySuit(' ')];
  return forms.find((form) => widthOf(form()) <= width)?.() ?? bySuit('');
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
  const whole = Math.min(width, 76);
  const seats = [...hands.keys()].filter((seat) => seat !== without);
  const first = seats.length > rows ? (turn ?? 0) : 0;
  return (
    <Column alignSelf="center" width={whole} height={rows} justifyContent="center">
      {[...seats.slice(first), ...seats.slice(0, first)].slice(0, rows).map((seat) => (
        <Box key={seat} gap={1}>
          <Line>
            {badge(padRight(`${seat === turn ? '▸' : ' '}${voice.names[seat]}`, nameWidth), seat, style)}
          </Line>
          <Line>{handLine(hands[seat], view.rules.aces, whole - nameWidth - 1, style, seat)}</Line>
        </Box>
      ))}
    </Column>
  );
}
