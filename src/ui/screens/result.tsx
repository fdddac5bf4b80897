import { basename } from 'node:path';
import { Box } from 'ink';
import { type ReactNode, useMemo, useReducer } from 'react';
import { type Award, awardsFor } from '../../coach/awards.js';
import { ranking, resultOf } from '../../engine/scoring.js';
import { levelName } from '../../match/lineup.js';
import type { Match } from '../../match/table/match.js';
import { padRight } from '../../terminal/width.js';
import { cleanText, plural } from '../../text.js';
import { awardText, faceOf } from '../../viewer/wording/banter.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, verdict } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { badge, Felt, RAIL } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import type { Room } from '../components/hand.js';
import { scoreBar } from '../components/score-chart.js';
import { widestName } from '../components/scores.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle, useVoice } from '../hooks/context.js';

interface StandingsProps extends Room {
  readonly match: Match;
  readonly voice: Voice;
  readonly awards: readonly Award[];
}

/** Best first. Under a seat's bar goes what it did well, or in its place where rows are short. */
function Standings({ match: { state, record }, voice, awards, width, rows }: StandingsProps): ReactNode {
  const style = useStyle();
  const { isCramped } = useLayout();
  const { winners, scores } = resultOf(state);
  const nameWidth = isCramped ? 7 : Math.min(14, widestName(voice.names)) + 8;
  const barWidth = Math.min(width, 100) - nameWidth - 7;
  const isRoomy = rows >= 2 * scores.length;
  return (
    <Column alignSelf="center" gap={rows >= 3 * scores.length ? 1 : 0}>
      {ranking(scores, state.rules).map((seat) => {
        const award = awards.find((each) => each.seat === seat);
        const level = levelName(record.seats[seat]);
        const praise = award && <Line>{style.strong(`◂ ${awardText(award)}`)}</Line>;
        const who = isCramped
          ? voice.names[seat]
          : ` ${faceOf(seat, winners.includes(seat) ? 'boom' : 'glad')} ${voice.names[seat]}`;
        return (
          <Box key={seat} gap={1}>
            <Column width={nameWidth}>
              <Line>{badge(padRight(who, nameWidth), seat, style)}</Line>
              {isRoomy && (
                <Line tone="faint" align="centre">
                  {level}
                </Line>
              )}
            </Column>
            <Line width={5} align="right" tone="strong">
              {scores[seat]}
            </Line>
            <Column width={barWidth}>
              {praise}
              {(isRoomy || !praise) && (
                <Line>
                  {!isRoomy && level && `${style.faint(padRight(level, 8))} `}
                  {scoreBar(state, seat, barWidth - (isRoomy ? 0 : 9), style)}
                </Line>
              )}
            </Column>
          </Box>
        );
      })}
    </Column>
  );
}

/** The end of a match. Enter does nothing here, so that a held key cannot skip it. */
export function ResultScreen({
  match,
  isOpen,
}: {
  readonly match: Match;
  readonly isOpen?: boolean;
}): ReactNode {
  const { go } = useApp();
  const { width, height, isCramped } = useLayout();
  const { state, names, people, notice } = match;
  const voice = useVoice(names);
  const { style } = voice;
  const awards = useMemo(() => awardsFor(match.record), [match]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isWatched = people.length === 0;
  const file = isWatched && match.autosave?.hasFile ? match.autosave.path : undefined;
  const save = (): void => {
    match.keep();
    redraw();
  };
  const legend = useCommands(
    [
      { keys: ['r'], label: 'rematch', run: () => go({ to: 'table', match: match.rematch(), isOpen }) },
      {
        keys: ['s'],
        label: isCramped ? 'same deals' : 'same deals again',
        isEnabled: !isWatched,
        run: () => go({ to: 'table', match: match.sameDealsAgain(), isOpen }),
      },
      { keys: ['s'], label: 'save', isEnabled: isWatched && !file, run: save },
      { keys: ['v'], label: 'review', run: () => go({ to: 'review', match }) },
      { keys: ['p'], label: 'replay', isSpare: true, run: () => go({ to: 'replay', match }) },
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
    ],
    { question: match },
  );
  const [won, lost = ''] = verdict(state, voice);
  const { winners, rounds } = resultOf(state);
  const seed = cleanText(file ? `Saved as ${basename(file)}` : `Seed ${match.record.seed}`);
  const whole = height - wrap(won, width).length - wrap(lost, width).length - 1;
  const hasRail = style.isSolid && whole >= names.length + RAIL;
  const rows = whole - (hasRail ? RAIL : 0);
  const spare = rows - (rows >= 3 * names.length + 4 ? 3 : 2) * names.length - 1;
  const letters =
    winners.length === 1 && (!style.ascii || spare >= BANNER_ROWS)
      ? banner(names[winners[0]], width, spare)
      : [];
  return (
    <Frame
      title="Match over"
      aside={`${plural(rounds.length, 'round')}. ${goal(state.rules)}`}
      notice={notice}
      legend={legend}
    >
      <Column gap={letters.length > 0 ? 1 : 0}>
        <Art lines={letters.map((line) => style.seats[winners[0]](line))} />
        <Paragraph align="centre" tone="good">
          {won}
        </Paragraph>
      </Column>
      <Felt width={width} hasRail={hasRail}>
        <Standings
          match={match}
          voice={voice}
          awards={awards}
          width={width - (hasRail ? 2 * RAIL : 0)}
          rows={rows - (letters.length > 0 ? letters.length + 1 : 0)}
        />
      </Felt>
      <Column>
        <Paragraph align="centre">{lost}</Paragraph>
        <Line align="centre" tone="faint">
          {seed}
        </Line>
      </Column>
    </Frame>
  );
}
