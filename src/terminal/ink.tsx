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

/** Lets Ink run React and lay the result out, but not draw it, which it would do after every commit. */
export class InkTree {
  /** It is set before the constructor returns. */
  root!: DOMElement;
  private readonly ink: Instance;

  constructor(
    columns: () => number,
    onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {
    const sink = new Writable({ write: (_chunk, _encoding, done) => done() });
    const takeOverDrawing = (element: DOMElement | null): void => {
      if (element?.parentNode) this.root = Object.assign(element.parentNode, { onRender: onChange });
    };
    this.ink = render(<Box ref={takeOverDrawing} />, {
      stdout: Object.defineProperty(sink, 'columns', { get: columns }) as unknown as NodeJS.WriteStream,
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

  unmount(): void {
    // Ink draws once more as it ends, and this leaves it nothing to draw.
    this.render(null);
    this.ink.unmount();
  }
}
