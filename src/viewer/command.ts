import type { Key } from '../terminal/keys.js';
import { isWheel } from '../terminal/mouse.js';

/** Something that a player can do. One list of these gives the keys, the legend, the help and plain mode's words. */
export interface Command {
  /** `any` takes whatever key no other command does. */
  readonly keys?: readonly Key[] | 'any';
  /** How the keys are written, where the first one's name will not do. */
  readonly shown?: string;
  /** What is typed for it in plain mode. */
  readonly word?: string;
  /** With a label it is in the legend, and with help on the help page. */
  readonly label?: string;
  readonly help?: string;
  readonly isEnabled?: boolean;
  /** It may be left out of the legend in a narrow window. Later ones go first. */
  readonly isSpare?: boolean;
  /** Using it shows that the player is paying attention, so their next Enter counts at once. */
  readonly isLook?: boolean;
  /** A click on the part of the screen with this name does it too. */
  readonly spot?: string;
  /**
   * A click does it only on a button with this label. The button is in the header,
   * where nothing else is ever clicked, so no run of clicks that was meant for something else can reach it.
   */
  readonly button?: string;
  /** A double click does it only once. */
  readonly isDoneOnce?: boolean;
  /** What a click on it in the legend does instead, where it has a button. */
  readonly pointToButton?: () => void;
  /** It is done even when it comes too early to count, as nothing is lost by it. */
  readonly isHarmless?: boolean;
  /** Keys typed meanwhile wait for a promise, and then find the work done. */
  run(key: Key): unknown;
}

const KEY_NAMES: Record<Key, string> = { ' ': 'Space', Escape: 'Esc' };

export const keysShown = ({ keys = [], shown }: Command): string =>
  shown ?? (keys === 'any' ? 'any key' : (KEY_NAMES[keys[0]] ?? keys[0]));

export const enabled = (commands: readonly Command[]): Command[] =>
  commands.filter(({ isEnabled = true }) => isEnabled);

export function commandFor(key: Key, commands: readonly Command[]): Command | undefined {
  const live = enabled(commands);
  return (
    live.find(({ keys }) => keys !== 'any' && keys?.includes(key)) ??
    live.find(({ keys }) => keys === 'any' && !isWheel(key))
  );
}

export const cycle = <Value>(values: readonly Value[], current: Value, direction: number): Value =>
  values[(Math.max(0, values.indexOf(current)) + direction + values.length) % values.length];

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);
