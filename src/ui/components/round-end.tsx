import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Card, pointsOf, sortHand } from '../../engine/card.js';
import { gainOf } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import type { EndedRound } from '../../match/table/snapshot.js';
import { padRight, widthOf } from '../../terminal/width.js';
import { faceOf } from '../../viewer/wording/banter.js';
import { boomSentence } from '../../viewer/wording/play.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, matchLength } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { useLayout, useStyle } from '../hooks/context.js';
import { BANNER_ROWS, banner } from './banner.js';
import { badge, Felt, RAIL } from './felt.js';
import type { Space } from './hand.js';
import { type ChartedRound, chartRows, OddsChart } from './odds-chart.js';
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
  readonly view: View;
  readonly ended: EndedRound;
  readonly voice: Voice;
  readonly people: readonly number[];
  readonly levels: readonly string[];
  /** For a chart of the odds, where there is room. */
  readonly chart?: Omit<ChartedRound, 'levels'>;
  /** Takes the place of the line about the match. */
  readonly footnote?: string;
}

function Tally({
  view,
  ended,
  levels,
  rows,
  width,
  ...props
}: Omit<RoundEndProps, 'people'> & Space): ReactNode {
  const { isCramped } = useLayout();
  const voice = { ...props.voice, style: useStyle() };
  const { rules, scores } = view;
  const nameWidth = isCramped ? 7 : Math.min(14, widestName(voice.names)) + 8;
  const barWidth = isCramped ? 5 : 14;
  const longest = widestName(levels);
  const levelWidth = longest === 0 ? 0 : Math.min(isCramped ? 6 : 12, longest) + 1;
  const cardsWidth = Math.min(width, 100) - nameWidth - levelWidth - barWidth - 14;
  const gap = rows >= 2 * scores.length + 1 ? 1 : 0;
  let spare = rows - (1 + gap) * scores.length - 1;
  return (
    <Column alignSelf="center" gap={gap}>
      <Box paddingLeft={nameWidth + levelWidth + 1}>
        <Line width={cardsWidth + 1} tone="faint">
          Cards left
        </Line>
        <Line tone="faint">Round Score</Line>
        <Line width={barWidth + 1} align="right" tone="faint">
          {!isCramped && rules.rounds === null && `of ${rules.target}`}
        </Line>
      </Box>
      {[...scores.keys()].map((seat) => {
        const isWinner = seat === ended.winner;
        const cards = isWinner
          ? [voice.style.good('went out')]
          : leftovers(sortHand(ended.hands[seat], rules.aces), voice, cardsWidth, 1 + spare);
        const gain = gainOf(ended, seat, rules);
        spare -= cards.length - 1;
        return (
          <Box key={seat}>
            <Line>
              {badge(
                padRight(
                  isCramped
                    ? voice.names[seat]
                    : ` ${faceOf(seat, isWinner ? 'boom' : 'calm')} ${voice.names[seat]}`,
                  nameWidth,
                ),
                seat,
                voice.style,
              )}
            </Line>
            {levelWidth > 0 && <Line width={levelWidth} tone="faint">{` ${levels[seat]}`}</Line>}
            <Box width={cardsWidth} marginLeft={1}>
              <Art lines={cards} isFlushLeft />
            </Box>
            <Line width={6} align="right" tone={gain > 0 ? 'plain' : 'faint'}>
              {gain > 0 ? `+${gain}` : isWinner ? '0' : `(${ended.points[seat]})`}
            </Line>
            <ScoreBar score={scores[seat]} scores={scores} rules={rules} width={barWidth} />
          </Box>
        );
      })}
    </Column>
  );
}

export function RoundEnd({ view, ended, voice, people, levels, chart, footnote }: RoundEndProps): ReactNode {
  const { width, height } = useLayout();
  const { style } = voice;
  const { winner } = ended;
  const foot = footnote ?? `${matchLength(view)}. ${goal(view.rules)}`;
  const fewest = view.scores.length + 1;
  const body = height - wrap(foot, width).length - 1;
  const oddsRows = chart ? chartRows(view.scores.length, body - fewest) : 0;
  const whole = body - oddsRows;
  const hasRail = style.isSolid && whole >= fewest + RAIL;
  const room = whole - (hasRail ? RAIL : 0);
  const letters =
    people.includes(winner) && (!style.ascii || room - fewest > BANNER_ROWS)
      ? banner('BOOM!', width, room - fewest - 1)
      : [];
  const rows = room - (letters.length > 0 ? letters.length + 1 : 0);
  const isAiry = style.isSolid && rows > 2 * fewest;
  return (
    <>
      <Column gap={letters.length > 0 ? 1 : 0}>
        <Art lines={letters.map(style.seats[winner])} />
        <Line align="centre">
          {badge(` ${faceOf(winner, 'boom')}  ${boomSentence(winner, voice)} `, winner, style)}
        </Line>
      </Column>
      <Felt width={width} hasRail={hasRail} paddingBottom={isAiry ? 1 : 0}>
        <Tally
          view={view}
          ended={ended}
          levels={levels}
          voice={voice}
          width={width - (hasRail ? 2 * RAIL : 0)}
          rows={rows - Number(isAiry)}
        />
      </Felt>
      {chart && oddsRows > 0 && <OddsChart {...chart} levels={levels} voice={voice} rows={oddsRows} />}
      <Paragraph align="centre" tone={footnote ? 'plain' : 'faint'}>
        {foot}
      </Paragraph>
    </>
  );
}
