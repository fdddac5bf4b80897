import type { Attendance } from '../table/host.js';
import type { Door } from './door.js';
import type { Guest } from './guest.js';
import { pendingClaimAt } from './place.js';
import type { Places } from './places.js';
import type { RoomState } from './protocol.js';

/** What the match is told about the people in the room. */
export function attendanceIn(
  places: Places,
  door: Door,
  phase: RoomState['phase'],
): Omit<Attendance, 'isOnPhones' | 'awaited'> {
  const seatsWhere = (holds: (guest: Guest) => boolean): number[] =>
    places.all.flatMap(({ guest, seat }) => (guest && seat !== undefined && holds(guest) ? [seat] : []));
  const claimed = phase === 'playing' ? places.all.find(pendingClaimAt) : undefined;
  return {
    devices: seatsWhere(() => true),
    away: seatsWhere((guest) => !guest.isHere),
    isSeating: phase === 'seating',
    latecomers: places.all
      .filter(({ seat, word }) => seat === undefined && word === 'in')
      .map((place) => places.nameOf(place)),
    claim: claimed && {
      seat: claimed.seat as number,
      answer: (isGranted) => (isGranted ? door.grant(claimed) : door.decline(claimed)),
    },
  };
}
