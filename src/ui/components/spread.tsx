/* A puzzle's table: a row for each seat, with the card that it has played and then its whole hand, face up. */
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Hands, sortHand } from '../../engine/card.js';
import { centre } from '../../terminal/width.js';
import type { Command } from '../../viewer/controls/command.js';
import { lastSentences, wrapWithin } from '../../viewer/wording/prose.js';
import { useLayout, useStyle } from '../hooks/context.js';
import type { Layout, Space } from '../layout.js';
import { type CardSize, cardArt, cardSizes, MEDIUM_CARD, SMALL_CARD } from './card-art.js';
import { badge, Felt } from './felt.js';
import { Frame } from './frame.js';
import { Movement } from './motion.js';
import { type Scene, type SeatFacts, seatsOf } from './scene.js';
import { CardSlot, labelLine } from './seats.js';
import { Spot } from './spot.js';
import { Art, Column, Line } from './text.js';

const NAME_WIDTH = 12;
const TEXT_ROWS = 3;

/** The largest cards at which every hand fits, if any do. `mostCards` is the deal, so that nothing moves as hands shrink. */
export function spreadSize(
  { width, height, isCramped }: Layout,
  isSolid: boolean,
  seatCount: number,
  mostCards: number,
): CardSize | undefined {
  const sizes = isSolid ? cardSizes(true) : [MEDIUM_CARD, SMALL_CARD];
  const fits = (size: CardSize): boolean =>
    seatCount * size.height + 2 + TEXT_ROWS <= height &&
    NAME_WIDTH + size.width + 3 + mostCards * (size.width + 1) <= width + 1;
  return isCramped ? undefined : sizes.find(fits);
}

interface SpreadProps {
  readonly scene: Scene;
  readonly hands: Hands;
  readonly size: CardSize;
  readonly title?: string;
  readonly aside?: string;
  readonly notice?: string;
  readonly story: readonly string[];
  readonly prompt: string;
  readonly legend: readonly Command[];
  /** Draws the viewer's own hand. */
  readonly children: (room: Space) => ReactNode;
}

function SeatRow({
  facts,
  size,
  children,
}: {
  readonly facts: SeatFacts;
  readonly size: CardSize;
  readonly children: ReactNode;
}): ReactNode {
  const style = useStyle();
  return (
    <Box alignItems="center" flexShrink={0}>
      <Spot name={`seat ${facts.seat}`} flexDirection="column" width={NAME_WIDTH} paddingLeft={1}>
        <Line>{badge(centre(facts.name, NAME_WIDTH - 2), facts.seat, style)}</Line>
        <Line>{labelLine(facts, NAME_WIDTH - 2, style)}</Line>
      </Spot>
      <Box width={size.width + 3} paddingRight={1}>
        <CardSlot facts={facts} size={size} width={size.width + 2} />
      </Box>
      {children}
    </Box>
  );
}

export function Spread({ scene, hands, size, story, prompt, children, ...frame }: SpreadProps): ReactNode {
  const { width, height } = useLayout();
  const style = useStyle();
  const { view } = scene;
  const seats = seatsOf(scene);
  const promptLines = wrapWithin(prompt, width - 2, TEXT_ROWS);
  const spare = height - TEXT_ROWS - (seats.length - 1) * size.height;
  const room = {
    width: width - NAME_WIDTH - size.width - 3,
    rows: Math.min(spare, Math.max(8, size.height + 2)),
  };
  return (
    <Frame {...frame} overlay={<Movement scene={scene} columns={{ size, stockSize: size }} />}>
      <Felt width={width} flexGrow={1} justifyContent="space-evenly">
        {seats.map(
          (facts) =>
            facts.seat !== view.seat && (
              <SeatRow key={facts.seat} facts={facts} size={size}>
                <Box gap={1}>
                  {sortHand(hands[facts.seat], view.rules.aces).map((card) => (
                    <Art key={card} lines={cardArt(card, size, style)} />
                  ))}
                </Box>
              </SeatRow>
            ),
        )}
      </Felt>
      <Column height={TEXT_ROWS} paddingLeft={1} justifyContent="flex-end">
        <Art
          lines={[...lastSentences(story, width - 2, TEXT_ROWS - promptLines.length), ...promptLines]}
          isFlushLeft
        />
      </Column>
      <SeatRow facts={seats[view.seat]} size={size}>
        <Spot name="hand" height={room.rows}>
          {children(room)}
        </Spot>
      </SeatRow>
    </Frame>
  );
}
