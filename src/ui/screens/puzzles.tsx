import { type ReactNode, useMemo, useState } from 'react';
import { nextPuzzle, PUZZLES } from '../../modes/puzzle/collection.js';
import { loadProgress, personIn } from '../../storage/progress.js';
import type { DestinationTo } from '../../table/destination.js';
import { puzzleItems } from '../../viewer/controls/menu.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout } from '../hooks/context.js';

export function PuzzlesScreen({ name, at }: DestinationTo<'puzzles'>): ReactNode {
  const progress = useMemo(loadProgress, []);
  const person = personIn(progress, name);
  const here = at ?? nextPuzzle(person).id;
  const list = listCursor(
    puzzleItems(name, person, useApp().go),
    useState(PUZZLES.findIndex(({ id }) => id === here)),
  );
  const legend = useCommands([...list.commands, { ...list.choose, label: 'open' }, useBack()]);
  return (
    <Frame
      title="Puzzles"
      aside={`${person.puzzles.length} of ${PUZZLES.length} solved`}
      notice={progress.notice}
      legend={legend}
    >
      <List list={list} rows={useLayout().height - 3} width={36} />
      <Note>★ is a clean solve: the first try, with no hint. Three of them move you up a level.</Note>
    </Frame>
  );
}
