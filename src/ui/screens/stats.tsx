import { type ReactNode, useState } from 'react';
import { loadHousehold } from '../../storage/household.js';
import { gatherStats } from '../../storage/stats.js';
import { think } from '../../thinking.js';
import { leagueLines, leagueOf, personLines, statsNotes } from '../../viewer/wording/stats.js';
import { badge } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List, windowAround } from '../components/list.js';
import { Column, Line, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import { Page } from './page.js';

/** One table for everyone, with a page for each behind it. */
export function StatsScreen(): ReactNode {
  const { push } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const { result, problem } = useWork((signal) => think(gatherStats(), signal));
  const [{ household }] = useState(loadHousehold);
  const league = result ? leagueOf(result, household) : [];
  const [heading, ...lines] = leagueLines(league, width - 2, style, (name, { look }) =>
    look ? badge(name, 0, style.dressedIn([look])) : name,
  );
  const list = listCursor(
    league.map((row, place) => ({
      label: lines[place],
      run: () => push(<Page title={row.name} content={(room, own) => personLines(row, room, own)} />),
    })),
    useState(0),
  );
  const legend = useCommands([
    ...list.commands,
    { ...list.choose, label: 'details', isEnabled: league.length > 0 },
    useBack(),
  ]);
  return (
    <Frame title="Stats" notice={result?.notices[0]} legend={legend}>
      {league.length > 0 && (
        <Column alignSelf="center">
          <Line tone="faint">{`  ${heading}`}</Line>
          <List
            list={list}
            part={windowAround(list, height - 4)}
            gap={2 * league.length < height - 4 ? 1 : 0}
          />
        </Column>
      )}
      <Note rows={3} problem={problem}>
        {result ? statsNotes(result).join(' ') : 'Counting…'}
      </Note>
    </Frame>
  );
}
