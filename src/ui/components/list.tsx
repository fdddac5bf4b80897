import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Item } from '../../viewer/command.js';
import type { ListCursor } from '../hooks/commands.js';
import { Column, Line, Words } from './text.js';

interface ListProps {
  readonly list: ListCursor<Item>;
  readonly width?: number;
  /** Shows only the items from the first of these places up to the second. */
  readonly part?: readonly [number, number];
  /** Values line up after this. */
  readonly labelWidth?: number;
}

export function List({ list: { items, index }, width, part, labelWidth }: ListProps): ReactNode {
  const [first, end] = part ?? [0, items.length];
  return (
    <Column alignSelf={part ? 'auto' : 'center'} width={width}>
      {items.slice(first, end).map(({ label, hotkey, value }, row) => {
        const place = first + row;
        const isCurrent = place === index;
        const tone = isCurrent ? 'accent' : 'plain';
        return (
          <Box key={place} height={1} flexShrink={0}>
            <Line width={2} tone={tone}>
              {isCurrent && '▸'}
            </Line>
            {hotkey && (
              <Line width={3} tone="faint">
                {hotkey}
              </Line>
            )}
            <Box width={value === undefined ? undefined : labelWidth}>
              <Words tone={tone}>{label}</Words>
            </Box>
            {value !== undefined && <Line tone={tone}>{isCurrent ? `◂ ${value} ▸` : `  ${value}`}</Line>}
          </Box>
        );
      })}
    </Column>
  );
}
