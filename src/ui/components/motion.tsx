import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Card } from '../../engine/card.js';
import type { Point } from '../../terminal/mouse.js';
import type { Motion } from '../../viewer/motion.js';
import { backArt, cardArt, SHORT_CARD, SMALL_CARD } from '../art/cards.js';
import { useApp, useLayout, useStyle } from '../hooks/context.js';
import { useProgress } from '../hooks/work.js';
import type { SeatGrid } from './plan.js';
import type { Scene } from './scene.js';

/** A card's way from one spot to another, over a part of a movement's time. Without a card it is face down. */
interface Flight {
  readonly from: string;
  readonly to: string;
  readonly card?: Card;
  readonly start?: number;
  readonly end?: number;
}

/** A card leaves from the middle of a hand, never from its own place there, which would tell what else is held. */
function flightsOf({ kind, seat }: Motion, { view, trick }: Scene): Flight[] {
  const holder = (each: number): string => (each === view.seat ? 'hand' : `seat ${each}`);
  const card = trick?.plays.find((play) => play.seat === seat)?.card;
  if (kind === 'draw') return [{ from: 'stock', to: holder(seat) }];
  if (kind === 'sweep') {
    const plays = (trick?.plays ?? []).toSorted(
      (one, other) => Number(one.seat === seat) - Number(other.seat === seat),
    );
    return plays.map((play) => ({
      from: `slot ${play.seat}`,
      to: `slot ${seat}`,
      card: play.card,
      end: 0.85,
    }));
  }
  if (kind !== 'deal') return [{ from: kind === 'play' ? holder(seat) : 'stock', to: `slot ${seat}`, card }];
  const seatCount = view.handSizes.length;
  const count = seatCount * Math.ceil(6 / seatCount);
  return Array.from({ length: count }, (_, index) => {
    const start = (0.7 * index) / (count - 1);
    return { from: 'stock', to: `slot ${(seat + 1 + index) % seatCount}`, start, end: start + 0.3 };
  });
}

/** Lines over whatever else is drawn, kept inside the screen. */
function Sprite({
  x,
  y,
  width,
  lines,
}: Point & { readonly width: number; readonly lines: readonly string[] }): ReactNode {
  const layout = useLayout();
  const left = Math.max(0, Math.min(Math.round(x - width / 2), layout.width - width));
  const top = Math.max(1, Math.min(Math.round(y - lines.length / 2), layout.height - lines.length));
  return (
    <Box position="absolute" marginLeft={left} marginTop={top} width={width}>
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}

/** The cards that move over the table. Seats that are lines have none to move. */
export function Movement({
  scene,
  columns,
}: {
  readonly scene: Scene;
  readonly columns?: SeatGrid;
}): ReactNode {
  const { motion, view } = scene;
  if (!motion || !columns) return null;
  return <MovingCards key={motion.kind + view.history.length} motion={motion} scene={scene} {...columns} />;
}

function MovingCards({
  motion,
  scene,
  ...sizes
}: SeatGrid & { readonly motion: Motion; readonly scene: Scene }): ReactNode {
  const style = useStyle();
  const { spots } = useApp().shell;
  const middleOf = (name: string): Point | undefined => {
    const rect = spots.rectOf(name);
    return rect && { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  };
  const progress = useProgress(motion.ms);
  return flightsOf(motion, scene).map(({ card, start = 0, end = 1, ...way }) => {
    const [from, to] = [middleOf(way.from), middleOf(way.to)];
    if (!from || !to || progress < start || (motion.kind === 'deal' && progress > end)) return null;
    const eased = 1 - (1 - Math.min(1, (progress - start) / (end - start))) ** 2;
    const size = card ? sizes.size : (sizes.stockSize ?? (style.isSolid ? SHORT_CARD : SMALL_CARD));
    const lines = card ? cardArt(card, size, style) : backArt(size, style);
    return (
      <Sprite
        key={card ?? start}
        x={from.x + (to.x - from.x) * eased}
        y={from.y + (to.y - from.y) * eased}
        width={size.width}
        lines={lines}
      />
    );
  });
}
