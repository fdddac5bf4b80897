import { type ReactNode, useState } from 'react';
import { MAX_SEATS, MIN_SEATS } from '../../../engine/rules.js';
import { InputError } from '../../../errors.js';
import type { Look } from '../../../looks.js';
import { peopleAmong } from '../../../match/lineup.js';
import { nameKey } from '../../../match/names.js';
import { newTable } from '../../../modes/open.js';
import {
  changeHousehold,
  type HouseholdChange,
  loadHousehold,
  looksAt,
  tableOf,
} from '../../../storage/household.js';
import type { Household } from '../../../storage/household-format.js';
import { memberNamed } from '../../../storage/people.js';
import { fitted, type MatchSetup } from '../../../table/setup.js';
import { clipStart, padRight } from '../../../terminal/width.js';
import type { Item } from '../../../viewer/command.js';
import {
  addBot,
  addMember,
  botItem,
  type HouseholdForm,
  handsItem,
  houseRuleItems,
  lengthItem,
  memberItem,
} from '../../../viewer/controls/household.js';
import { lengthIn, minutesFor, placeOfLength, withLength } from '../../../viewer/duration.js';
import { TAG_TRIM, tag } from '../../components/felt.js';
import { Frame } from '../../components/frame.js';
import { List } from '../../components/list.js';
import { widestName } from '../../components/standings.js';
import { Column, Line, Note } from '../../components/text.js';
import { listCursor, useCommands, useTypedName } from '../../hooks/commands.js';
import { useApp, useLayout, useSettings, useStyle } from '../../hooks/context.js';
import { useWork } from '../../hooks/work.js';
import { MemberPage } from './member.js';

const LIST_WIDTH = 56;
const LABEL_WIDTH = 22;

interface FormProps extends HouseholdForm {
  readonly notice?: string;
}

function HouseRulesPage({
  onClose,
  notice,
  ...form
}: FormProps & { readonly onClose: () => void }): ReactNode {
  const list = listCursor(houseRuleItems(form), useState(0));
  const legend = useCommands([
    ...list.commands,
    { keys: ['Escape', 'Enter', 'q'], label: 'back', run: onClose },
  ]);
  return (
    <Frame title="House rules" notice={notice} legend={legend}>
      <List list={list} width={42} labelWidth={16} />
      <Note>{list.current?.about}</Note>
    </Frame>
  );
}

function useMinutes(household: Household): number | undefined {
  const { speed } = useSettings().settings;
  const { seats, rules } = fitted(tableOf(household));
  // Names and the length make no difference to the estimates.
  const timed = JSON.stringify({ seats: seats.map(({ kind }) => ({ kind })), rules: withLength(rules, {}) });
  const isSecret = household.hands === 'secret';
  const work = (): ReturnType<typeof minutesFor> => minutesFor(JSON.parse(timed), speed, isSecret);
  const { result } = useWork(seats.length >= MIN_SEATS ? work : undefined, [timed, speed, isSecret]);
  return seats.length >= MIN_SEATS ? result?.[placeOfLength(rules)] : undefined;
}

interface PlayersProps extends FormProps {
  /** The id of the row that the cursor is on. */
  readonly cursor: [string, (id: string) => void];
  readonly onEdit: (name: string) => void;
  readonly onMore: () => void;
}

