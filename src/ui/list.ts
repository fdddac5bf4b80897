import type { Key } from '../terminal/keys.js';
import { padRight } from '../terminal/width.js';
import { style } from './style.js';

export interface Item {
  readonly label: string;
  /** A key that picks the item at once. */
  readonly hotkey?: string;
  /** A line about the item, for when the cursor is on it. */
  readonly about?: string;
  readonly run?: () => void;
  /** A value that the left and right arrows change. */
  readonly value?: string;
  readonly change?: (direction: number) => void;
}

export const cycle = <Value>(values: readonly Value[], current: Value, direction: number): Value =>
  values[(Math.max(0, values.indexOf(current)) + direction + values.length) % values.length];

/** A cursor in a list of items. The items are passed in each time, because they follow from a screen's state. */
export class List {
  constructor(public index = 0) {}

  current<Entry>(items: readonly Entry[]): Entry | undefined {
    this.index = Math.max(0, Math.min(this.index, items.length - 1));
    return items[this.index];
  }

  onKey(key: Key, items: readonly Item[]): void {
    const item = this.current(items);
    if (!item) return;
    const hot = items.findIndex(({ hotkey }) => hotkey === key.toLowerCase());
    if (key === 'Up') this.index = (this.index + items.length - 1) % items.length;
    else if (key === 'Down' || key === 'Tab') this.index = (this.index + 1) % items.length;
    else if (key === 'Home' || key === 'PageUp') this.index = key === 'Home' ? 0 : this.index - 10;
    else if (key === 'End' || key === 'PageDown') this.index = key === 'End' ? items.length : this.index + 10;
    else if (item.change && (key === 'Left' || key === 'Right')) item.change(key === 'Left' ? -1 : 1);
    else if (key === 'Enter') (item.run ?? (() => item.change?.(1)))();
    else if (hot >= 0) {
      this.index = hot;
      items[hot].run?.();
    }
  }

  /** At most `rows` lines, around the cursor. Values line up after `labelWidth`. */
  lines(items: readonly Item[], rows: number, labelWidth = 0): string[] {
    this.current(items);
    const first = Math.max(0, Math.min(this.index - Math.floor(rows / 2), items.length - rows));
    return items.slice(first, first + rows).map(({ label, hotkey, value }, row) => {
      const isCurrent = first + row === this.index;
      const paint = isCurrent ? style.accent : style.plain;
      const lead = `${paint(isCurrent ? '▸' : ' ')} ${hotkey ? `${style.faint(hotkey)}  ` : ''}`;
      if (value === undefined) return lead + paint(label);
      return lead + paint(padRight(label, labelWidth) + (isCurrent ? `◂ ${value} ▸` : `  ${value}`));
    });
  }
}
