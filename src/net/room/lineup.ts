/* Who is in the next match. */

import { findRulesProblem, type HouseRules, MAX_SEATS, MIN_SEATS } from '../../engine/rules.js';
import { isDealtIn, MOST_IN_ROOM, type RoomSeat } from '../protocol.js';
import { outcomeOf, type RoomOutcome, type RoomRefusal, refusing } from './events.js';
import {
  type Attendee,
  hasAsked,
  hasCards,
  hasStandIn,
  holderOfHand,
  isPresent,
  NOWHERE,
  type Room,
  withChange,
} from './state.js';

type DealPlan = RoomSeat['next'];

/** How many these rules have cards for. */
export function mostSeatsFor({ deal }: HouseRules): number {
  let seats = MAX_SEATS;
  while (seats > MIN_SEATS && findRulesProblem(seats, { deal })) seats--;
  return seats;
}

/** What a deal would do with someone if there were seats for all. Only someone who has just played is waited for. */
function planWithRoomForAll(attendee: Attendee): DealPlan {
  const { entry, state } = attendee;
  const device = holderOfHand(attendee);
  if (entry.kind === 'bot') return 'in';
  if (hasStandIn(attendee) || state === 'sitting out') return 'out';
  if (!device) return 'keyboard';
  if (state !== 'invited' && !isPresent(device)) return 'out';
  return hasAsked(attendee) ? 'in' : 'awaited';
}

/**
 * What a deal would do with each attendee now. The seats go first to those who have asked, even while they sleep,
 * then to the others who have just played, and last to the bots. So a bot gives way to someone who wakes to a full table.
 */
export function plansIn({ attendees, mostSeats }: Room): DealPlan[] {
  const plans = attendees.map(planWithRoomForAll);
  const people = [...plans.keys()].filter((index) => attendees[index].entry.kind === 'human');
  const queue = [
    ...people.filter((index) => hasAsked(attendees[index])),
    ...(['keyboard', 'awaited'] as const).flatMap((plan) =>
      people.filter((index) => !hasAsked(attendees[index]) && plans[index] === plan),
    ),
  ];
  for (const index of queue.slice(mostSeats)) plans[index] = 'out';
  const bots = [...plans.keys()].filter((index) => !people.includes(index));
  const dealt = people.filter((index) => isDealtIn(plans[index])).length;
  for (const index of bots.slice(mostSeats - dealt)) plans[index] = 'out';
  return plans;
}

/** Whether one more could be in the next match without taking anyone's seat. Whoever has left their cards may yet come back to them. */
function hasSpareSeat(room: Room, plans = plansIn(room)): boolean {
  const keepsSeat = (attendee: Attendee, index: number): boolean =>
    plans[index] !== 'out' || hasAsked(attendee) || hasCards(room, attendee);
  return room.attendees.filter(keepsSeat).length < room.mostSeats;
}

export const hasRoomForNewcomer = (room: Room): boolean =>
  room.attendees.length < MOST_IN_ROOM && hasSpareSeat(room);

/** Whether there would be a seat for them, if they asked. */
export const mayAsk = (room: Room, attendee: Attendee, plans = plansIn(room)): boolean =>
  hasAsked(attendee) || plans[room.attendees.indexOf(attendee)] !== 'out' || hasSpareSeat(room, plans);

export const noRoomIn = ({ mostSeats }: Room): RoomRefusal =>
  refusing(
    mostSeats > 0 ? 'The table is full.' : 'Nobody else can join, since no other match follows this one.',
  );

export const withAsked = (room: Room, attendee: Attendee): Room =>
  hasAsked(attendee) ? room : withChange(room, attendee, { state: 'asked' });

function lineupIn(room: Room): Attendee[] {
  const plans = plansIn(room);
  return room.attendees.filter((_, index) => isDealtIn(plans[index]));
}

/** Why the next match cannot be dealt now, if it cannot. */
export function obstacleToDeal(room: Room): string | undefined {
  if (room.mostSeats === 0) return 'No other match follows this one.';
  const lineup = lineupIn(room);
  if (!lineup.some(({ entry }) => entry.kind === 'human'))
    return room.phase === 'over' ? 'Nobody has asked to play again yet.' : 'Nobody has joined yet.';
  if (lineup.length >= MIN_SEATS) return undefined;
  return `It takes two. Wait for someone, or ${hasRoomForNewcomer(room) ? 'add a bot' : 'deal someone in'}.`;
}

export function dealNext(room: Room): RoomOutcome {
  const lineup = lineupIn(room);
  const seated = lineup.map(
    (attendee, seat): Attendee => ({
      ...attendee,
      seat,
      state: 'playing',
      hand: attendee.hand.at === 'device' ? attendee.hand : NOWHERE,
    }),
  );
  // Anyone else who is forgotten here can give their name again.
  const others = room.attendees.flatMap((attendee): Attendee[] => {
    const device = lineup.includes(attendee) ? undefined : holderOfHand(attendee);
    const stays = device && (isPresent(device) || hasAsked(attendee) || attendee.seat !== undefined);
    return stays
      ? [{ ...attendee, seat: undefined, state: hasAsked(attendee) ? 'asked' : 'sitting out' }]
      : [];
  });
  const mostSeats = room.hasNextMatch ? room.mostSeats : 0;
  return outcomeOf(
    { ...room, phase: 'playing', hasBegunTonight: true, mostSeats, attendees: [...seated, ...others] },
    { type: 'deal', lineup },
  );
}

/** The phones deal by themselves once nobody is waited for, unless someone plays at the keyboard. */
export function dealIfAgreed(room: Room): RoomOutcome {
  const isHeldUp = plansIn(room).some((plan) => plan === 'awaited' || plan === 'keyboard');
  return room.phase === 'over' && !isHeldUp && !obstacleToDeal(room) ? dealNext(room) : outcomeOf(room);
}
