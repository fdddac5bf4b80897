import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { PALETTE } from '../../terminal/palette.js';
import { inkColour, type Style, solid } from '../../terminal/style.js';
import { clip } from '../../terminal/width.js';
import { faceOf, type Mood } from '../../viewer/wording/faces.js';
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

/** What a tag takes beside the name. */
export const TAG_TRIM = 8;

export const tag = (seat: number, name: string, mood: Mood, width: number, style: Style): string =>
  badge(` ${faceOf(seat, mood, style)} ${clip(name, width - TAG_TRIM)} `, seat, style);