function PlayersPage({ notice, cursor: [id, setId], onEdit, onMore, ...form }: PlayersProps): ReactNode {
  const { go, back, options, preferences } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const { household } = form;
  const { people, bots, hands } = household;
  const table = fitted(tableOf(household));
  const typed = useTypedName('');
  const addTyped = (): void => {
    addMember(form, typed.text);
    typed.clear();
  };
  const deal = (): unknown => {
    const { seats, rules, open: isOpen } = table;
    const invitation = { seats, setup: { ...options, rules, isOpen }, deal: newTable };
    // On phones, more people can join at the invitation.
    if (hands !== 'screens' && peopleAmong(seats).length === 0)
      throw new InputError('Nobody is playing yet. Tick a person, or add one.');
    if (hands !== 'screens' && seats.length < MIN_SEATS)
      throw new InputError('It takes two. Add a person or a bot.');
    // An empty change stores the household. With no last table, plain mode's menu then offers this one.
    form.change(() => ({}));
    preferences.change({ lastTable: null });
    return go(hands === 'screens' ? { to: 'invitation', invitation } : newTable(seats, invitation.setup));
  };

  const looks = looksAt(table.seats, household);
  const nameWidth = Math.min(
    LABEL_WIDTH - 3 - TAG_TRIM,
    widestName([...people, ...bots].map(({ name }) => name)),
  );
  const seatRow = (item: Item, isPlaying: boolean, own?: Look): Item => {
    const look = looks[table.seats.findIndex(({ name }) => name === item.label)] ?? own;
    const who = tag(
      0,
      padRight(item.label, nameWidth),
      isPlaying ? 'glad' : 'stuck',
      LABEL_WIDTH - 3,
      style.dressedIn([look]),
    );
    return {
      ...item,
      id: `seat ${nameKey(item.label)}`,
      label: `${isPlaying ? style.good('✓') : ' '} ${who}`,
    };
  };
  const isTyping = id === 'person';
  const seatRows: Item[] = [
    ...people.map((member) => seatRow(memberItem(form, member), member.isPlaying, member)),
    ...bots.map((bot) => seatRow(botItem(form, bot), true)),
    {
      id: 'person',
      label: isTyping ? `+ Name: ${clipStart(typed.text, 24)}_` : '+ Add a person',
      about: `Type a name, and press Enter. ${table.seats.length < MAX_SEATS ? 'The game remembers everyone.' : 'The table is full, so they will not be ticked.'}`,
      run: () => (typed.text.trim() === '' ? setId(isTyping ? 'bot' : 'person') : addTyped()),
    },
    {
      id: 'bot',
      label: '+ Add a bot',
      about: 'Up to seven can play, people and bots together.',
      run: () => addBot(form),
    },
  ];
  const choices: Item[] = [
    { id: 'length', ...lengthItem(form, useMinutes(household)) },
    { id: 'hands', ...handsItem(form) },
    { id: 'more', label: 'More…', about: 'House rules: the deal, the aces and the scoring.', run: onMore },
    { id: 'deal', label: hands === 'screens' ? 'Invite the players' : 'Deal the cards', run: deal },
  ];
  const items = [...seatRows, ...choices];
  const place = items.findIndex((item) => item.id === id);
  const moveTo = (next: number): void => {
    // A name that was typed is not lost by moving on without Enter.
    if (isTyping && items[next].id !== id && typed.text.trim() !== '') addTyped();
    setId(items[next].id ?? '');
  };
  const list = listCursor(items, [place < 0 ? seatRows.length - 1 : place, moveTo], '');
  const member = people.at(list.index);
  const isSeat = list.index < seatRows.length - 2;
  const action = member ? 'tick' : isSeat ? 'take off' : list.current?.id === 'deal' ? 'deal' : 'choose';
  const legend = useCommands(
    [
      ...list.commands,
      { ...list.choose, label: action },
      { keys: [' '], isEnabled: isSeat, run: list.choose.run },
      {
        keys: ['e'],
        label: 'edit',
        isEnabled: member !== undefined,
        run: () => member && onEdit(member.name),
      },
      { ...typed.erase, isEnabled: isTyping },
      { keys: ['Escape'], label: 'back', run: back },
    ],
    { onText: isTyping ? typed.add : undefined },
  );
  const isRoomy = height >= 20;
  const shown = Math.min(seatRows.length, height - choices.length - (isRoomy ? 5 : 2));
  // The cursor stays in the middle of the seats that are shown, or as near to that as their ends allow.
  const first = Math.max(0, Math.min(list.index - Math.floor(shown / 2), seatRows.length - shown));
  const box = { list, width: Math.min(width, LIST_WIDTH) };
  return (
    <Frame
      title="New game"
      aside={`${shown < seatRows.length ? '↑↓ for more · ' : ''}${table.seats.length} at the table`}
      legend={legend}
    >
      <Column alignSelf="center" gap={isRoomy ? 1 : 0}>
        {isRoomy && <Line tone="strong">{'  Who is playing?'}</Line>}
        <List {...box} labelWidth={LABEL_WIDTH} part={[first, first + shown]} />
        <List
          {...box}
          labelWidth={width < LIST_WIDTH ? 12 : LABEL_WIDTH}
          part={[seatRows.length, items.length]}
        />
      </Column>
      <Note problem={notice}>{list.current?.about}</Note>
    </Frame>
  );
}

/** Rules that were given as flags take the place of the stored ones. */
function withFlags(household: Household, { rules = {} }: MatchSetup): Household {
  return {
    ...household,
    rules: withLength({ ...household.rules, ...rules }, lengthIn(rules) ?? household.rules),
  };
}

/** New game. Every change is stored at once, so nothing is lost by leaving it. */
export function SetupScreen(): ReactNode {
  const { options } = useApp();
  const [{ household, notice }, setLoaded] = useState(() => {
    const loaded = loadHousehold();
    return { ...loaded, household: withFlags(loaded.household, options) };
  });
  // The flags are stored with the first change. After that, the file alone decides the rules.
  const [flags, setFlags] = useState<MatchSetup>(options);
  const change = (work: HouseholdChange): void => {
    const workWithFlags: HouseholdChange = (stored) => {
      const flagged = withFlags(stored, flags);
      return { ...flagged, ...work(flagged) };
    };
    setLoaded(changeHousehold(workWithFlags, household));
    setFlags({});
  };
  const cursor = useState(household.people.length > 0 ? 'deal' : 'person');
  const [page, setPage] = useState<'rules' | { name: string }>();
  const form = { household, change, notice };
  const member = typeof page === 'object' && memberNamed(household, page.name);
  const close = (name?: string): void => {
    setPage(undefined);
    if (name) cursor[1](`seat ${nameKey(name)}`);
  };
  if (page === 'rules') return <HouseRulesPage {...form} onClose={() => close()} />;
  if (member)
    return <MemberPage {...form} member={member} onRename={(name) => setPage({ name })} onClose={close} />;
  return (
    <PlayersPage
      {...form}
      cursor={cursor}
      onEdit={(name) => setPage({ name })}
      onMore={() => setPage('rules')}
    />
  );
}
