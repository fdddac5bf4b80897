import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ranking, resultOf } from '../../engine/scoring.js';
import type { Match } from '../../game/match.js';
import { boomSentence } from '../../wording/play.js';
import { wrap } from '../../wording/prose.js';
import { verdict } from '../../wording/scores.js';
import { Frame } from '../components/frame.js';
import { scoreChart, seatMarks } from '../components/score-chart.js';
import { widestName } from '../components/scores.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';

/** The end of a match. Enter does nothing here, so that a held key cannot skip it. */
export function ResultScreen({
  match,
  isOpen,
}: {
  readonly match: Match;
  readonly isOpen?: boolean;
}): ReactNode {
  const { go } = useApp();
  const { width, height, hasDividers, isCramped } = useLayout();
  const { state, names, people, notice } = match;
  const voice = useVoice(names);
  const legend = useCommands([
    { keys: ['r'], label: 'rematch', run: () => go({ to: 'table', match: match.rematch(), isOpen }) },
    { keys: ['v'], label: 'review', isEnabled: people.length > 0, run: () => go({ to: 'review', match }) },
    { keys: ['p'], label: 'replay', isSpare: true, run: () => go({ to: 'replay', match }) },
    { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
    { keys: ['q'], label: 'quit', run: () => go({ to: 'quit' }) },
  ]);
  const [won, lost = ''] = verdict(state, voice);
  const marks = seatMarks(names);
  const { winners, losers, scores, rounds } = resultOf(state);
  const nameWidth = Math.min(widestName(voice.names), isCramped ? 7 : 14);
  const chartRows = Math.min(
    20,
    height - wrap(won, width).length - wrap(lost, width).length - (hasDividers ? 3 : 0),
  );
  return (
    <Frame
      title="Match over"
      aside={`Round ${rounds.length}: ${boomSentence(rounds[rounds.length - 1].winner, voice)}`}
      notice={notice}
      legend={legend}
    >
      <Column>
        <Paragraph align="centre" tone="good">
          {won}
        </Paragraph>
        <Paragraph align="centre">{lost}</Paragraph>
      </Column>
      <Box justifyContent="center" gap={2} flexShrink={0}>
        <Art lines={scoreChart(state, marks, Math.min(90, width - nameWidth - 17), chartRows, voice.style)} />
        <Column alignSelf="center">
          {ranking(scores, state.rules).map((seat) => (
            <Box key={seat}>
              <Line width={nameWidth + 2}>
                {voice.style.seats[seat](`${marks[seat]} ${voice.names[seat]}`)}
              </Line>
              <Line width={6} align="right">
                {scores[seat]}
              </Line>
              <Line tone={winners.includes(seat) ? 'good' : 'alarm'}>
                {winners.includes(seat) ? ' winner' : losers.includes(seat) && ' loser'}
              </Line>
            </Box>
          ))}
        </Column>
      </Box>
    </Frame>
  );
}
