import { Box } from 'ink';
import { type ReactNode, useEffect } from 'react';
import { type MatchResult, ranking } from '../../engine/scoring.js';
import type { Destination, ResultDestination } from '../../match/table/mode.js';
import type { Snapshot } from '../../match/table/snapshot.js';
import { padRight } from '../../terminal/width.js';
import { plural } from '../../text.js';
import type { Command } from '../../viewer/controls/command.js';
import { awardText, faceOf } from '../../viewer/wording/banter.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, verdict } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { badge, Felt, RAIL } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import type { Space } from '../components/hand.js';
import { scoreBar, widestName } from '../components/scores.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStyle, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

interface StandingsProps extends Space {
  readonly last: Snapshot;
  readonly result: MatchResult;
  readonly voice: Voice;
}

/** Best first. Under a seat's bar goes what it did well, or in its place where rows are short. */
function Standings({
  last: { view, levels, awards = [] },
  result,
  voice,
  width,
  rows,
}: StandingsProps): ReactNode {
  const style = useStyle();
  const { isCramped } = useLayout();
  const { winners, scores } = result;
  const nameWidth = isCramped ? 7 : Math.min(14, widestName(voice.names)) + 8;
  const barWidth = Math.min(width, 100) - nameWidth - 7;
  const isRoomy = rows >= 2 * scores.length;
  return (
    <Column alignSelf="center" gap={rows >= 3 * scores.length ? 1 : 0}>
      {ranking(view).map((seat) => {
        const award = awards.find((each) => each.seat === seat);
        const level = levels[seat];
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
                  {scoreBar(result, view.rules, seat, barWidth - (isRoomy ? 0 : 9), style)}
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
export function ResultScreen({ last, footnote, offers, following }: ResultDestination): ReactNode {
  const { go, hosting } = useApp();
  const { result: rematch } = useWork(following);
  useEffect(() => void (rematch && go(rematch)), [rematch, go]);
  const { width, height, isCramped } = useLayout();
  const { names, notice, view } = last;
  const result = last.result as MatchResult;
  const voice = useVoice(names);
  const { style } = voice;
  const offer = (
    key: string,
    label: string,
    next: (() => Destination) | undefined,
    isSpare = false,
  ): Command => ({
    keys: [key],
    label,
    isSpare,
    isEnabled: next !== undefined,
    run: () => next && go(next()),
  });
  const legend = useCommands(
    [
      offer('r', 'rematch', offers.rematch?.bind(null, hosting.room !== undefined)),
      offer('s', isCramped ? 'same deals' : 'same deals again', hosting.room ? undefined : offers.sameDeals),
      offer('s', 'save', offers.save),
      offer('v', 'review', offers.review),
      offer('p', 'replay', offers.replay, true),
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
    ],
    { question: last },
  );
  const [won, lost = ''] = verdict(result, view, voice);
  const { winners, rounds } = result;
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
      aside={`${plural(rounds.length, 'round')}. ${goal(view.rules)}`}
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
          last={last}
          result={result}
          voice={voice}
          width={width - (hasRail ? 2 * RAIL : 0)}
          rows={rows - (letters.length > 0 ? letters.length + 1 : 0)}
        />
      </Felt>
      <Column>
        <Paragraph align="centre">{lost}</Paragraph>
        <Line align="centre" tone="faint">
          {footnote}
        </Line>
      </Column>
    </Frame>
  );
}
