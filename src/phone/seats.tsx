import type { CSSProperties, ReactNode } from 'react';
import { tricksOf, winningPlay } from '../engine/trick.js';
import { isTrickCleared, type SeatSnapshot } from '../table/snapshot.js';
import { plural } from '../text.js';
import { CardFace, colourOf, Icon, Stars } from './art.js';

/** Everyone at the table: their name, the size of their hand, their score and their card in this trick. */
export function Seats({ snapshot }: { readonly snapshot: SeatSnapshot }): ReactNode {
  const { view, names, turn, stage, away } = snapshot;
  const latest = tricksOf(view.history).at(-1);
  const trick = latest?.winner === undefined || !isTrickCleared(stage) ? latest : undefined;
  const winning = trick && winningPlay(trick.plays, view.rules.aces).seat;
  const isUnfinished = trick?.winner === undefined;
  return (
    <ol
      className="seats"
      aria-label="The table"
      style={
        {
          '--seats': names.length,
          '--sideways': names.length > 4 ? Math.ceil(names.length / 2) : names.length,
        } as CSSProperties
      }
    >
      {names.map((name, seat) => {
        const own = trick?.turns.find((each) => each.seat === seat);
        const size = view.handSizes[seat];
        const marks = [
          seat === turn && isUnfinished && 'on-turn',
          own && own === trick?.turns[0] && isUnfinished && 'led',
          away.includes(seat) && 'away',
        ];
        return (
          <li key={name} className={marks.filter(Boolean).join(' ')}>
            <bdi className="pill" style={colourOf(snapshot.looks[seat])}>
              {snapshot.resting.includes(seat) ? `Bot for ${name}` : name}
            </bdi>
            <span className="facts">
              <span
                className={size === 1 ? 'held last' : 'held'}
                role="img"
                aria-label={plural(size, 'card')}
              >
                {size}
              </span>
              {view.booms && !away.includes(seat) ? (
                <Stars won={view.booms[seat]} all={view.rules.booms ?? 0} />
              ) : (
                <span className="score">
                  {away.includes(seat) ? 'away' : plural(view.scores[seat], 'pt')}
                </span>
              )}
            </span>
            <span className="slot">
              {own?.card ? (
                <CardFace key={own.card} card={own.card} />
              ) : (
                <span className="gap">{own?.passed ? 'pass' : own && `+${own.draws}`}</span>
              )}
              {seat === winning && <Icon name="crown" />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
