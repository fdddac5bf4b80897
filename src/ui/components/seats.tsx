import { Box } from 'ink';
import type { ReactNode } from 'react';
import { plural } from '../../text.js';
import { useStyle } from '../hooks/context.js';
import { backArt, type CardSize, cardArt, emptyArt } from './card-art.js';
import { type Scene, type SeatFacts, seatsOf } from './scene.js';
import { Art, Column, Line, Words } from './text.js';

/** The lines of a seat other than its card. */
export const SEAT_TEXT_ROWS = 5;
const WIDEST_SEAT = 18;

/** The width that a row of seats and the stock needs. */
export const seatsWidth = (seatCount: number, size: CardSize): number =>
  seatCount * Math.max(10, size.width + 1) + size.width + 1;

function HandSize({ size }: SeatFacts): ReactNode {
  return size === 1 ? <Words tone="alarm">1 card!</Words> : plural(size, 'card');
}

function Seat({
  facts,
  width,
  size,
}: {
  readonly facts: SeatFacts;
  readonly width: number;
  readonly size: CardSize;
}): ReactNode {
  const style = useStyle();
  const { name, isOnTurn, isDealer, score, card, isWinning, label } = facts;
  const slot = card
    ? cardArt(card, size, style, isWinning ? { border: 'double', edge: style.good } : {})
    : emptyArt(size, isOnTurn ? style.accent : style.faint);
  return (
    <Column width={width} paddingRight={1}>
      <Line align="centre" tone="faint">
        {isDealer && 'dealer'}
      </Line>
      <Line align="centre" tone={isOnTurn ? 'accent' : 'strong'}>
        {isOnTurn ? `▸ ${name}` : name}
      </Line>
      <Line align="centre">
        <HandSize {...facts} />
      </Line>
      <Line align="centre" tone="faint">
        {plural(score, 'pt')}
      </Line>
      <Art lines={slot} />
      <Line align="centre" tone={label[1]}>
        {label[0]}
      </Line>
    </Column>
  );
}

interface SeatsProps {
  readonly scene: Scene;
  readonly width: number;
}

/** A column for each seat, with its card drawn, and then the stock. */
export function SeatColumns({ scene, width, size }: SeatsProps & { readonly size: CardSize }): ReactNode {
  const style = useStyle();
  const { handSizes, stockSize } = scene.view;
  const each = Math.min(WIDEST_SEAT, Math.floor((width - size.width - 1) / handSizes.length));
  return (
    <Box justifyContent="center" flexShrink={0}>
      {seatsOf(scene).map((facts) => (
        <Seat key={facts.seat} facts={facts} width={each} size={size} />
      ))}
      <Column marginTop={3} marginLeft={Math.min(6, width - each * handSizes.length - size.width)}>
        <Line align="centre" tone="faint">
          Stock
        </Line>
        <Art lines={stockSize > 0 ? backArt(size, style) : emptyArt(size, style.faint)} />
        <Line align="centre" tone={stockSize > 0 ? 'plain' : 'alarm'}>
          {stockSize || 'empty'}
        </Line>
      </Column>
    </Box>
  );
}

/** A line for each seat, for small windows. */
export function SeatRows({ scene, width }: SeatsProps): ReactNode {
  return (
    <Column alignSelf="center">
      {seatsOf(scene).map((facts) => (
        <Box key={facts.seat}>
          <Line width={Math.min(17, width - 36)} tone={facts.isOnTurn ? 'accent' : 'strong'}>
            {facts.isOnTurn ? '▸' : ' '} {facts.name}
          </Line>
          <Line width={3} tone="faint">
            {facts.isDealer && '(D)'}
          </Line>
          <Line width={9} align="right">
            <HandSize {...facts} />
          </Line>
          <Line width={9} align="right" tone="faint">
            {plural(facts.score, 'pt')}
          </Line>
          <Line width={5} align="right">
            {facts.card && scene.voice.card(facts.card)}
          </Line>
          <Line width={10} tone={facts.label[1]}>
            {' '}
            {facts.label[0]}
          </Line>
        </Box>
      ))}
    </Column>
  );
}
