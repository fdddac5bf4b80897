import { type ReactNode, useState } from 'react';
import type { Member } from '../../../storage/household-format.js';
import { clipStart } from '../../../terminal/width.js';
import { cleanText } from '../../../text.js';
import type { Command, Item } from '../../../viewer/command.js';
import {
  type HouseholdForm,
  memberItems,
  removeMember,
  renameMember,
} from '../../../viewer/controls/household.js';
import { Call } from '../../components/call.js';
import { Frame } from '../../components/frame.js';
import { List } from '../../components/list.js';
import { Note } from '../../components/text.js';
import { listCursor, useCommands, useTypedName } from '../../hooks/commands.js';
import { StyleContext, useLayout, useSettings, useStyle } from '../../hooks/context.js';

const LABEL_WIDTH = 14;

interface MemberPageProps extends HouseholdForm {
  readonly member: Member;
  readonly notice?: string;
  readonly onRename: (name: string) => void;
  /** Is given the person's name, unless they were removed. */
  readonly onClose: (name?: string) => void;
}

/** One person of the household, under a picture of how they will look. */
export function MemberPage({ member, notice, onRename, onClose, ...form }: MemberPageProps): ReactNode {
  const { width, height } = useLayout();
  const { tutor } = useSettings().settings;
  const typed = useTypedName(member.name);
  const name = cleanText(typed.text);
  const [index, setIndex] = useState(0);
  const [isConfirming, setConfirming] = useState(false);
  const isTyping = index === 0 && !isConfirming;
  const keepName = (): void => {
    if (name === member.name) return;
    renameMember(form, member, name);
    onRename(name);
  };
  const moveTo = (place: number): void => {
    keepName();
    setIndex(place);
  };
  const close = (): void => {
    // Leaving with the name rubbed out calls the change off.
    if (name !== '') keepName();
    onClose(name || member.name);
  };
  const items: Item[] = [
    {
      label: 'Name'.padEnd(LABEL_WIDTH + 2) + clipStart(typed.text, 24) + (isTyping ? '_' : ''),
      about: 'Their stats, puzzles and daily deals follow a new name.',
    },
    ...memberItems(form, member, tutor),
    {
      label: 'Remove',
      about: 'Forgets this person. Their saved matches stay.',
      run: () => setConfirming(true),
    },
    { label: 'Done', run: close },
  ];
  const list = listCursor(items, [index, moveTo]);
  const remove = (): void => {
    removeMember(form, member);
    onClose();
  };
  const answers: Command[] = [
    { keys: ['y'], label: 'remove for good', run: remove },
    { keys: 'any', shown: 'any other key', label: 'keep it', run: () => setConfirming(false) },
  ];
  const editing: Command[] = [
    ...list.commands,
    {
      ...list.choose,
      run: list.current?.run ?? (() => moveTo(index + 1)),
      label: list.current?.run ? 'choose' : 'next',
    },
    { ...typed.erase, isEnabled: isTyping },
    { keys: ['Escape'], label: 'back', run: close },
  ];
  const legend = useCommands(isConfirming ? answers : editing, { onText: isTyping ? typed.add : undefined });
  return (
    <Frame title="New game" notice={notice} legend={legend}>
      <StyleContext value={useStyle().dressedIn([member])}>
        <Call seat={0} mood="glad" word={name} width={width} rows={Math.min(9, height - items.length - 2)} />
      </StyleContext>
      <List list={list} width={44} labelWidth={LABEL_WIDTH} />
      <Note problem={isConfirming ? `Remove ${member.name} from the household?` : undefined}>
        {list.current?.about}
      </Note>
    </Frame>
  );
}
