import type { Report } from '../../bots/arena/arena.js';
import type { Estimate } from '../../bots/arena/estimate.js';
import type { TournamentReport } from '../../bots/arena/tournament.js';
import { arenaVerdict, closeCalls } from '../../bots/arena/verdict.js';
import type { Style } from '../../terminal/style.js';
import { padLeft, padRight, widthOf } from '../../terminal/width.js';
import { cleanText, listed, percent, plural, rounded, signed } from '../../words/text.js';
import { bar } from './bars.js';

const BAR_WIDTH = 14;
const KEY = 'Margin is the lead over the others in points, a round. Each interval is at 95%.';

const withInterval = ({ mean, ci95 }: Estimate, show: (value: number) => string): string =>
  ci95 === null ? show(mean) : `${show(mean)} ±${ci95.toFixed(1)}`;

/** An interval that would reach past 0% or 100% is given by its ends, and stops there. */
function shareWithInterval({ mean, ci95 }: Estimate): string {
  const shown = percent(mean, 1);
  if (ci95 === null) return shown;
  const [share, reach] = [Number.parseFloat(shown), rounded(100 * ci95, 1)];
  if (reach <= share && share + reach <= 100) return `${shown} ±${reach.toFixed(1)}`;
  return `${shown} (${Math.max(0, share - reach).toFixed(1)}-${Math.min(100, share + reach).toFixed(1)})`;
}

const shareCells = (won: Estimate, style: Style): string =>
  `${shareWithInterval(won)} ${bar(won.mean, BAR_WIDTH, style)}`;

/** The first row is the heading. The first column is flush left, and the rest flush right. */
function tableLines(rows: readonly (readonly string[])[], style: Style): string[] {
  const widths = rows[0].map((_, column) =>
    Math.min(40, Math.max(...rows.map((row) => widthOf(row[column])))),
  );
  const lines = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? padRight : padLeft)(cell, widths[column])).join('  '),
  );
  return [style.strong(lines[0]), ...lines.slice(1)];
}

function verdictLine(report: Report): string {
  const verdict = arenaVerdict(report);
  const [noun, nouns, won] =
    report.matches === undefined ? ['deal', 'deals', 'rounds'] : ['match', 'matches', 'matches'];
  switch (verdict.kind) {
    case 'same-bot':
      return 'These are all the same bot.';
    case 'too-soon':
      return `On ${won} won it is too close to call, and it is too soon to say how many ${nouns} would settle it.`;
    case 'ahead':
      return `${verdict.leader.name} (${cleanText(verdict.leader.level)}) is ahead on ${won} won.`;
    case 'too-close':
      return `On ${won} won it is too close to call. If the gap is real, about ${verdict.more.toLocaleString('en')} more ${verdict.more === 1 ? noun : nouns} would settle it.`;
  }
}

/** After a failure, the unit that failed is the one after those that were played. */
export function arenaLines(report: Report, style: Style, hasFailed = false): string[] {
  const { seats, deals, matches, seed, interrupted } = report;
  const played = deals ?? matches ?? 0;
  const [noun, nouns] = matches === undefined ? ['deal', 'deals'] : ['match', 'matches'];
  const stop = hasFailed
    ? `A bot failed in ${noun} ${played + 1}, after `
    : interrupted
      ? 'Stopped early, after '
      : '';
  const heading = `${stop}${plural(played, noun, nouns)}, each played from every seat. Seed: ${cleanText(seed)}`;
  if (played === 0) return [heading];
  const rows = seats.map(({ name, level, won, points, margin }) => [
    `${name} (${cleanText(level)})`,
    shareCells(won, style),
    withInterval(points, (value) => value.toFixed(1)),
    withInterval(margin, signed),
  ]);
  const titles = [
    'Bot',
    `${matches === undefined ? 'Rounds' : 'Matches'} won ${' '.repeat(BAR_WIDTH)}`,
    'Points',
    'Margin',
  ];
  return [
    heading,
    '',
    ...tableLines([titles, ...rows], style),
    '',
    verdictLine(report),
    style.faint('Points are those left in the hand, a round.'),
    style.faint(KEY),
  ];
}

/** What the standings leave out. */
export const failureLines = ({ standings, unplayed, withdrawn }: TournamentReport): string[] =>
  [
    ...(unplayed.length > 0 ? [`No deal counts for ${listed(unplayed)}.`] : []),
    ...withdrawn.map(({ name, error }) => `${name} was withdrawn. ${error}`),
    ...standings.flatMap(({ name, firstError }) =>
      firstError ? `${name}'s first error: ${firstError}` : [],
    ),
  ].map(cleanText);

const closeCallLines = (report: TournamentReport): string[] =>
  closeCalls(report).map(([upper, lower]) => `Between ${upper} and ${lower} it is too close to call.`);

export function tournamentLines(report: TournamentReport, style: Style): string[] {
  const { seed, deals, interrupted, standings } = report;
  const heading = `${interrupted ? 'Stopped early, on the way to ' : ''}${plural(deals, 'deal')} for every pair, each played from both seats. Seed: ${cleanText(seed)}`;
  const rows = standings.map(({ name, won, margin, forfeits, msPerChoice }, index) => [
    `${String(index + 1).padStart(2)} ${name}`,
    shareCells(won, style),
    withInterval(margin, signed),
    String(forfeits),
    msPerChoice.toFixed(2),
  ]);
  const titles = ['   Bot', `Rounds won ${' '.repeat(BAR_WIDTH)}`, 'Margin', 'Forfeits', 'ms/choice'];
  const table =
    rows.length > 0
      ? [...tableLines([titles, ...rows], style), '', ...closeCallLines(report), style.faint(KEY)]
      : [];
  const hasErrors = report.withdrawn.length > 0 || standings.some(({ forfeits }) => forfeits > 0);
  const advice = 'Seat a bot in the arena to see its whole error, and the view that it failed on.';
  return [heading, '', ...table, ...failureLines(report), ...(hasErrors ? [style.faint(advice)] : [])];
}
