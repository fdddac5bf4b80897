/* The page that a phone holds its cards on. It is built into one file, which the table serves. */

import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { Connection, type ConnectionState } from '../net/client.js';
import { useStored } from './device.js';
import { Join, Lobby } from './join.js';
import { InPlay } from './play.js';

const LINK = location.origin + location.pathname.replace(/\/$/, '').toUpperCase();

interface StoredSeat {
  readonly link: string;
  readonly token: string;
}

function useConnection(token: string): [Connection, ConnectionState] {
  const [connection] = useState(() => new Connection(LINK, token));
  useEffect(() => {
    const wake = (): void => void (document.hidden || connection.reconnect());
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
    return () => {
      document.removeEventListener('visibilitychange', wake);
      window.removeEventListener('online', wake);
      connection.close();
    };
  }, [connection]);
  return [connection, useSyncExternalStore(connection.subscribe, connection.getSnapshot)];
}

function Seated({
  token,
  onUnseated,
}: {
  readonly token: string;
  readonly onUnseated: () => void;
}): ReactNode {
  const [connection, { latest: snapshot, isLost, end }] = useConnection(token);
  useEffect(() => void (end?.isUnseated && onUnseated()), [end, onUnseated]);
  const trouble =
    end?.reason ?? (isLost ? 'The table is not answering. It may have closed. Trying again…' : undefined);
  // The result stays up when the table has gone.
  if (snapshot?.view && (!end || snapshot.isOver))
    return <InPlay key={snapshot.match} connection={connection} />;
  return <Lobby snapshot={end ? undefined : snapshot} trouble={trouble} />;
}

function Phone(): ReactNode {
  // A seat that was stored for another table is of no use at this one.
  const [stored, store] = useStored<StoredSeat | null>('seat', null);
  const token = stored?.link === LINK ? stored.token : undefined;
  if (!token) return <Join link={LINK} onSeated={(given) => store({ link: LINK, token: given })} />;
  return <Seated key={token} token={token} onUnseated={() => store(null)} />;
}

// page.html takes this away in a browser that is too old.
const root = document.getElementById('game');
if (root) createRoot(root).render(<Phone />);
