import { quoted } from '../../text.js';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same for "fourColour", "Four Colour" and "four_colour". */
export const normalKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

/** Whether one slip of the fingers, or two letters swapped, turns one word into the other. */
function isNear(one: string, other: string): boolean {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const agreeFrom = (skip: number, otherSkip: number): boolean =>
    one.slice(same + skip) === other.slice(same + otherSkip);
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same] && agreeFrom(2, 2);
  return isSwap || agreeFrom(1, 1) || agreeFrom(1, 0) || agreeFrom(0, 1);
}

const MOST_NAMED = 5;

/** Reads the keys of a hand-edited file in any letter case, and remembers those that will have no effect. */
export class KeyReader {
  /** Whether a value was left out of what was read, so that writing it back would lose that value. */
  hasDroppedValue = false;
  private readonly ignored = new Set<string>();

  get notice(): string | undefined {
    const names = [...this.ignored];
    return names.length === 0 ? undefined : `Ignored ${names.join(', ')}`;
  }

  noteDropped(description: string): void {
    this.hasDroppedValue = true;
    if (this.ignored.size < MOST_NAMED) this.ignored.add(description);
  }

  /** Renames a key that must have no effect here, so that it is kept and still has none when the file is next read. */
  setAside(value: Record<string, unknown>, key: string, why: string): void {
    if (!Object.hasOwn(value, key)) return;
    this.ignored.add(`"${key}" (${why})`);
    value[`${key} (ignored)`] = value[key];
    delete value[key];
  }

  /** For an object that is ours alone: every stray key is named. */
  checkClosedObject(value: unknown, known: readonly string[]): void {
    this.respell(value, known, () => true);
  }

  /** For an object that other programs may add to: a stray key is named only if it looks like a slip, or is suspect. */
  checkOpenObject(
    value: unknown,
    known: readonly string[],
    isSuspect = (_key: string): boolean => false,
  ): void {
    this.respell(value, known, isSuspect);
  }

  private respell(value: unknown, known: readonly string[], isSuspect: (key: string) => boolean): void {
    if (!isObject(value)) return;
    const strays = Object.keys(value).filter((key) => {
      const same = known.includes(key) ? key : known.find((each) => normalKey(each) === normalKey(key));
      if (same === key) return false;
      if (!same || Object.hasOwn(value, same)) return true;
      value[same] = value[key];
      delete value[key];
      return false;
    });
    for (const key of strays) {
      if (this.ignored.size >= MOST_NAMED) return;
      const same = known.find((each) => normalKey(each) === normalKey(key));
      const near = known.find((each) => isNear(normalKey(each), normalKey(key)));
      if (same) this.ignored.add(`${quoted(key)} (there is "${same}" too)`);
      else if (near && (isSuspect(key) || !Object.hasOwn(value, near)))
        this.ignored.add(`${quoted(key)} (is it "${near}"?)`);
      else if (isSuspect(key)) this.ignored.add(`${quoted(key)} (not known)`);
    }
  }
}
