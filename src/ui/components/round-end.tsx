import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Card, pointsOf, sortHand } from '../../engine/card.js';
import { gainOf } from '../../engine/scoring.js';
import type { MatchState } from '../../engine/state.js';
import { widthOf } from '../../terminal/width.js';
import { boomSentence } from '../../wording/play.js';
import { wrap } from '../../wording/prose.js';
import { goal, matchLength } from '../../wording/scores.js';
import type { Voice } from '../../wording/voice.js';
import { useLayout } from '../hooks/context.js';
import { BANNER_ROWS, banner } from './banner.js';
import { ScoreBar, widestName } from './scores.js';
import { Art, Column, Line, Paragraph } from './text.js';

/** A hand's cards, with their sum spelt out where there is room, in at most `rows` lines. */
function leftovers(hand: readonly Card[], { card, style }: Voice, width: number, rows: number): string[] {
  const cards = hand.map((each) => card(each));
  const withSum = `${cards.join(' ')}  ${style.faint(hand.map(pointsOf).join('+'))}`;
  if (hand.length > 1 && widthOf(withSum) <= width) return [withSum];
  for (let shown = cards.length; ; shown--) {
    const rest = shown < cards.length ? [style.faint(`+${cards.length - shown} more`)] : [];
    const lines = wrap([...cards.slice(0, shown), ...rest].join(' '), width);
    if (lines.length <= rows || shown === 0) return lines;
  }
}

interface RoundEndProps {
  /** Its round must be over, which is when the hands are laid open. */
  readonly state: MatchState;
  readonly voice: Voice;
  /** Takes the place of the line about the match. */
  readonly footnote?: string;
}

function Tally({ state, voice, rows }: RoundEndProps & { readonly rows: number }): ReactNode {
  const { width, isCramped } = useLayout();
  const { rules, scores, round } = state;
  const result = state.results[state.results.length - 1];
  const nameWidth = Math.min(isCramped ? 8 : 14, Math.max(6, widestName(voice.names)));
  const barWidth = isCramped ? 5 : 14;
  const cardsWidth = Math.min(width, 100) - nameWidth - barWidth - 14;
  let spare = rows - scores.length - 1;
  return (
    <Column alignSelf="center">
      <Box paddingLeft={nameWidth + 1}>
        <Line width={cardsWidth + 1} tone="faint">
          Cards left
        </Line>
        <Line tone="faint">Round Score</Line>
        <Line width={barWidth + 1} align="right" tone="faint">
          {!isCramped && `of ${rules.target}`}
        </Line>
      </Box>
      {[...scores.keys()].map((seat) => {
        const isWinner = seat === result.winner;
        const cards = isWinner
          ? [voice.style.good('went out')]
          : leftovers(sortHand(round.hands[seat], rules.aces), voice, cardsWidth, 1 + spare);
        const gain = gainOf(result, seat, rules);
        spare -= cards.length - 1;
        return (
          <Box key={seat}>
            <Line width={nameWidth} tone={isWinner ? 'good' : 'strong'}>
              {voice.names[seat]}
            </Line>
            <Box width={cardsWidth} marginLeft={1}>
              <Art lines={cards} isFlushLeft />
            </Box>
            <Line width={6} align="right" tone={gain > 0 ? 'plain' : 'faint'}>
              {gain > 0 ? `+${gain}` : isWinner ? '0' : `(${result.points[seat]})`}
            </Line>
            <ScoreBar score={scores[seat]} rules={rules} width={barWidth} />
          </Box>
        );
      })}
    </Column>
  );
}

export function RoundEnd({ state, voice, footnote }: RoundEndProps): ReactNode {
  const { width, height } = useLayout();
  const { winner } = state.results[state.results.length - 1];
  const foot = footnote ?? `${matchLength(state.rules)}. ${goal(state.rules)}`;
  const room = height - wrap(foot, width).length - 2;
  const hasBanner = room - state.scores.length >= BANNER_ROWS + 4;
  return (
    <>
      <Column>
        {hasBanner && <Art lines={[...banner('BOOM!', width).map(voice.style.fire), '']} />}
        <Line align="centre" tone="fire">
          {boomSentence(winner, voice)}
        </Line>
      </Column>
      <Tally state={state} voice={voice} rows={room - (hasBanner ? BANNER_ROWS + 1 : 0)} />
      <Paragraph align="centre" tone={footnote ? 'plain' : 'faint'}>
        {foot}
      </Paragraph>
    </>
  );
}
