import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { PALETTE } from '../../terminal/palette.js';
import { inkColour, solid } from '../../terminal/style.js';
import { faceOf, type Mood } from '../../viewer/wording/banter.js';
import { wrap } from '../../viewer/wording/prose.js';
import { useStyle } from '../hooks/context.js';
import { BANNER_ROWS, banner } from './banner.js';
import type { Space } from './hand.js';
import { Art, Column } from './text.js';

const FACE_WIDTH = 9;

interface CallProps extends Space {
  readonly seat: number;
  readonly mood: Mood;
  readonly word: string;
  readonly prompt: string;
}

/** Fills the hand's place with a player's colour and face and one large word, for someone who cannot read the prompt. */
export function Call({ seat, mood, word, prompt, width, rows }: CallProps): ReactNode {
  const style = useStyle();
  const paint = (text: string): string =>
    style.strong(style.isSolid ? solid(text, PALETTE.black) : style.seats[seat](text));
  const sentence = wrap(prompt, width).slice(0, rows);
  const room = rows - sentence.length;
  const letters = style.ascii && room < BANNER_ROWS ? [] : banner(word, width - FACE_WIDTH, room);
  const name = letters.length > 0 ? letters : wrap(word, width - FACE_WIDTH).slice(0, 1);
  const face = faceOf(seat, mood);
  return (
    <Column
      width={width}
      height={rows}
      justifyContent="center"
      gap={room > name.length + 1 ? 1 : 0}
      backgroundColor={style.isSolid ? inkColour(PALETTE.seats[seat]) : undefined}
    >
      {room > 0 && (
        <Box justifyContent="center" alignItems="center" gap={3} flexShrink={0}>
          <Text>{paint(face)}</Text>
          <Art lines={name.map(paint)} />
        </Box>
      )}
      <Art lines={sentence.map(paint)} />
    </Column>
  );
}
