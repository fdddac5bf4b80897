import { loadProgress, personIn } from '../storage/progress.js';
import { puzzleItems } from '../viewer/controls/puzzles.js';

export function puzzleListLines(name: string): string[] {
  const progress = loadProgress();
  const items = puzzleItems(name, personIn(progress, name).puzzles, () => {}, 'solved');
  return [
    ...items.map(({ label }) => label),
    progress.notice ?? 'To open one, start the game with: go-boom puzzle NUMBER',
  ];
}
