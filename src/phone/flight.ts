/* Cards that travel from one part of the page to another. They are in place at once, so a flight never delays a tap. */
import type { Card } from '../engine/card.js';

const FLIGHT_MS = 320;

/** Where each card of the hand was when it left. */
export const lastRects = new Map<Card, DOMRect>();

export const rectOf = (id: string): DOMRect | undefined =>
  document.getElementById(id)?.getBoundingClientRect();

interface Flight {
  readonly delay?: number;
  /** It goes to the other place and vanishes there, and does not come from it. */
  readonly isLeaving?: boolean;
}

export function fly(
  element: Element | null,
  other: DOMRect | undefined,
  { delay, isLeaving }: Flight = {},
): void {
  if (!element || !other || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const own = element.getBoundingClientRect();
  const across = other.x + other.width / 2 - (own.x + own.width / 2);
  const down = other.y + other.height / 2 - (own.y + own.height / 2);
  const there = {
    transform: `translate(${across}px, ${down}px) scale(${other.width / Math.max(44, own.width)})`,
  };
  const frames = isLeaving
    ? [{}, { ...there, opacity: 0 }]
    : [{ ...there, opacity: delay === undefined ? 1 : 0 }, { opacity: 1, offset: 0.2 }, {}];
  element.animate(frames, {
    duration: FLIGHT_MS,
    delay,
    easing: 'ease-out',
    fill: isLeaving ? 'forwards' : 'backwards',
  });
}
