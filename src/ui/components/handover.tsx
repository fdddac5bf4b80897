import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { faceOf } from '../../wording/banter.js';
import { PALETTE } from '../../wording/palette.js';
import { wrap } from '../../wording/prose.js';
import { inkColour, solid } from '../../wording/style.js';
import { handoverPrompt } from '../../wording/table.js';
import { useStyle } from '../hooks/context.js';
import { BANNER_ROWS, banner } from './banner.js';
import type { Room } from './hand.js';
import { Art, Column } from './text.js';

const FACE_WIDTH = 9;

/** Fills the hand's place with the next player's colour, face and name, for someone who cannot read the sentence. */
export function Handover({
  seat,
  names,
  width,
  rows,
}: Room & { readonly seat: number; readonly names: readonly string[] }): ReactNode {
  const style = useStyle();
  const paint = (text: string): string =>
    style.strong(style.isSolid ? solid(text, PALETTE.black) : style.seats[seat](text));
  const sentence = wrap(handoverPrompt(seat, names, 'Space'), width).slice(0, rows);
  const room = rows - sentence.length;
  const letters = style.ascii && room < BANNER_ROWS ? [] : banner(names[seat], width - FACE_WIDTH, room);
  const name = letters.length > 0 ? letters : wrap(names[seat], width - FACE_WIDTH).slice(0, 1);
  const face = faceOf(seat, 'glad');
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
