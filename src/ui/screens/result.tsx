import { type ReactNode, useEffect, useState } from 'react';
import type { MatchResult } from '../../engine/scoring.js';
import { gainOf } from '../../engine/scoring.js';
import type { RoomSeat } from '../../net/protocol.js';
import type { Room } from '../../net/room.js';
import type { Store } from '../../observable.js';
import type { Destination, Go, NextMatchNews, ResultDestination } from '../../table/destination.js';
import { isMoving } from '../../table/pace.js';
import { centre, clip, padRight } from '../../terminal/width.js';
import { plural } from '../../text.js';
import type { Command } from '../../viewer/command.js';
import { awardText } from '../../viewer/wording/awards.js';
import { wrap } from '../../viewer/wording/prose.js';
import { firstsSentence, goal, resultSentences, tally, winSentence } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { WinnersParty } from '../components/blast.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Standings, starLine } from '../components/standings.js';
import { Art, Column, Line, Paragraph } from '../components/text.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useSettings, useStore, useVoice, useWindow } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';
import type { Space } from '../layout.js';
import { LOBBY_WIDTH, Lobby } from './invitation.js';

const SCORE_WIDTH = 7;
const CROWNS_WIDTH = 3;
const NO_EVENING: Store<NextMatchNews | undefined> = {
  getSnapshot: () => undefined,
  subscribe: () => () => {},
};
const TITLE = 'BOOM! Match over';

/** "LILY WINS", on one line or on two. */
function winnerLetters(result: MatchResult, voice: Voice, width: number, rows: number): string[] {
  const sentence = winSentence(result, voice);
  const whole = banner(sentence, width, rows);
  const halves = sentence.split(/ (?=\S+$)/).map((half) => banner(half, width, rows >> 1));
  const letters = whole.length === 0 && halves[0].length > 0 && !voice.style.ascii ? halves.flat() : whole;
  return letters.map((line) => voice.style.seats[result.winners[0]](centre(line, width)));
}

/** Only a person's win has a party, and any key ends it. */
function useParty(
  last: ResultDestination['last'],
  voice: Voice,
): { overlay: ReactNode; onInput: () => void } {
  const [isWanted, setWanted] = useState(isMoving(useSettings().settings));
  const result = last.result as MatchResult;
  const seat = result.winners.find((winner) => last.people.includes(winner));
  const sentence = `${winSentence(result, voice)} ${firstsSentence(last.crowns, voice)}`;
  return {
    overlay: isWanted && seat !== undefined && <WinnersParty {...{ seat, voice, sentence }} />,
    onInput: () => setWanted(false),
  };
}

