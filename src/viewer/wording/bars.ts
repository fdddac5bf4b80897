import type { Paint, Style } from '../../terminal/style.js';

/** A share from 0 to 1 as a bar. It is empty only at nothing, and full only at all. */
export function bar(share: number, width: number, style: Style, paint: Paint = style.accent): string {
  const filled = share >= 1 ? width : Math.min(width - 1, Math.ceil(Math.max(0, share) * width));
  return paint('■'.repeat(filled)) + style.faint('·'.repeat(width - filled));
}

export interface ChartScale {
  /** What one row stands for. */
  readonly unit: number;
  readonly rowsUp: number;
  readonly rowsDown: number;
  /** The room for each value. */
  readonly step: number;
}

/** Values as columns above and below a line, to half a row. */
export function columnChart(
  values: readonly number[],
  { unit, rowsUp, rowsDown, step }: ChartScale,
  style: Style,
): string[] {
  const thickness = Math.max(1, step - 1);
  const row = (level: number, direction: number, half: string, paint: Paint): string =>
    paint(
      values
        .map((value) => {
          const reach = (direction * value) / unit - level;
          const glyph = reach >= 0.75 ? '█' : reach >= (level === 0 ? 0.1 : 0.25) ? half : ' ';
          return glyph.repeat(thickness).padEnd(step);
        })
        .join(''),
    );
  return [
    ...Array.from({ length: rowsUp }, (_, index) => row(rowsUp - 1 - index, 1, '▄', style.good)),
    style.faint('─'.repeat(values.length * step)),
    ...Array.from({ length: rowsDown }, (_, level) => row(level, -1, '▀', style.fire)),
  ];
}

/** Round numbers under a chart, thinned out where they would touch. */
export function axisLabels(labels: readonly { at: number; text: string }[], style: Style): string {
  let line = '';
  for (const { at, text } of labels) if (line === '' || at > line.length) line = line.padEnd(at) + text;
  return style.faint(line);
}
