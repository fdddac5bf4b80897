import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Item } from '../../viewer/controls/command.js';
import type { ListCursor } from '../hooks/commands.js';
import { Spot } from './spot.js';
import { Column, Line, Words } from './text.js';

interface ListProps {
  readonly list: ListCursor<Item>;
  /** At most this many are shown, around the cursor. */
  readonly rows?: number;
  readonly width?: number;
  /** Shows only the items from the first of these places up to the second. */
  readonly part?: readonly [number, number];
  /** Values line up after this. */
  readonly labelWidth?: number;
  /** Goes under the row that the cursor is on. */
  readonly detail?: ReactNode;
  /** Whether what is typed goes on the end of that row's label. */
  readonly isTyping?: boolean;
  readonly gap?: number;
}

/** The part of a list that has the cursor in its middle, or as near to that as its ends allow. */
export function windowAround(
  { items, index }: Pick<ListCursor<Item>, 'items' | 'index'>,
  rows: number,
): [number, number] {
  const first = Math.max(0, Math.min(index - Math.floor(rows / 2), items.length - rows));
  return [first, Math.min(items.length, first + rows)];
}

export function List({
  list: { items, index, clickOn },
  rows = items.length,
  width,
  part,
  labelWidth,
  detail,
  isTyping,
  gap,
}: ListProps): ReactNode {
  const [first, end] = part ?? windowAround({ items, index }, rows);
  return (
    <Column alignSelf={part ? 'auto' : 'center'} width={width} gap={gap}>
      {items.slice(first, end).map(({ label, hotkey, value }, row) => {
        const place = first + row;
        const isCurrent = place === index;
        const tone = isCurrent ? 'accent' : 'plain';
        return (
          <Column key={place}>
            <Spot
              height={1}
              commandAt={({ x }) =>
                clickOn(place, labelWidth && x >= labelWidth + 2 ? x - labelWidth - 2 : undefined)
              }
            >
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
                {isCurrent && isTyping && (
                  <Spot name="caret">
                    <Words tone={tone}>_</Words>
                  </Spot>
                )}
              </Box>
              {value !== undefined && <Line tone={tone}>{isCurrent ? `◂ ${value} ▸` : `  ${value}`}</Line>}
            </Spot>
            {isCurrent && detail}
          </Column>
        );
      })}
    </Column>
  );
}
