import { quoted } from '../../words/text.js';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same for "fourColour", "Four Colour" and "four_colour". */
export const normalKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

/** Whether the words differ by one letter that is wrong, extra or missing, or by two that are swapped. */
function isTypoOf(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const [a, b] = [one.slice(start), other.slice(start)];
  const isSwapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

const MOST_NAMED = 5;

/** Reads the keys of a hand-edited file in any letter case, and remembers those that will have no effect. */
export class KeyReader {
  /** Whether a value was left out of what was read, so that writing it back would lose that value. */
  hasDroppedValue = false;
  /** Names what was left out because it was not UTF-8. */
  undecoded: string | undefined;
  private readonly ignored = new Set<string>();

  get notice(): string | undefined {
    const names = [...this.ignored];
    return names.length === 0 ? undefined : `Ignored ${names.join(', ')}`;
  }

  noteDropped(description: string): void {
    this.hasDroppedValue = true;
    this.note(description);
  }

  /** Renames a key so that it has no effect, now or later, and yet stays in the file. */
  disable(object: Record<string, unknown>, key: string, why: string): void {
    if (!Object.hasOwn(object, key)) return;
    this.ignored.add(`"${key}" (${why})`);
    object[`${key} (ignored)`] = object[key];
    delete object[key];
  }

  /**
   * Corrects keys that differ from a known one only in case or spacing. Other programs may add keys of
   * their own, so an unknown key is named only if it looks like a typo, or `mustName` says so.
   */
  check(object: unknown, known: readonly string[], mustName = (_key: string): boolean => false): void {
    if (!isObject(object)) return;
    for (const key of Object.keys(object)) {
      if (known.includes(key)) continue;
      const correct = known.find((each) => normalKey(each) === normalKey(key));
      const similar = known.find((each) => isTypoOf(normalKey(each), normalKey(key)));
      if (correct && !Object.hasOwn(object, correct)) {
        object[correct] = object[key];
        delete object[key];
      } else if (correct) this.note(`${quoted(key)} (there is "${correct}" too)`);
      else if (similar && (mustName(key) || !Object.hasOwn(object, similar)))
        this.note(`${quoted(key)} (is it "${similar}"?)`);
      else if (mustName(key)) this.note(`${quoted(key)} (not known)`);
    }
  }

  private note(description: string): void {
    if (this.ignored.size < MOST_NAMED) this.ignored.add(description);
  }
}
