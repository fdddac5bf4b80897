import { InputError } from '../../errors.js';
import { think } from '../../search/thinking.js';
import { gatherStats } from '../../storage/stats.js';
import type { App } from '../app.js';
import { wrap } from '../text/prose.js';
import { statsLines } from '../text/stats.js';
import { PageScreen } from './page.js';

export class StatsScreen extends PageScreen {
  private readonly counting = new AbortController();

  constructor(app: App) {
    super(app, 'Stats', () => ['Counting…']);
    const { signal } = this.counting;
    const counted = think(gatherStats(), signal).then(
      (stats) => {
        this.content = (width) => statsLines(stats, width);
      },
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        this.content = (width) => wrap(error.message, width);
      },
    );
    app.run(counted, signal);
  }

  onClose(): void {
    this.counting.abort();
  }
}
