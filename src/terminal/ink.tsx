import { Writable } from 'node:stream';
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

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
    // Ink would show a render error on the alternate screen, where it vanishes.
    this.ink.rerender(
      <ErrorBoundary fallback={null} onError={this.onError}>
        {node}
      </ErrorBoundary>,
    );
  }

  unmount(): void {
    // Ink draws once more as it ends, and this leaves it nothing to draw.
    this.render(null);
    this.ink.unmount();
  }
}
