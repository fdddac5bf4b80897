/* The table as it is shown when every hand is on a device: for reading from across a room. */
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { rankOf, suitOf } from '../../engine/card.js';
import { PALETTE } from '../../terminal/palette.js';
import { inkColour, solid } from '../../terminal/style.js';
import { centre } from '../../terminal/width.js';
import { YOU } from '../../text.js';
import type { Command } from '../../viewer/controls/command.js';
import { matchLength } from '../../viewer/wording/scores.js';
import { useLayout, useStyle } from '../hooks/context.js';
import type { Layout } from '../layout.js';
import { banner, halfBlocks } from './banner.js';
import {
  backArt,
  type CardSize,
  cardArt,
  emptyArt,
  POSTER_CARDS,
  SMALL_CARD,
  suitPixels,
} from './card-art.js';
import { badge, Felt } from './felt.js';
import { Frame } from './frame.js';
import { MovingCards, Pop } from './motion.js';
import { type Scene, type SeatFacts, seatsOf } from './scene.js';
import { handSize, scoreLine } from './seats.js';
import { Spot } from './spot.js';
import { Art, Column, Line } from './text.js';

const STOCK = SMALL_CARD;
/** Over each card go a name, a score, the hand's size and a frame. Under it go the frame and a label. */
const SEAT_ROWS = 6;
const BAND_ROWS = 5;

/** The largest cards that fit, if any do. */
export const posterFor = ({ width, height }: Layout, seatCount: number): CardSize | undefined =>
  POSTER_CARDS.findLast(
    (size) =>
      seatCount * (size.width + 1) + STOCK.width + 2 <= width &&
      size.height + SEAT_ROWS + BAND_ROWS + 1 <= height,
  );

interface SeatProps {
  readonly facts: SeatFacts;
  readonly size: CardSize;
  readonly width: number;
  readonly isAway: boolean;
  /** Set for the card that has to be matched: the colour of the seat that has to. */
  readonly frame?: number;
}

function BigSeat({ facts, size, width, isAway, frame }: SeatProps): ReactNode {
  const style = useStyle();
  const { seat, name, card, isOnTurn, isWinning, label } = facts;
  const across = size.width + 2;
  const edge = (glyph: string): string => solid(glyph.repeat(across), frame ?? 0, PALETTE.felt);
  const isBest = isWinning && card !== undefined;
  const under = frame
    ? solid(centre(size.width > 9 ? 'match this' : 'match', size.width > 9 ? 12 : 9), PALETTE.black, frame)
    : isBest
      ? style.accent(`▲ ${/won/.test(label[0]) ? 'won' : 'winning'}`)
      : style[label[1]](/turn|to play|^led/.test(label[0]) ? '' : label[0]);
  const rows = [
    badge(centre(name, Math.min(width - 1, 18)), seat, style),
    isAway ? solid(' away ', PALETTE.white, PALETTE.alarm) : style.faint(scoreLine(facts, width - 1)),
    handSize(facts.size, width - 1, style),
  ];
  return (
    <Column width={width}>
      <Spot name={`seat ${seat}`}>
        <Art lines={rows.map((line) => centre(line, width))} />
      </Spot>
      <Spot
        name={`slot ${seat}`}
        marginLeft={Math.floor((width - size.width) / 2)}
        marginY={1}
        width={size.width}
      >
        {frame && (
          <Box position="absolute" marginLeft={-1} marginTop={-1} width={across}>
            <Art lines={[edge('▄'), ...Array<string>(size.height).fill(edge('█')), edge('▀')]} />
          </Box>
        )}
        <Art lines={card ? cardArt(card, size, style) : emptyArt(size, style, isOnTurn)} />
      </Spot>
      <Line align="centre">{under}</Line>
    </Column>
  );
}

/** Whose turn it is and what they need, or who took the trick, on that seat's colour. */
function Band({
  scene: { view, voice, trick, turn },
  width,
}: {
  readonly scene: Scene;
  readonly width: number;
}): ReactNode {
  const style = useStyle();
  const seat = trick?.winner ?? turn ?? view.handSizes.indexOf(0);
  const colour = PALETTE.seats[seat];
  const ink = (lines: readonly string[], code = PALETTE.black): ReactNode => (
    <Art lines={lines.map((line) => solid(line, code, colour))} />
  );
  const led = trick?.winner === undefined && turn !== null ? view.trick.at(0)?.card : undefined;
  const deed = turn === null ? 'BOOM!' : trick?.winner === undefined ? 'LEADS' : 'WINS';
  const letters = banner(voice.names[seat], width - 34, 3);
  return (
    <Box
      width={width}
      height={BAND_ROWS}
      justifyContent="center"
      alignItems="center"
      gap={3}
      backgroundColor={inkColour(colour)}
    >
      {ink(letters.length > 0 ? letters : [voice.names[seat]])}
      <Box width={1} />
      {led ? (
        <>
          {ink(
            halfBlocks(['.......', '.......', ...suitPixels(suitOf(led))]),
            style.cardColours(suitOf(led), 'white')[0],
          )}
          {ink(['or'])}
          {ink(banner(rankOf(led), width, 3))}
        </>
      ) : (
        ink(banner(voice.names[seat] === YOU ? deed.replace(/S$/, '') : deed, width, 3))
      )}
    </Box>
  );
}

interface BigTableProps {
  readonly scene: Scene;
  readonly size: CardSize;
  readonly away: readonly number[];
  readonly caption: string;
  readonly notice?: string;
  readonly legend: readonly Command[];
  readonly popping?: number;
}

export function BigTable({ scene, size, away, caption, notice, legend, popping }: BigTableProps): ReactNode {
  const { width } = useLayout();
  const style = useStyle();
  const { view, trick, turn, motion } = scene;
  const seatWidth = Math.min(size.width + 8, Math.floor((width - STOCK.width - 2) / view.handSizes.length));
  const leader = turn !== null && trick?.winner === undefined ? trick?.plays[0].seat : undefined;
  const overlay = (
    <>
      {motion && (
        <MovingCards key={motion.kind + view.history.length} motion={motion} scene={scene} size={size} />
      )}
      {popping !== undefined && <Pop seat={popping} />}
    </>
  );
  return (
    <Frame
      title={`Round ${scene.round}`}
      aside={matchLength(view)}
      notice={notice}
      legend={legend}
      overlay={overlay}
    >
      <Felt width={width} hasRail={false} flexGrow={1}>
        <Box justifyContent="center" paddingLeft={1}>
          {seatsOf(scene).map((facts) => (
            <BigSeat
              key={facts.seat}
              facts={facts}
              size={size}
              width={seatWidth}
              isAway={away.includes(facts.seat)}
              frame={facts.seat === leader && facts.card ? PALETTE.seats[turn ?? 0] : undefined}
            />
          ))}
          <Column width={STOCK.width + 1} justifyContent="center" paddingTop={3} paddingRight={1}>
            <Spot name="stock">
              <Art lines={view.stockSize > 0 ? backArt(STOCK, style) : emptyArt(STOCK, style, false)} />
            </Spot>
            <Line align="centre" tone="strong">
              {view.stockSize}
            </Line>
          </Column>
        </Box>
      </Felt>
      <Line align="centre">{caption}</Line>
      <Band scene={scene} width={width} />
    </Frame>
  );
}
