import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Aces, type Card, type Hands, rankOf, SUITS, sortHand, suitOf } from '../../engine/card.js';
import { legalCards } from '../../engine/trick.js';
import type { Style } from '../../terminal/style.js';
import { padRight, widthOf } from '../../terminal/width.js';
import { range } from '../../viewer/command.js';
import { wrap } from '../../viewer/wording/prose.js';
import { cardLabel, SUIT_SYMBOLS } from '../../words/cards.js';
import { useSettings, useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { badge } from './felt.js';
import { Hand } from './hand.js';
import type { SeatGrid } from './plan.js';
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

/** Any taller and the cards would be pictures, which cannot overlap. */
const TALLEST_FAN = 7;

/** One open hand as real cards, in as many rows as it takes. A hand too large for that goes a suit at a time. */
function OpenFan({
  cards,
  legal,
  seat,
  aces,
  width,
  rows,
}: Space & {
  readonly cards: readonly Card[];
  readonly legal: readonly Card[];
  readonly seat: number;
  readonly aces: Aces;
}): ReactNode {
  const style = useStyle();
  const mostLines = Math.floor(rows / (style.isSolid ? 4 : 6));
  const linesAt = (step: number): number => Math.ceil(cards.length / (1 + Math.floor((width - 7) / step)));
  const lines = (style.isSolid ? [3, 2] : [3]).map(linesAt).find((count) => count <= mostLines);
  if (lines === undefined)
    return <Art lines={wrap(handLine(cards, aces, 0, style, seat), width)} rows={rows} />;
  const inLine = Math.ceil(cards.length / lines);
  return range(0, lines - 1).map((line) => (
    <Hand
      key={line}
      {...{ width, legal }}
      cards={cards.slice(line * inLine, (line + 1) * inLine)}
      rows={Math.min(TALLEST_FAN, Math.floor(rows / lines))}
    />
  ));
}

/** Every hand under its owner's seat, with the cards that may be played standing higher. */
export function OpenFans({
  scene: { view, turn, trick },
  hands,
  columns,
}: {
  readonly scene: Scene;
  readonly hands: Hands;
  readonly columns: SeatGrid;
}): ReactNode {
  const { sortByRank } = useSettings().settings;
  const { seatWidth, stockWidth, fanRows } = columns;
  const { aces } = view.rules;
  return (
    <Box justifyContent="center" paddingRight={stockWidth} height={fanRows} flexShrink={0}>
      {hands.map((hand, seat) => (
        <Column key={seat} width={seatWidth}>
          <OpenFan
            {...{ seat, aces }}
            cards={sortHand(hand, aces, sortByRank)}
            legal={seat === turn && trick?.winner === undefined ? legalCards(hand, view.trick) : []}
            width={seatWidth - 2}
            rows={fanRows}
          />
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
