import type { ReactNode } from 'react';
import { sortHand } from '../engine/card.js';
import { gainOf, ranking } from '../engine/scoring.js';
import type { EndedRound, SeatSnapshot } from '../table/snapshot.js';
import { awardText } from '../viewer/wording/awards.js';
import { boomSentence } from '../viewer/wording/play.js';
import { goal, matchLength, resultSentences } from '../viewer/wording/scores.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { CardFace, colourOf, Icon, Stars } from './art.js';

interface ScoreSheetProps {
  readonly snapshot: SeatSnapshot;
  readonly ended: EndedRound;
  readonly children: ReactNode;
}

/** The end of a round, with what each hand was left with, or the end of the match. */
export function ScoreSheet({ snapshot, ended, children }: ScoreSheetProps): ReactNode {
  const { view, names, isOver, awards = [] } = snapshot;
  const result = isOver ? snapshot.result : undefined;
  const phrasing = spokenPhrasing(names);
  const winners = result?.winners ?? [ended.winner];
  return (
    <main className={result ? 'sheet over' : 'sheet'}>
      <h1 style={colourOf(snapshot.looks[winners[0]])}>
        <Icon name="crown" />
        <span aria-live="polite">
          {result ? resultSentences(result, view, phrasing)[0] : boomSentence(ended.winner, phrasing)}
        </span>
      </h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ol aria-label={result ? 'The result' : 'The scores'} tabIndex={0}>
        {ranking(view).map((seat) => {
          const award = result && awards.find((each) => each.seat === seat);
          const gain = gainOf(ended, seat, view.rules);
          return (
            <li key={seat} className={seat === snapshot.seat ? 'own' : undefined}>
              <bdi className="pill" style={colourOf(snapshot.looks[seat])}>
                {names[seat]}
              </bdi>
              <span className="left">
                {winners.includes(seat) && <Icon name="crown" />}
                {award && awardText(award)}
                {!result &&
                  sortHand(ended.hands[seat], view.rules.aces).map((card) => (
                    <CardFace key={card} card={card} />
                  ))}
              </span>
              <span className="gain">{!result && !view.booms && gain > 0 && `+${gain}`}</span>
              <b>
                {view.booms ? (
                  <Stars won={view.booms[seat]} all={view.rules.booms ?? 0} />
                ) : (
                  view.scores[seat]
                )}
              </b>
            </li>
          );
        })}
      </ol>
      <p>{result ? goal(view.rules) : `${matchLength(view)}. ${goal(view.rules)}`}</p>
      {children}
    </main>
  );
}
