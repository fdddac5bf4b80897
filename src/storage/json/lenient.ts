import * as v from 'valibot';
import { isObject, KeyReader } from './keys.js';

type MustName = (key: string, object: Record<string, unknown>) => boolean;

/** The parts of a valibot schema that describe what is inside a value. */
interface NestedSchema extends v.GenericSchema {
  readonly wrapped?: NestedSchema;
  readonly entries?: Record<string, NestedSchema>;
  readonly item?: NestedSchema;
  readonly needsEveryItem?: boolean;
  readonly isExtra?: boolean;
  readonly mustName?: MustName;
}

export const listOf = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, 'must be a list');

/** A list that would be wrong without one of its items, so a bad item loses the whole list. */
export const completeListOf = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  Object.assign(listOf(item), { needsEveryItem: true });

/** Fields that a file can do without, even where nothing else of it may be left out. */
export const extras = <Entries extends v.ObjectEntries>(entries: Entries): Entries =>
  Object.fromEntries(
    Object.entries(entries).map(([key, schema]) => [key, { ...schema, isExtra: true }]),
  ) as unknown as Entries;

/** A loose object lets unknown keys be. This one names those that may be the reason why something is missing. */
export const namingKeysIf = <Schema extends v.GenericSchema>(schema: Schema, mustName: MustName): Schema =>
  Object.assign(schema, { mustName });

/** Looks inside `v.optional` and `v.nullable`. */
const unwrap = (schema: NestedSchema): NestedSchema => (schema.wrapped ? unwrap(schema.wrapped) : schema);

/** Words the place of a value. `owner` is the object or list that holds it. */
export type DescribePath = (path: readonly string[], owner: unknown) => string;

export const dottedPath: DescribePath = (path) => `"${path.join('.')}"`;

/**
 * Reads JSON by a schema, and leaves out as little as it can: a bad optional value, or else the entry
 * that needs it. Whatever is left out is named in `problems`, and unknown keys are named in `keys`.
 */
export class LenientReader {
  readonly problems: string[] = [];

  constructor(
    private readonly describePath = dottedPath,
    readonly keys = new KeyReader(),
  ) {}

  /** Every field of `schema` must be optional. */
  read<Output>(schema: v.GenericSchema<unknown, Output>, json: object): Output {
    this.tidy(schema, json, false);
    const parsed = v.safeParse(schema, json);
    return parsed.success ? parsed.output : v.parse(schema, this.usablePart(schema, json, []));
  }

  /** Corrects the spelling of keys, and takes out any of the `extras` that makes no sense. `keys` notes both. */
  tidy(schema: NestedSchema, value: unknown, dropsExtras = true, path: readonly string[] = []): void {
    const { type, entries, item, mustName } = unwrap(schema);
    if (item && Array.isArray(value))
      for (const [index, each] of value.entries())
        this.tidy(item, each, dropsExtras, [...path, String(index)]);
    if (!entries || !isObject(value)) return;
    this.keys.check(value, Object.keys(entries), (key) => mustName?.(key, value) ?? type !== 'loose_object');
    for (const key in entries) {
      if (value[key] === undefined) continue;
      if (typeof value[key] === 'object') this.tidy(entries[key], value[key], dropsExtras, [...path, key]);
      const [issue] =
        (dropsExtras && entries[key].isExtra && v.safeParse(entries[key], value[key]).issues) || [];
      if (!issue) continue;
      this.keys.noteDropped(`${this.describePath([...path, key], value)} (${issue.message})`);
      delete value[key];
    }
  }

  /** The value without its bad parts, or undefined if nothing usable remains. */
  private usablePart(schema: NestedSchema, value: unknown, path: string[], owner?: unknown): unknown {
    if (v.is(schema, value)) return value;
    const isLeftEmpty = value === null && v.is(schema, undefined);
    if (isLeftEmpty) return undefined;

    const remainder = this.withoutBadParts(unwrap(schema), value, path);
    const [issue] = v.safeParse(schema, remainder).issues ?? [];
    if (!issue) return remainder;
    // An issue with a path is about a part, which has been named already.
    if (!issue.path || remainder === value)
      this.problems.push(
        `${this.describePath(path, owner)} ${value === undefined ? 'is missing' : issue.message}`,
      );
    return undefined;
  }

  private withoutBadParts(schema: NestedSchema, value: unknown, path: string[]): unknown {
    const { entries, item, needsEveryItem } = schema;
    if (item && Array.isArray(value)) {
      const items = value.map((each, index) => this.usablePart(item, each, [...path, String(index)], value));
      return needsEveryItem ? items : items.filter((each) => each !== undefined);
    }
    if (!entries || !isObject(value)) return value;
    const fields = { ...value };
    for (const key in entries) {
      fields[key] = this.usablePart(entries[key], value[key], [...path, key], value);
      if (fields[key] === undefined) delete fields[key];
    }
    return fields;
  }
}
