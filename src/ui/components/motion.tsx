import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Card } from '../../engine/card.js';
import { boomMs } from '../../table/pace.js';
import type { Point } from '../../terminal/mouse.js';
import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { centre } from '../../terminal/width.js';
import type { Motion } from '../../viewer/motion.js';
import { faceOf } from '../../viewer/wording/faces.js';
import { boomSentence } from '../../viewer/wording/play.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { useApp, useLayout, useStyle } from '../hooks/context.js';
import { useProgress } from '../hooks/work.js';
import { banner } from './banner.js';
import { backArt, cardArt } from './card-art.js';
import { badge } from './felt.js';
import type { SeatGrid } from './plan.js';
import type { Scene } from './scene.js';
import { Art } from './text.js';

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
  return Array.from({ length: count }, (_, place) => {
    const start = (0.7 * place) / (count - 1);
    return { from: 'stock', to: `slot ${(seat + 1 + place) % seatCount}`, start, end: start + 0.3 };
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

type Sizes = Pick<SeatGrid, 'size' | 'stockSize'>;

/** The cards that move over the table. Seats that are lines have none to move. */
export function Movement({ scene, columns }: { readonly scene: Scene; readonly columns?: Sizes }): ReactNode {
  const { motion, view } = scene;
  if (!motion || !columns) return null;
  return <MovingCards key={motion.kind + view.history.length} motion={motion} scene={scene} {...columns} />;
}

function MovingCards({
  motion,
  scene,
  ...sizes
}: Sizes & { readonly motion: Motion; readonly scene: Scene }): ReactNode {
  const style = useStyle();
  const { spots } = useApp().shell;
  const middleOf = (name: string): Point | undefined => {
    const rect = spots.placeOf(name);
    return rect && { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  };
  const progress = useProgress(motion.ms);
  return flightsOf(motion, scene).map(({ card, start = 0, end = 1, ...way }) => {
    const [from, to] = [middleOf(way.from), middleOf(way.to)];
    if (!from || !to || progress < start || (motion.kind === 'deal' && progress > end)) return null;
    const eased = 1 - (1 - Math.min(1, (progress - start) / (end - start))) ** 2;
    const size = card ? sizes.size : sizes.stockSize;
    const lines = card
      ? cardArt(card, size, style, { isFlying: true })
      : backArt(size, style, { isFlying: true });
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

const SPARKS = 36;
const GOLDEN_ANGLE = 2.39996;

/** Sparks that fly out from the middle of a grid. `progress` runs from 0 to 1. */
function sparks(progress: number, width: number, height: number): string[][] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill(' '));
  for (let spark = 0; spark < SPARKS; spark++) {
    const reach = progress ** 0.7 * (0.5 + 0.7 * ((spark * 0.7548) % 1));
    const row = Math.floor((height / 2) * (1 + reach * Math.sin(spark * GOLDEN_ANGLE)));
    const column = Math.floor((width / 2) * (1 + reach * Math.cos(spark * GOLDEN_ANGLE)));
    if (grid[row]?.[column]) grid[row][column] = '♥*♦+♠*♣'[spark % 7];
  }
  return grid;
}

/** A person's Boom takes the whole screen: a flash, then their own colour, their name and a shower of suits. */
export function Blast({
  seat,
  voice,
  isWordless,
}: {
  readonly seat: number;
  readonly voice: Voice;
  readonly isWordless?: boolean;
}): ReactNode {
  const { width, height } = useLayout();
  const { style } = voice;
  const progress = useProgress(boomMs(true));
  const grid = sparks(progress, width, height);
  const word = banner('BOOM!', width);
  const letters = [...word, '', ...banner(voice.names[seat], width, height - word.length - 4)];
  const top = Math.floor((height - letters.length - 2) / 2);
  for (const [row, line] of letters.entries()) {
    if (progress > 0.12) grid[top + row].splice(Math.floor((width - line.length) / 2), line.length, ...line);
  }

  /** How far from each side a disc that began to grow at `start` has still to go, on a row. */
  const margin = (start: number, row: number): number => {
    const radius = Math.max(0, progress - start) * 4.5;
    const reach = Math.sqrt(Math.max(0, radius ** 2 - ((2 * row + 1) / height - 1) ** 2));
    return Math.max(0, Math.floor((width / 2) * (1 - reach)));
  };
  const lines = grid.map((cells, row) => {
    if (row === top + letters.length + 1 && progress > 0.55 && !isWordless)
      return badge(
        centre(`${faceOf(seat, 'boom', style)}  ${boomSentence(seat, voice)}`, width),
        seat,
        style,
      );
    if (!style.isSolid) return style.fire(cells.join(''));
    const [flash, own] = [margin(0, row), margin(0.24, row)];
    const cuts = [0, flash, own, width - own, width - flash, width];
    const parts = cuts.slice(1).map((end, part) => cells.slice(cuts[part], end).join(''));
    return parts
      .map((text, part) =>
        part % 4 === 0
          ? style.fire(text)
          : solid(text, PALETTE.black, part === 2 ? style.seatColours[seat] : PALETTE.flash),
      )
      .join('');
  });
  return <Art lines={lines} />;
}

const PARTY_MS = 3500;

/** Suits and stars in the players' colours, which fall over a result for a few seconds and take no key's time. */
export function Confetti(): ReactNode {
  const { width, height } = useLayout();
  const { seats } = useStyle();
  const progress = useProgress(PARTY_MS);
  return Array.from({ length: SPARKS }, (_, piece) => {
    const y = height * (2.2 * progress - ((piece * 0.7548) % 1) * 1.2);
    const x = width * ((piece * 0.618) % 1) + 2 * Math.sin(y);
    const glyph = seats[piece % seats.length]('♥★♦♠★♣'[piece % 6]);
    return y >= 1 && y < height - 2 && <Sprite key={piece} x={x} y={y} width={1} lines={[glyph]} />;
  });
}
