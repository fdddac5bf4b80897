import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { MAX_SEATS } from '../../engine/rules.js';
import type { Question } from '../../menus/menu.js';
import { leftOutOf } from '../../net/next-match.js';
import type { Place } from '../../net/place.js';
import { deviceAt, pendingClaimAt } from '../../net/place.js';
import type { RoomSeat, RoomState } from '../../net/protocol.js';
import { isDealtIn } from '../../net/protocol.js';
import type { Room } from '../../net/room.js';
import type { Style } from '../../terminal/style.js';
import { clip, padRight, widthOf } from '../../terminal/width.js';
import type { Command } from '../../viewer/command.js';
import { keysShown } from '../../viewer/command.js';
import { dealWarning, HAS_MOVED, MAY_SLEEP } from '../../viewer/wording/hosting.js';
import { qrLines } from '../art/qr.js';
import { badge } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Spot } from '../components/spot.js';
import { Art, Column, Line, Note, Words } from '../components/text.js';
import { answersTo, listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStore, useStyle } from '../hooks/context.js';
import { rowsInSight } from '../layout.js';

export const LOBBY_WIDTH = 42;
const COPIED_LINK = 'Copied, if your terminal allows. Until the next key, the mouse selects text.';
const JOIN_ADVICE = 'From another terminal: go-boom join, and then the link.';

function statusOf(
  { status, level, next, hasHand, isReady }: RoomSeat,
  { phase, isUnderWay }: RoomState,
  style: Style,
): string {
  const isOver = phase === 'over';
  if (status === 'bot') return style.faint(`${level} bot`);
  if (status === 'claimed') return style.fire('✓ joined, wants cards');
  if (status === 'gone') return style.faint('has left');
  if (status === 'resting') return style.faint('in bed');
  if (status === 'free') return style.faint(isOver ? 'keyboard' : 'at the keyboard');
  if (isUnderWay && !hasHand) return style.faint(isReady ? 'plays next' : 'sitting out');
  if (status === 'away')
    return style.faint(isOver || (next === 'out' && !hasHand) ? 'away' : '✓ joined, away');
  if (!isOver) return style.good('✓ joined');
  return isReady ? style.good('✓ ready') : 'not asked';
}

interface LobbyProps {
  readonly title: string;
  readonly aside: string;
  readonly notice?: string;
  readonly overlay?: ReactNode;
  readonly onInput?: () => void;
  /** Stands over the seats. */
  readonly heading: (hasQr: boolean) => ReactNode;
  /** What goes between a name and its status, by the seat that its owner had in the match, if any. */
  readonly scoreOf?: (seat: number | undefined) => string;
  /** What is said under the link about such a seat, when the cursor is on it. */
  readonly noteOn?: (seat: number) => string | undefined;
  /** The first starts the match. */
  readonly commands: readonly Command[];
  /** Takes the place of Esc, which otherwise closes the table. */
  readonly back?: Command;
}

