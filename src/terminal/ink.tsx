import { Writable } from 'node:stream';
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

/** Lets Ink lay out, and takes the frames away from it: in debug mode it writes each one whole. */
export class InkFrames {
  private frame = '';
  private failure: { error: unknown } | undefined;
  private ink: Instance | undefined;
  private readonly sink = Object.assign(new Writable(), {
    columns: 80,
    write: (frame: string): boolean => {
      this.frame = frame;
      return true;
    },
  });

  /** Throws what a component threw. */
  layOut(node: ReactNode, columns: number): string {
    this.sink.columns = columns;
    const onError = (error: unknown): void => {
      this.failure = { error };
    };
    const tree = <Catcher onError={onError}>{node}</Catcher>;
    if (this.ink) this.ink.rerender(tree);
    else {
      const stdout = this.sink as unknown as NodeJS.WriteStream;
      const options = {
        stdout,
        debug: true,
        patchConsole: false,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
      };
      this.ink = render(tree, options);
    }
    if (this.failure) throw this.failure.error;
    return this.frame;
  }
}
