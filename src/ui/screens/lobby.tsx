import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { MAX_SEATS } from '../../engine/rules.js';
import type { Question } from '../../menus/menu.js';
import type { LiveRoom } from '../../net/live-room.js';
import { leftOutOf } from '../../net/next-match.js';
import type { RoomSeat, RoomState } from '../../net/protocol.js';
import type { HostEvent } from '../../net/room/events.js';
import { type HostAction, hostActions } from '../../net/room/host.js';
import { missingIn } from '../../net/room/reports.js';
import { type Attendee, canDeal, holderOfHand, type Room } from '../../net/room/state.js';
import type { Style } from '../../terminal/style.js';
import { clip, padRight, widthOf } from '../../terminal/width.js';
import { type Command, keysShown } from '../../viewer/command.js';
import { dealWarning, HAS_MOVED, HOST_WORDS, MAY_SLEEP } from '../../viewer/wording/hosting.js';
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
  { status, level, next, hasHand, isReady, mayAsk }: RoomSeat,
  { phase, isUnderWay }: RoomState,
  style: Style,
): string {
  const isOver = phase === 'over';
  if (status === 'bot') return style.faint(isOver && next === 'out' ? 'gives up its seat' : `${level} bot`);
  if (status === 'claimed') return style.fire('✓ joined, wants cards');
  if (status === 'gone') return style.faint('has left');
  if (status === 'resting') return style.faint('in bed');
  if (status === 'free') return style.faint(isOver ? 'keyboard' : 'at the keyboard');
  if (isUnderWay && !hasHand) return style.faint(isReady ? 'plays next' : 'sitting out');
  if (status === 'away')
    return style.faint(isOver || (next === 'out' && !hasHand) ? 'away' : '✓ joined, away');
  if (!isOver) return style.good('✓ joined');
  return isReady ? style.good('✓ ready') : mayAsk ? 'not asked' : 'no seat left';
}

/** Tokens from earlier evenings end with the link, so that is asked about even when nobody is here. */
function questionBefore(
  { type }: HostEvent,
  attendee: Attendee | undefined,
  name = '',
): Omit<Question, 'run'> | undefined {
  if (type === 'new link')
    return { text: 'Make a new link? Every phone must then scan again.', verb: 'make a new link' };
  const hasJoined = type === 'drop' && attendee && holderOfHand(attendee);
  return hasJoined ? { text: `${clip(name, 20)} has joined. Drop that seat?`, verb: 'drop it' } : undefined;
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
  /** Starts the match, when the room allows it. */
  readonly start: Command;
  readonly commands?: readonly Command[];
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
  start,
  commands = [],
  back,
}: LobbyProps): ReactNode {
  const { go, hosting, shell } = useApp();
  const { width, height } = useLayout();
  const style = useStyle();
  const [live] = useState(hosting.room as LiveRoom);
  const state = useStore(live);
  const { seats, phase, champions } = state;
  const { room } = live;
  const [risk, setRisk] = useState<Question>();
  const [refused, setRefused] = useState<{ readonly text: string; readonly room: Room }>();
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
        scoreOf?.(room.attendees[index].seat),
        missingIn(room).includes(room.attendees[index])
          ? style.accent('phone not back yet')
          : statusOf(seat, state, style),
      ]
        .filter(Boolean)
        .join('  '),
    };
  });
  const list = listCursor(rows, useState(0), '');
  const attendee = room.attendees.at(list.index);
  const askFirst = (asked: Question) => (): unknown => (live.guests.size > 0 ? setRisk(asked) : asked.run());
  const close = (to: 'menu' | 'quit'): (() => unknown) =>
    askFirst({
      text: 'Close the table, and send everyone home?',
      verb: 'close the table',
      run: () => go({ to }),
    });
  const seat = seats.at(list.index);
  const actions = hostActions(room, attendee?.id);
  const obstacle = actions.find(({ event }) => event.type === 'start')?.refusal;
  const commandFor = ({ event, refusal }: HostAction): Command[] => {
    const words = HOST_WORDS[event.type];
    // The note says what stands in the way, for as long as it does.
    if (event.type === 'start')
      return [{ ...start, isEnabled: !refusal || phase === 'over', run: (key) => refusal ?? start.run(key) }];
    const run = (): void => live.send(event);
    const question = questionBefore(event, attendee, seat?.name);
    const isSpare =
      event.type === 'add bot' || event.type === 'new link' || (event.type === 'free' && phase === 'over');
    return words
      ? [
          {
            keys: words.keys,
            label: words.label,
            isSpare,
            isEnabled: !refusal,
            run: question ? () => setRisk({ ...question, run }) : run,
          },
        ]
      : [];
  };
  /** A key that is not in the legend says why not, for as long as that is so. */
  const reasonFor = ({ event, refusal: text }: HostAction): Command[] => {
    const keys = event.type === 'start' ? undefined : HOST_WORDS[event.type]?.keys;
    return text && keys ? [{ keys, run: () => setRefused({ text, room }) }] : [];
  };
  const isLast = ({ event }: HostAction): boolean => event.type === 'new link';
  const usual: Command[] = [
    ...actions.filter((action) => !isLast(action)).flatMap(commandFor),
    ...commands,
    ...list.commands,
    {
      keys: ['a'],
      label: 'next address',
      isSpare: true,
      isEnabled: hosting.canMove,
      run: () => hosting.useNextAddress(),
    },
    copy,
    ...actions.filter(isLast).flatMap(commandFor),
    ...actions.flatMap(reasonFor),
    back ?? { keys: ['Escape'], label: 'menu', run: close('menu') },
    { keys: ['q'], isEnabled: !back, run: close('quit') },
  ];
  // An Enter that was on its way must not send a hand that has only just been claimed.
  const legend = useCommands(risk ? answersTo(risk, () => setRisk(undefined)) : usual, {
    question: String(changingHands(seats)),
    freesMouse: isCopied,
    onInput() {
      setCopied(false);
      setRefused(undefined);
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
  const warning = canDeal(room) && isSurprising ? dealWarning(state, keysShown(start)) : undefined;
  const note =
    seat &&
    [obstacle ?? warning, attendee?.seat !== undefined && noteOn?.(attendee.seat)].filter(Boolean).join(' ');
  const advice =
    hosting.hasMoved && phase === 'seating' ? HAS_MOVED : live.maySleep ? MAY_SLEEP : JOIN_ADVICE;

  return (
    <Frame
      title={title}
      aside={seats.length > MAX_SEATS ? `↑↓ for all ${seats.length} in the room` : aside}
      notice={notice ?? live.notice}
      legend={legend}
      overlay={overlay}
    >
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
        <Note
          rows={hasQr && qr.length + 3 > height ? 1 : 2}
          problem={risk?.text ?? (refused?.room === room ? refused.text : undefined)}
        >
          {isCopied ? COPIED_LINK : note || advice}
        </Note>
      </Column>
    </Frame>
  );
}

/** The names whose hands a device has asked for. They move when the invitation closes. */
export const changingHands = (seats: readonly RoomSeat[]): string[] =>
  seats.filter(({ status }) => status === 'claimed').map(({ name }) => name);
