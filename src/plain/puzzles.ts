import { puzzleItems } from '../controls/puzzles.js';
import { loadProgress, personIn } from '../storage/progress.js';

export function puzzleListLines(name: string): string[] {
  const progress = loadProgress();
  const items = puzzleItems(name, personIn(progress, name).puzzles, () => {}, 'solved');
  return [
    ...items.map(({ label }) => label),
    progress.notice ?? 'To open one, start the game with: go-boom puzzle NUMBER',
  ];
}
