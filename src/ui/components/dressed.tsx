import { type ReactNode, useMemo } from 'react';
import type { Look } from '../../looks.js';
import { StyleContext, useStyle } from '../hooks/context.js';

/** Gives each seat its player's own colour and face, in all that it holds. */
export function Dressed({
  looks,
  children,
}: {
  readonly looks: readonly Look[];
  readonly children: ReactNode;
}): ReactNode {
  const style = useStyle();
  const dressed = useMemo(() => style.dressedIn(looks), [style, JSON.stringify(looks)]);
  return <StyleContext value={dressed}>{children}</StyleContext>;
}
