import { type ReactNode, useEffect, useState } from 'react';
import type { DeviceSnapshot, FreeSeats } from '../net/protocol.js';
import { askForSeats, type TableError, takeSeat } from '../net/requests.js';
import { CardFace, colourOf, Icon } from './art.js';
import { useTap } from './taps.js';

const LOOK_AGAIN_MS = 2000;

function Title(): ReactNode {
  return (
    <header className="title">
      <div className="fan" aria-hidden="true">
        {(['AS', 'KH', 'QC', 'JD'] as const).map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <h1>Go Boom!</h1>
    </header>
  );
}

/** Keeps up with who has joined, and with the host opening the invitation. */
function useFreeSeats(link: string): FreeSeats | Error | undefined {
  const [seats, setSeats] = useState<FreeSeats | Error>();
  useEffect(() => {
    const look = (): void =>
      void askForSeats(link).then(setSeats, (error: TableError) => {
        if (error.status === 404) clearInterval(timer);
        setSeats(error);
      });
    const timer = setInterval(look, LOOK_AGAIN_MS);
    look();
    return () => clearInterval(timer);
  }, [link]);
  return seats;
}

interface KeyboardSeatProps {
  readonly name: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** A wrong tap here would take someone else's cards, so it asks, and the second half of a double tap is no answer. */
function KeyboardSeat({ name, onYes, onNo }: KeyboardSeatProps): ReactNode {
  const tap = useTap(name);
  return (
    <main className="page">
      <h1>
        <bdi>{name}</bdi> is playing at the computer.
      </h1>
      <h2>Move those cards to this phone?</h2>
      <button type="button" className="big" onClick={onNo}>
        No, go back
      </button>
      <button type="button" className="big quiet" onClick={() => tap({ run: onYes })}>
        Yes, I am {name}
      </button>
    </main>
  );
}

export function Join({
  link,
  onSeated,
}: {
  readonly link: string;
  readonly onSeated: (token: string) => void;
}): ReactNode {
  const seats = useFreeSeats(link);
  const [refusal, setRefusal] = useState('');
  const [isAsking, setAsking] = useState(false);
  const [claimed, setClaimed] = useState<string>();
  const join = (name: string): void => {
    setAsking(true);
    takeSeat(link, name)
      .then(onSeated, (error: Error) => setRefusal(error.message))
      .finally(() => setAsking(false));
  };
  const { free = [], hasRoom = false, isOpen = false } = seats instanceof Error ? {} : (seats ?? {});
  const canJoin = isOpen && (hasRoom || free.length > 0);
  const obstacle =
    seats instanceof Error
      ? seats.message
      : `Ask the host to ${isOpen ? 'free your seat' : 'open the invitation'}.`;
  if (claimed && free.some(({ name }) => name === claimed))
    return <KeyboardSeat name={claimed} onYes={() => join(claimed)} onNo={() => setClaimed(undefined)} />;
  return (
    <main className="page">
      <Title />
      <h2>{canJoin ? 'Who are you?' : seats && obstacle}</h2>
      <div className="names">
        {free.map(({ name, look, isAtKeyboard }) => (
          <button
            key={name}
            type="button"
            className="big"
            style={colourOf(look)}
            disabled={isAsking}
            onClick={() => (isAtKeyboard ? setClaimed(name) : join(name))}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      {isOpen && hasRoom && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            join(String(new FormData(event.currentTarget).get('name')));
          }}
        >
          <input
            name="name"
            aria-label="Your name"
            placeholder={free.length > 0 ? 'Someone else' : 'Your name'}
            maxLength={40}
            autoComplete="off"
            required
          />
          <button type="submit" className="big" disabled={isAsking}>
            Join
          </button>
        </form>
      )}
      <p role="alert" className="problem">
        {refusal}
      </p>
    </main>
  );
}

/** For someone who has a seat, while the host is seating the others, or when there is no table any more. */
export function Lobby({
  snapshot,
  trouble,
}: {
  readonly snapshot?: DeviceSnapshot;
  readonly trouble?: string;
}): ReactNode {
  return (
    <main className="page">
      <Title />
      {snapshot && (
        <p className="mine" style={colourOf(snapshot.looks[snapshot.seat])}>
          <Icon name="tick" /> <bdi>{snapshot.names[snapshot.seat]}</bdi>
        </p>
      )}
      <h2 aria-live="polite">
        {trouble ?? (snapshot ? 'You are in! Waiting for the host.' : 'Finding the table…')}
      </h2>
      {snapshot && (
        <ul className="names" aria-label="At the table">
          {snapshot.names.map((name, seat) => (
            <li key={name} className="pill" style={colourOf(snapshot.looks[seat])}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
