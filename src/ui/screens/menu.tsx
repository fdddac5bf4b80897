/* Runs any menu on the full screen. */

import { type ReactNode, useReducer, useState } from 'react';
import { MainMenu } from '../../menus/main-menu.js';
import type { Menu, Question, Row } from '../../menus/menu.js';
import type { Command } from '../../viewer/command.js';
import { MenuLayout } from '../components/menu-layout.js';
import { answersTo, listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useSettings } from '../hooks/context.js';
import { useField } from '../hooks/field.js';
import { useWork } from '../hooks/work.js';

/** The cursor stays on its row as others come and go, and in its place if the row itself goes. */
interface Cursor {
  readonly id: string;
  readonly index: number;
}

const idOf = (row: Row): string => row.id ?? row.label;

function indexIn(rows: readonly Row[], cursor: Cursor | undefined, start: string | undefined): number {
  const found = rows.findIndex((row) => idOf(row) === (cursor?.id ?? start));
  // Never another player's row, which a second press of Enter would take off the table too.
  const nearest = rows.findIndex(
    (row, position) => position >= (cursor?.index ?? 0) && !(cursor && row.player),
  );
  return [found, nearest, rows.length - 1].find((position) => position >= 0) ?? 0;
}

interface MenuViewProps {
  readonly menu: Menu;
  readonly cursor: [Cursor | undefined, (cursor: Cursor) => void];
  /** Takes the place of Esc's usual "back". */
  readonly leave?: Command;
}

function MenuView({ menu, cursor: [cursor, setCursor], leave }: MenuViewProps): ReactNode {
  const { go, push, back } = useApp();
  useSettings();
  // Before the first frame, so that it shows what is stored now.
  useState(() => menu.enter?.());
  const [changes, noteChange] = useReducer((count: number) => count + 1, 0);
  const { problem } = useWork(menu.load && (async (signal) => menu.load?.(signal)), [changes]);
  const [question, ask] = useState<Question>();
  const page = menu.page({ go, back, ask, open: (next) => push(<MenuScreen menu={next} />) });
  const rows = page.groups.flat();
  const index = indexIn(rows, cursor, page.start);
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
  const enterField = (): unknown =>
    current?.field?.takesSeveral ? field.isChanged && field.submit() : moveTo((index + 1) % rows.length);
  const search = rows.findIndex(({ hotkey }) => hotkey === '/');
  const split = page.groups[0].length;
  const ready = page.isStartAlwaysReady ? rows.filter(({ id }) => id === page.start) : [];
  const usual: Command[] = [
    ...field.commands,
    ...list.commands,
    // A search is under its list, and so mostly out of sight.
    { keys: ['/'], label: 'search', isEnabled: search >= 0 && search !== index, run: () => moveTo(search) },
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
      ? {
          keys: ['Enter'],
          label: current.field.takesSeveral ? 'add' : current.field.onChange ? 'to the list' : 'next',
          run: enterField,
        }
      : list.choose,
    { keys: [' '], isEnabled: current?.choice !== undefined, run: list.choose.run },
    ...(current?.actions ?? []).map(({ key, verb, run }) => ({ keys: [key], label: verb, run })),
    field.callOff ?? leave ?? { keys: ['Escape', 'q'], label: 'back', run: back },
  ];
  const noting = (command: Command): Command => ({
    ...command,
    async run(key) {
      // From the first key on, the cursor no longer follows the row that is most likely wanted.
      if (current) setCursor({ id: idOf(current), index });
      try {
        await command.run(key);
      } finally {
        if (!command.isLook) noteChange();
      }
    },
  });
  const legend = useCommands((question ? answersTo(question, () => ask(undefined)) : usual).map(noting), {
    onText: question ? undefined : field.add,
  });
  const clickOn: typeof list.clickOn = (position, side) => {
    const command = question ? undefined : list.clickOn(position, side);
    return command && noting(command);
  };
  return (
    <MenuLayout {...{ page, legend, question, problem }} list={{ ...list, clickOn }} typed={field.draft} />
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
