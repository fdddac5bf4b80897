import type { DOMElement } from 'ink';
import type { Point } from '../terminal/mouse.js';
import type { Command } from '../viewer/command.js';

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** A part of the screen that can be clicked, or that a card can move to. */
export interface SpotFacts {
  readonly name?: string;
  /** What a click does, by where it fell inside the spot. */
  readonly commandAt?: (offset: Point) => Command | undefined;
  /** Whether a press on it goes on doing that as the mouse moves, even beyond its edges. */
  readonly isDraggable?: boolean;
}

/** Ink 6.8 gives an element's size but not its place, which is the sum of its parents' offsets. */
function rectOf(element: DOMElement): Rect {
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node?.yogaNode; node = node.parentNode) {
    x += node.yogaNode.getComputedLeft();
    y += node.yogaNode.getComputedTop();
  }
  return {
    x,
    y,
    width: element.yogaNode?.getComputedWidth() ?? 0,
    height: element.yogaNode?.getComputedHeight() ?? 0,
  };
}

/** The spots of the screen in sight. */
export class Spots {
  private readonly all = new Map<DOMElement, SpotFacts>();

  add(element: DOMElement, facts: SpotFacts): () => void {
    this.all.set(element, facts);
    return () => this.all.delete(element);
  }

  rectOf(name: string): Rect | undefined {
    const [element] = [...this.all].find(([, facts]) => facts.name === name) ?? [];
    return element && rectOf(element);
  }

  /** For a mouse that was pressed at one point, and is now at another. */
  dragCommand(from: Point, { x, y }: Point): Command | undefined {
    const spot = this.under(from).find(({ isDraggable }) => isDraggable);
    return spot?.commandAt?.({ x: x - spot.x, y: y - spot.y });
  }

  /** The smallest spot under a point that has something to do wins. */
  commandAt({ x, y }: Point, commands: readonly Command[]): Command | undefined {
    return this.under({ x, y })
      .sort((one, other) => one.width * one.height - other.width * other.height)
      .map(
        (spot) =>
          spot.commandAt?.({ x: x - spot.x, y: y - spot.y }) ??
          commands.find((command) => command.spot && command.spot === spot.name),
      )
      .find(Boolean);
  }

  private under({ x, y }: Point): (Rect & SpotFacts)[] {
    return [...this.all]
      .map(([element, facts]) => ({ ...rectOf(element), ...facts }))
      .filter((spot) => x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height);
  }
}
