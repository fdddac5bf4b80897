import type { Report } from '../../bots/arena/arena.js';
import type { Estimate } from '../../bots/arena/estimate.js';
import type { Style } from '../../terminal/style.js';
import { padLeft, padRight, widthOf } from '../../terminal/width.js';
import { cleanText, percent, plural, signed } from '../../text.js';
import { bar } from './bars.js';

const BAR_WIDTH = 14;

export function arenaLines({ seats, deals, matches, seed, interrupted }: Report, style: Style): string[] {
  const units = matches === undefined ? plural(deals ?? 0, 'deal') : plural(matches, 'match', 'matches');
  const heading = `${interrupted ? 'Stopped early, after ' : ''}${units}, each played from every seat. Seed: ${cleanText(seed)}`;
  if ((deals ?? matches) === 0) return [heading];

  const within = ({ mean, ci95 }: Estimate, show: (value: number) => string, scale = 1): string =>
    ci95 === null ? show(mean) : `${show(mean)} ±${(ci95 * scale).toFixed(1)}`;
  const labels = seats.map(({ name, level }) => `${name} (${cleanText(level)})`);
  const labelWidth = Math.min(40, Math.max(...labels.map(widthOf)));
  const row = (label: string, won: string, chart: string, points: string, margin: string): string =>
    `${padRight(label, labelWidth)}${padLeft(won, 16)} ${padRight(chart, BAR_WIDTH)}${padLeft(points, 14)}${padLeft(margin, 15)}`;
  return [
    heading,
    '',
    style.strong(row('Bot', matches === undefined ? 'Rounds won' : 'Matches won', '', 'Points', 'Margin')),
    ...seats.map(({ won, points, margin }, entry) =>
      row(
        labels[entry],
        within(won, (share) => percent(share, 1), 100),
        bar(won.mean, BAR_WIDTH, style),
        within(points, (value) => value.toFixed(1)),
        within(margin, signed),
      ),
    ),
    '',
    style.faint('Points are left in hand, a round. Margin is the lead over the others, a round.'),
    style.faint('Each ± is a 95% interval.'),
  ];
}
