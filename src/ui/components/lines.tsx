import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { clip } from '../../terminal/width.js';

interface LinesProps {
  readonly lines: readonly string[];
  /** Lines are cut to this, so that nothing can wrap and push the layout about. */
  readonly width: number;
  readonly rows?: number;
  readonly isCentred?: boolean;
}

/** A block of ready-made lines. */
export function Lines({ lines, width, rows = lines.length, isCentred = false }: LinesProps): ReactNode {
  const text = lines
    .slice(0, rows)
    .map((line) => clip(line, width))
    .join('\n');
  return (
    <Box height={rows} flexShrink={0} alignSelf={isCentred ? 'center' : 'auto'}>
      <Text>{text}</Text>
    </Box>
  );
}
