/*
 * Turns the tree that Ink has laid out into cells. Ink's own drawing parses every colour code of every
 * line again for each frame, and joins them into a string that would have to be parsed once more.
 */
import type { DOMElement } from 'ink';
import { type Cell, cellsOf, type Grid, type Pen } from './cells.js';
import type { Point } from './mouse.js';
import { clip } from './width.js';

type InkNode = DOMElement['childNodes'][number];

function textOf(node: InkNode): string {
  if (node.nodeName === '#text') return node.nodeValue;
  const text = node.childNodes.map(textOf).join('');
  return text && (node.internal_transform?.(text, 0) ?? text);
}

function write(row: Cell[] | undefined, x: number, cells: readonly Cell[]): void {
  if (!row) return;
  const end = Math.min(row.length, x + cells.length);
  // Half of a wide character cannot be shown.
  if (x > 0 && row[x]?.text === '') row[x - 1] = { text: ' ', pen: row[x].pen };
  if (row[end]?.text === '') row[end] = { text: ' ', pen: row[end].pen };
  for (let column = Math.max(0, x); column < end; column++) row[column] = cells[column - x];
}

/** `base` stands in for the terminal's own colours, and `spell` has the last word on each text. */
export function compose(
  root: DOMElement,
  frame: Grid,
  origin: Point,
  base: Pen,
  spell: (text: string) => string,
): void {
  const draw = (node: InkNode, parent: Point): void => {
    const { yogaNode: box, style } = node;
    if (!box || node.nodeName === '#text' || style.display === 'none') return;
    const corner = { x: parent.x + box.getComputedLeft(), y: parent.y + box.getComputedTop() };
    const writeLines = (lines: readonly (readonly Cell[])[]): void => {
      for (const [row, cells] of lines.entries()) write(frame[corner.y + row], corner.x, cells);
    };
    if (node.nodeName === 'ink-text') {
      const width = box.getComputedWidth();
      const fitted = (line: string): readonly Cell[] => {
        const cells = cellsOf(spell(line), base);
        return cells.length > width ? cellsOf(spell(clip(line, width)), base) : cells;
      };
      writeLines(textOf(node).split('\n').map(fitted));
      return;
    }
    const [code] = /(?<=\()\d+/.exec(style.backgroundColor ?? '') ?? [];
    if (code)
      writeLines(
        Array(box.getComputedHeight()).fill(
          cellsOf(`\x1b[48;5;${code}m${' '.repeat(box.getComputedWidth())}`, base),
        ),
      );
    for (const child of node.childNodes) draw(child, corner);
  };
  draw(root, origin);
}
