/* The pages for someone who has a seat and no cards. */
import { type ReactNode, useState } from 'react';
import type { RoomSeat, RoomState } from '../net/protocol.js';
import type { TableError } from '../net/requests.js';
import { listed } from '../text.js';
import { NOT_SENT } from '../viewer/wording/remarks.js';
import { colourOf } from './art.js';
import { Button } from './button.js';
import { MOST_HANDS, type Owner, type Owners } from './owners.js';
import { Character, Name } from './people.js';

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

/** For a page that was left open while the host's game was updated. */
export function OutOfDate(): ReactNode {
  return (
    <TitlePage heading="This page does not understand the table. The game may have been updated.">
      <Button onClick={() => location.reload()}>Reload</Button>
    </TitlePage>
  );
}

export interface SeatedProps {
  readonly owners: Owners;
  readonly seated: readonly Owner[];
  /** Those whom this phone remembers, and who have no seat tonight. */
  readonly known: readonly Owner[];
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
export function NextSteps({ owners, seated, known, room, onAddHand }: SeatedProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  const send = (request: Promise<unknown>): void => {
    setFailure(undefined);
    request.catch((error: TableError) => setFailure(error.status ? error.message : NOT_SENT));
  };
  const own = seated.map(nameOf);
  const awake = room.seats.filter(({ name, status }) => own.includes(name) && status !== 'resting');
  const isReady = awake.every((seat) => seat.isReady);
  const playAgain = (): void => send(Promise.all(seated.map(({ connection }) => connection.playAgain())));
  const isOver = room.phase === 'over';
  if (isOver && !room.hasNextMatch) return <footer>Thanks for playing!</footer>;
  if (seated.some(({ connection }) => connection.getSnapshot().trouble))
    return <footer role="alert">{WAITING_FOR_TABLE}</footer>;
  return (
    <footer>
      {failure && !isReady && <p role="alert">{failure}</p>}
      {!room.isUnderWay &&
        known.map(({ name }) => (
          <Button key={name} className="big quiet" icon="plus" onClick={() => send(owners.join(name))}>
            {name}
          </Button>
        ))}
      {isOver && isReady && (
        <p className="status" role="status">
          {awake.length > 0 ? holdUpIn(room) : 'You are in bed, so a bot plays for you.'}
        </p>
      )}
      {isOver && !isReady && (
        <Button icon="again" onClick={playAgain}>
          Play again
        </Button>
      )}
      <div className="links">
        {seated.map((owner, place) => (
          <Button key={owner.token} className="link" onClick={() => owners.giveBack(owner)}>
            {seated.length > 1 ? `Not ${own[place]}?` : 'Not you?'}
          </Button>
        ))}
        {seated.length < MOST_HANDS && (
          <Button className="link" onClick={onAddHand}>
            Add a hand
          </Button>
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
            <Name name={name} />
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
