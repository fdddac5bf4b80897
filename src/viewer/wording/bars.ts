import type { Paint, Style } from '../../terminal/style.js';

/** A share from 0 to 1 as a bar. It is empty only at nothing, and full only at all. */
export function bar(share: number, width: number, style: Style, paint: Paint = style.accent): string {
  const filled = share >= 1 ? width : Math.min(width - 1, Math.ceil(Math.max(0, share) * width));
  return paint('■'.repeat(filled)) + style.faint('·'.repeat(width - filled));
}
