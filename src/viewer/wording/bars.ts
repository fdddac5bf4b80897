import type { Paint, Style } from '../../terminal/style.js';

/** A share from 0 to 1 as a bar. It is empty only at nothing, and full only at all. */
export function bar(share: number, width: number, style: Style, paint: Paint = style.accent): string {
  const filled = share >= 1 ? width : Math.min(width - 1, Math.ceil(Math.max(0, share) * width));
  return paint('■'.repeat(filled)) + style.faint('·'.repeat(width - filled));
}

/** Values from 0 up as columns, to half a row. The tallest fills the rows. */
export function columnChart(values: readonly number[], rows: number, style: Style): string[] {
  const unit = Math.max(0.5, ...values) / rows;
  const glyph = (reach: number): string => (reach >= 0.75 ? '██ ' : reach >= 0.1 ? '▄▄ ' : '   ');
  return Array.from({ length: rows }, (_, row) =>
    style.good(values.map((value) => glyph(value / unit - (rows - 1 - row))).join('')),
  );
}
