import { type ReactNode, useState } from 'react';
import type { Item } from '../../controls/command.js';
import { fitted, formItems, isGivenName, renamed } from '../../controls/table-form.js';
import { InputError } from '../../errors.js';
import { Match } from '../../game/match.js';
import { findNameProblem, parseLineup, QUICK_GAME } from '../../match/lineup.js';
import { clip, graphemes } from '../../terminal/width.js';
import { cleanText } from '../../text.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Column, Note } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useSettings } from '../hooks/context.js';

const LABEL_WIDTH = 24;

export function SetupScreen(): ReactNode {
  const { go, back, options, preferences } = useApp();
  const { height } = useLayout();
  const { settings, notice } = useSettings();
  const [table, setTable] = useState(() => {
    const { seats, rules } = settings.lastTable ?? { seats: parseLineup(QUICK_GAME), rules: {} };
    // A length on the command line replaces the remembered one whole.
    const length =
      options.rules?.target || options.rules?.rounds ? { target: undefined, rounds: undefined } : {};
    return fitted({
      seats: seats.map((entry) => ({ ...entry, name: cleanText(entry.name) })),
      rules: { ...rules, ...length, ...options.rules },
    });
  });
  const [index, setIndex] = useState(settings.lastTable ? Infinity : 0);
  // Typing on a seat starts its name afresh, until the cursor leaves.
  const [isTyping, setTyping] = useState(false);
  const seat = index - 1;
  const name = seat >= 0 ? table.seats.at(seat)?.name : undefined;

  const moveTo = (place: number): void => {
    setTyping(false);
    setIndex(place);
  };
  const rename = (text: string): void => {
    setTyping(true);
    setTable(renamed(table, seat, text));
  };
  const deal = (): void => {
    const seats = table.seats.map((entry) => ({ ...entry, name: entry.name.trim() }));
    const problem = findNameProblem(seats);
    if (problem) throw new InputError(problem);
    preferences.change({ lastTable: { seats, rules: table.rules } });
    go({ to: 'table', match: Match.start(seats, { ...options, rules: table.rules }) });
  };

  const rows = formItems(table, setTable).map(
    (item, row): Item =>
      row >= 1 && row <= table.seats.length
        ? { ...item, label: `  ${row}  ${clip(item.label, LABEL_WIDTH - 7)}${row === index ? '_' : ''}` }
        : item,
  );
  const list = listCursor([...rows, { label: 'Deal the cards', run: deal }], [index, moveTo]);
  const isLast = list.index === rows.length;
  const legend = useCommands(
    [
      ...list.commands,
      {
        keys: ['Backspace', 'Delete'],
        shown: 'type',
        label: 'a name',
        isEnabled: name !== undefined,
        run: () =>
          rename(
            !isTyping && isGivenName(name ?? '')
              ? ''
              : graphemes(name ?? '')
                  .slice(0, -1)
                  .join(''),
          ),
      },
      {
        keys: ['Enter'],
        label: isLast ? 'deal' : 'next',
        isSpare: !isLast,
        run: isLast ? deal : () => moveTo(index + 1),
      },
      { keys: ['Escape'], label: 'back', run: back },
    ],
    { onText: name === undefined ? undefined : (text) => rename((isTyping ? name : '') + text) },
  );
  return (
    <Frame title="New game" notice={notice} legend={legend}>
      <Column height={Math.min(13, height - 2)}>
        <List list={list} rows={height - 2} width={48} labelWidth={LABEL_WIDTH} />
      </Column>
      <Note>{list.current?.about}</Note>
    </Frame>
  );
}
