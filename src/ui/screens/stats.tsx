import { type ReactNode, useState } from 'react';
import { loadHousehold } from '../../storage/household.js';
import { gatherStats } from '../../storage/stats.js';
import type { Style } from '../../terminal/style.js';
import { think } from '../../thinking.js';
import { wrap } from '../../viewer/wording/prose.js';
import { statsLines } from '../../viewer/wording/stats.js';
import { useWork } from '../hooks/work.js';
import { Page } from './page.js';

export function StatsScreen(): ReactNode {
  const { result, problem } = useWork((signal) => think(gatherStats(), signal));
  const [{ household }] = useState(loadHousehold);
  const content = (width: number, style: Style): string[] =>
    result ? statsLines(result, household, width, style, false) : wrap(problem ?? 'Counting…', width);
  return <Page title="Stats" content={content} />;
}
