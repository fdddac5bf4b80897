import type { ReactNode } from 'react';
import type { Row } from '../../menus/menu.js';
import type { Style } from '../../terminal/style.js';
import { clip, clipStart, padRight, widthOf } from '../../terminal/width.js';
import { namesWithin } from '../../viewer/wording/voice.js';
import type { ListCursor } from '../hooks/commands.js';
import { useLayout, useStyle } from '../hooks/context.js';
import type { Draft } from '../hooks/field.js';
import { tag } from './felt.js';
import { Spot } from './spot.js';
import { Column, Line } from './text.js';

const POINTER_WIDTH = 2;
const HOTKEY_WIDTH = 3;
const LONGEST_NAME = 11;
const SHORTEST_ASIDE = 12;
/** With its arrows, the widest value takes about this much. */
const VALUE_WIDTH = 26;

interface ListProps {
  readonly list: ListCursor<Row>;
  readonly width?: number;
  /** Shows only the rows from the first of these places up to the second. */
  readonly part?: readonly [number, number];
  /** What is being typed, in the row that the cursor is on. */
  readonly typed?: Draft;
}

/** A tick, and the player's name in their own colour. */
function playerLabel({ label, player }: Row, names: ReadonlyMap<string, string>, style: Style): string {
  if (!player) return label;
  const name = padRight(names.get(label) ?? label, Math.max(...Array.from(names.values(), widthOf)));
  const who = tag(0, name, player.isPlaying ? 'glad' : 'stuck', style.dressedIn([player.look]));
  return `${player.isPlaying ? style.good('✓') : ' '} ${who}`;
}

/** What stands before the cursor in a field. Where all is too long, the cursor stays in sight. */
const beforeCaret = ({ before }: Draft, space: number): string => `  ${clipStart(before, space - 3)}`;

/** What follows a row's label. */
function valueText(
  { choice, field, aside }: Row,
  isCurrent: boolean,
  space: number,
  style: Style,
  typed?: Draft,
): string {
  if (choice) return isCurrent ? `◂ ${choice.value} ▸` : `  ${choice.value}`;
  if (field) return isCurrent && typed ? beforeCaret(typed, space) + typed.after : `  ${field.text}`;
  return aside && space >= Math.min(SHORTEST_ASIDE, widthOf(aside)) ? style.faint(clip(aside, space)) : '';
}

/** For a click that is so many columns into a row's value. */
const sideAt = (x: number): 1 | -1 | undefined => (x < 0 ? undefined : x < 2 ? -1 : 1);

export function List({ list: { items, index, clickOn }, width, part, typed }: ListProps): ReactNode {
  const style = useStyle();
  const layout = useLayout();
  const [first, end] = part ?? [0, items.length];
  const rows = items.slice(first, end);
  const hasValue = ({ choice, field, aside }: Row): boolean => Boolean(choice ?? field ?? aside);
  const players = items.flatMap((row) => (row.player ? row.label : []));
  const names = new Map(namesWithin(players, LONGEST_NAME).map((name, nth) => [players[nth], name]));
  const labelWidth =
    1 + Math.max(0, ...items.filter(hasValue).map((row) => widthOf(playerLabel(row, names, style))));
  const margin = POINTER_WIDTH + (rows.some(({ hotkey }) => hotkey) ? HOTKEY_WIDTH : 0);
  // In a field a letter is typed, and picks no row.
  const isTyping = items[index]?.field !== undefined;
  const inner = (width ?? layout.width) - margin;
  // Among asides, a value's first letter lines up with theirs.
  const valueColumn = rows.some(({ aside }) => aside)
    ? Math.min(labelWidth - 1, inner - SHORTEST_ASIDE)
    : Math.min(labelWidth, inner - VALUE_WIDTH);
  return (
    <Column alignSelf={part ? 'auto' : 'center'} width={width}>
      {rows.map((row, offset) => {
        const isCurrent = first + offset === index;
        const tone = isCurrent ? 'accent' : 'plain';
        const label = playerLabel(row, names, style);
        // In a narrow window the labels close up, so that the values are whole.
        const column = Math.max(widthOf(label) + 1, row.aside ? labelWidth + 1 : valueColumn);
        const value = valueText(row, isCurrent, inner - column, style, typed);
        return (
          <Spot
            key={first + offset}
            height={1}
            commandAt={({ x }) => clickOn(first + offset, sideAt(x - margin - column))}
          >
            <Line width={POINTER_WIDTH} tone={tone}>
              {isCurrent && '▸'}
            </Line>
            {margin > POINTER_WIDTH && (
              <Line width={HOTKEY_WIDTH} tone="faint">
                {!isTyping && row.hotkey}
              </Line>
            )}
            <Line tone={tone} width={value ? column : undefined}>
              {clip(label, inner)}
            </Line>
            {value && <Line tone={row.aside ? 'plain' : tone}>{clip(value, inner - column)}</Line>}
            {isCurrent && row.field && typed && (
              <Spot
                name="caret"
                position="absolute"
                marginLeft={margin + column + widthOf(beforeCaret(typed, inner - column))}
              />
            )}
          </Spot>
        );
      })}
    </Column>
  );
}