/** The link, its QR code and who is at the table, with all that the host can do about them. */
export function Lobby({
  title,
  aside,
  notice,
  overlay,
  onInput,
  heading,
  scoreOf,
  noteOn,
  commands,
  back,
}: LobbyProps): ReactNode {
  const { go, hosting, shell } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const [room] = useState(hosting.room as Room);
  const state = useStore(room);
  const { seats, phase, champions } = state;
  const { places } = room;
  const [risk, setRisk] = useState<Question>();
  const [isCopied, setCopied] = useState(false);
  const copy: Command = {
    keys: ['c'],
    label: 'copy link',
    spot: 'link',
    isSpare: true,
    run() {
      shell.display.copy(hosting.link);
      setCopied(true);
    },
  };
  const rows = seats.map((seat, index) => {
    const name = badge(
      padRight(`${champions.includes(seat.name) ? '♛' : ' '}${seat.name}`, scoreOf ? 12 : 16),
      0,
      style.dressedIn([seat.look]),
    );
    return {
      label: [
        name,
        scoreOf?.(places.all[index].seat),
        room.awaited.includes(places.all[index])
          ? style.accent('phone not back yet')
          : statusOf(seat, state, style),
      ]
        .filter(Boolean)
        .join('  '),
    };
  });
  const list = listCursor(rows, useState(0), '');
  const place = places.all.at(list.index);
  const askFirst = (asked: Question) => (): unknown =>
    room.door.guests.length > 0 ? setRisk(asked) : asked.run();
  const close = (to: 'menu' | 'quit'): (() => unknown) =>
    askFirst({
      text: 'Close the table, and send everyone home?',
      verb: 'close the table',
      run: () => go({ to }),
    });
  // Tokens from earlier evenings end too, so this asks even when nobody is here.
  const renew = (): void =>
    setRisk({
      text: 'Make a new link? Every phone must then scan again.',
      verb: 'make a new link',
      run: () => room.renewLink(),
    });
  const drop = (dropped: Place): void => {
    const text = `${clip(seats[list.index].name, 20)} has joined. Drop that seat?`;
    if (dropped.guest) setRisk({ text, verb: 'drop it', run: () => room.drop(dropped) });
    else room.drop(dropped);
  };
  const seat = seats.at(list.index);
  const [start, ...others] = commands;
  const usual: Command[] = [
    { ...start, isEnabled: !room.obstacle || phase === 'over' },
    {
      keys: ['i'],
      label: 'deal in',
      isEnabled: phase === 'over' && seat !== undefined && !isDealtIn(seat.next) && !seat.isReady,
      run: () => place && room.dealIn(place),
    },
    {
      keys: ['f', 'Delete'],
      label: 'free seat',
      isSpare: phase === 'over',
      isEnabled: place !== undefined && (deviceAt(place) !== undefined || room.awaited.includes(place)),
      run: () => place && (pendingClaimAt(place) ? room.door.decline(place) : room.free(place)),
    },
    {
      keys: ['d', 'Delete'],
      label: 'drop',
      isEnabled: place !== undefined && !places.hasHand(place) && seat?.status !== 'gone',
      run: () => place && drop(place),
    },
    {
      keys: ['b'],
      label: 'add a bot',
      isSpare: true,
      isEnabled: room.canDeal && places.hasRoom,
      run: () => room.addBot(),
    },
    ...others,
    ...list.commands,
    {
      keys: ['a'],
      label: 'next address',
      isSpare: true,
      isEnabled: hosting.canMove,
      run: () => hosting.useNextAddress(),
    },
    copy,
    { keys: ['n'], label: 'new link', isSpare: true, run: renew },
    back ?? { keys: ['Escape'], label: 'menu', run: close('menu') },
    { keys: ['q'], isEnabled: !back, run: close('quit') },
  ];
  // An Enter that was on its way must not send a hand that has only just been claimed.
  const legend = useCommands(risk ? answersTo(risk, () => setRisk(undefined)) : usual, {
    question: String(changingHands(seats)),
    freesMouse: isCopied,
    onInput() {
      setCopied(false);
      onInput?.();
    },
  });
  const { link } = hosting;
  const qr = useMemo(
    () => (style.ascii || !style.hasColour ? [] : qrLines(hosting.qr, style.hasPalette)),
    [link, style],
  );
  const qrWidth = widthOf(qr[0] ?? '');
  const hasQr = qr.length > 0 && qr.length + 2 <= height && qrWidth + LOBBY_WIDTH < width;
  // At a first invitation the heading says who plays at the keyboard.
  const isSurprising = phase === 'over' || leftOutOf(state).length > 0;
  const warning = room.canDeal && isSurprising ? dealWarning(state, keysShown(start)) : undefined;
  const note =
    seat &&
    [room.obstacle ?? warning, place?.seat !== undefined && noteOn?.(place.seat)].filter(Boolean).join(' ');
  const advice =
    hosting.hasMoved && phase === 'seating' ? HAS_MOVED : room.maySleep ? MAY_SLEEP : JOIN_ADVICE;

  return (
    <Frame title={title} aside={aside} notice={notice ?? room.notice} legend={legend} overlay={overlay}>
      <Box justifyContent="center" alignItems="center" gap={Math.min(6, width - LOBBY_WIDTH - qrWidth)}>
        {hasQr && <Art lines={qr} />}
        <Column width={LOBBY_WIDTH} gap={height >= 18 ? 1 : 0}>
          {heading(hasQr)}
          <Column height={MAX_SEATS}>
            {seats.length > 0 ? (
              <List list={list} width={LOBBY_WIDTH} part={rowsInSight(seats.length, MAX_SEATS, list.index)} />
            ) : (
              <Line tone="faint">Nobody has joined yet.</Line>
            )}
          </Column>
        </Column>
      </Box>
      <Column>
        <Spot name="link" alignSelf="center">
          <Line>
            Join at <Words tone="strong">{link}</Words>
          </Line>
        </Spot>
        <Note rows={hasQr && qr.length + 3 > height ? 1 : 2} problem={risk?.text}>
          {isCopied ? COPIED_LINK : note || advice}
        </Note>
      </Column>
    </Frame>
  );
}

/** The names whose hands a device has asked for. They move when the invitation closes. */
export const changingHands = (seats: readonly RoomSeat[]): string[] =>
  seats.filter(({ status }) => status === 'claimed').map(({ name }) => name);
