import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Card, rankOf, suitOf } from '../../engine/card.js';
import { PALETTE } from '../../terminal/palette.js';
import { inkColour, solid } from '../../terminal/style.js';
import { faceOf, type Mood } from '../../viewer/wording/faces.js';
import { wrap } from '../../viewer/wording/prose.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { BANNER_ROWS, banner, halfBlocks } from './banner.js';
import { rankPixels, suitPixels } from './card-art.js';
import { Art, Column } from './text.js';

const FACE_WIDTH = 9;
const NEED = { width: 26, rows: 4 };

export interface CallProps extends Space {
  readonly seat: number;
  readonly mood: Mood;
  readonly word: string;
  readonly prompt?: string;
  /** A card to match. Its suit and its rank follow the word as pictures, where there is room. */
  readonly led?: Card;
}

/** A player's colour and face and one large word, for someone who cannot read the prompt. */
export function Call({ seat, mood, word, prompt, led, width, rows }: CallProps): ReactNode {
  const style = useStyle();
  const paint = (text: string): string =>
    style.strong(style.isSolid ? solid(text, PALETTE.black) : style.seats[seat](text));
  const sentence = prompt ? wrap(prompt, width).slice(0, rows) : [];
  const room = rows - sentence.length;
  const need = style.isSolid && room >= NEED.rows ? led : undefined;
  const across = width - FACE_WIDTH - (need ? NEED.width : 0);
  const letters =
    style.ascii && room < BANNER_ROWS
      ? []
      : banner(word, across, room - Number(room === BANNER_ROWS && !prompt));
  const name = letters.length > 0 ? letters : wrap(word, across).slice(0, 1);
  return (
    <Column
      width={width}
      height={rows}
      justifyContent={need && rows === NEED.rows + 1 ? 'flex-start' : 'center'}
      gap={room > Math.max(name.length, need ? NEED.rows : 0) + 1 && prompt ? 1 : 0}
      backgroundColor={style.isSolid ? inkColour(style.seatColours[seat]) : undefined}
    >
      {room > 0 && (
        <Box justifyContent="center" alignItems="center" gap={3} flexShrink={0}>
          <Text>{paint(faceOf(seat, mood, style))}</Text>
          <Art lines={name.map(paint)} />
          {need && (
            <Box alignItems="center" gap={2} marginLeft={3}>
              <Art
                lines={halfBlocks(['.......', ...suitPixels(suitOf(need))]).map((row) =>
                  solid(row, style.cardColours(suitOf(need), 'white')[0]),
                )}
              />
              <Text>{paint('or')}</Text>
              <Art
                lines={halfBlocks(
                  ['', '', ...rankPixels(rankOf(need)), ''].map((row) => row.padEnd(5, '.')),
                ).map(paint)}
              />
            </Box>
          )}
        </Box>
      )}
      <Art lines={sentence.map(paint)} />
    </Column>
  );
}
