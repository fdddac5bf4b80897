import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Card, rankOf, suitOf } from '../../engine/card.js';
import { sum } from '../../engine/lists.js';
import { PALETTE } from '../../terminal/palette.js';
import { inkColour, type Paint, type Style, solid } from '../../terminal/style.js';
import { clip, widthOf } from '../../terminal/width.js';
import { faceOf, type Mood } from '../../viewer/wording/faces.js';
import { wrap } from '../../viewer/wording/prose.js';
import { onPaper } from '../art/cards.js';
import {
  characterArt,
  LARGE_PORTRAIT,
  type Portrait,
  portraitWithin,
  SMALL_PORTRAIT,
} from '../art/characters.js';
import { keyArt, type PicturedKey } from '../art/keys.js';
import { BANNER_ROWS, banner } from '../art/letters.js';
import { SMALL_SUITS } from '../art/suits.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Spot } from './spot.js';
import { Art, Column } from './text.js';

const GAP = 3;
/** The pictures of a suit and a rank, with the word between them. */
const NEED = { width: 22, rows: BANNER_ROWS };
const LONG_KEY = { beside: 15, under: 36 };
/** From this many rows on, the long key goes under the name. */
const TALL_BAND = 9;

export interface CallProps extends Space {
  readonly seat: number;
  readonly mood: Mood;
  readonly word: string;
  /** Says the same in fewer large letters. */
  readonly shortWord?: string;
  readonly prompt?: string;
  /** A card to match. Its suit and its rank follow the word as pictures, where there is room. */
  readonly led?: Card;
  /** What to press. The last is lit after a wrong key. */
  readonly keys?: readonly PicturedKey[];
  readonly isLit?: boolean;
}

function Need({ led, paint }: { readonly led: Card; readonly paint: Paint }): ReactNode {
  const [ink] = useStyle().cardColours(suitOf(led), 'white');
  return (
    <Box alignItems="center" gap={1} flexShrink={0}>
      <Art lines={onPaper(SMALL_SUITS[suitOf(led)], ink)} />
      <Text>{paint('or')}</Text>
      <Art lines={banner(rankOf(led), Infinity).map(paint)} />
    </Box>
  );
}

/** What fits in a band beside a character of this size. Its type is left to be inferred, since only `Call` reads it. */
function partsOf(props: CallProps, portrait: Portrait | undefined, style: Style) {
  const { seat, mood, word, shortWord = word, prompt, led, keys = [], isLit, width, rows } = props;
  const isTall = keys.includes('Space') && rows >= TALL_BAND;
  const portraitWidth = portrait ? portrait.width + (portrait === LARGE_PORTRAIT ? 4 : 2) : 0;
  const rest = width - portraitWidth - (portrait ? GAP : 0);
  const sentence = prompt ? wrap(prompt, rest).slice(0, rows) : [];
  const keyRows = isTall ? (style.isSolid && rows < 12 ? 2 : 3 + Number(style.isSolid)) : 0;
  const space = rows - sentence.length - keyRows;
  const artOf = (key: PicturedKey): string[] =>
    keyArt(
      key,
      { width: LONG_KEY.beside, rows: Math.min(space, key === 'Enter' ? 5 : 3) },
      style,
      isLit && key === keys.at(-1),
    );
  const beside = isTall || space < 1 ? [] : keys.map(artOf);
  const need = style.isSolid && space >= NEED.rows && rest >= 55 ? led : undefined;
  const face = portrait ? [] : [faceOf(seat, mood, style)];
  const across =
    rest -
    sum([...beside, face].map(([row]) => (row ? widthOf(row) + GAP : 0))) -
    (need ? NEED.width + GAP : 0) -
    1;
  const letters =
    [word, shortWord].map((each) => banner(each, across, space)).find((lines) => lines.length > 0) ?? [];
  return {
    isTall,
    portrait,
    portraitWidth,
    rest,
    sentence,
    keyRows,
    space,
    beside,
    need,
    face,
    across,
    letters,
  };
}

/**
 * A player's character, one large word and a picture of the key, for someone who cannot read the prompt.
 * A band that wants Enter is dark, so that it is never taken for the handover, which has the player's colour.
 */
export function Call(props: CallProps): ReactNode {
  const { seat, mood, word, keys = [], prompt, isLit, width, rows } = props;
  const style = useStyle();
  const wantsEnter = keys.includes('Enter');
  const paint = (text: string): string =>
    style.strong(style.isSolid && !wantsEnter ? solid(text, PALETTE.black) : style.seats[seat](text));
  // The character gives up some of its size before the word gives up its large letters.
  const ways = [width >= 70 ? LARGE_PORTRAIT : SMALL_PORTRAIT, SMALL_PORTRAIT].map((largest) =>
    partsOf(props, portraitWithin({ width: largest.width, rows }, style), style),
  );
  const parts = ways.find(({ letters }) => letters.length > 0) ?? ways[0];
  const {
    isTall,
    portrait,
    portraitWidth,
    rest,
    sentence,
    keyRows,
    space,
    beside,
    need,
    face,
    across,
    letters,
  } = parts;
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
      {portrait && (
        <Column width={portraitWidth} justifyContent="center" backgroundColor={inkColour(PALETTE.slate)}>
          <Art lines={characterArt(style.looks[seat], mood, portrait)} />
        </Column>
      )}
      <Column
        justifyContent={isTall ? 'space-around' : 'center'}
        paddingTop={isTall && space > name.length ? 1 : 0}
        gap={!isTall && prompt && space > BANNER_ROWS + 1 ? 1 : 0}
      >
        {space > 0 && (
          <Box justifyContent="center" alignItems="center" gap={GAP} flexShrink={0}>
            {!portrait && <Art lines={face.map(paint)} />}
            <Art lines={name.map(paint)} />
            {need && <Need led={need} paint={paint} />}
            {beside.map((lines, index) => (
              <Art key={keys[index]} lines={lines} />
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
