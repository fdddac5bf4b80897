import { type ReactNode, useEffect, useState } from 'react';
import type { MatchResult } from '../../engine/scoring.js';
import type { RoomSeat } from '../../net/protocol.js';
import type { Room } from '../../net/room.js';
import type { Destination, Go, ResultDestination } from '../../table/destination.js';
import { clip, padRight } from '../../terminal/width.js';
import { plural } from '../../text.js';
import type { Command } from '../../viewer/controls/command.js';
import { awardText } from '../../viewer/wording/awards.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, resultSentences } from '../../viewer/wording/scores.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Standings, starLine } from '../components/standings.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStore, useVoice } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import type { Space } from '../layout.js';
import { LOBBY_WIDTH, Lobby } from './invitation.js';

const SCORE_WIDTH = 9;

const offer = (
  go: Go,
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

/** The result beside the invitation to the next match, which the phones can deal by themselves. */
function HostedResult({
  last,
  notice,
  offers,
  room,
}: ResultDestination & { readonly room: Room }): ReactNode {
  const { go } = useApp();
  const { height } = useLayout();
  const { phase } = useStore(room);
  useEffect(() => {
    if (phase === 'playing' && room.table) go({ to: 'table', table: room.table });
  }, [phase, room]);
  const { names, view, awards = [] } = last;
  const result = last.result as MatchResult;
  const voice = useVoice(names);
  const [winner] = result.winners;
  const letters = result.winners.length === 1 && height >= 18 ? banner(names[winner], LOBBY_WIDTH) : [];
  const heading = (): ReactNode => (
    <>
      <Art lines={letters.map((line) => voice.style.seats[winner](line))} />
      <Paragraph width={LOBBY_WIDTH} rows={2} align="centre" tone="good">
        {resultSentences(result, view, voice)[0]}
      </Paragraph>
    </>
  );
  const scoreOf = ({ name }: RoomSeat): string => {
    const seat = names.indexOf(name);
    if (seat < 0) return padRight('', SCORE_WIDTH);
    const score = view.booms
      ? starLine(view.booms[seat], view.rules.booms ?? 0, SCORE_WIDTH, voice.style)
      : plural(view.scores[seat], 'pt');
    return padRight(score, SCORE_WIDTH);
  };
  const noteOn = ({ name }: RoomSeat): string | undefined => {
    const award = awards.find(({ seat }) => names[seat] === name);
    return award && `${voice.names[award.seat]}: ${awardText(award)}.`;
  };
  const commands = [
    { keys: ['r'], label: 'rematch', run: () => room.letPlayGoOn() },
    offer(go, 'v', 'review', offers.review, true),
    offer(go, 'p', 'replay', offers.replay, true),
  ];
  return (
    <Lobby
      title="Match over"
      aside="Play again on the phones deals the next"
      {...{ notice, heading, scoreOf, noteOn, commands }}
    />
  );
}

/** The end of a match. Enter does nothing here, so that a held key cannot skip it. */
export function ResultScreen(result: ResultDestination): ReactNode {
  const [room] = useState(useApp().hosting.room);
  return room ? <HostedResult {...result} room={room} /> : <FinalStandings {...result} />;
}

function FinalStandings({
  last,
  notice,
  footnote,
  offers,
  askAgain,
  following,
}: ResultDestination): ReactNode {
  const { go } = useApp();
  const { result: rematch } = useWork(following);
  useEffect(() => void (rematch && go(rematch)), [rematch, go]);
  const [isReady, setReady] = useState(false);
  const { width, height, isCramped } = useLayout();
  const { names, levels, view, awards = [] } = last;
  const result = last.result as MatchResult;
  const voice = useVoice(names);
  const { style } = voice;
  const legend = useCommands(
    [
      {
        keys: ['r'],
        label: 'play again',
        isEnabled: askAgain !== undefined && !isReady,
        run: () => askAgain?.().then(() => setReady(true)),
      },
      offer(go, 'r', 'rematch', offers.rematch),
      offer(go, 's', isCramped ? 'same deals' : 'same deals again', offers.sameDeals),
      offer(go, 'k', 'keep on', offers.series, true),
      offer(go, 's', 'save', offers.save),
      offer(go, 'v', 'review', offers.review),
      offer(go, 'p', 'replay', offers.replay, true),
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
            {isReady ? 'You are ready for the next match.' : footnote}
          </Line>
        )}
      </Column>
    </Frame>
  );
}
