import type { ReactNode } from 'react';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import type { Layout } from '../layout.js';

const WIDEST = 96;

/** Text to read, which scrolls when it is long. */
export class PageScreen implements Screen {
  private offset = 0;

  /** `opener` is the key that opened the page, and closes it too. */
  constructor(
    protected readonly app: App,
    private readonly title: string,
    protected content: (width: number) => string[],
    private readonly opener?: Key,
  ) {}

  onKey(key: Key): void {
    const page = this.app.layout.height - 1;
    const moves = new Map([
      ['Up', -1],
      ['Down', 1],
      ['PageUp', -page],
      ['PageDown', page],
      [' ', page],
      ['Home', -Infinity],
      ['End', Infinity],
    ]);
    if (['Escape', 'Enter', 'q', this.opener].includes(key)) this.app.pop();
    else this.offset = this.clamped(this.offset + (moves.get(key) ?? 0), this.app.layout).offset;
  }

  view(layout: Layout): ReactNode {
    const { lines, offset } = this.clamped(this.offset, layout);
    const more = lines.length - offset - layout.height;
    const scrolling: KeyTip[] = lines.length > layout.height ? [['↑↓', 'scroll']] : [];
    return (
      <Frame
        layout={layout}
        title={this.title}
        legend={[...scrolling, ['Esc', 'back'], ...(more > 0 ? [['▼', 'more below'] as const] : [])]}
      >
        <Lines
          lines={lines.slice(offset, offset + layout.height)}
          width={layout.width}
          isCentred={scrolling.length === 0}
        />
      </Frame>
    );
  }

  private clamped(offset: number, { width, height }: Layout): { lines: string[]; offset: number } {
    const lines = this.content(Math.min(width, WIDEST));
    return { lines, offset: Math.max(0, Math.min(offset, lines.length - height)) };
  }
}
