import { type ReactNode, useCallback, useState } from 'react';
import type { HouseRules } from '../../engine/rules.js';
import { InputError } from '../../errors.js';
import { type Entry, findNameProblem, parseLineup, peopleAmong, QUICK_GAME } from '../../match/lineup.js';
import { newTable } from '../../modes/open.js';
import type { TableSetup } from '../../storage/settings.js';
import { clip, clipStart, graphemes } from '../../terminal/width.js';
import { cleanText } from '../../text.js';
import type { Item } from '../../viewer/controls/command.js';
import { fitted, formItems, isGivenName, renamed } from '../../viewer/controls/table-form.js';
import { LENGTHS, minutesFor } from '../../viewer/duration.js';
import { faceOf } from '../../viewer/wording/banter.js';
import { badge } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Column, Note } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const LABEL_WIDTH = 21;
const FOR_A_FAMILY = LENGTHS[1];

export function SetupScreen(): ReactNode {
  const { go, back, options, preferences, hosting } = useApp();
  const { height } = useLayout();
  const style = useStyle();
  const { settings, notice } = useSettings();
  const { lastTable, speed, tutor } = settings;
  const [draft, setTable] = useState(() => {
    const last = lastTable ?? { seats: parseLineup(QUICK_GAME), rules: {} };
    const seats = last.seats.map((entry) => ({ ...entry, name: cleanText(entry.name) }));
    return fitted({ ...last, seats, rules: { ...last.rules, ...options.rules } });
  });
  const { target, rounds } = options.rules ?? {};
  const [chosenLength, setLength] = useState<HouseRules | undefined>(
    target || rounds ? { target, rounds } : undefined,
  );
  const isNewFamily = peopleAmong(draft.seats).length > 1 && peopleAmong(lastTable?.seats ?? []).length < 2;
  const table = {
    ...draft,
    rules: { ...draft.rules, ...(chosenLength ?? (isNewFamily ? FOR_A_FAMILY : {})) },
  };
  // Names and the length make no difference to the estimates.
  const timed = JSON.stringify({
    seats: draft.seats.map(({ kind }) => ({ kind })),
    rules: { ...draft.rules, target: undefined, rounds: undefined },
  });
  const { result: minutes } = useWork(
    useCallback(() => minutesFor(JSON.parse(timed), speed), [timed, speed]),
  );

  const [index, setIndex] = useState(lastTable ? Infinity : 0);
  // The seat as it was before its name was typed over, until the cursor leaves.
  const [before, setBefore] = useState<Entry>();
  const seat = index - 1;
  const entry = seat >= 0 ? table.seats.at(seat) : undefined;
  const moveTo = (place: number): void => {
    setBefore(undefined);
    setIndex(place);
  };
  const rename = (text: string): void => {
    const isBotAgain = text === '' && before?.kind === 'bot';
    setBefore(isBotAgain ? undefined : (before ?? entry));
    setTable(isBotAgain ? { ...draft, seats: draft.seats.with(seat, before) } : renamed(draft, seat, text));
  };
  const erase = (): void => {
    if (entry?.kind === 'human')
      rename(!before && isGivenName(entry.name) ? '' : graphemes(entry.name).slice(0, -1).join(''));
  };
  const [isHosted, onHosted] = useState(false);
  const deal = async (): Promise<void> => {
    const seats = table.seats.map((each) => ({ ...each, name: each.name.trim() }));
    const problem = findNameProblem(seats);
    if (problem) throw new InputError(problem);
    preferences.change({ lastTable: { ...table, seats } });
    const gathering = { seats, setup: { ...options, rules: table.rules, isOpen: table.open }, lay: newTable };
    if (isHosted) await hosting.invite(gathering);
    go(isHosted ? { to: 'invitation', gathering } : newTable(seats, gathering.setup));
  };

  const onChange = (changed: TableSetup): void => {
    setBefore(undefined);
    setTable({
      ...changed,
      rules: { ...changed.rules, target: draft.rules.target, rounds: draft.rules.rounds },
    });
  };
  const rows = formItems({ table, onChange, onLength: setLength, isHosted, onHosted, minutes, tutor }).map(
    (item, row): Item => {
      const isSeat = row >= 1 && row <= table.seats.length;
      const label = isSeat
        ? `${badge(faceOf(row - 1, 'glad'), row - 1, style)} ${(row === index ? clipStart : clip)(item.label, LABEL_WIDTH - 8)}`
        : clip(item.label, LABEL_WIDTH - 1);
      return { ...item, label };
    },
  );
  const list = listCursor(
    [...rows, { label: isHosted ? 'Invite the players' : 'Deal the cards', run: deal }],
    [index, moveTo],
  );
  const isLast = list.index === rows.length;
  const legend = useCommands(
    [
      ...list.commands,
      {
        keys: ['Backspace', 'Delete'],
        shown: 'type',
        label: 'a name',
        isEnabled: entry !== undefined,
        isSpare: true,
        run: erase,
      },
      {
        keys: ['End'],
        label: 'to the deal',
        isEnabled: !isLast,
        isSpare: true,
        run: () => moveTo(rows.length),
      },
      {
        keys: ['Enter'],
        label: isLast ? 'deal' : 'next',
        isSpare: !isLast,
        run: isLast ? deal : () => moveTo(index + 1),
      },
      { keys: ['Escape'], label: 'back', run: back },
    ],
    {
      onText:
        entry && ((text) => (before || text.trim() !== '') && rename((before ? entry.name : '') + text)),
    },
  );
  const shown = Math.min(18, height - 2);
  const wayBack =
    before?.kind === 'bot' &&
    `A person now. Erase the name to get ${before.name} back, or press → for a bot.`;
  return (
    <Frame title="New game" notice={notice} legend={legend}>
      <Column height={shown}>
        <List list={list} rows={shown} width={48} labelWidth={LABEL_WIDTH} isTyping={entry !== undefined} />
      </Column>
      <Note>{wayBack || list.current?.about}</Note>
    </Frame>
  );
}
