import type { ReactNode } from 'react';
import { gatherStats } from '../../family/stats.js';
import { think } from '../../runtime/thinking.js';
import type { Style } from '../../terminal/style.js';
import { wrap } from '../../viewer/wording/prose.js';
import { statsLines } from '../../viewer/wording/stats.js';
import { useApp } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import { Page } from './page.js';

export function StatsScreen(): ReactNode {
  const { family } = useApp();
  const { result, problem } = useWork((signal) => think(gatherStats(family), signal));
  const content = (width: number, style: Style): string[] =>
    result ? statsLines(result, family.people, width, style, true) : wrap(problem ?? 'Counting…', width);
  return <Page title="Stats" content={content} />;
}
