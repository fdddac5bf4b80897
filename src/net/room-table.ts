/* How the room and the match that it is at are kept in step. */

import { forAnySeatCount } from '../engine/rules.js';
import type { Family } from '../family/family.js';
import { isModule, looksOf } from '../match/lineup.js';
import { withRulesFitted } from '../match/record.js';
import { opened } from '../modes/open.js';
import type { FamilyLink } from '../storage/family-link.js';
import type { DestinationTo, Invitation, OpenTable, UndealtMatch } from '../table/destination.js';
import type { Attendance, HostControls } from '../table/host.js';
import type { OutsideEvent } from './room/events.js';
import type { RoomOpening } from './room/reducer.js';
import {
  type Attendee,
  hasCards,
  hasStandIn,
  isUnderWay,
  lastDeviceOf,
  NOWHERE,
  type Room,
  type Whereabouts,
} from './room/state.js';

export function openingFor(
  invitation: Invitation,
  link: FamilyLink,
): Omit<RoomOpening, 'people' | 'hasNextMatch'> {
  if (!('table' in invitation)) return { seats: invitation.seats, rules: invitation.setup.rules ?? {} };
  const { onlooker, host } = invitation.table;
  const { seats, rules } = (host as HostControls).setup;
  const hands = seats.map((_, seat): Whereabouts => {
    const holder = host?.holderOf(seat);
    if (typeof holder !== 'object') return holder ? { at: holder } : NOWHERE;
    return {
      at: link.ownerOfMark(holder.device) === undefined ? 'former device' : 'missing device',
      id: holder.device,
    };
  });
  const hasBegunTonight = onlooker.snapshot().stage !== 'waiting';
  return { seats, rules: forAnySeatCount(seats.length, rules), dealt: { hands, hasBegunTonight } };
}

/** What has happened at the table that the room does not know yet. */
export function newsFromTable(room: Room, { onlooker, host }: OpenTable): OutsideEvent[] {
  if (!isUnderWay(room)) return [];
  const { resting } = onlooker.snapshot();
  return room.attendees.flatMap((attendee) => {
    const { id, seat, hand } = attendee;
    if (seat === undefined) return [];
    const isInBed = resting.includes(seat);
    const isUncovered = host?.holderOf(seat) === 'keyboard' && hand.at !== 'keyboard' && hand.at !== 'device';
    const news: (OutsideEvent | false)[] = [
      isUncovered && { type: 'uncovered', id },
      isInBed !== hasStandIn(attendee) && { type: 'bedtime', id, isInBed },
    ];
    return news.filter((event) => event !== false);
  });
}

/** Has the match save where each hand is, and gives a bot the cards of whoever has gone. */
export function tellTable(room: Room, { onlooker, host }: OpenTable, attendance: Attendance): void {
  const seated = room.attendees.filter((attendee) => hasCards(room, attendee));
  for (const attendee of seated) {
    const device = lastDeviceOf(attendee);
    host?.noteHolder(
      attendee.seat as number,
      device ? { device } : attendee.hand.at === 'keyboard' ? 'keyboard' : undefined,
    );
  }
  // In this order, a hand that moves between a bot and a device is at no moment the keyboard's.
  const setResting = (isResting: boolean): void => {
    for (const attendee of seated.filter((each) => hasStandIn(each) === isResting))
      if (onlooker.snapshot().resting.includes(attendee.seat as number) !== isResting)
        host?.toggleResting(attendee.seat as number);
  };
  setResting(true);
  host?.noteAttendance(attendance);
  setResting(false);
}

export function dealLineup(
  family: Family,
  { setup, isRematch }: UndealtMatch,
  lineup: readonly Attendee[],
): OpenTable {
  const { seats, rules } = withRulesFitted({
    seats: lineup.map(({ entry }) => (entry.kind === 'human' ? { ...entry, resting: undefined } : entry)),
    rules: { ...setup.rules, headStart: lineup.map(({ headStart }) => headStart) },
  });
  // Before the first deal, an attendee's id is their place among the seats that the host named.
  const moduleBots = new Map(
    lineup.flatMap(({ entry, seat, id }, next) => {
      const bot = isModule(entry) && setup.moduleBots?.get(seat ?? id);
      return bot ? [[next, bot]] : [];
    }),
  );
  const looks = looksOf(
    seats,
    lineup.map(({ look }) => look),
  );
  return (
    opened(family, {
      to: 'new match',
      seats,
      setup: { ...setup, rules, moduleBots, looks },
      isRematch,
    }) as DestinationTo<'table'>
  ).table;
}

/** Those who are away hold up nobody. If everyone is, the next round waits for them, but the result need not. */
export function leaveScoresIfReady({ onlooker, host }: OpenTable): void {
  const { waitingFor, away, people, result } = onlooker.snapshot();
  const isSomeoneReady = waitingFor.length < people.length;
  if (waitingFor.every((seat) => away.includes(seat)) && (isSomeoneReady || result)) host?.leaveScores();
}
