import { Writable } from 'node:stream';
import chalk from 'chalk';
import { type Instance, render } from 'ink';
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

/** Lets Ink lay out, and takes the frames away from it: in debug mode it writes each one whole. */
export class InkFrames {
  private ink: Instance | undefined;
  private readonly sink: Writable;

  constructor(
    columns: () => number,
    onFrame: (frame: string) => void,
    private readonly onError: (error: unknown) => void,
  ) {
    const write = (frame: string): boolean => {
      onFrame(frame);
      return true;
    };
    this.sink = Object.defineProperty(Object.assign(new Writable(), { write }), 'columns', { get: columns });
  }

  /** Every update that React has waiting is drawn before this returns. */
  render(node: ReactNode): void {
    const tree = <Catcher onError={this.onError}>{node}</Catcher>;
    const stdout = this.sink as unknown as NodeJS.WriteStream;
    if (this.ink) this.ink.rerender(tree);
    else
      this.ink = render(tree, {
        stdout,
        debug: true,
        patchConsole: false,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
      });
  }

  unmount(): void {
    this.ink?.unmount();
  }
}
