import { Box } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { MAX_SEATS } from '../../engine/rules.js';
import type { Room, RoomSeat } from '../../net/room.js';
import type { Style } from '../../terminal/style.js';
import { clip, padRight } from '../../terminal/width.js';
import { listed } from '../../text.js';
import type { Item } from '../../viewer/controls/command.js';
import { MAY_SLEEP, NOBODY_YET, NOBODY_YET_MS } from '../../viewer/wording/hosting.js';
import { badge } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { qrLines } from '../components/qr.js';
import { Art, Column, Line, Note, Paragraph, Words } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStore, useStyle } from '../hooks/context.js';

const LIST_WIDTH = 42;

function statusOf({ status, level, isAtKeyboard }: RoomSeat, style: Style): string {
  if (status === 'bot') return style.faint(`${level} bot`);
  if (status === 'free') return style.faint('at the keyboard');
  if (isAtKeyboard) return style.fire('keyboard → ✓ joined');
  return style.good(status === 'away' ? '✓ joined, away' : '✓ joined');
}

/** `isOverTable` is set when a match is being played underneath, which closing the invitation goes back to. */
export function InvitationScreen({ isOverTable }: { readonly isOverTable?: boolean }): ReactNode {
  const { go, back, hosting } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const [room] = useState(hosting.room as Room);
  const seats = useStore(room);
  const [link, setLink] = useState(hosting.link);
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), NOBODY_YET_MS);
    return () => clearTimeout(timer);
  }, []);
  const row = (seat: RoomSeat): Item => ({
    label: `${badge(padRight(` ${seat.name}`, 16), 0, style.dressedIn([seat.look]))}  ${statusOf(seat, style)}`,
  });
  const moving = room.changingHands.map((seat) => clip(seats[seat].name, 12));
  const list = listCursor(seats.map(row), useState(0), '');
  const playOn = (): void => {
    const table = room.letPlayGoOn();
    if (isOverTable) back();
    else go(table);
  };
  const callOff = (): void => {
    for (const seat of room.changingHands) room.free(seat);
    playOn();
  };
  const nextAddress = async (): Promise<void> => {
    await hosting.useNextAddress();
    setLink(hosting.link);
  };
  const legend = useCommands(
    [
      { keys: ['Enter'], label: isOverTable ? 'play on' : 'start', isEnabled: !room.obstacle, run: playOn },
      ...list.commands,
      {
        keys: ['f', 'Delete'],
        label: 'free seat',
        isEnabled: room.canFree(list.index),
        run: () => room.free(list.index),
      },
      { keys: ['b'], label: 'add a bot', isSpare: true, isEnabled: room.hasRoom, run: () => room.addBot() },
      {
        keys: ['a'],
        label: 'next address',
        isSpare: true,
        isEnabled: hosting.canMove,
        run: nextAddress,
      },
      {
        keys: ['Escape'],
        label: !isOverTable ? 'menu' : moving.length > 0 ? 'back, and keep it' : 'back',
        run: isOverTable ? callOff : () => go({ to: 'menu' }),
      },
    ],
    // An Enter that was on its way must not send a hand that has only just been claimed.
    { question: String(moving) },
  );
  const qr = useMemo(
    () => (style.ascii || !style.hasColour ? [] : qrLines(hosting.qr, style.hasPalette)),
    [hosting.qr, style],
  );
  const qrWidth = hosting.qr.length;
  const hasQr = qr.length > 0 && qr.length + 2 <= height && qrWidth + LIST_WIDTH < width;
  const warning =
    moving.length > 0
      ? `Enter sends a hand from this keyboard to a phone, and Esc keeps it here: ${listed(moving)}.`
      : isLate && !room.hasGuests && NOBODY_YET;
  const advice = `${hasQr ? 'Scan the code or open' : 'Open'} the link, then ${room.namesOnOffer.length > 0 ? 'tap' : 'type'} your name.${seats.some(({ status }) => status === 'free') ? ' Whoever does not join plays at this keyboard.' : ''}`;
  return (
    <Frame title="Invitation" aside="Every hand on its own screen" notice={room.fault} legend={legend}>
      <Box justifyContent="center" alignItems="center" gap={Math.min(6, width - LIST_WIDTH - qrWidth)}>
        {hasQr && <Art lines={qr} />}
        <Column width={LIST_WIDTH} gap={height >= 18 ? 1 : 0}>
          <Paragraph width={LIST_WIDTH} rows={3} tone={warning ? 'accent' : 'plain'}>
            {warning || advice}
          </Paragraph>
          <Column height={MAX_SEATS}>
            {seats.length > 0 ? (
              <List list={list} width={LIST_WIDTH} />
            ) : (
              <Line tone="faint">Nobody has joined yet.</Line>
            )}
          </Column>
        </Column>
      </Box>
      <Column>
        <Line align="centre">
          Join at <Words tone="strong">{link}</Words>
        </Line>
        <Note rows={1}>
          {(seats.length > 0 && room.obstacle) ||
            (room.maySleep && MAY_SLEEP) ||
            (height >= 18 ? 'From another terminal: go-boom join, and then the link.' : '')}
        </Note>
      </Column>
    </Frame>
  );
}
