import { useLayoutEffect, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../match/names.js';
import { graphemes } from '../../terminal/width.js';
import { cleanText } from '../../text.js';
import { activate, type Command, type Item } from '../../viewer/command.js';
import type { Controls } from '../shell.js';
import { useApp, useIsInSight } from './context.js';

/** Gives the keyboard to these commands while the screen is in sight, and returns them for its legend. */
export function useCommands(
  commands: readonly Command[],
  more: Omit<Controls, 'commands'> = {},
): readonly Command[] {
  const { shell } = useApp();
  const isInSight = useIsInSight();
  useLayoutEffect(() => {
    if (isInSight) shell.listen({ commands, ...more });
  });
  useLayoutEffect(() => (isInSight ? () => shell.listen(undefined) : undefined), [isInSight, shell]);
  return commands;
}

export const useBack = (...keys: string[]): Command => ({
  keys: ['Escape', 'q', ...keys],
  label: 'back',
  run: useApp().back,
});

export interface ListCursor<Row extends Item> {
  readonly items: readonly Row[];
  readonly index: number;
  readonly current: Row | undefined;
  readonly moveTo: (index: number) => void;
  /** The arrows and the hotkeys. */
  readonly commands: Command[];
  /** Enter. */
  readonly choose: Command;
}

/** A cursor in a list, over a piece of the screen's own state. */
export function listCursor<Row extends Item>(
  items: readonly Row[],
  [wanted, setIndex]: [number, (index: number) => void],
  moveLabel = 'move',
): ListCursor<Row> {
  const moveTo = (place: number): void => setIndex(Math.max(0, Math.min(place, items.length - 1)));
  const index = Math.max(0, Math.min(wanted, items.length - 1));
  const current = items.at(index);
  const pick = (place: number): unknown => {
    moveTo(place);
    return activate(items[place]);
  };
  const commands: Command[] = [
    {
      keys: ['Up', 'Down', 'Tab', 'Shift+Tab'],
      shown: '↑↓',
      label: moveLabel || undefined,
      isEnabled: items.length > 0,
      isLook: true,
      run: (key) =>
        moveTo((index + items.length + (key === 'Up' || key === 'Shift+Tab' ? -1 : 1)) % items.length),
    },
    { keys: ['Home', 'End'], isLook: true, run: (key) => moveTo(key === 'Home' ? 0 : Infinity) },
    {
      keys: ['Left', 'Right'],
      shown: '←→',
      label: 'change',
      isEnabled: current?.change !== undefined,
      run: (key) => current?.change?.(key === 'Left' ? -1 : 1),
    },
    ...items.flatMap(({ hotkey }, place) => (hotkey ? [{ keys: [hotkey], run: () => pick(place) }] : [])),
  ];
  const choose: Command = { keys: ['Enter'], label: 'choose', run: () => current && activate(current) };
  return { items, index, current, moveTo, commands, choose };
}

export interface TypedName {
  readonly text: string;
  readonly add: (typed: string) => void;
  readonly clear: () => void;
  /** Backspace. */
  readonly erase: Command;
}

export function useTypedName(first: string): TypedName {
  const [text, setText] = useState(first);
  // Cleaning trims, but a space just typed is on its way to being in the middle.
  const set = (name: string): void =>
    setText([...(cleanText(name) + (/\S $/.test(name) ? ' ' : ''))].slice(0, MAX_NAME_LENGTH).join(''));
  return {
    text,
    add: (typed) => set(text + typed),
    clear: () => set(''),
    erase: { keys: ['Backspace', 'Delete'], run: () => set(graphemes(text).slice(0, -1).join('')) },
  };
}
