import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Card } from '../../engine/card.js';
import { rankOf, suitOf } from '../../engine/card.js';
import { sum } from '../../engine/lists.js';
import { PALETTE } from '../../terminal/palette.js';
import type { Paint } from '../../terminal/style.js';
import { inkColour, solid } from '../../terminal/style.js';
import { centre, clip, widthOf } from '../../terminal/width.js';
import type { Mood } from '../../viewer/wording/faces.js';
import { faceOf } from '../../viewer/wording/faces.js';
import { wrap } from '../../viewer/wording/prose.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { BANNER_ROWS, banner, halfBlocks } from './banner.js';
import { rankPixels, suitPixels } from './card-art.js';
import { CHARACTER, characterArt } from './character.js';
import type { PicturedKey } from './key-art.js';
import { keyArt } from './key-art.js';
import { Spot } from './spot.js';
import { Art, Column } from './text.js';

const GAP = 3;
/** The pictures of a suit and a rank, with the word between them. */
const NEED = { width: 20, rows: 4 };
const LONG_KEY = { beside: 15, under: 36 };
/** From this many rows on, the long key goes under the name. */
const TALL_BAND = 9;

export interface CallProps extends Space {
  readonly seat: number;
  readonly mood: Mood;
  readonly word: string;
  readonly prompt?: string;
  /** A card to match. Its suit and its rank follow the word as pictures, where there is room. */
  readonly led?: Card;
  /** What to press. The last is lit after a wrong key. */
  readonly keys?: readonly PicturedKey[];
  readonly isLit?: boolean;
}

function Need({ led, paint }: { readonly led: Card; readonly paint: Paint }): ReactNode {
  const [ink, paper] = useStyle().cardColours(suitOf(led), 'white');
  const onPaper = (pixels: string[], colour: number): string[] =>
    halfBlocks(pixels).map((row) => solid(row, colour, paper));
  const rank = ['', '', ...rankPixels(rankOf(led)), ''].map((row) => centre(row, 7).replaceAll(' ', '.'));
  return (
    <Box alignItems="center" gap={1} flexShrink={0}>
      <Art lines={onPaper(['.........', ...suitPixels(suitOf(led)).map((row) => `.${row}.`)], ink)} />
      <Text>{paint('or')}</Text>
      <Art lines={onPaper(rank, PALETTE.black)} />
    </Box>
  );
}

/**
 * A player's character, one large word and a picture of the key, for someone who cannot read the prompt.
 * A band that wants Enter is dark, so that it is never taken for the handover, which has the player's colour.
 */
export function Call({ seat, mood, word, prompt, led, keys = [], isLit, width, rows }: CallProps): ReactNode {
  const style = useStyle();
  const wantsEnter = keys.includes('Enter');
  const paint = (text: string): string =>
    style.strong(style.isSolid && !wantsEnter ? solid(text, PALETTE.black) : style.seats[seat](text));
  const isTall = keys.includes('Space') && rows >= TALL_BAND;
  const zoom = style.isSolid && width >= 70 ? Math.min(isTall ? 2 : 1, Math.floor(rows / CHARACTER.rows)) : 0;
  const portraitWidth = zoom > 0 ? zoom * (CHARACTER.width + 2) : 0;
  const rest = width - portraitWidth - (zoom > 0 ? GAP : 0);

  const sentence = prompt ? wrap(prompt, rest).slice(0, rows) : [];
  const keyRows = isTall ? (style.isSolid && rows < 12 ? 2 : 3 + Number(style.isSolid)) : 0;
  const room = rows - sentence.length - keyRows;
  const beside =
    isTall || room < 1
      ? []
      : keys.map((key) =>
          keyArt(
            key,
            { width: LONG_KEY.beside, rows: Math.min(room, key === 'Enter' ? 5 : 3) },
            style,
            isLit && key === keys.at(-1),
          ),
        );
  const need = style.isSolid && room >= NEED.rows && rest >= 60 ? led : undefined;
  const face = zoom > 0 ? [] : [faceOf(seat, mood, style)];
  const across =
    rest -
    sum([...beside, face].map(([row]) => (row ? widthOf(row) + GAP : 0))) -
    (need ? NEED.width + GAP : 0) -
    1;
  const letters =
    style.ascii && room < BANNER_ROWS
      ? []
      : banner(word, across, room - Number(room === BANNER_ROWS && !prompt));
  const name = letters.length > 0 ? letters : [clip(word, across)];
  const background = wantsEnter ? PALETTE.slate : style.seatColours[seat];
  return (
    <Spot
      name="band"
      width={width}
      height={rows}
      justifyContent="center"
      gap={GAP}
      backgroundColor={style.isSolid ? inkColour(background) : undefined}
    >
      {zoom > 0 && (
        <Column width={portraitWidth} justifyContent="center" backgroundColor={inkColour(PALETTE.slate)}>
          <Art lines={characterArt(style.looks[seat], mood, zoom)} />
        </Column>
      )}
      <Column
        justifyContent={isTall ? 'space-around' : 'center'}
        paddingTop={isTall && room > name.length ? 1 : 0}
        gap={!isTall && prompt && room > BANNER_ROWS + 1 ? 1 : 0}
      >
        {room > 0 && (
          <Box justifyContent="center" alignItems="center" gap={GAP} flexShrink={0}>
            {zoom === 0 && <Art lines={face.map(paint)} />}
            <Art lines={name.map(paint)} />
            {need && <Need led={need} paint={paint} />}
            {beside.map((lines, place) => (
              <Art key={keys[place]} lines={lines} />
            ))}
          </Box>
        )}
        <Art lines={sentence.map(paint)} />
        {isTall && (
          <Art
            lines={keyArt('Space', { width: Math.min(rest, LONG_KEY.under), rows: keyRows }, style, isLit)}
          />
        )}
      </Column>
    </Spot>
  );
}
