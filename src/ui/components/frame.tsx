import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../engine/lists.js';
import type { Point } from '../../terminal/mouse.js';
import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { clip, widthOf } from '../../terminal/width.js';
import { type Command, enabled, keysShown } from '../../viewer/command.js';
import { useLayout, useSettings, useStyle, useWindow } from '../hooks/context.js';
import { Spot } from './spot.js';
import { Column, Line, Words } from './text.js';

/** Where two keys go opposite ways, a click on the first one's sign is that key, and anywhere else it is the second. */
function clickOnTip(tip: Command, { x }: Point): Command {
  if (tip.pointToButton) return { label: tip.label, isHarmless: true, run: tip.pointToButton };
  const { keys = [], shown = '' } = tip;
  const key = keys === 'any' ? 'Click' : keys[x > 0 && widthOf(shown) > 1 ? 1 : 0];
  return { ...tip, run: () => tip.run(key) };
}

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
  // The last two are help and the way out.
  while (gapFor() < 1 && tips.length > 3) tips.splice(-3, 1);
  return (
    <Box gap={Math.max(1, Math.min(3, gapFor()))} height={1}>
      {tips.map((tip) => (
        <Spot key={tip.label} commandAt={(point) => clickOnTip(tip, point)}>
          <Words>
            <Words tone="strong">{keysShown(tip)}</Words> <Words tone="faint">{tip.label}</Words>
          </Words>
        </Spot>
      ))}
    </Box>
  );
}

function Button({ command }: { readonly command: Command }): ReactNode {
  const { isSolid, accent } = useStyle();
  return (
    <Spot commandAt={() => command}>
      <Words>
        {isSolid ? solid(` ${command.button} `, PALETTE.black, PALETTE.flash) : accent(`[${command.button}]`)}
      </Words>
    </Spot>
  );
}

interface FrameProps {
  readonly title?: string;
  readonly aside?: string;
  /** Something that must be seen, such as that the match is not being saved. */
  readonly notice?: string;
  readonly legend: readonly Command[];
  /** Drawn over the rest, in the screen's own coordinates. */
  readonly overlay?: ReactNode;
  readonly children: ReactNode;
}

/** What every screen has: a header, a body of a fixed size and the key legend. */
export function Frame({ title = '', aside = '', notice, legend, overlay, children }: FrameProps): ReactNode {
  const { layout, tip } = useWindow();
  const { width, height } = layout;
  const pressable = useSettings().settings.mouse && enabled(legend).find(({ button }) => button);
  const space = pressable ? width - widthOf(` [${pressable.button}]`) : width;
  const message = tip ?? (notice && `! ${notice}`);
  return (
    <Column width={width}>
      <Box justifyContent="space-between" height={1}>
        {(!message || widthOf(`Go Boom  ${message}`) <= space) && (
          <Words>
            <Words tone="fire">Go Boom</Words>
            {!message && `   ${title}`}
          </Words>
        )}
        {message && <Line tone={tip ? 'accent' : 'alarm'}>{clip(message, space)}</Line>}
        {!message && widthOf(`Go Boom   ${title}${aside}`) < space && <Words tone="faint">{aside}</Words>}
        {pressable && <Button command={pressable} />}
      </Box>
      <Spot name="body" flexDirection="column" height={height} justifyContent="space-around">
        {children}
      </Spot>
      <Legend commands={legend} />
      {overlay}
    </Column>
  );
}
