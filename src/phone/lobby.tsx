/* The pages for someone who has a seat and no cards. */
import { type ReactNode, useState } from 'react';
import type { RoomSeat, RoomState } from '../net/protocol.js';
import { listed } from '../text.js';
import { colourOf, Icon } from './art.js';
import { MOST_HANDS, type Owner, type Owners } from './owners.js';
import { Character } from './people.js';

export const WAITING_FOR_TABLE = 'The table is not open just now. Waiting for it to come back…';

interface PageProps {
  readonly heading: string;
  readonly problem?: string;
  readonly children?: ReactNode;
}

export function TitlePage({ heading, problem, children }: PageProps): ReactNode {
  return (
    <main className="page">
      <h1>Go Boom!</h1>
      <h2 aria-live="polite">{heading}</h2>
      {children}
      <p role="alert" className="trouble" hidden={!problem}>
        {problem}
      </p>
    </main>
  );
}

export interface SeatedProps {
  readonly owners: Owners;
  readonly seated: readonly Owner[];
  readonly room: RoomState;
  readonly onAddHand: () => void;
}

const namesWhere = (room: RoomState, holds: (seat: RoomSeat) => boolean): string =>
  listed(room.seats.filter(holds).map(({ name }) => name));

/** As the table spells it. */
function nameOf({ connection, name }: Owner): string {
  const { latest } = connection.getSnapshot();
  return latest?.names[latest.seat] ?? name;
}

/** Why the next match has not been dealt, for someone who has asked for it. */
function holdUpIn(room: RoomState): string {
  const unready = namesWhere(room, ({ status, isReady }) => status === 'joined' && !isReady);
  if (unready) return `Waiting for ${unready}.`;
  return room.seats.length < 2
    ? 'It takes two. Waiting for someone to join.'
    : 'Waiting for the host to deal.';
}

/** Play again, where a match has ended, and the ways to change whose hands are on this phone. */
export function NextSteps({ owners, seated, room, onAddHand }: SeatedProps): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  const own = seated.map(nameOf);
  const isReady = room.seats.every((seat) => seat.isReady || !own.includes(seat.name));
  const playAgain = (): void => {
    setFailed(false);
    for (const { connection } of seated) connection.playAgain().catch(() => setFailed(true));
  };
  const isOver = room.phase === 'over';
  if (isOver && !room.hasNextMatch) return <footer>Thanks for playing!</footer>;
  if (seated.some(({ connection }) => connection.getSnapshot().trouble))
    return <footer role="alert">{WAITING_FOR_TABLE}</footer>;
  return (
    <footer>
      {hasFailed && !isReady && <p role="alert">That did not reach the table. Try again.</p>}
      {isOver && isReady && (
        <p className="status" role="status">
          {holdUpIn(room)}
        </p>
      )}
      {isOver && !isReady && (
        <button type="button" className="big" onClick={playAgain}>
          <Icon name="again" /> Play again
        </button>
      )}
      <div className="links">
        {seated.map((owner, place) => (
          <button key={owner.token} type="button" className="link" onClick={() => owners.giveBack(owner)}>
            {seated.length > 1 ? `Not ${own[place]}?` : 'Not you?'}
          </button>
        ))}
        {seated.length < MOST_HANDS && (
          <button type="button" className="link" onClick={onAddHand}>
            Add a hand
          </button>
        )}
      </div>
    </footer>
  );
}

function headingFor(room: RoomState, isBack: boolean): string {
  if (room.phase === 'playing') return 'Here come the cards…';
  if (room.phase === 'over') return 'You are in the next match!';
  return room.isUnderWay && isBack
    ? 'The host has opened the invitation. The match goes on in a moment.'
    : 'You are in!';
}

/** `isBack` is for someone who was playing this match on this phone until the invitation opened. */
export function WaitingRoom(props: SeatedProps & { readonly isBack: boolean }): ReactNode {
  const { owners, seated, room, isBack } = props;
  const own = seated.map(nameOf);
  const missing = namesWhere(room, ({ status, isAtKeyboard }) => status === 'free' && !isAtKeyboard);
  return (
    <TitlePage heading={headingFor(room, isBack)} problem={owners.news}>
      <ul className="people small" aria-label="At the table">
        {room.seats.map(({ name, look, status }) => (
          <li
            key={name}
            className={`person ${own.includes(name) ? 'own' : ''} ${status === 'free' ? 'taken' : ''}`}
            style={colourOf(look)}
          >
            <Character
              look={look}
              mood={status === 'resting' || status === 'away' ? 'asleep' : 'glad'}
              isCrowned={room.champions.includes(name)}
            />
            <bdi>{name}</bdi>
            {status === 'resting' && <small>in bed</small>}
          </li>
        ))}
      </ul>
      {room.phase === 'seating' && (
        <p role="status">{missing ? `Still to join: ${missing}.` : 'Waiting for the host.'}</p>
      )}
      {room.phase !== 'playing' && <NextSteps {...props} />}
    </TitlePage>
  );
}
