/* Lets the compiler compare two types field by field. Assignability would miss a field that is optional. */

/** Members of a union are told apart by their `type`, so that one's field cannot stand in for another's. */
type Variant<Value> = Value extends { readonly type: infer Name extends string } ? `(${Name})` : '';

/** Every field at any depth, such as `.view.rules.deal`, and every word that one may hold, such as `.stage=boom`. */
export type Paths<Value, At extends string = ''> = Value extends readonly (infer Item)[]
  ? Paths<Item, At>
  : Value extends object
    ? FieldPaths<Value, `${At}${Variant<Value>}`>
    : WordPaths<Value, At>;

type FieldPaths<Value, At extends string> = {
  [Key in keyof Value & string]-?: `${At}.${Key}` | Paths<Value[Key], `${At}.${Key}`>;
}[keyof Value & string];

type WordPaths<Value, At extends string> = Value extends string
  ? string extends Value
    ? never
    : `${At}=${Value}`
  : never;

/** The paths that only one side has. Those under `Excused` need not be in the schema. */
export type Mismatches<Type, Parsed, Excused extends string = never> =
  | Exclude<Paths<Type>, Paths<Parsed> | Excused | `${Excused}.${string}`>
  | Exclude<Paths<Parsed>, Paths<Type>>;

/** Compiles only if it is given no paths, and otherwise the error names one. */
export type NoPaths<Found extends never> = Found;
