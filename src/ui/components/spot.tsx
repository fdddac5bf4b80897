import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useApp, useIsInSight } from '../hooks/context.js';
import type { SpotFacts } from '../spots.js';

/** A box that the mouse and the moving cards can find. */
export function Spot({
  name,
  commandAt,
  isDraggable,
  ...box
}: SpotFacts & BoxProps & { readonly children?: ReactNode }): ReactNode {
  const { spots } = useApp().shell;
  const isInSight = useIsInSight();
  const element = useRef<DOMElement>(null);
  useLayoutEffect(() =>
    isInSight && element.current ? spots.add(element.current, { name, commandAt, isDraggable }) : undefined,
  );
  return <Box ref={element} flexShrink={0} {...box} />;
}
