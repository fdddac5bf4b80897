import { Box } from 'ink';
import type { ReactNode } from 'react';
import { centre, clip, padLeft, padRight } from '../../terminal/width.js';
import { style } from '../style.js';
import { cardSymbol } from '../wording/cards.js';
import { backArt, type CardSize, cardArt, emptyArt } from './card-art.js';
import { Lines } from './lines.js';
import { type Scene, type SeatFacts, seatFacts } from './scene.js';

/** The lines of a seat other than its card. */
export const SEAT_TEXT_ROWS = 5;
const WIDEST_SEAT = 18;

/** The width that a row of seats and the stock needs. */
export const seatsWidth = (seatCount: number, size: CardSize): number =>
  seatCount * Math.max(10, size.width + 1) + size.width + 1;

function slotArt({ card, isWinning, isOnTurn }: SeatFacts, size: CardSize): string[] {
  if (card) return cardArt(card, size, isWinning ? { border: 'double', edge: style.good } : {});
  return emptyArt(size, isOnTurn ? style.accent : style.faint);
}

interface SeatsProps {
  readonly scene: Scene;
  readonly width: number;
}

/** A column for each seat, with its card drawn, and then the stock. */
export function SeatColumns({ scene, width, size }: SeatsProps & { readonly size: CardSize }): ReactNode {
  const { handSizes, stockSize } = scene.view;
  const each = Math.min(WIDEST_SEAT, Math.floor((width - size.width - 1) / handSizes.length));
  const stockWidth = Math.min(size.width + 6, width - each * handSizes.length);
  const stock = [
    ...['', '', '', 'Stock'].map(style.faint),
    ...(stockSize > 0 ? backArt(size) : emptyArt(size, style.faint)),
    stockSize > 0 ? String(stockSize) : style.alarm('empty'),
  ];
  const columns = handSizes.map((_, seat) => {
    const facts = seatFacts(scene, seat);
    const name = facts.isOnTurn ? style.accent(`▸ ${facts.name}`) : style.strong(facts.name);
    const lines = [
      facts.isDealer ? style.faint('dealer') : '',
      clip(name, each - 1),
      facts.count,
      facts.score,
    ];
    return {
      seat,
      lines: [...lines, ...slotArt(facts, size), facts.label].map((line) => centre(line, each)),
    };
  });
  return (
    <Box justifyContent="center" flexShrink={0}>
      {columns.map(({ seat, lines }) => (
        <Lines key={seat} lines={lines} width={each} />
      ))}
      <Lines lines={stock.map((line) => padLeft(centre(line, size.width), stockWidth))} width={stockWidth} />
    </Box>
  );
}

/** A line for each seat, for small windows. */
export function SeatRows({ scene, width }: SeatsProps): ReactNode {
  const nameWidth = Math.min(15, width - 38);
  const lines = scene.view.handSizes.map((_, seat) => {
    const { name, isOnTurn, isDealer, count, score, card, label } = seatFacts(scene, seat);
    const who = (isOnTurn ? style.accent : style.strong)(
      `${isOnTurn ? '▸' : ' '} ${padRight(name, nameWidth)}`,
    );
    const dealer = isDealer ? style.faint('(D)') : '   ';
    return `${who}${dealer}${padLeft(count, 9)}${padLeft(score, 9)}${padLeft(card ? cardSymbol(card) : '', 5)} ${padRight(label, 9)}`;
  });
  return <Lines lines={lines} width={width} isCentred />;
}
