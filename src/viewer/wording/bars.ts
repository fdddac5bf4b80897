import type { Paint, Style } from '../../terminal/style.js';

/** A share from 0 to 1 as a bar. It is rounded to the nearest square. */
export function bar(share: number, width: number, style: Style, paint: Paint = style.accent): string {
  const filled = Math.round(Math.min(1, Math.max(0, share)) * width);
  return paint('■'.repeat(filled)) + style.faint('·'.repeat(width - filled));
}
