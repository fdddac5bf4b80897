/* For someone who is in the room and has no cards. */

import { type ReactNode, useState } from 'react';
import { askersAmong, namesWhere, nextMatchFor } from '../net/next-match.js';
import type { RoomSeat, RoomState } from '../net/protocol.js';
import type { TableError } from '../net/requests.js';
import { listed } from '../words/text.js';
import { colourOf } from './art.js';
import { useAwakeScreen } from './awake.js';
import { Button } from './button.js';
import { MOST_HANDS, type Owner, type Owners, type Remembered } from './owners.js';
import { type Confirmation, failureText, TitlePage, WAITING_FOR_TABLE } from './pages.js';
import { Character, Name } from './people.js';

export interface SeatedProps {
  readonly owners: Owners;
  readonly seated: readonly Owner[];
  readonly known: readonly Remembered[];
  readonly room: RoomState;
  readonly onAddHand: () => void;
  readonly onAsk: (confirmation: Confirmation) => void;
  readonly onLeft: () => void;
}

/** As the table spells it. */
function ownerName({ connection, name }: Owner): string {
  const { latest } = connection.getSnapshot();
  return latest?.names[latest.seat] ?? name;
}

export const seatOfOwner = (owner: Owner, { seats }: RoomState): RoomSeat | undefined =>
  seats.find(({ name }) => name === ownerName(owner));

const notYou = (owners: Owners, owner: Owner): Confirmation => ({
  question: `Give up the name ${ownerName(owner)} on this phone?`,
  yes: `Yes, I am not ${ownerName(owner)}`,
  run: () => owners.giveBack(owner),
});

/** The answer of the last one who is waited for deals, so everyone else on a phone must answer first. */
function awaitedLast(some: readonly Owner[], room: RoomState): Owner[] {
  const isAwaited = (owner: Owner): number => Number(seatOfOwner(owner, room)?.next === 'awaited');
  return [...some].sort((one, other) => isAwaited(one) - isAwaited(other));
}

/** The ways to change whose hands are on this phone. */
export function RoomLinks({ owners, seated, room, onAddHand, onAsk, onLeft }: SeatedProps): ReactNode {
  if (room.phase === 'over' && !room.hasNextMatch) return null;
  const leave: Confirmation = {
    question: `Leave the table? The others play on without ${listed(seated.map(ownerName))}.`,
    yes: 'Yes, leave',
    async run() {
      for (const owner of awaitedLast(seated, room)) await owners.giveBack(owner, true);
      onLeft();
    },
  };
  return (
    <>
      <Button className="link" onClick={() => onAsk(leave)}>
        Leave
      </Button>
      {seated.map((owner) => (
        <Button key={owner.token} className="link" onClick={() => onAsk(notYou(owners, owner))}>
          {seated.length > 1 ? `Not ${ownerName(owner)}?` : 'Not you?'}
        </Button>
      ))}
      {seated.length < MOST_HANDS && (
        <Button className="link" onClick={onAddHand}>
          Add a hand
        </Button>
      )}
    </>
  );
}

