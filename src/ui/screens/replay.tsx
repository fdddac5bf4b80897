import { type ReactNode, useState } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { retry } from '../../modes/retry.js';
import type { DestinationTo } from '../../table/destination.js';
import { toTable } from '../../table/table.js';
import { playersOf } from '../../viewer/players.js';
import { Reel } from '../../viewer/timeline/reel.js';
import { Timeline } from '../../viewer/timeline/timeline.js';
import { useBack } from '../hooks/commands.js';
import { useApp } from '../hooks/context.js';
import { TimelineView } from './timeline.js';

/** A recorded match, seen at first from one seat, or with all the hands open. */
export function ReplayScreen({
  match,
  isOpen,
  round = 0,
  review,
  decision,
  about,
}: DestinationTo<'replay'>): ReactNode {
  const { family, preferences, shell, go } = useApp();
  const [timeline] = useState(() => {
    const seat = decision?.seat ?? playersOf(match, family.people).people.at(0);
    return new Timeline(new Reel(match), preferences, {
      viewing: { sight: isOpen ? 'all' : (seat ?? 'all') },
      start: decision ?? { round, step: 0 },
      decisions: review?.decisions,
      onFailure: shell.fail,
    });
  });
  const back = useBack();
  const onRetry = review && ((mistake: Decision): unknown => go(toTable(retry(family, match, [mistake]))));
  return <TimelineView {...{ timeline, about, onRetry }} answered={decision} exits={() => [back]} />;
}
