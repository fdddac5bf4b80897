/* Draws any menu as numbered lines. */

import { exactNameKey, looseNameKey } from '../match/names.js';
import {
  type Field,
  type Honours,
  type Menu,
  type MenuFront,
  type MenuPage,
  type Question,
  type Row,
  type RowChoice,
  turnChoice,
} from '../menus/menu.js';
import { opened } from '../modes/open.js';
import type { Destination, Go, Unopened } from '../table/destination.js';
import { capitalised, plural, quoted } from '../words/text.js';
import type { Dialogue } from './dialogue.js';

/** A longer list is read out a part at a time. */
const MOST_ROWS_AT_ONCE = 30;
const ROWS_IN_A_PART = 9;
/** These close every menu but the first, as they do on the full screen. */
const GAMES: Destination['to'][] = ['table', 'invitation', 'daily'];

const BACK: Row = { label: 'Back', hotkey: 'q' };

function rowText({ label, aside, hotkey, choice, field, player }: Row): string {
  const details = [
    player && (player.isPlaying ? 'playing' : 'not playing'),
    choice?.value,
    field?.text,
    aside,
  ].filter(Boolean);
  return label + (hotkey ? ` (${hotkey})` : '') + (details.length > 0 ? `: ${details.join(', ')}` : '');
}

/** By its number, its letter, its whole label or its first word. */
function rowNamed(line: string, rows: readonly Row[]): Row | undefined {
  const word = looseNameKey(line);
  const ways: ((row: Row, index: number) => boolean)[] = [
    (_, index) => word === String(index + 1),
    ({ hotkey }) => word === hotkey,
    ({ label }) => exactNameKey(line) === exactNameKey(label),
    ({ label }) => word === looseNameKey(label),
    ({ label }) => word === looseNameKey(label).split(/[ ,:]/)[0],
  ];
  return ways.map((isNamed) => rows.find(isNamed)).find(Boolean);
}

const honoursLine = ({ name, wins, booms }: Honours): string =>
  `${name}: ${plural(wins, 'win')}, ${plural(booms, 'Boom')}.`;

function headingLines({ title, champions, heading, tip, picture }: MenuPage): string[] {
  const honours = picture?.of === 'game' ? picture.honours.map(honoursLine) : [];
  return [`${title}.${champions ? ` ${champions}.` : ''}`, ...honours, heading, tip].filter(
    (line) => line !== undefined,
  );
}

class PlainMenus implements MenuFront {
  private readonly stack: Menu[] = [];

  constructor(
    private readonly dialogue: Dialogue,
    private readonly visit: Go,
  ) {}

  readonly open = (menu: Menu): void => void this.stack.push(menu);

  readonly back = (): void => void this.stack.pop();

  readonly go = async (wanted: Destination | Unopened): Promise<void> => {
    const destination = opened(this.dialogue.services.family, wanted);
    await this.visit(await this.dialogue.services.hosting.orAtKeyboard(destination));
    if (GAMES.includes(destination.to)) this.stack.splice(1);
    this.stack.at(-1)?.enter?.();
  };

  readonly ask = async ({ text, verb, run }: Question): Promise<unknown> =>
    (await this.dialogue.askYesOrNo(`${text} Type yes to ${verb}, or no.`)) && run();

  /** Until the last menu is closed. */
  async run(): Promise<void> {
    const { dialogue, stack } = this;
    for (let shown: Menu | undefined, menu = stack.at(-1); menu; shown = menu, menu = stack.at(-1)) {
      if (menu !== shown) menu.enter?.();
      await dialogue.printingInputErrors(() => menu?.load?.());
      const page = menu.page(this);
      dialogue.warn(page.notice);
      dialogue.print(...headingLines(page));
      await dialogue.printingInputErrors(() => this.askOnPage(page));
      dialogue.print('');
    }
  }

  /** Asks for one of some rows, and does what it does. Any other answer goes to `field`, if there is one. */
  async askForRow(rows: readonly Row[], field?: Field): Promise<unknown> {
    const { dialogue } = this;
    const isLong = rows.length > MOST_ROWS_AT_ONCE;
    const more: Row = { label: 'More', run: () => this.askForRow(rows.slice(ROWS_IN_A_PART)) };
    const shown = isLong
      ? [...rows.slice(0, ROWS_IN_A_PART), more, ...rows.slice(ROWS_IN_A_PART).filter(({ hotkey }) => hotkey)]
      : rows;
    const lines = shown.map((row, index) => `  ${index + 1}) ${rowText(row)}`);
    const how = `a number${shown.some(({ hotkey }) => hotkey) ? ' or a letter' : ''}`;
    const question = field ? `Type the names, with commas between them, or ${how}:` : `Type ${how}:`;
    const row = await dialogue.ask([question, ...lines].join('\n'), (line): Row | undefined => {
      const named = rowNamed(line, shown);
      const isHelp = ['help', '?', ''].includes(line.toLowerCase());
      // A letter does at once what it does on the full screen.
      if (named)
        return named.run && looseNameKey(line) === named.hotkey ? { ...named, choice: undefined } : named;
      if (field && !isHelp && !/^\d+$/.test(line)) return { label: line, run: () => field.submit(line) };
      dialogue.print(
        `${isHelp ? '' : `${quoted(line)} is not on the menu. `}Type a number from 1 to ${shown.length}, or quit.`,
      );
      return undefined;
    });
    return this.take(row);
  }

  private askOnPage({ groups, start, hasWayBack }: MenuPage): unknown {
    const rows = groups.flat();
    if (rows.length === 0) return this.back();
    return this.askForRow(
      hasWayBack ? rows : [...rows, { ...BACK, run: this.back }],
      rows.find(({ id }) => id && id === start)?.field,
    );
  }

  /** A row that the full screen has several keys for asks which is meant. */
  private take({ label, run, verb = label, choice, field, actions = [] }: Row): unknown {
    if (field) return this.fill(label, field);
    if (!choice) return run?.();
    if (!run) return this.choose(label, choice);
    this.dialogue.print(`${label}.`);
    return this.askForRow([
      { label: capitalised(verb), run },
      { label: `Change: ${choice.value}`, run: () => this.choose(label, choice) },
      ...actions.map((action) => ({ label: capitalised(action.verb), hotkey: action.key, run: action.run })),
      BACK,
    ]);
  }

  private choose(label: string, choice: RowChoice): unknown {
    if (choice.options.length <= 2) return turnChoice(choice, 1);
    this.dialogue.print(`${label}. It is now: ${choice.value}.`);
    const options = choice.options.map((option, index) => ({ label: option, run: () => choice.pick(index) }));
    return this.askForRow([...options, BACK]);
  }

  private async fill(label: string, { text, takesSeveral, asksFor, submit }: Field): Promise<unknown> {
    const what = asksFor ?? (takesSeveral ? 'a name, or several with commas between them' : 'the new name');
    const typed = await this.dialogue.ask(
      `${label}. Type ${what}. An empty line calls it off.`,
      (line) => line,
    );
    return typed !== '' && typed !== text && submit(typed);
  }
}

export function runMenu(menu: Menu, dialogue: Dialogue, go: Go): Promise<void> {
  const menus = new PlainMenus(dialogue, go);
  menus.open(menu);
  return menus.run();
}

/** Asks once for one of some rows, or for none. */
export const askForOneOf = (rows: readonly Row[], dialogue: Dialogue, go: Go): Promise<unknown> =>
  new PlainMenus(dialogue, go).askForRow([...rows, BACK]);
