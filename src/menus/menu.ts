/* A menu is data. The full screen and plain mode each draw its rows, and it never asks which of them is drawing. */

import { LEVELS, type Level } from '../bots/levels.js';
import type { Scoreboard } from '../engine/scoring.js';
import type { PlayerRecord } from '../family/player-record.js';
import type { Go } from '../table/destination.js';
import type { Look } from '../words/looks.js';
import { capitalised } from '../words/text.js';

/** One of several values. */
export interface RowChoice {
  readonly value: string;
  readonly options: readonly string[];
  /** Of the value among the options, or -1. */
  readonly index: number;
  pick(index: number): void;
}

export interface Field {
  /** What it holds before anything is typed. */
  readonly text: string;
  /** Whether it is ready for another once one has been given. */
  readonly takesSeveral?: boolean;
  /** What plain mode asks for, where that is not a name to add or a new one. */
  readonly asksFor?: string;
  /** For a field that shows what it would do while it is still being typed. */
  onChange?(text: string): void;
  submit(text: string): unknown;
}

/** Something more that can be done with a row, by a key of its own. */
export interface RowAction {
  readonly key: string;
  readonly verb: string;
  run(): unknown;
}

export interface Row {
  /** Keeps the cursor on a row while others come and go. */
  readonly id?: string;
  readonly label: string;
  /** A few words beside the label. */
  readonly aside?: string;
  readonly about?: string;
  /** A letter that picks the row at once. */
  readonly hotkey?: string;
  readonly run?: () => unknown;
  /** What `run` does, where that is more than choosing the row. */
  readonly verb?: string;
  readonly choice?: RowChoice;
  readonly field?: Field;
  readonly actions?: readonly RowAction[];
  /** For a row that is a player, whose name is its label. */
  readonly player?: { readonly look: Look; readonly isPlaying: boolean };
}

/** One person's line in the family's record. */
export interface Honours extends Pick<PlayerRecord, 'name' | 'wins' | 'booms'> {
  readonly look: Look;
  readonly isChampion: boolean;
}

export type Picture =
  | { readonly of: 'game'; readonly honours: readonly Honours[] }
  | { readonly of: 'person'; readonly name: string; readonly look: Look }
  | { readonly of: 'table'; readonly names: readonly string[]; readonly looks: readonly Look[] }
  | {
      readonly of: 'standings';
      readonly board: Scoreboard;
      readonly names: readonly string[];
      readonly levels: readonly string[];
    }
  | { readonly of: 'cards' };

export interface MenuPage {
  readonly title: string;
  /** The main menu names its champions in place of a title. */
  readonly champions?: string;
  readonly aside?: string;
  /** Whether one of its own rows closes it. */
  readonly hasWayBack?: boolean;
  /** A line over the rows. */
  readonly heading?: string;
  /** A line under them, for a newcomer. */
  readonly tip?: string;
  /** What is wrong with a file. */
  readonly notice?: string;
  readonly picture?: Picture;
  /** A long first group scrolls. */
  readonly groups: readonly (readonly Row[])[];
  readonly areGroupsColumns?: boolean;
  /** The id of the row that is most likely wanted. */
  readonly start?: string;
  /** Whether Enter takes that row from any other, where the others have only values to change. */
  readonly isStartAlwaysReady?: boolean;
}

/** A step that cannot be taken back, and so is asked about first. */
export interface Question {
  readonly text: string;
  /** What a yes does. */
  readonly verb: string;
  run(): unknown;
}

/** What a row can ask of the front end that draws it. */
export interface MenuFront {
  readonly go: Go;
  open(menu: Menu): unknown;
  back(): unknown;
  ask(question: Question): unknown;
}

export interface Menu {
  /** It is asked for again after every change. */
  page(front: MenuFront): MenuPage;
  /** Called whenever the menu comes into sight, before its page is asked for. */
  enter?(): void;
  /** Slow work whose result the page shows. It is run after `enter`, and after every change. */
  load?(signal?: AbortSignal): Promise<void>;
}

export function choiceOf<Value>(
  values: readonly Value[],
  current: Value,
  nameOf: (value: Value) => string,
  pick: (value: Value) => void,
): RowChoice {
  const index = values.indexOf(current);
  const options = values.map((value) => nameOf(value));
  return { value: options[index] ?? '', options, index, pick: (chosen) => pick(values[chosen]) };
}

export const switchOf = (isOn: boolean, set: (isOn: boolean) => void): RowChoice =>
  choiceOf([false, true], isOn, (each) => (each ? 'on' : 'off'), set);

/** Goes to the next value or the one before, and round at the ends. */
export function turnChoice({ options, index, pick }: RowChoice, direction: number): void {
  const from = index < 0 && direction < 0 ? 0 : index;
  pick((from + direction + options.length) % options.length);
}

export const levelChoice = (level: string, pick: (level: Level) => void): RowChoice =>
  choiceOf(LEVELS, level as Level, (each) => `${capitalised(each)} bot`, pick);
