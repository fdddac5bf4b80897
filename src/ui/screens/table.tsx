import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { stepsOfRound } from '../../match/replay.js';
import { Match } from '../../match/table/match.js';
import { dailyOf } from '../../modes/daily/daily.js';
import type { Command } from '../../viewer/controls/command.js';
import { cardClick, type PageName, tableCommands } from '../../viewer/controls/table.js';
import type { Table } from '../../viewer/moment.js';
import { GameStore } from '../../viewer/viewer.js';
import { trackerLines } from '../../viewer/wording/tracker.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useStore, useVoice, useWindow } from '../hooks/context.js';
import { DailyScreen } from './daily.js';
import { HelpPage, Page } from './page.js';
import { PauseScreen } from './pause.js';
import { ResultScreen } from './result.js';
import { Stage } from './stage.js';

interface TableProps {
  readonly match: Match;
  readonly isOpen?: boolean;
}

/** Runs a match for as long as its screen lasts, and holds it while the screen is out of sight. */
function useGame({ match, isOpen }: TableProps): [GameStore, Table] {
  const { preferences, shell, onSit } = useApp();
  const [game] = useState(() => new GameStore(match, { preferences, isOpen }));
  const table = useStore(game);
  const isInSight = useIsInSight();
  const { returns } = useWindow();
  useEffect(() => game.hold('hidden', !isInSight), [game, isInSight]);
  useEffect(() => {
    onSit(game.match);
    game.start();
    return () => game.stop();
  }, [game, onSit]);
  const hasBegun = table.stage !== 'waiting';
  useEffect(() => {
    // After the first frame, which should not wait for a file.
    if (hasBegun) setImmediate(() => preferences.notePlayed(game.match.record));
  }, [game, hasBegun, preferences]);
  useLayoutEffect(() => {
    if (returns > 0) game.cover();
  }, [game, returns]);
  useEffect(() => {
    if (table.booms > 0 && preferences.settings.bell) shell.display.ring();
  }, [table.booms, preferences, shell]);
  if (table.failure) throw table.failure.error;
  return [game, table];
}

/** It reads the store for itself, so a hand that is covered meanwhile is covered here too. */
function TrackerPage({ game }: { readonly game: GameStore }): ReactNode {
  const { view } = useStore(game);
  const voice = useVoice(game.match.names);
  return <Page title="Card tracker" content={(width) => trackerLines(view, voice, width)} opener="m" />;
}

function Playing({ game, table }: { readonly game: GameStore; readonly table: Table }): ReactNode {
  const { go, push, back, preferences } = useApp();
  const { match } = game;
  const voice = useVoice(match.names);
  const show = (page: PageName): void => {
    const help = <HelpPage commands={legend} rules={table.view.rules} />;
    if (page === 'last') game.hold('looking back', true);
    else if (page === 'puzzles') go({ to: 'puzzles', name: match.names[0] });
    else if (page === 'pause' && match.scenario?.kind === 'retry') back();
    else if (page === 'tracker') push(<TrackerPage game={game} />);
    else push(page === 'pause' ? <PauseScreen game={game} help={help} /> : help);
  };
  const { ended } = table;
  const steps = useMemo(
    () =>
      ended && match.people.length === 0 && preferences.settings.speed !== 'instant'
        ? stepsOfRound(match.record, ended, ended.results.length - 1)
        : undefined,
    [ended, match, preferences.settings.speed],
  );
  const commands = tableCommands(game, table, { preferences, show, quit: () => go({ to: 'quit' }) });
  const legend: readonly Command[] = useCommands(commands, {
    question: table.question,
    onInput: () => game.endMotion(),
  });
  return (
    <Stage
      match={match}
      day={match.record.daily?.date}
      table={table}
      steps={steps}
      voice={voice}
      legend={legend}
      onCardClick={(card) => cardClick(game, table, card)}
    />
  );
}

/** A match with people, a match of bots, or a scenario. */
export function TableScreen(props: TableProps): ReactNode {
  const { go, back } = useApp();
  const [game, table] = useGame(props);
  const { stage, ending } = table;
  const { match } = props;
  useLayoutEffect(() => {
    if (stage !== 'over' || !ending) return;
    if (ending.next) go({ to: 'table', match: Match.of(ending.next) });
    else if (match.scenario?.kind === 'retry') back();
    else go({ to: 'menu' });
  }, [stage, ending, match, go, back]);
  const daily = dailyOf(match);
  if (stage === 'over')
    return !ending && (daily ? <DailyScreen {...daily} match={match} /> : <ResultScreen {...props} />);
  return stage !== 'waiting' && <Playing game={game} table={table} />;
}
