/* Draws any menu on the full screen. */

import { Box } from 'ink';
import { type ReactNode, useReducer, useState } from 'react';
import { MainMenu } from '../../menus/main-menu.js';
import type { Menu, MenuPage, Question, Row } from '../../menus/menu.js';
import { clip } from '../../terminal/width.js';
import type { Command } from '../../viewer/command.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { MenuPicture } from '../components/menu-picture.js';
import { Column, Line, Note } from '../components/text.js';
import type { ListCursor } from '../hooks/commands.js';
import { answersTo, listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useField } from '../hooks/field.js';
import { useWork } from '../hooks/work.js';

const FORM_WIDTH = 56;
const SCROLLING_WIDTH = 76;
const WIDEST_COLUMNS = 76;
const SECOND_COLUMN_WIDTH = 25;

/** The cursor stays on its row as others come and go, and in its place if the row itself goes. */
interface Cursor {
  readonly id: string;
  readonly index: number;
}

const idOf = (row: Row): string => row.id ?? row.label;

function indexIn(rows: readonly Row[], cursor: Cursor | undefined, start: string | undefined): number {
  const found = rows.findIndex((row) => idOf(row) === (cursor?.id ?? start));
  return found >= 0 ? found : (cursor?.index ?? 0);
}

interface RowsProps {
  readonly page: MenuPage;
  readonly list: ListCursor<Row>;
  readonly typed?: string;
}

