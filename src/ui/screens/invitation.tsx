import { type ReactNode, useEffect, useState } from 'react';
import type { LiveRoom } from '../../net/live-room.js';
import { missingIn } from '../../net/room/reports.js';
import { isClaimed, nameIn } from '../../net/room/state.js';
import { clip } from '../../terminal/width.js';
import { awaitedPhones, NOBODY_YET_MS, nobodyYet } from '../../viewer/wording/hosting.js';
import { listed } from '../../words/text.js';
import { Paragraph } from '../components/text.js';
import { useApp, useLayout, useStore } from '../hooks/context.js';
import { changingHands, LOBBY_WIDTH, Lobby } from './lobby.js';

/** `isOverTable` is set when a match is being played underneath, which closing the invitation goes back to. */
export function InvitationScreen({ isOverTable }: { readonly isOverTable?: boolean }): ReactNode {
  const { go, back, hosting } = useApp();
  const { height } = useLayout();
  const [live] = useState(hosting.room as LiveRoom);
  const { seats } = useStore(live);
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), NOBODY_YET_MS);
    return () => clearTimeout(timer);
  }, []);
  const playOn = (): unknown => {
    const table = live.start();
    return isOverTable ? back() : go({ to: 'table', table });
  };
  const callOff = (): unknown => {
    for (const { id } of live.room.attendees.filter(isClaimed)) live.send({ type: 'keep', id });
    return playOn();
  };
  const moving = listed(changingHands(seats).map((name) => clip(name, 12)));
  const warning = moving
    ? `A phone asks for the cards of ${moving}. Enter sends them, and ${isOverTable ? 'Esc' : 'f on that name'} keeps them here.`
    : isLate && live.guests.size === 0 && nobodyYet();
  const awaited = missingIn(live.room).map((attendee) => nameIn(live.room, attendee));
  const isAnyFree = seats.some(({ status }) => status === 'free');
  const heading = (hasQr: boolean): ReactNode => (
    <Paragraph width={LOBBY_WIDTH} rows={height >= 18 ? 5 : 3} tone={warning ? 'accent' : 'plain'}>
      {warning ||
        (awaited.length > 0 &&
          `${awaitedPhones(awaited)} Wake ${awaited.length > 1 ? 'them' : 'it'}, or ${hasQr ? 'scan the code' : 'open the link'} again. Enter plays on, with the cards at this keyboard.`) ||
        `${hasQr ? 'Scan the code or open' : 'Open'} the link, then say who you are.${isAnyFree ? ' Whoever does not join plays at this keyboard.' : ''}`}
    </Paragraph>
  );
  return (
    <Lobby
      title="Invitation"
      aside="Every hand on its own screen"
      heading={heading}
      start={{ keys: ['Enter'], label: isOverTable ? 'play on' : 'start', run: playOn }}
      back={
        isOverTable
          ? { keys: ['Escape'], label: moving ? 'back, and keep it' : 'back', run: callOff }
          : undefined
      }
    />
  );
}
