import type { Point } from '../terminal/mouse.js';
import type { Command } from '../viewer/command.js';

const DOUBLE_CLICK_MS = 500;

/** Keeps the second half of a double click from pressing whatever the first half has put under the pointer. */
export class DoubleClicks {
  private page = 0;
  private last: { at: number; point: Point; target: string } | undefined;

  noteNewPage(): void {
    this.page++;
  }

  admits(at: number, point: Point, command: Command | undefined): boolean {
    const { last } = this;
    const target = `${this.page} ${command?.label}`;
    const isDouble =
      last &&
      at - last.at < DOUBLE_CLICK_MS &&
      last.point.y === point.y &&
      Math.abs(last.point.x - point.x) <= 1;
    const isStray = isDouble && (target !== last.target || command?.isDoneOnce === true);
    this.last = { at, point, target: isStray ? last.target : target };
    return !isStray;
  }
}
