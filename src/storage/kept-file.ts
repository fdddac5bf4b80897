import { InputError } from '../runtime/errors.js';
import { loadFile, type Reading, type Rewrite, rewriteFile, type StoredFile } from './stored-file.js';

/** Thrown by a change that cannot be made, such as a second person with one name. */
export class RefusedChange extends InputError {}

export interface Written<Value> {
  /** The file as it was found, and the name of any copy that was made of it. */
  readonly before?: Reading<Value>;
  readonly copy?: string;
  /** Why it could not be written. */
  readonly failure?: unknown;
}

/** A stored file whose changes count for the rest of the run even if they cannot be written. They are then tried again with the next. */
export class KeptFile<Value> {
  private latest: Reading<Value> | undefined;
  private unsaved: ((value: Value) => Value)[] = [];

  constructor(
    private readonly file: StoredFile<Value>,
    private readonly rewrite: (value: Value, before: Reading<Value>) => Rewrite,
    private readonly upgrade = (reading: Reading<Value>): Reading<Value> => reading,
  ) {}

  /** The file is read when it is first needed. */
  get reading(): Reading<Value> {
    this.latest ??= this.upgrade(loadFile(this.file));
    return this.latest;
  }

  get isUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** Catches up with any other game, unless that would lose a change. */
  refresh(): void {
    if (!this.isUnsaved) this.latest = undefined;
  }

  /** For before a change that takes the place of all earlier ones. */
  forgetUnsaved(): void {
    this.unsaved = [];
  }

  /** Lasts until the file is next read. */
  changeForNow(value: Value): void {
    this.latest = { ...this.reading, value };
  }

  /** The change is made to the file as it is now. With `isAllOrNothing`, one that cannot be written is not made. */
  change(change: (value: Value) => Value, isAllOrNothing = false): Written<Value> {
    try {
      let before: Reading<Value> | undefined;
      let value!: Value;
      const copy = rewriteFile(this.file, (reading) => {
        before = this.upgrade(reading);
        value = change(this.unsaved.reduce(unlessRefused, before.value));
        return this.rewrite(value, before);
      });
      this.unsaved = [];
      this.latest = { value };
      return { before, copy };
    } catch (failure) {
      if (failure instanceof RefusedChange) throw failure;
      if (isAllOrNothing) return { failure };
      this.changeForNow(change(this.reading.value));
      this.unsaved.push(change);
      return { failure };
    }
  }
}

/** Another game may since have made an unsaved change impossible. */
function unlessRefused<Value>(value: Value, change: (value: Value) => Value): Value {
  try {
    return change(value);
  } catch (error) {
    if (error instanceof RefusedChange) return value;
    throw error;
  }
}
