/* The page for someone who has no seat yet. */
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FreeSeats } from '../net/protocol.js';
import { askForSeats, GarbledError, type TableError } from '../net/requests.js';
import { colourOf, Icon } from './art.js';
import { Button } from './button.js';
import { OutOfDate, TitlePage, WAITING_FOR_TABLE } from './lobby.js';
import { LINK, type Owner, type Owners } from './owners.js';
import { Character, Name } from './people.js';
import { useTap } from './taps.js';

const LOOK_AGAIN_MS = 1000;

type Person = FreeSeats['free'][number] & Partial<FreeSeats['taken'][number]>;

const has = (people: readonly { name: string }[], name: string): boolean =>
  people.some((each) => each.name.toLowerCase() === name.trim().toLowerCase());

/** Keeps up with who has joined, and with the host opening and closing the invitation. */
function useSeats(): { seats?: FreeSeats; failure?: TableError } {
  const [found, setFound] = useState<ReturnType<typeof useSeats>>({});
  useEffect(() => {
    let isWanted = true;
    const look = async (): Promise<void> => {
      const now: typeof found = await askForSeats(LINK).then(
        (seats) => ({ seats }),
        (failure) => ({ failure }),
      );
      if (!isWanted) return;
      setFound(now);
      if (now.failure?.status !== 404) setTimeout(look, LOOK_AGAIN_MS);
    };
    void look();
    return () => {
      isWanted = false;
    };
  }, []);
  return found;
}

/** Why nobody can sit down just now, and what to do about it. */
function obstacleIn({ isOpen, hasRoom, free, room }: FreeSeats, known: readonly Owner[]): string | undefined {
  if (isOpen && (hasRoom || free.length > 0)) return undefined;
  if (!room.isUnderWay)
    return isOpen ? 'The table is full. Ask the host to make room.' : 'The match is over.';
  const own = room.seats.find(({ name }) => has(known, name));
  if (own)
    return `A match is under way. To move ${own.name}'s cards here, ask the host to open the invitation.`;
  const next = room.hasNextMatch && 'Say who you are, and you can join when it ends.';
  return `A match is under way. ${next || 'Only its players can join it, once the host opens the invitation.'}`;
}

/** A wrong tap here would take someone else's cards, so it asks, and the second half of a double tap is no answer. */
function KeyboardSeat({
  name,
  onYes,
  onNo,
}: {
  readonly name: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}): ReactNode {
  const tap = useTap(name);
  return (
    <TitlePage heading={`${name} is playing at the computer. Move those cards to this phone?`}>
      <Button onClick={onNo}>No, go back</Button>
      <Button className="big quiet" onClick={() => tap({ run: onYes })}>
        Yes, I am {name}
      </Button>
    </TitlePage>
  );
}

interface NamesProps {
  readonly owners: Owners;
  /** Those whom this phone remembers, and who have no seat tonight. */
  readonly known: readonly Owner[];
  /** Given when a hand is being added to others. */
  readonly onClose?: () => void;
}

export function Names({ owners, known, onClose }: NamesProps): ReactNode {
  const { seats, failure } = useSeats();
  const [refusal, setRefusal] = useState<{ name: string; error: TableError }>();
  const [isAsking, setAsking] = useState(false);
  const [claimed, setClaimed] = useState<string>();
  const [queued, setQueued] = useState<string>();
  // A name keeps its place for good, so that nobody's joining moves another name under a finger.
  const everyone = useRef(new Map<string, Person>()).current;
  const join = (name: string): void => {
    setAsking(true);
    setClaimed(undefined);
    setQueued(undefined);
    owners
      .join(name)
      .then(onClose, (error: TableError) => setRefusal({ name, error }))
      .finally(() => setAsking(false));
  };
  const isLate = seats?.room.isUnderWay === true && seats.room.hasNextMatch && !seats.isOpen;
  const isBetweenMatches = seats?.isOpen === true && !seats.room.isUnderWay;
  // At once, since the next match is dealt as soon as its players ask for it.
  useEffect(() => {
    if (queued && isBetweenMatches) join(queued);
  }, [queued, isBetweenMatches]);
  if (failure instanceof GarbledError) return <OutOfDate />;
  if (!seats)
    return (
      <TitlePage
        heading={failure ? (failure.status ? failure.message : WAITING_FOR_TABLE) : 'Finding the table…'}
        problem={failure?.status ? undefined : owners.news}
      />
    );
  const { free, taken, hasRoom, room } = seats;
  for (const person of [...taken, ...free]) everyone.set(person.name, person);

  const canJoin = (name: string): boolean =>
    isLate ? !has(room.seats, name) : has(free, name) || (hasRoom && !has(taken, name));
  const choose = (name: string): void => (isLate && canJoin(name) ? setQueued(name) : join(name));
  if (queued)
    return (
      <TitlePage heading={`${queued}, you join when this match ends. Keep this page open.`}>
        <Button className="link" onClick={() => setQueued(undefined)}>
          Not you?
        </Button>
      </TitlePage>
    );
  if (claimed && has(free, claimed))
    return <KeyboardSeat name={claimed} onYes={() => join(claimed)} onNo={() => setClaimed(undefined)} />;

  const obstacle = obstacleIn(seats, known);
  // A seat that was refused can come free, and then the refusal is no longer true.
  const isStale = refusal?.error.status === 409 && canJoin(refusal.name);
  const remembered = known.filter(({ name }) => canJoin(name));
  const people =
    remembered.length > 0
      ? remembered.map(({ name }) => everyone.get(name) ?? { name, look: undefined })
      : [...everyone.values()];
  const tile = ({
    name,
    look,
    isAtKeyboard,
    isConnected,
  }: Omit<Person, 'look'> & Partial<Person>): ReactNode => (
    <Button
      key={name}
      className={canJoin(name) ? 'person' : 'person taken'}
      style={look && colourOf(look)}
      // A seat with no phone connected may be this one's own, if the answer to its join was lost.
      disabled={isAsking || (has(taken, name) ? isConnected : !canJoin(name))}
      onClick={() => (isAtKeyboard ? setClaimed(name) : choose(name))}
    >
      {look && <Character look={look} isCrowned={room.champions.includes(name)} />}
      <Name name={name} />
      {has(taken, name) && <Icon name="tick" />}
    </Button>
  );
  return (
    <TitlePage
      heading={obstacle ?? (remembered.length > 0 ? 'Do you want to play?' : 'Who are you?')}
      problem={(!isStale && refusal?.error.message) || owners.news}
    >
      <div className={remembered.length > 0 ? 'people known' : 'people'}>{people.map(tile)}</div>
      {!obstacle && room.isUnderWay && (
        <p>A match is under way.{room.hasNextMatch && ' Anyone else can join when it ends.'}</p>
      )}
      <footer>
        {(hasRoom || isLate) && remembered.length === 0 && (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              choose(String(new FormData(event.currentTarget).get('name')).trim());
            }}
          >
            <input
              name="name"
              aria-label="Your name"
              placeholder={free.length > 0 ? 'Someone else' : 'Your name'}
              autoComplete="off"
              required
              onChange={() => setRefusal(undefined)}
            />
            <Button type="submit" disabled={isAsking}>
              Join
            </Button>
          </form>
        )}
        {(onClose || remembered.length > 0) && (
          <Button className="link" onClick={onClose ?? (() => remembered.forEach(owners.giveBack))}>
            {onClose ? 'Go back' : 'Not you?'}
          </Button>
        )}
      </footer>
    </TitlePage>
  );
}
