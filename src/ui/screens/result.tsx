import { type ReactNode, useEffect } from 'react';
import type { MatchResult } from '../../engine/scoring.js';
import type { Destination, ResultDestination } from '../../table/destination.js';
import { clip } from '../../terminal/width.js';
import { plural } from '../../text.js';
import type { Command } from '../../viewer/controls/command.js';
import { awardText } from '../../viewer/wording/awards.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, resultSentences } from '../../viewer/wording/scores.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Standings } from '../components/standings.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import type { Space } from '../layout.js';

/** The end of a match. Enter does nothing here, so that a held key cannot skip it. */
export function ResultScreen({ last, notice, footnote, offers, following }: ResultDestination): ReactNode {
  const { go, hosting } = useApp();
  const { result: rematch } = useWork(following);
  useEffect(() => void (rematch && go(rematch)), [rematch, go]);
  const { width, height, isCramped } = useLayout();
  const { names, levels, view, awards = [] } = last;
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
      offer('k', 'keep on', offers.series, true),
      offer('s', 'save', offers.save),
      offer('v', 'review', offers.review),
      offer('p', 'replay', offers.replay, true),
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
    ],
    { question: last },
  );
  const [won, lost = ''] = resultSentences(result, view, voice);
  const { winners, rounds } = result;
  const rows = height - wrap(won, width).length - wrap(lost, width).length - Number(Boolean(footnote));
  const spare = rows - (rows >= 3 * names.length + 4 ? 3 : 2) * names.length - 1;
  const praise = (seat: number, room: Space): string[] => {
    const award = awards.find((each) => each.seat === seat);
    const lines = award ? wrap(awardText(award), room.width) : [];
    return lines.length > room.rows ? [clip(lines.join(' '), room.width)] : lines;
  };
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
      <Felt width={width} flexGrow={style.isSolid ? 1 : 0}>
        <Standings
          board={view}
          names={voice.names}
          levels={levels}
          moodOf={(seat) => (winners.includes(seat) ? 'boom' : 'glad')}
          detail={awards.length > 0 ? praise : undefined}
          width={width - 2}
          rows={rows - (letters.length > 0 ? letters.length + 1 : 0)}
        />
      </Felt>
      <Column>
        <Paragraph align="centre">{lost}</Paragraph>
        {footnote && (
          <Line align="centre" tone="faint">
            {footnote}
          </Line>
        )}
      </Column>
    </Frame>
  );
}
