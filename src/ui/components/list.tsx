import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Item } from '../../controls/command.js';
import type { ListCursor } from '../hooks/commands.js';
import { Column, Line, Words } from './text.js';

interface ListProps {
  readonly list: ListCursor<Item>;
  /** At most this many are shown, around the cursor. */
  readonly rows?: number;
  readonly width?: number;
  /** Values line up after this. */
  readonly labelWidth?: number;
  /** Goes under the row that the cursor is on. */
  readonly detail?: ReactNode;
}

export function List({
  list: { items, index },
  rows = items.length,
  width,
  labelWidth,
  detail,
}: ListProps): ReactNode {
  const first = Math.max(0, Math.min(index - Math.floor(rows / 2), items.length - rows));
  return (
    <Column alignSelf="center" width={width}>
      {items.slice(first, first + rows).map(({ label, hotkey, value }, row) => {
        const place = first + row;
        const isCurrent = place === index;
        const tone = isCurrent ? 'accent' : 'plain';
        return (
          <Column key={place}>
            <Box height={1}>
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
            {isCurrent && detail}
          </Column>
        );
      })}
    </Column>
  );
}
