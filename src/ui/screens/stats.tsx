import type { ReactNode } from 'react';
import { gatherStats, type Stats } from '../../storage/stats.js';
import { think } from '../../thinking.js';
import { wrap } from '../../viewer/wording/prose.js';
import { statsLines } from '../../viewer/wording/stats.js';
import { useWork } from '../hooks/work.js';
import { Page } from './page.js';

const count = (signal: AbortSignal): Promise<Stats> => think(gatherStats(), signal);

export function StatsScreen(): ReactNode {
  const { result, problem = 'Counting…' } = useWork(count);
  return (
    <Page
      title="Stats"
      content={(width, style) => (result ? statsLines(result, width, style) : wrap(problem, width))}
    />
  );
}
