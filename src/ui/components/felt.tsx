import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { PALETTE, seatColour } from '../../terminal/palette.js';
import { inkColour, type Style, solid } from '../../terminal/style.js';
import { centre, widthOf } from '../../terminal/width.js';
import { faceOf, type Mood } from '../../viewer/wording/faces.js';
import type { Look } from '../../words/looks.js';
import { characterArt, type Portrait } from '../art/characters.js';
import { StyleContext, useStyle } from '../hooks/context.js';
import { Column } from './text.js';

/** The table's cloth. Without the solid look it is only a column. */
export function Felt({ children, ...box }: BoxProps & { readonly children: ReactNode }): ReactNode {
  const style = useStyle();
  return (
    <Column backgroundColor={style.onFelt && inkColour(PALETTE.felt)} justifyContent="center" {...box}>
      <StyleContext value={style.onFelt ?? style}>{children}</StyleContext>
    </Column>
  );
}

/** Text in a seat's own colour: on it in the solid look, and otherwise in it. */
export const badge = (text: string, seat: number, style: Style): string =>
  style.isSolid ? solid(text, PALETTE.black, style.seatColours[seat]) : style.strong(style.seats[seat](text));

/** What a face of letters and the spaces round it take beside a name. */
export const TAG_TRIM = 8;

/** A name on one line. The solid look has characters elsewhere, and so no face of letters. */
export const tag = (seat: number, name: string, mood: Mood, style: Style): string =>
  badge(style.isSolid ? ` ${name} ` : ` ${faceOf(seat, mood, style)} ${name} `, seat, style);

/** A character over its name, and over any more lines, all of one width. */
export const figure = (
  look: Look,
  name: string,
  mood: Mood,
  portrait: Portrait,
  width: number,
  ...more: string[]
): string[] =>
  [
    ...characterArt(look, mood, portrait),
    solid(
      centre(name, Math.min(width, Math.max(portrait.width, widthOf(name) + 2))),
      PALETTE.black,
      seatColour(look.colour),
    ),
    ...more,
  ].map((line) => centre(line, width));
