import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type Card, sortHand } from '../engine/card.js';
import type { View } from '../engine/view.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import { drawnSinceChoice } from '../viewer/wording/play.js';
import { CardFace, colourOf } from './art.js';

const CARD_RATIO = 1.4;
const GAP = 6;
/** Over each row, for the picked card to rise into. */
const RISE = 13;
const WIDEST = 190;

/** The width at which so many cards fill a box best. */
function cardWidthFor(count: number, { width, height }: { width: number; height: number }): number {
  const widths = Array.from({ length: count }, (_, less) => {
    const [columns, rows] = [less + 1, Math.ceil(count / (less + 1))];
    return Math.min((width - GAP * (columns + 1)) / columns, (height - RISE * rows) / rows / CARD_RATIO);
  });
  return Math.floor(Math.min(WIDEST, Math.max(24, ...widths)));
}

/** In a game with the hands face up: everyone else's, a row each. */
export function OtherHands({ snapshot }: { readonly snapshot: SeatSnapshot }): ReactNode {
  const { openHands = [], names, looks, view } = snapshot;
  const rows = [...openHands.entries()].filter(([seat]) => seat !== view.seat);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ul className="others" aria-label="The other hands" hidden={rows.length === 0} tabIndex={0}>
      {rows.map(([seat, hand]) => (
        <li key={seat}>
          <bdi className="pill" style={colourOf(looks[seat])}>
            {names[seat]}
          </bdi>
          {sortHand(hand, view.rules.aces).map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </li>
      ))}
    </ul>
  );
}

interface CardsProps {
  readonly view: View;
  readonly onTap: (card: Card) => void;
  /** Whether the cards that do not fit are marked. */
  readonly isChoosing?: boolean;
  readonly picked?: Card;
}

/** The whole hand, as large as its box allows. It never scrolls, so no card is out of sight. */
export function Cards({ view, onTap, picked, isChoosing }: CardsProps): ReactNode {
  const box = useRef<HTMLUListElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const fresh = drawnSinceChoice(view);
  return (
    <ul
      ref={box}
      className="cards"
      aria-label="Your hand"
      style={{ '--card': `${cardWidthFor(view.hand.length, size)}px` } as CSSProperties}
    >
      {sortHand(view.hand, view.rules.aces).map((card) => (
        <li key={card} className={fresh.includes(card) ? 'fresh' : undefined}>
          <button
            type="button"
            className={isChoosing && !view.legal.includes(card) ? 'unfit' : undefined}
            aria-pressed={card === picked}
            onClick={() => onTap(card)}
          >
            <CardFace card={card} />
          </button>
        </li>
      ))}
    </ul>
  );
}
