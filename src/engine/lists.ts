export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

// Copies of short lists, with a change. The built-in `concat`, `with` and `toSpliced` are slower on them.

export function joined<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const items = new Array<Item>(first.length + second.length);
  for (let index = 0; index < first.length; index++) items[index] = first[index];
  for (let index = 0; index < second.length; index++) items[first.length + index] = second[index];
  return items;
}

export function without<Item>(all: readonly Item[], gone: number): Item[] {
  const items = new Array<Item>(all.length - 1);
  for (let index = 0; index < items.length; index++) items[index] = all[index < gone ? index : index + 1];
  return items;
}

export function replaced<Item>(all: readonly Item[], index: number, item: Item): Item[] {
  const items = all.slice();
  items[index] = item;
  return items;
}

/** The value for a key, which is worked out only the first time. With more than `most`, all are forgotten. */
export function remembered<Value>(
  known: Map<string, Value>,
  key: string,
  find: () => Value,
  most = Infinity,
): Value {
  const kept = known.get(key);
  if (kept !== undefined) return kept;
  const value = find();
  if (known.size >= most) known.clear();
  known.set(key, value);
  return value;
}

/** How many of the last items are the same as the very last. */
export function runAtEnd(items: readonly unknown[]): number {
  let length = 0;
  while (length < items.length && items[items.length - 1 - length] === items[items.length - 1]) length++;
  return length;
}
