/* The page for someone who has no place yet. */

import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FreeSeats } from '../net/protocol.js';
import { askForSeats, GarbledError, type TableError } from '../net/requests.js';
import { foldedName } from '../words/folded-name.js';
import { listed } from '../words/text.js';
import { colourOf, Icon } from './art.js';
import { Button } from './button.js';
import { LINK, type Owners, type Remembered } from './owners.js';
import { type Confirmation, NoTable, OutOfDate, TitlePage } from './pages.js';
import { Character, Name } from './people.js';

const LOOK_AGAIN_MS = 1000;
/** Home Wi-Fi loses a request now and then, which is no reason to take the keyboard from someone who is typing. */
const MISSES_ALLOWED = 3;

type Tile = Pick<FreeSeats['free'][number], 'name' | 'isAtKeyboard'> & Partial<FreeSeats['taken'][number]>;

const has = (people: readonly { name: string }[], name: string): boolean =>
  people.some((each) => foldedName(each.name) === foldedName(name));

/** Keeps up with who has joined, and with the host opening and closing the invitation. */
function useSeats(): { seats?: FreeSeats; failure?: TableError } {
  const [found, setFound] = useState<ReturnType<typeof useSeats>>({});
  useEffect(() => {
    let isWanted = true;
    let misses = 0;
    const look = async (): Promise<void> => {
      const now: typeof found = await askForSeats(LINK).then(
        (seats) => ({ seats }),
        (failure) => ({ failure }),
      );
      if (!isWanted) return;
      misses = now.failure && !now.failure.status ? misses + 1 : 0;
      const isBlip = misses > 0 && misses <= MISSES_ALLOWED;
      setFound((last) => (isBlip && last.seats ? last : now));
      if (now.failure?.status !== 404) setTimeout(look, LOOK_AGAIN_MS);
    };
    void look();
    return () => {
      isWanted = false;
    };
  }, []);
  return found;
}

/** What stands in the way of someone new, if anything does. */
function obstacleIn({ hasRoom, free, room }: FreeSeats): string | undefined {
  if (hasRoom)
    return room.isUnderWay
      ? 'A match is under way. Say who you are, and you can join when it ends.'
      : undefined;
  if (free.length > 0)
    return `Who are you? There is a seat only for ${listed(
      free.map(({ name }) => name),
      'or',
    )}.`;
  if (room.hasNextMatch || room.phase === 'seating') return 'The table is full. Ask the host to make room.';
  return room.isUnderWay ? 'A match is under way, and no other follows it.' : 'The match is over.';
}

interface NamesProps {
  readonly owners: Owners;
  readonly known: readonly Remembered[];
  readonly onAsk: (confirmation: Confirmation) => void;
  /** Given when a hand is being added to others. */
  readonly onClose?: () => void;
}

export function Names({ owners, known, onAsk, onClose }: NamesProps): ReactNode {
  const { seats, failure } = useSeats();
  const [refusal, setRefusal] = useState<{ text: string; seats: string }>();
  const [typed, setTyped] = useState('');
  const [isAsking, setAsking] = useState(false);
  // A name keeps its place for good, so that nobody's coming or going moves another name under a finger.
  const order = useRef(new Set<string>()).current;
  if (failure instanceof GarbledError) return <OutOfDate />;
  if (failure && !failure.status) return <NoTable />;
  if (!seats)
    return (
      <TitlePage
        heading={failure?.message ?? 'Finding the table…'}
        problem={failure ? undefined : owners.news}
      />
    );
  const { free, taken, hasRoom, room } = seats;
  const present: Tile[] = [...taken, ...free];
  for (const { name } of present) order.add(name);

  // A refusal holds until a seat comes free or is taken, which may make it untrue.
  const seatsNow = JSON.stringify([hasRoom, free.map(({ name }) => name), room.phase]);
  const join = (name: string): void => {
    setAsking(true);
    setRefusal(undefined);
    owners
      .join(name)
      .then(onClose, (error: TableError) =>
        error.isInDoubt
          ? onAsk({
              question: error.message,
              yes: 'Yes, that was me',
              run: () => owners.join(name, true).then(onClose),
            })
          : setRefusal({ text: error.message, seats: seatsNow }),
      )
      .finally(() => setAsking(false));
  };
  const choose = (name: string): void => {
    const own = free.find((each) => each.isAtKeyboard && has([each], name));
    // A wrong tap here would ask for someone else's cards.
    if (!own) join(name);
    else
      onAsk({
        question: `${own.name} is playing at the computer. Move those cards to this phone?`,
        yes: `Yes, I am ${own.name}`,
        run: () => owners.join(own.name).then(onClose),
      });
  };
  // Whoever has left in the middle of a match may take their cards back from the bot.
  const hasLeftCards = (name: string): boolean =>
    has(owners.leavers, name) &&
    has(
      room.seats.filter(({ hasHand }) => hasHand),
      name,
    );
  const canJoin = (name: string): boolean =>
    has(free, name) || ((hasRoom || hasLeftCards(name)) && !has(taken, name));
  const remembered = known.filter(({ name }) => canJoin(name));
  const names = remembered.length > 0 ? remembered.map(({ name }) => name) : [...order];
  const tile = (name: string): ReactNode => {
    const person =
      present.find((each) => each.name === name) ?? (remembered.length > 0 ? { name } : undefined);
    if (!person) return <span key={name} />;
    const { look, isConnected }: Tile = person;
    return (
      <Button
        key={name}
        className={canJoin(name) ? 'person' : 'person taken'}
        style={look && colourOf(look)}
        // A seat with no phone connected may be this one's own, if the answer to its join was lost.
        disabled={isAsking || isConnected}
        onClick={() => choose(name)}
      >
        {look && <Character look={look} isCrowned={room.champions.includes(name)} />}
        <Name name={name} />
        {isConnected !== undefined && <Icon name="tick" />}
      </Button>
    );
  };
  const giveUp: Confirmation = {
    question: `Give up the name ${listed(remembered.map(({ name }) => name))} on this phone?`,
    yes: 'Yes, give it up',
    run: () => Promise.all(remembered.map(({ forget }) => forget())),
  };
  const link = (onClose || remembered.length > 0) && (
    <Button className="link" onClick={onClose ?? (() => onAsk(giveUp))}>
      {onClose ? 'Go back' : 'Not you?'}
    </Button>
  );
  return (
    <TitlePage
      heading={
        (remembered.some(({ name }) => hasLeftCards(name)) ? undefined : obstacleIn(seats)) ??
        (remembered.length > 0 ? 'Do you want to play?' : 'Who are you?')
      }
      problem={refusal?.seats === seatsNow ? refusal.text : owners.news}
      links={link}
    >
      <div className={remembered.length > 0 ? 'people known' : 'people'}>{names.map(tile)}</div>
      <footer>
        {(hasRoom || room.isUnderWay || free.length > 0) && remembered.length === 0 && (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              choose(typed.trim());
            }}
          >
            <input
              name="name"
              aria-label="Your name"
              placeholder={free.length > 0 ? 'Someone else' : 'Your name'}
              autoComplete="off"
              required
              value={typed}
              onChange={({ target }) => {
                setTyped(target.value);
                setRefusal(undefined);
              }}
            />
            <Button type="submit" disabled={isAsking}>
              Join
            </Button>
          </form>
        )}
      </footer>
    </TitlePage>
  );
}
