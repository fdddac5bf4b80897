import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Command, enabled, keysShown } from '../../controls/command.js';
import { sum } from '../../engine/lists.js';
import { widthOf } from '../../terminal/width.js';
import { useLayout, useWindow } from '../hooks/context.js';
import { Column, Line, Words } from './text.js';

function Legend({ commands }: { readonly commands: readonly Command[] }): ReactNode {
  const { width } = useLayout();
  const tips = enabled(commands).filter(({ label }) => label);
  const gapFor = (): number =>
    Math.floor(
      (width - sum(tips.map((tip) => widthOf(`${keysShown(tip)} ${tip.label}`)))) /
        Math.max(1, tips.length - 1),
    );
  while (gapFor() < 2 && tips.some((tip) => tip.isSpare))
    tips.splice(
      tips.findLastIndex((tip) => tip.isSpare),
      1,
    );
  return (
    <Box gap={Math.max(1, Math.min(3, gapFor()))} height={1}>
      {tips.map((tip) => (
        <Words key={tip.label}>
          <Words tone="strong">{keysShown(tip)}</Words> <Words tone="faint">{tip.label}</Words>
        </Words>
      ))}
    </Box>
  );
}

interface FrameProps {
  readonly title?: string;
  readonly aside?: string;
  /** Something that must be seen, such as that the match is not being saved. */
  readonly notice?: string;
  readonly legend: readonly Command[];
  readonly children: ReactNode;
}

/** What every screen has: a header, a body of a fixed size and the key legend. */
export function Frame({ title = '', aside = '', notice, legend, children }: FrameProps): ReactNode {
  const { layout, tip } = useWindow();
  const { width, height, hasDividers } = layout;
  const divider = hasDividers && <Line tone="faint">{'─'.repeat(width)}</Line>;
  const warning = tip ? <Line tone="accent">{tip}</Line> : notice && <Line tone="alarm">! {notice}</Line>;
  return (
    <Column width={width}>
      {(hasDividers || !warning) && (
        <Box justifyContent="space-between" height={1}>
          <Words>
            <Words tone="fire">Go Boom</Words>
            {`   ${title}`}
          </Words>
          {widthOf(`Go Boom   ${title}${aside}`) < width && <Words tone="faint">{aside}</Words>}
        </Box>
      )}
      {warning || divider}
      <Column height={height} justifyContent="space-around">
        {children}
      </Column>
      {divider}
      <Legend commands={legend} />
    </Column>
  );
}
