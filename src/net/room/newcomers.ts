/* Whoever is new in the room gets a name and a look that nobody else has. */

import { freeBotName, looksOf } from '../../match/lineup.js';
import { isPersonName, looseNameKey, MAX_NAME_LENGTH } from '../../match/names.js';
import { type Look, unusedLook } from '../../words/looks.js';
import { cleanText, YOU } from '../../words/text.js';
import { MOST_IN_ROOM } from '../protocol.js';
import { outcomeOf, type RoomOutcome, type RoomRefusal, refusing } from './events.js';
import { hasRoomForNewcomer, noRoomIn } from './lineup.js';
import {
  type Attendee,
  hasCards,
  NOWHERE,
  nameIn,
  namesInRoom,
  type Room,
  type TypedName,
  withChange,
} from './state.js';

const spareBotName = (room: Room): string => freeBotName([...namesInRoom(room), ...room.people.names]);

const thoseStaying = (room: Room): Attendee[] =>
  room.attendees.filter((attendee) => attendee.state !== 'gone' || hasCards(room, attendee));

const spareLook = (room: Room): Look =>
  unusedLook(
    thoseStaying(room).map(({ look }) => look),
    [...room.people.household.people, ...[...room.attendees, ...room.typedNames].map(({ look }) => look)],
  );

/** A person's look is theirs for the evening, so a bot that has their colour changes. */
function withBotsDressed(room: Room): Room {
  const staying = thoseStaying(room);
  const looks = looksOf(
    staying.map(({ entry }) => entry),
    staying.map(({ look }) => look),
  );
  const dressed = (attendee: Attendee): Attendee =>
    attendee.entry.kind === 'bot' && !hasCards(room, attendee)
      ? { ...attendee, look: looks[staying.indexOf(attendee)] }
      : attendee;
  return { ...room, attendees: room.attendees.map(dressed) };
}

const withNewcomer = (room: Room, newcomer: Pick<Attendee, 'entry' | 'look' | 'headStart'>): Room =>
  withBotsDressed({
    ...room,
    nextId: room.nextId + 1,
    attendees: [...room.attendees, { ...newcomer, id: room.nextId, state: 'asked', hand: NOWHERE }],
  });

export const withBot = (room: Room): Room =>
  withNewcomer(room, {
    entry: { name: spareBotName(room), kind: 'bot', level: 'medium' },
    look: spareLook(room),
    headStart: 0,
  });

/** Why someone who is not in the room cannot come in under this name, if they cannot. `bot` has the name now. */
export function newcomersRefusal(
  room: Room,
  typed: string,
  bot: Attendee | undefined,
  isSamePerson = false,
): RoomRefusal | undefined {
  const { people } = room;
  const name = cleanText(typed);
  if (bot && hasCards(room, bot))
    return refusing(`A bot is called ${nameIn(room, bot)} in this match. Add an initial to your name.`);
  if (!people.member(typed) && [...name].length > MAX_NAME_LENGTH)
    return refusing(`That name is too long. Use at most ${MAX_NAME_LENGTH} letters.`, 422);
  if (!people.member(typed) && (!isPersonName(name) || looseNameKey(name) === looseNameKey(YOU)))
    return refusing('That will not do as a name. Type your own, such as Ann.', 422);
  if (!hasRoomForNewcomer(room)) return noRoomIn(room);
  if (isSamePerson || !people.wasRemoved(typed)) return undefined;
  const doubt = `Someone called ${people.presentName(typed)} has played here before. If that was not you, add an initial.`;
  return { ...refusing(doubt), isInDoubt: true };
}

/** What tonight's record has for a name: its own entry, or else that of the name which this device gave up. */
const typedBefore = (
  { typedNames, people }: Room,
  name: string,
  key: string | undefined,
): TypedName | undefined =>
  typedNames.find((each) => people.personKeyOf(each.name) === people.personKeyOf(name)) ??
  typedNames.findLast(({ givenUpBy }) => key !== undefined && givenUpBy === key);

/** Adds a person, last in the room. Whoever comes from the household brings their look, their head start and their tutor. */
export function withPerson(
  before: Room,
  typed: string,
  bot: Attendee | undefined,
  key: string | undefined,
): Room {
  const room = bot
    ? withChange(before, bot, { entry: { ...bot.entry, name: spareBotName(before) } })
    : before;
  const member = room.people.member(typed);
  const name = member?.name ?? cleanText(typed);
  const look = member
    ? { colour: member.colour, face: member.face }
    : (typedBefore(room, name, key)?.look ?? spareLook(room));
  return withNewcomer(room, {
    entry: { name, kind: 'human', tutor: member?.tutor },
    look,
    headStart: member?.headStart ?? 0,
  });
}

/**
 * Notes a name that was not the household's when the evening began. The first people to play together become the
 * household, so a name that mends a slip takes that one's place there. It gets its place back if it was no slip.
 */
export function noteTyped(
  room: Room,
  { entry: { name }, look }: Attendee,
  key: string | undefined,
): RoomOutcome {
  const { people } = room;
  const earlier = typedBefore(room, name, key);
  const isOwn = earlier !== undefined && people.personKeyOf(earlier.name) === people.personKeyOf(name);
  if (people.member(name) && !isOwn) return outcomeOf(room);
  const slip = earlier && !isOwn && people.member(earlier.name) ? earlier : undefined;
  const typedNames: TypedName[] = [
    ...room.typedNames.filter((each) => each !== earlier),
    ...(slip ? [{ name: slip.name, look: slip.look, isUnlisted: true }] : []),
    { name, look },
  ];
  return outcomeOf(
    { ...room, typedNames: typedNames.slice(-MOST_IN_ROOM) },
    ...(slip ? [{ type: 'unlist from household', name: slip.name } as const] : []),
    ...(slip || earlier?.isUnlisted ? [{ type: 'list in household', name, look } as const] : []),
  );
}

export const withNameGivenUp = (room: Room, { entry }: Attendee, key: string | undefined): Room => ({
  ...room,
  typedNames: room.typedNames.map((typed) =>
    typed.name === entry.name ? { ...typed, givenUpBy: key } : typed,
  ),
});
