import type { ReactNode } from 'react';
import { makeRules } from '../../engine/rules.js';
import { findNameProblem, parseLineup, QUICK_GAME } from '../../match/lineup.js';
import { isCharacter, type Key } from '../../terminal/keys.js';
import { clip, graphemes, padRight } from '../../terminal/width.js';
import { capitalised } from '../../text.js';
import type { App, Screen } from '../app.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { Game, type GameOptions } from '../game.js';
import type { Layout } from '../layout.js';
import { type Item, List } from '../list.js';
import { style } from '../style.js';
import { tableFor } from '../table/open.js';
import { wrap } from '../text/prose.js';
import { isGivenName, TableForm } from './table-form.js';

const KIND_NOTES: Record<string, string> = {
  human: 'People share the keyboard, and hands are hidden between turns.',
  random: 'Plays any card that fits.',
  easy: "Follows the beginner's tips.",
  medium: 'Counts cards and notices your draws.',
  hard: 'Thinks ahead, and plays for the match.',
};

const LABEL_WIDTH = 24;

export class SetupScreen implements Screen {
  private readonly form: TableForm;
  private readonly list = new List();
  private problem: string | undefined;
  /** The seat whose name is being typed. Typing on any other starts its name afresh. */
  private typingAt: number | undefined;

  constructor(
    private readonly app: App,
    private readonly options: GameOptions,
  ) {
    const { lastTable } = app.preferences.settings;
    const { seats, rules } = lastTable ?? { seats: parseLineup(QUICK_GAME), rules: {} };
    this.form = new TableForm({ seats, rules: { ...rules, ...options.rules } });
    if (lastTable) this.list.index = this.items().length - 1;
  }

  get isTyping(): boolean {
    return this.seat !== undefined;
  }

  onKey(key: Key): void {
    const items = this.items();
    const { seat } = this;
    this.problem = undefined;
    if (key === 'Escape') this.app.pop();
    else if (seat !== undefined && isCharacter(key)) this.onPaste(key);
    else if (seat !== undefined && (key === 'Backspace' || key === 'Delete')) {
      const { name } = this.form.seats[seat];
      this.form.rename(
        seat,
        isGivenName(name) && this.typingAt !== seat ? '' : graphemes(name).slice(0, -1).join(''),
      );
      this.typingAt = seat;
    } else {
      this.typingAt = undefined;
      this.list.onKey(key === 'Enter' && !this.list.current(items)?.run ? 'Down' : key, items);
    }
  }

  onPaste(text: string): void {
    const { seat, form } = this;
    if (seat === undefined) return;
    form.rename(seat, (this.typingAt === seat ? form.seats[seat].name : '') + text);
    this.typingAt = seat;
  }

  view(layout: Layout): ReactNode {
    const { width, height } = layout;
    const items = this.items();
    const note = this.problem
      ? style.alarm(this.problem)
      : style.faint(this.list.current(items)?.about ?? '');
    const isLast = this.list.index === items.length - 1;
    const legend: KeyTip[] = [
      ['↑↓', 'move'],
      ...(isLast ? [] : [['←→', 'change'] as const]),
      ...(this.seat === undefined ? [] : [['type', 'a name'] as const]),
      isLast ? ['Enter', 'deal'] : ['Enter', 'next', 'spare'],
      ['Esc', 'back'],
    ];
    const lines = this.list.lines(items, height - 2, LABEL_WIDTH).map((line) => padRight(line, 48));
    return (
      <Frame layout={layout} title="New game" notice={this.app.preferences.notice} legend={legend}>
        <Lines lines={lines} width={width} rows={Math.min(13, height - 2)} isCentred />
        <Lines lines={wrap(note, width)} width={width} rows={2} isCentred />
      </Frame>
    );
  }

  /** The seat under the cursor, if it is on one. */
  private get seat(): number | undefined {
    const seat = this.list.index - 1;
    return seat >= 0 && seat < this.form.seats.length ? seat : undefined;
  }

  private items(): Item[] {
    const { form } = this;
    const { deal, aces, scoring } = makeRules(form.seats.length, form.rules);
    return [
      {
        label: 'Players',
        value: String(form.seats.length),
        about: 'Two to seven, in any mix of people and bots.',
        change: (by) => form.changeCount(by),
      },
      ...form.seats.map((entry, seat): Item => {
        const kind = entry.kind === 'bot' ? entry.level : 'human';
        return {
          label: `  ${seat + 1}  ${clip(entry.name, LABEL_WIDTH - 7)}${seat === this.seat ? '_' : ''}`,
          value: kind === 'human' ? 'Person' : `${capitalised(kind)} bot`,
          about: KIND_NOTES[kind],
          change: (by) => form.changeKind(seat, by),
        };
      }),
      {
        label: 'Length',
        value: form.length,
        about: 'A match to 100 is about five rounds, and one to 250 about fourteen.',
        change: (by) => form.changeLength(by),
      },
      {
        label: 'Cards dealt',
        value: `${deal}${form.rules.deal ? '' : ' (standard)'}`,
        about: 'Fewer cards are easier for small children.',
        change: (by) => form.changeDeal(by),
      },
      {
        label: 'Aces',
        value: capitalised(aces),
        about: 'In a trick. In the hand an ace always counts 1.',
        change: () => form.changeAces(),
      },
      {
        label: 'Scoring',
        value: capitalised(scoring),
        about:
          scoring === 'penalty'
            ? 'Cards left count against you. The lowest score wins.'
            : 'Who goes out collects the cards left. The highest score wins.',
        change: () => form.changeScoring(),
      },
      { label: 'Deal the cards', run: () => this.deal() },
    ];
  }

  private deal(): void {
    const { app, form } = this;
    const seats = form.seats.map((seat) => ({ ...seat, name: seat.name.trim() }));
    this.problem = findNameProblem(seats);
    if (this.problem) return;
    app.preferences.change({ lastTable: { seats, rules: form.rules } });
    app.start(tableFor(app, Game.start(seats, { ...this.options, rules: form.rules })));
  }
}
