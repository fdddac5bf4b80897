import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { PALETTE } from '../../terminal/palette.js';
import { inkColour, type Style, solid } from '../../terminal/style.js';
import { clip } from '../../terminal/width.js';
import { faceOf, type Mood } from '../../viewer/wording/banter.js';
import { StyleContext, useStyle } from '../hooks/context.js';
import { Art, Column } from './text.js';

/** The rows, and the columns, that the rail takes. */
export const RAIL = 2;

interface FeltProps extends BoxProps {
  readonly width: number;
  readonly hasRail?: boolean;
  readonly children: ReactNode;
}

/** The table's cloth, in a wooden rail. Without the solid look it is only a column. */
export function Felt({ width, hasRail = true, children, flexGrow, ...box }: FeltProps): ReactNode {
  const { onFelt } = useStyle();
  const { rail, felt } = PALETTE;
  if (!onFelt)
    return (
      <Column width={width} flexGrow={flexGrow} {...box}>
        {children}
      </Column>
    );
  const edge = (side: string): ReactNode =>
    hasRail && <Art lines={[solid(`█${side.repeat(width - RAIL)}█`, rail, felt)]} />;
  const post = hasRail && <Box width={1} flexShrink={0} backgroundColor={inkColour(rail)} />;
  return (
    <Column width={width} flexGrow={flexGrow}>
      {edge('▀')}
      <Box flexGrow={1}>
        {post}
        <Column
          width={width - (hasRail ? RAIL : 0)}
          backgroundColor={inkColour(felt)}
          justifyContent="center"
          {...box}
        >
          <StyleContext value={onFelt}>{children}</StyleContext>
        </Column>
        {post}
      </Box>
      {edge('▄')}
    </Column>
  );
}

/** Text in a seat's own colour: on it in the solid look, and otherwise in it. */
export const badge = (text: string, seat: number, style: Style): string =>
  style.isSolid ? solid(text, PALETTE.black, PALETTE.seats[seat]) : style.strong(style.seats[seat](text));

/** What a tag takes beside the name. */
export const TAG_TRIM = 8;

export const tag = (seat: number, name: string, mood: Mood, width: number, style: Style): string =>
  badge(` ${faceOf(seat, mood)} ${clip(name, width - TAG_TRIM)} `, seat, style);
