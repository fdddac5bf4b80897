import * as v from 'valibot';
import { isObject, KeyReader } from './keys.js';

/** The parts of a valibot schema that describe what is inside a value. */
interface NestedSchema extends v.GenericSchema {
  readonly wrapped?: NestedSchema;
  readonly entries?: Record<string, NestedSchema>;
  readonly item?: NestedSchema;
  readonly needsEveryItem?: boolean;
}

export const listOf = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, 'must be a list');

/** A list that would be wrong without one of its items, so a bad item loses the whole list. */
export const completeListOf = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  Object.assign(listOf(item), { needsEveryItem: true });

/** Looks inside `v.optional` and `v.nullable`. */
const unwrap = (schema: NestedSchema): NestedSchema => (schema.wrapped ? unwrap(schema.wrapped) : schema);

/** Words the place of a value. `owner` is the object or list that holds it. */
export type DescribePlace = (path: readonly string[], owner: unknown) => string;

export const dottedPlace: DescribePlace = (path) => `"${path.join('.')}"`;

/**
 * Reads JSON by a schema, and leaves out as little as it can: a bad optional value, or else the entry
 * that needs it. Whatever is left out is named in `problems`, and unknown keys are named in `keys`.
 */
export class LenientReader {
  readonly keys = new KeyReader();
  readonly problems: string[] = [];

  constructor(private readonly describePlace = dottedPlace) {}

  /** Every field of `schema` must be optional. */
  read<Output>(schema: v.GenericSchema<unknown, Output>, json: object): Output {
    this.correctKeys(schema, json);
    const parsed = v.safeParse(schema, json);
    return parsed.success ? parsed.output : v.parse(schema, this.usablePart(schema, json, []));
  }

  private correctKeys(schema: NestedSchema, value: unknown): void {
    const { type, entries, item } = unwrap(schema);
    if (item && Array.isArray(value)) for (const each of value) this.correctKeys(item, each);
    if (!entries || !isObject(value)) return;
    this.keys.check(value, Object.keys(entries), () => type !== 'loose_object');
    for (const key in entries) this.correctKeys(entries[key], value[key]);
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
        `${this.describePlace(path, owner)} ${value === undefined ? 'is missing' : issue.message}`,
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
