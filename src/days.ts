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

/** The longest run of days that ends yesterday or later. Future days count, in case the clock was set back. */
export function streakOf(days: readonly string[], today = localDay()): number {
  const played = new Set(days);
  const runEndingOn = (last: string): number => {
    let length = 0;
    while (played.has(dayAfter(last, -length))) length++;
    return length;
  };
  return Math.max(0, ...days.filter((day) => day >= dayAfter(today, -1)).map(runEndingOn));
}
