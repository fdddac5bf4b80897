import type { ReactNode } from 'react';
import { type Card, pointsOf, sortHand } from '../../engine/card.js';
import { gainOf } from '../../engine/scoring.js';
import type { MatchState } from '../../engine/state.js';
import { centre, padLeft, padRight, widthOf } from '../../terminal/width.js';
import type { Layout } from '../layout.js';
import { style } from '../style.js';
import { wrap } from '../text/prose.js';
import { cardSymbol } from '../wording/cards.js';
import { boomSentence } from '../wording/play.js';
import { goal, matchLength } from '../wording/scores.js';
import type { Voice } from '../wording/voice.js';
import { BANNER_ROWS, banner } from './banner.js';
import { Lines } from './lines.js';
import { scoreBar, widestName } from './scores.js';

/** A hand's cards, with their sum spelt out where there is room, in at most `rows` lines. */
function leftovers(hand: readonly Card[], width: number, rows: number): string[] {
  const cards = hand.map(cardSymbol);
  const withSum = `${cards.join(' ')}  ${style.faint(hand.map(pointsOf).join('+'))}`;
  if (hand.length > 1 && widthOf(withSum) <= width) return [withSum];
  for (let shown = cards.length; ; shown--) {
    const rest = shown < cards.length ? [style.faint(`+${cards.length - shown} more`)] : [];
    const lines = wrap([...cards.slice(0, shown), ...rest].join(' '), width);
    if (lines.length <= rows || shown === 0) return lines;
  }
}

function tally(state: MatchState, { names }: Voice, width: number, rows: number): string[] {
  const { rules, scores, round } = state;
  const result = state.results[state.results.length - 1];
  const isNarrow = width < 60;
  const nameWidth = Math.min(isNarrow ? 8 : 14, Math.max(6, widestName(names))) + 1;
  const barWidth = isNarrow ? 5 : 14;
  const cardsWidth = width - nameWidth - barWidth - 13;
  const row = (name: string, cards: string, gain: string, score: string, chart: string): string =>
    `${padRight(name, nameWidth - 1)} ${padRight(cards, cardsWidth)}${padLeft(gain, 6)}${padLeft(score, 6)} ${chart}`;

  let spare = rows - scores.length - 1;
  const body = round.hands.flatMap((hand, seat) => {
    const isWinner = seat === result.winner;
    const [first, ...more] = isWinner
      ? [style.good('went out')]
      : leftovers(sortHand(hand, rules.aces), cardsWidth, 1 + spare);
    spare -= more.length;
    const gain = gainOf(result, seat, rules);
    const added = gain > 0 ? `+${gain}` : style.faint(isWinner ? '0' : `(${result.points[seat]})`);
    const chart = scoreBar(scores[seat], rules, barWidth);
    return [
      row(
        (isWinner ? style.good : style.strong)(names[seat]),
        first,
        added,
        style.strong(String(scores[seat])),
        chart,
      ),
      ...more.map((line) => row('', line, '', '', '')),
    ];
  });
  return [
    style.faint(
      row('', 'Cards left', 'Round', 'Score', padLeft(isNarrow ? '' : `of ${rules.target}`, barWidth)),
    ),
    ...body,
  ];
}

interface RoundEndProps {
  readonly layout: Layout;
  /** Its round must be over, which is when the hands are laid open. */
  readonly state: MatchState;
  readonly voice: Voice;
  /** Takes the place of the line about the match. */
  readonly footnote?: string;
}

export function RoundEnd({ layout, state, voice, footnote }: RoundEndProps): ReactNode {
  const width = Math.min(layout.width, 100);
  const { winner } = state.results[state.results.length - 1];
  const foot = footnote
    ? wrap(footnote, width)
    : [centre(style.faint(`${matchLength(state.rules)}. ${goal(state.rules)}`), width)];
  const hasBanner = layout.height - foot.length - state.scores.length >= BANNER_ROWS + 6;
  const head = [...(hasBanner ? [...banner('BOOM!', width), ''] : []), boomSentence(winner, voice)];
  return (
    <>
      <Lines lines={head.map((line) => centre(style.fire(line), width))} width={width} isCentred />
      <Lines
        lines={tally(state, voice, width, layout.height - head.length - foot.length - 1)}
        width={width}
        isCentred
      />
      <Lines lines={foot} width={width} isCentred />
    </>
  );
}
