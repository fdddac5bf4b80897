import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Card, sortHand } from '../engine/card.js';
import { type Turn, tricksOf, winningPlay } from '../engine/trick.js';
import { isTrickCleared } from '../table/snapshot.js';
import type { ViewerState } from '../viewer/state.js';
import { moodOf } from '../viewer/wording/faces.js';
import { roundName } from '../viewer/wording/scores.js';
import { shortNames } from '../words/short-names.js';
import { plural } from '../words/text.js';
import { CardFace, colourOf, Icon, Stars, variables } from './art.js';
import { fly, lastRects, rectOf } from './flight.js';
import { Character, Name } from './people.js';
import { MuteButton } from './sounds.js';

const MOST_BACKS = 9;

function Backs({ count, id }: { readonly count: number; readonly id?: string }): ReactNode {
  const shown = Math.min(count, MOST_BACKS);
  return (
    <span className="backs" id={id}>
      {Array.from({ length: shown }, (_, index) => (
        <i
          key={index}
          className="back"
          style={variables({ offset: index - (shown - 1) / 2, of: Math.max(4, shown) })}
        />
      ))}
    </span>
  );
}

interface PlayedCardProps {
  readonly card: Card;
  readonly seat: number;
  readonly state: ViewerState;
}

/** It comes from its player's hand, and goes to whoever takes the trick. */
function PlayedCard({ card, seat, state }: PlayedCardProps): ReactNode {
  const holder = useRef<HTMLSpanElement>(null);
  const { motion, stage, turn, seats } = state;
  useLayoutEffect(() => {
    const isOwn = seats.includes(seat);
    const from = motion?.kind === 'turn-up' ? rectOf('drawn') : isOwn ? lastRects.get(card) : undefined;
    if (motion) fly(holder.current, from ?? rectOf(`hand-${seat}`));
  }, []);
  useLayoutEffect(() => {
    if (stage === 'sweeping') fly(holder.current, rectOf(`hand-${turn}`), { isLeaving: true });
  }, [stage, turn]);
  return (
    <span ref={holder} className="played">
      <CardFace card={card} />
    </span>
  );
}

/** For a turn that has no card yet: the pile that it has drawn. */
function Drawn({ turn: { draws, passed } }: { readonly turn: Turn }): ReactNode {
  return (
    <span className="pile">
      <Backs count={draws} />
      <b key={draws}>{passed ? 'pass' : `+${draws}`}</b>
    </span>
  );
}

/** In a game with the hands face up: everyone else's, a row each. */
function OtherHands({
  state: { openHands = [], names, looks, view },
}: {
  readonly state: ViewerState;
}): ReactNode {
  const rows = [...openHands.entries()].filter(([seat]) => seat !== view.seat);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ul className="others" aria-label="The other hands" hidden={rows.length === 0} tabIndex={0}>
      {rows.map(([seat, hand]) => (
        <li key={seat} aria-label={names[seat]}>
          <Character look={looks[seat]} />
          {sortHand(hand, view.rules.aces).map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </li>
      ))}
    </ul>
  );
}

/** Everyone at the table: their face, the size of their hand, their score and their card in this trick. */
export function TableTop({ state }: { readonly state: ViewerState }): ReactNode {
  const { view, names, looks, turn, stage, away, resting, crowns, round, isLastRound } = state;
  const latest = tricksOf(view.history).at(-1);
  const trick = latest?.winner === undefined || !isTrickCleared(stage) ? latest : undefined;
  const winning = trick && winningPlay(trick.plays, view.rules.aces).seat;
  const isUnfinished = trick?.winner === undefined;
  const labels = shortNames(names, names.length > 4 ? 7 : 10);
  const columns = {
    seats: names.length,
    sideways: names.length > 4 ? Math.ceil(names.length / 2) : names.length,
  };
  return (
    <div className="felt">
      <header>
        <span>{isLastRound ? 'The last round' : roundName(round, view.rules)}</span>
        <span>
          <i className="back" id="stock" /> {view.stockSize} left
        </span>
        <MuteButton />
      </header>
      <ol aria-label="The table" style={variables(columns)}>
        {names.map((name, seat) => {
          const own = trick?.turns.find((each) => each.seat === seat);
          const size = view.handSizes[seat];
          const isGone = away.includes(seat) || resting.includes(seat);
          const marks = [
            seat === turn && isUnfinished && 'on-turn',
            isUnfinished && own && own === trick?.turns[0] && 'led',
            size === 1 && 'last-card',
          ];
          return (
            <li
              key={name}
              className={marks.filter(Boolean).join(' ')}
              style={colourOf(looks[seat])}
              aria-label={name}
            >
              <Character
                look={looks[seat]}
                mood={isGone ? 'asleep' : moodOf(view, seat, turn)}
                isCrowned={crowns?.[seat].isChampion}
              />
              <Name name={labels[seat]} />
              <small>
                {isGone && (resting.includes(seat) ? 'in bed' : 'away')}
                {!isGone &&
                  (view.booms ? (
                    <Stars won={view.booms[seat]} all={view.rules.booms ?? 0} />
                  ) : (
                    plural(view.scores[seat], 'pt')
                  ))}
              </small>
              <span className="held" role="img" aria-label={plural(size, 'card')}>
                <Backs count={size} id={`hand-${seat}`} />
                {size === 1 && (
                  <span className="fuse">
                    <Icon name="burst" />
                  </span>
                )}
                <b>{size}</b>
              </span>
              <span className="slot">
                {own?.card ? (
                  <PlayedCard key={own.card} card={own.card} {...{ seat, state }} />
                ) : (
                  own && <Drawn turn={own} />
                )}
                {own?.card && own.draws > 0 && <b className="after">+{own.draws}</b>}
                {seat === winning && stage !== 'sweeping' && <Icon name="play" />}
              </span>
            </li>
          );
        })}
      </ol>
      <OtherHands state={state} />
    </div>
  );
}
