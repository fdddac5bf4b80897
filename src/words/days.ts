/* Days are written YYYY-MM-DD, so they sort as text. */

const DAY_MS = 86_400_000;

/** The date on the user's own calendar. */
export const localDay = (time = new Date()): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Counted in UTC, where no day is 23 hours long. */
export const dayAfter = (day: string, days = 1): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAfter(text, 0) === text;

/** The longest run of days that ends on `earliest` or later. */
export function longestRun(days: readonly string[], earliest = ''): number {
  let longest = 0;
  let length = 0;
  let previous: string | undefined;
  for (const day of [...new Set(days)].sort()) {
    length = previous && dayAfter(previous) === day ? length + 1 : 1;
    previous = day;
    if (day >= earliest) longest = Math.max(longest, length);
  }
  return longest;
}

/** The run that can still be kept up. Future days count, in case the clock was set back. */
export const streakOf = (days: readonly string[], today = localDay()): number =>
  longestRun(days, dayAfter(today, -1));
