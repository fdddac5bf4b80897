import { type ReactNode, useMemo, useState } from 'react';
import { type Command, commandFor, type Item } from '../../controls/command.js';
import { DELETE_QUESTION, saveCommands } from '../../controls/saves.js';
import { type BadFile, deleteMatch, newestFirst, type SavedMatch, tryMatch } from '../../storage/matches.js';
import { plural } from '../../text.js';
import { NO_SAVES, saveDetail, saveLine } from '../../wording/saves.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Column, Line, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout } from '../hooks/context.js';

interface Row extends Item {
  readonly file: SavedMatch | BadFile;
}

/** A file is read only when its line comes into view. */
function rowFor(path: string): Row {
  let file: Row['file'] | undefined;
  return {
    get file() {
      file ??= tryMatch(path);
      return file;
    },
    get label() {
      return saveLine(this.file);
    },
  };
}

function readFolder(): { all: Row[]; problem?: string } {
  try {
    return { all: newestFirst().map(rowFor) };
  } catch (error) {
    return { all: [], problem: (error as Error).message };
  }
}

export function SavesScreen(): ReactNode {
  const { width, height } = useLayout();
  const { go } = useApp();
  const { all, problem } = useMemo(readFolder, []);
  const [rows, setRows] = useState(all);
  const [isConfirming, setConfirming] = useState(false);
  const list = listCursor(rows, useState(0), '', () => commandFor('Enter', legend)?.run('Enter'));
  const { current } = list;
  const back = useBack();
  const answer = (key: string): void => {
    setConfirming(false);
    if (key !== 'y' || !current) return;
    deleteMatch(current.file.path);
    setRows(rows.filter((row) => row !== current));
  };
  const confirming: Command[] = [
    { keys: ['y'], label: 'delete it', run: answer },
    { keys: 'any', shown: 'any other key', label: 'keep it', run: answer },
  ];
  const legend: readonly Command[] = useCommands(
    isConfirming
      ? confirming
      : [
          ...(current ? saveCommands(current.file, go, () => setConfirming(true)) : []),
          ...list.commands,
          back,
        ],
  );
  return (
    <Frame title="Saved matches" aside={plural(rows.length, 'match', 'matches')} legend={legend}>
      <Column height={height - 2}>
        {current ? <List list={list} rows={height - 3} width={width} /> : <Line>{!problem && NO_SAVES}</Line>}
      </Column>
      <Note problem={isConfirming ? DELETE_QUESTION : problem}>{current && saveDetail(current.file)}</Note>
    </Frame>
  );
}
