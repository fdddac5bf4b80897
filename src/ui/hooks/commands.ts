import { useLayoutEffect } from 'react';
import { type Question, type Row, turnChoice } from '../../menus/menu.js';
import type { Key } from '../../terminal/keys.js';
import type { Command } from '../../viewer/command.js';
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

/** Only `y` is a yes, so that no second press of the key that asked can be one. */
export const answersTo = ({ verb, run }: Question, close: () => void): Command[] => [
  {
    keys: ['y'],
    label: verb,
    run() {
      close();
      return run();
    },
  },
  { keys: 'any', shown: 'any other key', label: 'keep it', run: close },
];

/** Does what a row does, or else gives it its next value. */
const activate = ({ run, choice }: Row): unknown => (run ? run() : choice && turnChoice(choice, 1));

export interface ListCursor<Item extends Row> {
  readonly items: readonly Item[];
  readonly index: number;
  readonly current: Item | undefined;
  readonly moveTo: (index: number) => unknown;
  /** The arrows and the hotkeys. */
  readonly commands: Command[];
  /** Enter. */
  readonly choose: Command;
  /** `side` is set for a click on a row's value: -1 on the arrow before it, and otherwise 1. */
  clickOn(index: number, side?: 1 | -1): Command | undefined;
}

/** How many rows each key moves a cursor by. */
export const JUMPS: Record<Key, number> = {
  Home: -Infinity,
  End: Infinity,
  PageUp: -10,
  PageDown: 10,
  WheelUp: -1,
  WheelDown: 1,
};

/** A cursor in a list, over a piece of the screen's own state. */
export function listCursor<Item extends Row>(
  items: readonly Item[],
  [wanted, setIndex]: [number, (index: number) => unknown],
  moveLabel = 'move',
): ListCursor<Item> {
  const moveTo = (position: number): unknown => setIndex(Math.max(0, Math.min(position, items.length - 1)));
  const index = Math.max(0, Math.min(wanted, items.length - 1));
  const current = items.at(index);
  const pick = async (position: number, side?: 1 | -1): Promise<unknown> => {
    const { choice, run } = items[position];
    await moveTo(position);
    // A row that does something else too shows its arrows before its value can be changed.
    if (side && choice)
      return (position === index || !run) && turnChoice(choice, position === index ? side : 1);
    return activate(items[position]);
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
    { keys: Object.keys(JUMPS), isLook: true, run: (key) => moveTo(index + JUMPS[key]) },
    {
      keys: ['Left', 'Right'],
      shown: '←→',
      label: 'change',
      isEnabled: current?.choice !== undefined,
      run: (key) => current?.choice && turnChoice(current.choice, key === 'Left' ? -1 : 1),
    },
    ...items.flatMap(({ hotkey }, position) =>
      hotkey ? [{ keys: [hotkey], run: () => pick(position) }] : [],
    ),
  ];
  const choose: Command = {
    keys: ['Enter'],
    label: current?.run && (current.verb ?? 'choose'),
    run: () => current && activate(current),
  };
  return {
    items,
    index,
    current,
    moveTo,
    commands,
    choose,
    clickOn: (position, side) => ({
      isDoneOnce: !side || (items[position].choice?.options.length ?? 0) <= 2,
      run: () => pick(position, side),
    }),
  };
}
