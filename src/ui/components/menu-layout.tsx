import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { MenuPage, Question, Row } from '../../menus/menu.js';
import { clip } from '../../terminal/width.js';
import type { Command } from '../../viewer/command.js';
import type { ListCursor } from '../hooks/commands.js';
import { useLayout, useStyle } from '../hooks/context.js';
import type { Draft } from '../hooks/field.js';
import { rowsInSight } from '../layout.js';
import { Frame } from './frame.js';
import { List } from './list.js';
import { MenuPicture } from './menu-picture.js';
import { Column, Line, Note } from './text.js';

const FORM_WIDTH = 56;
const SCROLLING_WIDTH = 76;
const WIDEST_COLUMNS = 78;
const SECOND_COLUMN_WIDTH = { roomy: 33, cramped: 20 };

interface RowsProps {
  readonly page: MenuPage;
  readonly list: ListCursor<Row>;
  readonly typed?: Draft;
}

function SideBySide({ page: { groups }, list }: RowsProps): ReactNode {
  const width = Math.min(useLayout().width, WIDEST_COLUMNS);
  const second = SECOND_COLUMN_WIDTH[width < WIDEST_COLUMNS ? 'cramped' : 'roomy'];
  const split = groups[0].length;
  const column = (first: number, end: number): ListCursor<Row> => ({
    ...list,
    items: list.items.slice(first, end),
    index: list.index - first,
    clickOn: (position, side) => list.clickOn(first + position, side),
  });
  return (
    <Box justifyContent="center" flexShrink={0}>
      <List list={column(0, split)} part={[0, split]} width={width - second} />
      <Box width={2} />
      <List list={column(split, Infinity)} part={[0, Infinity]} width={second - 2} />
    </Box>
  );
}

/** `shown` rows of the first group are in sight, with the cursor in the middle of them as far as their ends allow. */
function OneColumn({
  page: { groups, heading },
  list,
  typed,
  shown,
  gap,
}: RowsProps & { readonly shown: number; readonly gap: number }): ReactNode {
  const { width: whole } = useLayout();
  const count = groups[0].length;

  const isForm = list.items.some(({ choice, field }) => choice ?? (field && !field.onChange));
  const width = isForm || shown < count ? Math.min(whole, isForm ? FORM_WIDTH : SCROLLING_WIDTH) : undefined;
  return (
    <Column alignSelf="center" gap={gap}>
      {heading && <Line tone="strong">{clip(`  ${heading}`, whole)}</Line>}
      <List {...{ list, width, typed }} part={rowsInSight(count, shown, list.index)} />
      {count < list.items.length && <List {...{ list, width, typed }} part={[count, Infinity]} />}
    </Column>
  );
}

interface MenuLayoutProps extends RowsProps {
  readonly legend: readonly Command[];
  readonly question?: Question;
  readonly problem?: string;
}

/** A menu's picture, its rows and a note about the one that the cursor is on. The picture gets what the rows leave. */
export function MenuLayout({ page, list, typed, legend, question, problem }: MenuLayoutProps): ReactNode {
  const { height, isCramped } = useLayout();
  const style = useStyle();
  const { groups, champions, heading, tip, notice, areGroupsColumns } = page;
  const [first, rest] = [groups[0].length, list.items.length - groups[0].length];
  const hasNote = (question ?? problem ?? notice ?? tip) !== undefined || page.picture?.of !== 'standings';
  const noteRows = !hasNote ? 0 : isCramped && question ? 3 : 2;
  const gap = height >= 20 ? 1 : 0;
  const trim = areGroupsColumns ? 1 : (heading ? 1 + gap : 0) + (groups.length - 1) * gap;
  const space = height - noteRows - trim;
  const shown = areGroupsColumns ? first : Math.min(first, space - rest);
  const listRows = areGroupsColumns ? Math.max(first, rest) : shown + rest;
  // The main menu's note is needed for its rows, so a notice goes in the header there.
  const isMain = champions !== undefined;
  return (
    <Frame
      title={isMain ? champions && style.fire(`♛ ${champions}`) : page.title}
      aside={[shown < first && '↑↓ for more', page.aside].filter(Boolean).join(' · ')}
      notice={isMain ? notice : undefined}
      legend={legend}
    >
      {page.picture && <MenuPicture picture={page.picture} rows={space - listRows} />}
      {areGroupsColumns ? (
        <SideBySide {...{ page, list }} />
      ) : (
        <OneColumn {...{ page, list, shown, gap, typed }} />
      )}
      <Column display={hasNote ? 'flex' : 'none'}>
        {tip && (
          <Line align="centre" tone="good">
            {tip}
          </Line>
        )}
        <Note
          rows={tip ? noteRows - 1 : noteRows}
          problem={question?.text ?? problem ?? (isMain ? undefined : notice)}
        >
          {list.current?.about}
        </Note>
      </Column>
    </Frame>
  );
}
