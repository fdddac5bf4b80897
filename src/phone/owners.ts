/* Whose phone this is. It remembers them from day to day, and keeps a connection to the table for each. */

import { useEffect, useReducer, useState } from 'react';
import { Connection } from '../net/client.js';
import { type TableError, takeSeat } from '../net/requests.js';
import { foldedName } from '../words/folded-name.js';
import { readStored, useStored } from './stored.js';

export const LINK = location.origin + location.pathname.replace(/\/$/, '').toUpperCase();
export const MOST_HANDS = 3;
/** A browser opens six connections to one table over all its tabs, and two must stay free for the cards. */
const MOST_STREAMS = 4;
const JOIN_TRIES = 3;

interface StoredOwner {
  readonly name: string;
  readonly token: string;
}

export interface Owner extends StoredOwner {
  readonly connection: Connection;
}

/** Someone whom this phone remembers, and who has no place at the table. */
export interface Remembered {
  readonly name: string;
  forget(): Promise<void>;
}

const randomText = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Whether this tab is among the latest to be opened or looked at, which alone may connect, and a way to make it so. */
function useTurnAmongTabs(hands: number): [boolean, () => void] {
  const [id] = useState(randomText);
  const [tabs, changeTabs] = useStored<string[]>('tabs', []);
  const claim = (): void =>
    changeTabs((all) => [...all.filter((each) => each !== id), id].slice(-MOST_STREAMS));
  useEffect(() => {
    const claimIfSeen = (): void => void (document.hidden || claim());
    claim();
    document.addEventListener('visibilitychange', claimIfSeen);
    return () => document.removeEventListener('visibilitychange', claimIfSeen);
  }, []);
  return [tabs.slice(-Math.floor(MOST_STREAMS / Math.max(1, hands))).includes(id), claim];
}

function useConnections(stored: readonly StoredOwner[]): Owner[] {
  const [open] = useState(() => new Map<string, Connection>());
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const tokens = stored.map(({ token }) => token);
  useEffect(() => {
    for (const [token, connection] of open) {
      if (tokens.includes(token)) continue;
      open.delete(token);
      connection.close();
    }
    for (const token of tokens.filter((each) => !open.has(each))) {
      open.set(token, new Connection(LINK, token));
      open.get(token)?.subscribe(redraw);
    }
    redraw();
  }, [tokens.join()]);
  useEffect(() => {
    const wake = (): void => {
      if (!document.hidden) for (const connection of open.values()) connection.reconnect();
    };
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
  }, [open]);
  return stored.flatMap((owner) => {
    const connection = open.get(owner.token);
    return connection ? [{ ...owner, connection }] : [];
  });
}

export interface Owners {
  /** Nothing while their connections are being made, or while other tabs have them. */
  readonly all?: readonly Owner[];
  /** Set while other tabs have them: takes them back. */
  readonly playHere?: () => void;
  /** Those who have tapped Leave. Their tokens have ended, and this is still their phone. */
  readonly leavers: readonly Remembered[];
  /** Why someone's seat was lost, until the next is taken. */
  readonly news?: string;
  /** `isSamePerson` is the answer for a name that the table has doubts about. */
  join(name: string, isSamePerson?: boolean): Promise<void>;
  /** Someone who `isGoing` is left out of the next match, and does not just give the seat up. */
  giveBack(owner: Owner, isGoing?: boolean): Promise<void>;
}

export function useOwners(): Owners {
  const [stored, changeStored] = useStored<StoredOwner[]>('owners', []);
  const [left, changeLeft] = useStored<string[]>('left', []);
  const [key, changeKey] = useStored('key', '');
  const [isActive, playHere] = useTurnAmongTabs(stored.length);
  const all = useConnections(isActive ? stored : []);
  const [news, setNews] = useState<string>();
  const [leaving, setLeaving] = useState<readonly string[]>([]);
  useEffect(() => changeKey((known) => known || randomText()), []);
  const forget = (token: string): void =>
    changeStored((owners) => owners.filter((each) => each.token !== token));

  const forgetLeaver = async (name: string): Promise<void> =>
    changeLeft((names) => names.filter((each) => foldedName(each) !== foldedName(name)));

  // A token follows its owner through a rename, and their old name may since have gone to someone else.
  const renamed = all.find(({ name, connection }) => name !== (connection.getSnapshot().name ?? name));
  useEffect(() => {
    const name = renamed?.connection.getSnapshot().name;
    if (name)
      changeStored((owners) =>
        owners.map((each) => (each.token === renamed.token ? { ...each, name } : each)),
      );
  }, [renamed?.token]);

  const unseated = all.find(({ connection }) => connection.getSnapshot().trouble?.kind === 'unseated');
  useEffect(() => {
    if (!unseated) return;
    const reason = unseated.connection.getSnapshot().trouble?.reason;
    if (!leaving.includes(unseated.token))
      setNews(stored.length > 1 ? `${unseated.name}: ${reason}` : reason);
    forget(unseated.token);
  }, [unseated?.token]);

  const leavers = left.map((name) => ({ name, forget: () => forgetLeaver(name) }));

  /** With the key, a try whose answer was lost can be made again. */
  const join = async (name: string, isSamePerson = false, triesLeft = JOIN_TRIES): Promise<void> => {
    const isAnother = (owner: { name: string }): boolean => foldedName(owner.name) !== foldedName(name);
    try {
      const token = await takeSeat(
        LINK,
        name,
        readStored('key', key),
        isSamePerson || ![...stored, ...leavers].every(isAnother),
      );
      changeStored((owners) => [...owners.filter(isAnother), { name, token }].slice(-MOST_HANDS));
      void forgetLeaver(name);
      setNews(undefined);
    } catch (error) {
      if ((error as TableError).status !== undefined || triesLeft === 1) throw error;
      await join(name, isSamePerson, triesLeft - 1);
    }
  };
  const giveBack = async ({ name, token, connection }: Owner, isGoing?: boolean): Promise<void> => {
    setLeaving((tokens) => [...tokens, token]);
    await connection.giveSeatBack(isGoing).catch((error: TableError) => {
      // With 401 the seat is gone already.
      if (error.status !== 401) throw error;
    });
    if (isGoing) changeLeft((names) => [...names, name].slice(-MOST_HANDS));
    forget(token);
  };
  const isConnected = isActive && all.length === stored.length;
  return {
    all: isConnected ? all : undefined,
    playHere: isActive ? undefined : playHere,
    leavers,
    news,
    join,
    giveBack,
  };
}