const commandToGo = (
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
  const { names, view, crowns, awards = [] } = last;
  const result = last.result as MatchResult;
  const voice = useVoice(names);
  const party = useParty(last, voice);
  const heading = (): ReactNode => (
    <>
      <Art lines={winnerLetters(result, voice, LOBBY_WIDTH, Math.min(BANNER_ROWS + 1, height - 14))} />
      <Paragraph width={LOBBY_WIDTH} rows={3} align="centre" tone="good">
        {`${resultSentences(result, view, voice)[0]} ${firstsSentence(crowns, voice)}`}
      </Paragraph>
    </>
  );
  const scoreOf = ({ name }: RoomSeat): string => {
    const seat = names.indexOf(name);
    if (seat < 0) return padRight('', SCORE_WIDTH + 1 + CROWNS_WIDTH);
    const score = view.booms
      ? starLine(view.booms[seat], view.rules.booms ?? 0, SCORE_WIDTH, voice.style)
      : plural(view.scores[seat], 'pt');
    const wins = voice.style.fire(tally('♛', crowns?.[seat].winsTonight ?? 0, CROWNS_WIDTH));
    return `${padRight(score, SCORE_WIDTH)} ${padRight(wins, CROWNS_WIDTH)}`;
  };
  const noteOn = ({ name }: RoomSeat): string | undefined => {
    const award = awards.find(({ seat }) => names[seat] === name);
    const seat = names.indexOf(name);
    const gain = seat < 0 || view.booms || !last.ended ? 0 : gainOf(last.ended, seat, view.rules);
    const facts = [
      award && awardText(award),
      gain > 0 && `${plural(gain, 'point')} in the last round`,
    ].filter(Boolean);
    return facts.length > 0 ? `${voice.names[seat]}: ${facts.join('. ')}.` : undefined;
  };
  const commands = [
    { keys: ['r'], label: 'rematch', run: () => room.letPlayGoOn() },
    commandToGo(go, 'v', 'review', offers.review, true),
    commandToGo(go, 'p', 'replay', offers.replay, true),
  ];
  return (
    <Lobby
      title={TITLE}
      aside={`${view.booms ? '' : `${goal(view.rules)} `}Each ♛ is a win tonight`}
      {...{ notice, heading, scoreOf, noteOn, commands, ...party }}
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
  footnote: ownFootnote,
  offers,
  evening,
}: ResultDestination): ReactNode {
  const { go } = useApp();
  const { result: rematch } = useWork(evening && ((signal) => evening.following(signal)));
  useEffect(() => void (rematch && go(rematch)), [rematch, go]);
  const news = useStore(evening ?? NO_EVENING);
  const footnote =
    useWindow().problem ?? (news ? news.text || 'Press r to be in the next match.' : ownFootnote);
  const { width, height, isCramped } = useLayout();
  const { names, levels, view, crowns = [], awards = [] } = last;
  const result = last.result as MatchResult;
  const voice = useVoice(names);
  const { style } = voice;
  const { overlay, onInput } = useParty(last, voice);
  const legend = useCommands(
    [
      {
        keys: ['r'],
        label: 'play again',
        isEnabled: news?.canAsk === true,
        run: () => evening?.ask(),
      },
      commandToGo(go, 'r', 'rematch', offers.rematch),
      commandToGo(go, 's', isCramped ? 'same deals' : 'same deals again', offers.sameDeals),
      commandToGo(go, 's', 'save', offers.save),
      commandToGo(go, 'v', 'review', offers.review),
      commandToGo(go, 'p', 'replay', offers.replay, true),
      { keys: ['Escape'], label: 'menu', run: () => go({ to: 'menu' }) },
      { keys: ['q'], label: 'quit', isSpare: true, run: () => go({ to: 'quit' }) },
    ],
    { question: last, onInput },
  );
  const [verdict, losers] = resultSentences(result, view, voice);
  const won = `${verdict} ${firstsSentence(crowns, voice)}`.trim();
  const tonight = crowns.flatMap(({ winsTonight }, seat) =>
    winsTonight > 0 ? [`${voice.names[seat]} ${tally('♛', winsTonight, 5)}`] : [],
  );
  const lost = [losers, tonight.length > 0 && `Wins tonight: ${tonight.join(', ')}`]
    .filter(Boolean)
    .join(' ');
  const { winners, rounds } = result;
  const rows = height - wrap(won, width).length - wrap(lost, width).length - Number(Boolean(footnote));
  const spare = rows - (rows >= 3 * names.length + 4 ? 3 : 2) * names.length - 1;
  const praise = (seat: number, room: Space): string[] => {
    const award = awards.find((each) => each.seat === seat);
    const lines = award ? wrap(awardText(award), room.width) : [];
    return lines.length > room.rows ? [clip(lines.join(' '), room.width)] : lines;
  };
  const letters = !style.ascii || spare >= BANNER_ROWS ? winnerLetters(result, voice, width, spare) : [];
  return (
    <Frame
      title={TITLE}
      overlay={overlay}
      aside={`${plural(rounds.length, 'round')}. ${goal(view.rules)}`}
      notice={notice}
      legend={legend}
    >
      <Column gap={letters.length > 0 ? 1 : 0}>
        <Art lines={letters} />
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