/** Play again, or why the next match has not been dealt. */
export function NextSteps({ owners, seated, known, room }: SeatedProps): ReactNode {
  const [failure, setFailure] = useState<{ text: string; room: string }>();
  // A failure holds only until the room changes, since the request may have got through after all.
  const roomNow = JSON.stringify(room);
  const send = (request: Promise<unknown>): void => {
    setFailure(undefined);
    request.catch((error: TableError) => setFailure({ text: failureText(error), room: roomNow }));
  };
  if (room.phase === 'over' && !room.hasNextMatch) return <footer>Thanks for playing!</footer>;
  if (seated.some(({ connection }) => connection.getSnapshot().trouble))
    return <footer role="alert">{WAITING_FOR_TABLE}</footer>;

  const idle = seated.filter((owner) => !seatOfOwner(owner, room)?.hasHand);
  const askers = askersAmong(idle.flatMap((owner) => seatOfOwner(owner, room) ?? []));
  const asking = idle.filter((owner) => askers.some(({ name }) => name === ownerName(owner)));
  const { canAsk, text } =
    idle.length > 0 ? nextMatchFor(room, idle.map(ownerName)) : { canAsk: false, text: '' };
  const playAgain = async (): Promise<void> => {
    const unasked = awaitedLast(asking, room).filter((owner) => !seatOfOwner(owner, room)?.isReady);
    for (const { connection } of unasked.length > 0 ? unasked : asking.slice(0, 1))
      await connection.playAgain();
  };
  const extras = [
    ...known
      .filter(({ name }) => !room.seats.some((seat) => seat.name === name && seat.status === 'joined'))
      .map(({ name }) => ({ name, add: () => owners.join(name) })),
    ...idle
      .filter((owner) => !asking.includes(owner))
      .map((owner) => ({ name: ownerName(owner), add: () => owner.connection.playAgain() })),
  ];
  return (
    <footer>
      {failure?.room === roomNow && <p role="alert">{failure.text}</p>}
      {extras.map(({ name, add }) => (
        <Button key={name} className="big quiet" icon="plus" onClick={() => send(add())}>
          {name}
        </Button>
      ))}
      <p role="status" className={canAsk ? undefined : 'status'}>
        {text}
      </p>
      {canAsk && (
        <Button icon="again" onClick={() => send(playAgain())}>
          Play again
        </Button>
      )}
    </footer>
  );
}

function headingFor(room: RoomState, own: readonly (RoomSeat | undefined)[]): string {
  const holder = own.find((seat) => seat?.hasHand);
  if (holder?.status === 'claimed') return `Asking the host for ${holder.name}'s cards…`;
  if (holder?.status === 'free') return `The host is keeping ${holder.name}'s cards at the computer.`;
  if (holder)
    return room.phase === 'seating'
      ? 'The host is seating people. The match goes on in a moment.'
      : 'Here come the cards…';
  const name = listed(own.map((seat) => seat?.name ?? ''));
  if (!own.every((seat) => seat?.isReady)) return `${name}, do you want to play?`;
  if (room.isUnderWay) return `Please wait, ${name}. The others are still playing.`;
  return room.phase === 'over' ? `${name}, you are in the next match!` : 'You are in!';
}

export function WaitingRoom(props: SeatedProps): ReactNode {
  const { owners, seated, room } = props;
  // A phone that sleeps is away, and would be left out.
  useAwakeScreen(true);
  const own = seated.map((owner) => seatOfOwner(owner, room));
  const declined = seated.filter((_, index) => own[index]?.hasHand && own[index].status === 'free');
  const missing = namesWhere(room, ({ status, isAtKeyboard }) => status === 'free' && !isAtKeyboard);
  return (
    <TitlePage heading={headingFor(room, own)} problem={owners.news} links={<RoomLinks {...props} />}>
      <ul className="people small" aria-label="At the table">
        {room.seats
          .filter(({ status }) => status !== 'gone')
          .map((seat) => (
            <li
              key={seat.name}
              className={`person ${own.includes(seat) ? 'own' : ''} ${seat.status === 'free' ? 'taken' : ''}`}
              style={colourOf(seat.look)}
            >
              <Character
                look={seat.look}
                mood={seat.status === 'resting' || seat.status === 'away' ? 'asleep' : 'glad'}
                isCrowned={room.champions.includes(seat.name)}
              />
              <Name name={seat.name} />
              {seat.status === 'resting' && <small>in bed</small>}
            </li>
          ))}
      </ul>
      {room.phase === 'seating' && missing.length > 0 && (
        <p role="status">Still to join: {listed(missing)}.</p>
      )}
      {declined.map(({ token, connection }) => (
        <Button
          key={token}
          className="big quiet"
          onClick={() => connection.playAgain().catch(() => connection.reconnect())}
        >
          Ask again
        </Button>
      ))}
      <NextSteps {...props} />
    </TitlePage>
  );
}
