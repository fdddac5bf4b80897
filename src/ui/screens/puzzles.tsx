import { type ReactNode, useMemo, useState } from 'react';
import { nextPuzzle, PUZZLES } from '../../modes/puzzle/collection.js';
import { loadProgress, personIn } from '../../storage/progress.js';
import { puzzleItems } from '../../viewer/controls/menu.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout } from '../hooks/context.js';

export function PuzzlesScreen({ name }: { readonly name: string }): ReactNode {
  const progress = useMemo(loadProgress, []);
  const { puzzles } = personIn(progress, name);
  const list = listCursor(
    puzzleItems(name, puzzles, useApp().go),
    useState(PUZZLES.indexOf(nextPuzzle(puzzles))),
  );
  const legend = useCommands([...list.commands, { ...list.choose, label: 'open' }, useBack()]);
  return (
    <Frame
      title="Puzzles"
      aside={`${puzzles.length} of ${PUZZLES.length} solved`}
      notice={progress.notice}
      legend={legend}
    >
      <List list={list} rows={useLayout().height - 2} width={36} />
      <Note rows={1}>The higher the level, the longer the way.</Note>
    </Frame>
  );
}
