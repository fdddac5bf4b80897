import { type ReactNode, useEffect } from 'react';
import { gainOf, type MatchResult } from '../../engine/scoring.js';
import type { LiveRoom } from '../../net/live-room.js';
import type { ResultDestination } from '../../table/destination.js';
import { padRight } from '../../terminal/width.js';
import { awardText } from '../../viewer/wording/awards.js';
import { glyphRow, goal, lossSentence, standInSentences } from '../../viewer/wording/scores.js';
import { plural } from '../../words/text.js';
import { useParty } from '../components/party.js';
import { podiumIn } from '../components/podium.js';
import { starLine } from '../components/standings.js';
import { Art, Column, Paragraph } from '../components/text.js';
import { useApp, useLayout, useStore, useVoice } from '../hooks/context.js';
import { LOBBY_WIDTH, Lobby } from './lobby.js';
import { commandToGo, RESULT_TITLE, SheetPage } from './sheet.js';

const SCORE_WIDTH = 7;
const CROWNS_WIDTH = 3;
/** What the seats, the link and the lines of words take, under the podium. */
const HOSTING_ROWS = 13;

/** The result beside the invitation to the next match, which the phones can deal by themselves. */
export function HostedResult({
  room,
  ...destination
}: ResultDestination & { readonly room: LiveRoom }): ReactNode {
  const { last, notice, match } = destination;
  const { go, push } = useApp();
  const { height } = useLayout();
  const { phase } = useStore(room);
  useEffect(() => {
    if (phase === 'playing' && room.table) go({ to: 'table', table: room.table });
  }, [phase, room]);
  const { names, view, crowns, awards = [] } = last;
  const result = last.result as MatchResult;
  const voice = useVoice(names);
  const party = useParty(last, voice);
  // The seats are already those of the next match.
  if (phase === 'playing') return null;

  const podium = podiumIn(last, voice, { width: LOBBY_WIDTH, rows: height - HOSTING_ROWS });
  const words = [
    ...podium.sentences.slice(0, 1),
    lossSentence(result, view, voice),
    ...standInSentences(crowns, voice),
  ];
  const heading = (): ReactNode => (
    <Column>
      <Art lines={podium.lines} />
      <Paragraph width={LOBBY_WIDTH} rows={2} align="centre">
        {words.filter(Boolean).join(' ')}
      </Paragraph>
    </Column>
  );
  const scoreOf = (seat: number | undefined): string => {
    if (seat === undefined) return padRight('', SCORE_WIDTH + 1 + CROWNS_WIDTH);
    const score = view.booms
      ? starLine(view.booms[seat], view.rules.booms ?? 0, SCORE_WIDTH, voice.style)
      : String(view.scores[seat]);
    const wins = voice.style.fire(glyphRow('♛', crowns?.[seat].winsTonight ?? 0, CROWNS_WIDTH));
    return `${padRight(score, SCORE_WIDTH)} ${padRight(wins, CROWNS_WIDTH)}`;
  };
  const noteOn = (seat: number): string | undefined => {
    const award = awards.find((each) => each.seat === seat);
    const gain = view.booms || !last.ended ? 0 : gainOf(last.ended, seat, view.rules);
    const facts = [
      award && awardText(award),
      gain > 0 && `${plural(gain, 'point')} in the last round`,
    ].filter(Boolean);
    return facts.length > 0 ? `${voice.names[seat]}: ${facts.join('. ')}.` : undefined;
  };
  const start = { keys: ['r'], label: 'rematch', run: () => room.start() };
  const commands = [
    { keys: ['Tab'], label: 'scores', isSpare: true, run: () => push(<SheetPage {...destination} />) },
    commandToGo(go, 'v', 'review', match && { to: 'review', match }, true),
    commandToGo(go, 'p', 'replay', match && { to: 'replay', match, round: 0 }, true),
  ];
  return (
    <Lobby
      title={RESULT_TITLE}
      aside={`${view.booms ? '' : `${goal(view.rules)} `}Each ♛ is a win tonight`}
      {...{ notice, heading, scoreOf, noteOn, start, commands }}
      overlay={party.overlay}
      onInput={party.end}
    />
  );
}
