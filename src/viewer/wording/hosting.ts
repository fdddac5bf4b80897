import { leftOutOf, namesWhere } from '../../net/next-match.js';
import type { RoomState } from '../../net/protocol.js';
import type { HostEvent } from '../../net/room/events.js';
import type { Attendance } from '../../table/host.js';
import type { Key } from '../../terminal/keys.js';
import { shortNames } from '../../words/short-names.js';
import { listed } from '../../words/text.js';

const WHAT_BLOCKS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'In Windows Firewall, delete any rule that blocks Node.',
  darwin: 'In Privacy & Security, give this terminal Local Network.',
};

export const nobodyYet = (platform = process.platform): string =>
  `Nobody yet? Phones must be on the same Wi-Fi, not a guest one or a VPN. ${WHAT_BLOCKS[platform] ?? 'A firewall or WSL can keep them out.'} Android must let its browser reach the home network.`;

export const HAS_MOVED = "This computer's address has changed, so every phone must scan again.";

/** After this long with no guest, the host is told what to check. */
export const NOBODY_YET_MS = 30_000;

export const MAY_SLEEP = 'The game cannot keep this computer awake. Turn its sleep off while you play.';

/** "Waiting for Mia's phone." */
export const awaitedPhones = (names: readonly string[]): string =>
  `Waiting for ${listed(shortNames(names, names.length > 2 ? 8 : 12).map((name) => `${name}'s`))} ${names.length > 1 ? 'phones' : 'phone'}.`;

export const claimQuestion = (name: string): string => `${name}'s phone is back. Send the cards to it?`;

export function latecomersSentence({ latecomers = [] }: Partial<Attendance> = {}): string | undefined {
  const who = latecomers.length > 2 ? `${latecomers.length} people` : listed(shortNames(latecomers, 10));
  return latecomers.length > 0
    ? `${who} ${latecomers.length > 1 ? 'wait' : 'waits'} to play next`
    : undefined;
}

/** What the host's key would do that may be a surprise. */
export function dealWarning(room: RoomState, key: string): string | undefined {
  const short = (names: string[]): string => listed(shortNames(names, 10));
  const [out, atKeyboard] = [leftOutOf(room, true), namesWhere(room, ({ next }) => next === 'keyboard')];
  const parts = [
    out.length > 0 && `without ${short(out)}`,
    atKeyboard.length > 0 && `with ${short(atKeyboard)} at the keyboard`,
  ];
  return parts.some(Boolean) ? `${key} deals ${parts.filter(Boolean).join(', and ')}.` : undefined;
}

interface HostWords {
  readonly keys: readonly Key[];
  readonly label: string;
  /** What is typed in plain mode, and what that is for. */
  readonly typed: string;
  readonly purpose: string;
}

/** For what the host can do at an invitation or a result. The rest is done at the table. */
export const HOST_WORDS: Partial<Record<HostEvent['type'], HostWords>> = {
  start: { keys: ['Enter'], label: 'start', typed: 'start', purpose: 'to play with those who are here' },
  'deal in': { keys: ['i'], label: 'deal in', typed: 'in NAME', purpose: 'to deal someone in' },
  free: {
    keys: ['f', 'Delete'],
    label: 'free seat',
    typed: 'free NAME',
    purpose: 'to take a seat back from a phone',
  },
  drop: { keys: ['d', 'Delete'], label: 'drop', typed: 'drop NAME', purpose: 'to play without someone' },
  'add bot': { keys: ['b'], label: 'add a bot', typed: 'bot', purpose: 'to add one' },
  'new link': { keys: ['n'], label: 'new link', typed: 'link', purpose: 'for a new link' },
};
