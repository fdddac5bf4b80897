import { type ReactNode, useCallback, useRef } from 'react';
import type { MarkedCard } from '../coach/marks.js';
import { type Card, sortHand } from '../engine/card.js';
import type { ViewerState } from '../viewer/state.js';
import { MARK_WORDS, signOf } from '../viewer/wording/marks.js';
import { drawnSinceChoice } from '../viewer/wording/play.js';
import { CardFace, variables } from './art.js';
import { type Fan, type FannedCard, RISE } from './fan.js';
import { fly, lastRects, rectOf } from './flight.js';

const DEAL_GAP_MS = 55;
/** A drawn card is seen to turn over before it joins the hand. */
const TURN_OVER_MS = 350;
/** With less of a card showing, its mark is only a sign. */
const WORD_PIXELS = 33;

interface HeldCardProps {
  readonly card: Card;
  readonly fanned: FannedCard;
  readonly classes: string;
  readonly mark?: MarkedCard['mark'];
  readonly isPicked: boolean;
  /** For a card that has only just come: the id of where from, and how long it waits there. */
  readonly arrival?: readonly [string, number];
  readonly onTap: (card: Card) => void;
}

function HeldCard({ card, fanned, classes, mark, isPicked, arrival, onTap }: HeldCardProps): ReactNode {
  const { x, y, tilt, shownWidth, shownHeight } = fanned;
  const firstArrival = useRef(arrival);
  const follow = useCallback(
    (button: HTMLButtonElement) => {
      const face = button.firstElementChild as Element;
      const [from, delay] = firstArrival.current ?? [];
      if (from) fly(face, rectOf(from), { delay });
      return () => void lastRects.set(card, face.getBoundingClientRect());
    },
    [card],
  );
  const rise = isPicked ? RISE : classes.includes('unfit') ? -RISE / 2 : 0;
  return (
    <li className={classes} style={{ transform: `translate(${x}px, ${y - rise}px) rotate(${tilt}deg)` }}>
      <button
        ref={follow}
        type="button"
        style={{ width: shownWidth, height: shownHeight }}
        aria-pressed={isPicked}
        data-harmless={!isPicked}
        onClick={() => onTap(card)}
      >
        <CardFace card={card} />
      </button>
      {mark && (
        <span className={`mark ${mark}`} role="note" aria-label={MARK_WORDS[mark]}>
          {shownWidth >= WORD_PIXELS ? MARK_WORDS[mark] : signOf(mark)}
        </span>
      )}
    </li>
  );
}

interface HandProps {
  readonly state: ViewerState;
  readonly fan: Fan;
  readonly onTap: (card: Card) => void;
}

/** The whole hand as a fan. It never scrolls, so no card is out of sight. */
export function FannedHand({
  state: { view, turn, stage, cursor, motion, marks },
  fan,
  onTap,
}: HandProps): ReactNode {
  const cards = sortHand(view.hand, view.rules.aces);
  const fresh = drawnSinceChoice(view);
  const isOnTurn = turn === view.seat && stage === 'playing';
  const arrivalAt = (index: number): HeldCardProps['arrival'] => {
    if (view.history.length === 0) return ['stock', index * DEAL_GAP_MS];
    return motion?.kind === 'draw' ? ['drawn', TURN_OVER_MS] : undefined;
  };
  return (
    <ul
      className="hand"
      aria-label="Your hand"
      style={{ height: fan.height, fontSize: fan.cardWidth, ...variables({ card: `${fan.cardWidth}px` }) }}
    >
      {cards.map((card, index) => (
        <HeldCard
          key={card}
          {...{ card, onTap }}
          fanned={fan.cards[index]}
          mark={marks?.find((each) => each.card === card)?.mark}
          classes={`${isOnTurn && !view.legal.includes(card) ? 'unfit' : ''} ${fresh.includes(card) ? 'fresh' : ''}`}
          isPicked={card === cursor}
          arrival={arrivalAt(index)}
        />
      ))}
    </ul>
  );
}
