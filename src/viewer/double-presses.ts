interface Press {
  /** In milliseconds. */
  readonly at: number;
  readonly x: number;
  readonly y: number;
  /** What is under the pointer, as any value that differs from one control to the next. */
  readonly control: unknown;
  /** It can mean only one thing, so it always counts. */
  readonly isHarmless?: boolean;
  /** A second press would take the first back. */
  readonly isDoneOnce?: boolean;
}

/**
 * Presses that follow each other on one spot were all meant for what the first of them hit. So they do
 * nothing once there is another control there, or another question on the screen.
 */
export class DoublePresses {
  private question = 0;
  private last: (Press & { readonly question: number }) | undefined;

  /** How far apart two presses can be and still belong together. */
  constructor(private readonly within: { readonly ms: number; readonly x: number; readonly y: number }) {}

  noteNewQuestion(): void {
    this.question++;
  }

  admits(press: Press): boolean {
    const { last, within, question } = this;
    const isDouble =
      last &&
      press.at - last.at < within.ms &&
      Math.abs(press.x - last.x) <= within.x &&
      Math.abs(press.y - last.y) <= within.y;
    const isStray =
      isDouble &&
      !press.isHarmless &&
      (press.control !== last.control || question !== last.question || press.isDoneOnce === true);
    this.last = isStray ? { ...last, at: press.at } : { ...press, question };
    return !isStray;
  }
}
