import { Box } from 'ink';
import type { ReactNode } from 'react';
import { padLeft, widthOf } from '../../terminal/width.js';
import type { Layout } from '../layout.js';
import { style } from '../style.js';
import { Lines } from './lines.js';

/** A key and what it does. In a narrow window the `spare` ones go, from the last to the first. */
export type KeyTip = readonly [key: string, action: string, spare?: 'spare'];

function legendLine(tips: readonly KeyTip[], width: number): string {
  const words = tips.map(([key, action]) => `${style.strong(key)} ${style.faint(action)}`);
  const line = ['   ', '  '].map((gap) => words.join(gap)).find((text) => widthOf(text) <= width);
  const spare = tips.findLastIndex((tip) => tip[2]);
  return line ?? (spare < 0 ? words.join(' ') : legendLine(tips.toSpliced(spare, 1), width));
}

interface FrameProps {
  readonly layout: Layout;
  readonly title?: string;
  readonly aside?: string;
  /** Something that must be seen, such as that the match is not being saved. */
  readonly notice?: string;
  readonly legend: readonly KeyTip[];
  readonly children: ReactNode;
}

/** What every screen has: a header, a body of a fixed size and the key legend. */
export function Frame({ layout, title = '', aside = '', notice, legend, children }: FrameProps): ReactNode {
  const { width, height, hasRules } = layout;
  const heading = `${style.fire('Go Boom')}   ${title}`;
  const room = width - widthOf(heading);
  const header = heading + (widthOf(aside) < room ? padLeft(style.faint(aside), room) : '');
  const warning = layout.aside ? style.accent(layout.aside) : notice && style.alarm(`! ${notice}`);
  const rule = style.faint('─'.repeat(width));
  const keys = legendLine(legend, width);
  return (
    <Box flexDirection="column" width={width}>
      <Lines width={width} lines={hasRules ? [header, warning ?? rule] : [warning ?? header]} />
      <Box flexDirection="column" height={height} justifyContent="space-around">
        {children}
      </Box>
      <Lines width={width} lines={hasRules ? [rule, keys] : [keys]} />
    </Box>
  );
}