function SideBySide({ page: { groups }, list }: RowsProps): ReactNode {
  const width = Math.min(useLayout().width, WIDEST_COLUMNS);
  const split = groups[0].length;
  const column = (first: number, end: number): ListCursor<Row> => ({
    ...list,
    items: list.items.slice(first, end),
    index: list.index - first,
  });
  return (
    <Box justifyContent="center" flexShrink={0}>
      <List list={column(0, split)} part={[0, split]} width={width - SECOND_COLUMN_WIDTH} />
      <Box width={2} />
      <List list={column(split, Infinity)} part={[0, Infinity]} width={SECOND_COLUMN_WIDTH - 2} />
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
  const first = Math.max(0, Math.min(list.index - Math.floor(shown / 2), count - shown));
  const isForm = list.items.some(({ choice, field }) => choice ?? field);
  const width = isForm || shown < count ? Math.min(whole, isForm ? FORM_WIDTH : SCROLLING_WIDTH) : undefined;
  return (
    <Column alignSelf="center" gap={gap}>
      {heading && <Line tone="strong">{clip(`  ${heading}`, whole)}</Line>}
      <List {...{ list, width, typed }} part={[first, first + shown]} />
      {count < list.items.length && <List {...{ list, width, typed }} part={[count, Infinity]} />}
    </Column>
  );
}

interface MenuViewProps {
  readonly menu: Menu;
  readonly cursor: [Cursor | undefined, (cursor: Cursor) => void];
  /** Takes the place of Esc's usual "back". */
  readonly leave?: Command;
}

function MenuView({ menu, cursor: [cursor, setCursor], leave }: MenuViewProps): ReactNode {
  const { go, push, back } = useApp();
  const { height, isCramped } = useLayout();
  const style = useStyle();
  useSettings();
  useState(() => menu.enter?.());
  const [changes, noteChange] = useReducer((count: number) => count + 1, 0);
  const { problem } = useWork(menu.load && (async (signal) => menu.load?.(signal)), [changes]);
  const [question, ask] = useState<Question>();
  const page = menu.page({ go, back, ask, open: (next) => push(<MenuScreen menu={next} />) });
  const rows = page.groups.flat();
  const index = Math.min(indexIn(rows, cursor, page.start), rows.length - 1);
  const field = useField(rows.at(index)?.field);
  const moveTo = async (next: number): Promise<void> => {
    // What was typed is not lost by moving on without Enter.
    if (next !== index && field.isChanged) await field.submit().finally(noteChange);
    if (next !== index) field.clear();
    if (rows[next]) setCursor({ id: idOf(rows[next]), index: next });
  };
  const list = listCursor(
    rows,
    [index, moveTo],
    page.groups.length > 1 && !page.areGroupsColumns ? '' : 'move',
  );
  const { current } = list;
  const enterField = (): Promise<void> =>
    field.isChanged && current?.field?.takesSeveral ? field.submit() : moveTo(index + 1);
  const split = page.groups[0].length;
  const ready = page.isStartAlwaysReady ? rows.filter(({ id }) => id === page.start) : [];
  const usual: Command[] = [
    ...list.commands,
    ...ready.map(({ verb, run }) => ({
      keys: ['Enter'],
      label: current?.run ? undefined : verb,
      run: () => run?.(),
    })),
    {
      keys: ['Left', 'Right'],
      isEnabled: page.areGroupsColumns === true,
      isLook: true,
      run: () => list.moveTo(index < split ? index + split : Math.min(index - split, split - 1)),
    },
    current?.field
      ? { keys: ['Enter'], label: current.field.takesSeveral ? 'add' : 'next', run: enterField }
      : list.choose,
    { keys: [' '], isEnabled: current?.choice !== undefined, run: list.choose.run },
    ...(current?.actions ?? []).map(({ key, verb, run }) => ({ keys: [key], label: verb, run })),
    field.erase,
    leave ?? { keys: ['Escape', 'q'], label: 'back', run: back },
  ];
  const noting = (command: Command): Command => ({
    ...command,
    async run(key) {
      // From the first key on, the cursor no longer follows the row that is most likely wanted.
      if (current) setCursor({ id: idOf(current), index });
      await command.run(key);
      if (!command.isLook) noteChange();
    },
  });
  const legend = useCommands((question ? answersTo(question, () => ask(undefined)) : usual).map(noting), {
    onText: question ? undefined : field.add,
  });

  const noteRows = isCramped && question ? 3 : 2;
  const gap = height >= 20 ? 1 : 0;
  const trim = page.areGroupsColumns
    ? 1
    : Number(Boolean(page.heading)) * (1 + gap) + (page.groups.length - 1) * gap;
  const room = height - noteRows - trim;
  const shown = Math.min(split, room - (rows.length - split));
  const listRows = page.areGroupsColumns ? Math.max(split, rows.length - split) : shown + rows.length - split;
  const isScrolling = !page.areGroupsColumns && shown < split;
  return (
    <Frame
      title={page.picture?.of === 'game' ? style.fire(page.title) : page.title}
      aside={[isScrolling && '↑↓ for more', page.aside].filter(Boolean).join(' · ')}
      notice={page.picture?.of === 'game' ? page.notice : undefined}
      legend={legend}
    >
      {page.picture && <MenuPicture picture={page.picture} rows={room - listRows} />}
      {page.areGroupsColumns ? (
        <SideBySide {...{ page, list }} />
      ) : (
        <OneColumn {...{ page, list, shown, gap }} typed={field.text} />
      )}
      <Column>
        {page.tip && (
          <Line align="centre" tone="good">
            {page.tip}
          </Line>
        )}
        <Note
          rows={noteRows - Number(Boolean(page.tip))}
          problem={question?.text ?? problem ?? (page.picture?.of === 'game' ? undefined : page.notice)}
        >
          {current?.about}
        </Note>
      </Column>
    </Frame>
  );
}

/** Only the cursor is kept while another screen is over it, so the menu is entered afresh on coming back. */
export function MenuScreen(props: Omit<MenuViewProps, 'cursor'>): ReactNode {
  const cursor = useState<Cursor>();
  return useIsInSight() ? <MenuView {...props} cursor={cursor} /> : null;
}

export function MainMenuScreen(): ReactNode {
  const app = useApp();
  const [menu] = useState(() => new MainMenu(app));
  return <MenuScreen menu={menu} leave={{ keys: ['q'], label: 'quit', run: () => app.go({ to: 'quit' }) }} />;
}
