import { Writable } from 'node:stream';
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, render } from 'ink';
import { Component, type ReactNode } from 'react';

interface CatcherProps {
  readonly children: ReactNode;
  readonly onError: (error: unknown) => void;
}

/** Ink would show a render error on the alternate screen, where it vanishes. */
class Catcher extends Component<CatcherProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

// Ink colours through this. The theme decides which colours are asked for, so it need only let them through.
chalk.level = 2;

/**
 * Lets Ink lay out, and takes the frames away from it: in debug mode it writes each one whole. Ink would
 * also draw after every commit of React's, which is most of the work, so here it draws only when asked.
 */
export class InkFrames {
  private readonly ink: Instance;
  private drawFrame = (): void => {};
  private isStale = false;
  private latest = '';

  constructor(
    columns: () => number,
    onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {
    const write = (frame: string): boolean => {
      this.latest = frame;
      return true;
    };
    const sink = Object.defineProperty(Object.assign(new Writable(), { write }), 'columns', { get: columns });
    const takeOverDrawing = (element: DOMElement | null): void => {
      const root = element?.parentNode;
      if (!root?.onRender) return;
      this.drawFrame = root.onRender;
      root.onRender = () => {
        this.isStale = true;
        onChange();
      };
    };
    this.ink = render(<Box ref={takeOverDrawing} />, {
      stdout: sink as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
  }

  /** Every update that React has waiting is laid out before this returns. */
  render(node: ReactNode): void {
    this.ink.rerender(<Catcher onError={this.onError}>{node}</Catcher>);
  }

  get frame(): string {
    if (this.isStale) this.drawFrame();
    this.isStale = false;
    return this.latest;
  }

  unmount(): void {
    this.ink.unmount();
  }
}
