import { Box, type BoxProps, Text, Transform } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Tone } from '../../terminal/style.js';
import { clip } from '../../terminal/width.js';
import { wrapWithin } from '../../viewer/wording/prose.js';
import { useLayout, useStyle, useWindow } from '../hooks/context.js';

interface WordsProps {
  readonly tone?: Tone;
  readonly children?: ReactNode;
}

/** Text in one of the theme's tones. It is cut, not wrapped, so it can never push the layout about. */
export function Words({ tone = 'plain', children }: WordsProps): ReactNode {
  return (
    <Text wrap="truncate">
      <Transform transform={useStyle()[tone]}>{children}</Transform>
    </Text>
  );
}

const JUSTIFY = { left: 'flex-start', centre: 'center', right: 'flex-end' } as const;

interface LineProps extends WordsProps {
  readonly width?: number;
  readonly align?: keyof typeof JUSTIFY;
}

/** One row of words, which keeps its place when it is empty. */
export function Line({ width, align = 'left', ...words }: LineProps): ReactNode {
  return (
    <Box width={width} height={1} flexShrink={0} justifyContent={JUSTIFY[align]}>
      <Words {...words} />
    </Box>
  );
}

export function Column(props: BoxProps & { readonly children?: ReactNode }): ReactNode {
  return <Box flexDirection="column" flexShrink={0} {...props} />;
}

interface ParagraphProps extends Omit<LineProps, 'children'> {
  readonly children: string;
  /** It takes exactly this many, if given. */
  readonly rows?: number;
}

export function Paragraph({ children, rows, width, ...line }: ParagraphProps): ReactNode {
  const { width: whole } = useLayout();
  const lines = wrapWithin(children, width ?? whole, rows ?? Infinity);
  return (
    <Column height={rows} width={width}>
      {lines.map((text, row) => (
        <Line key={row} {...line}>
          {text}
        </Line>
      ))}
    </Column>
  );
}

/** A line or two about what the cursor is on, or about why the last command could not be done. */
export function Note({
  children = '',
  rows = 2,
  problem,
}: {
  readonly children?: string;
  readonly rows?: number;
  readonly problem?: string;
}): ReactNode {
  const complaint = useWindow().problem ?? problem;
  return (
    <Paragraph rows={rows} align="centre" tone={complaint ? 'alarm' : 'faint'}>
      {complaint ?? children}
    </Paragraph>
  );
}

interface ArtProps {
  readonly lines: readonly string[];
  readonly rows?: number;
  readonly isFlushLeft?: boolean;
}

function Lines({ lines, rows = lines.length, isFlushLeft }: ArtProps): ReactNode {
  const { width } = useLayout();
  return (
    <Box height={rows} flexShrink={0} alignSelf={isFlushLeft ? 'flex-start' : 'center'}>
      <Text>
        {lines
          .slice(0, rows)
          .map((line) => clip(line, width))
          .join('\n')}
      </Text>
    </Box>
  );
}

const isSameArt = (one: ArtProps, other: ArtProps): boolean =>
  one.rows === other.rows &&
  one.isFlushLeft === other.isFlushLeft &&
  one.lines.length === other.lines.length &&
  one.lines.every((line, row) => line === other.lines[row]);

/** Cards, charts and reports, which come as ready-made lines. Most are the same from one frame to the next. */
export const Art = memo(Lines, isSameArt);
