/* A room with no server, no match and no clock. It keeps only what outlasts a room: the tokens and the household. */

import { parseLineup } from '../../src/cli/seats.js';
import { People } from '../../src/family/people.js';
import { isRefusal } from '../../src/net/room/events.js';
import { openRoom, reduceRoom } from '../../src/net/room/reducer.js';
import { stateOfRoom } from '../../src/net/room/reports.js';
import {
  attendeeNamed,
  attendeeWith,
  deviceOf,
  hasStandIn,
  isUnderWay,
  nameIn,
} from '../../src/net/room/state.js';
import { householdAt } from '../../src/storage/household-format.js';

export const peopleOf = (names) =>
  new People(householdAt({ seats: names.map((name) => ({ name, kind: 'human' })), rules: {} }));

export class Evening {
  /** The owner of each token that is still good. */
  tokens = new Map();
  effects = [];
  lastDevice = 0;

  constructor(seats = [], { people = peopleOf([]), rules = {}, hasNextMatch = true } = {}) {
    this.rules = rules;
    this.room = openRoom({ seats: parseLineup(seats, 0), rules, people, hasNextMatch });
  }

  get state() {
    return stateOfRoom(this.room, []);
  }

  /** The names of those who have a seat. */
  get seated() {
    return this.room.attendees
      .filter(({ seat }) => seat !== undefined)
      .map((each) => nameIn(this.room, each));
  }

  seatOf(name) {
    return this.state.seats.find((seat) => seat.name === name);
  }

  /** Returns the refusal, if there is one. */
  send(event) {
    const result = reduceRoom(this.room, event);
    this.effects = result.effects ?? [];
    if (isRefusal(result)) return result;
    this.room = result.room;
    for (const effect of result.effects) {
      if (effect.type === 'renew link') this.tokens.clear();
      if (effect.type === 'end token') this.tokens.delete(effect.device);
      if (effect.type !== 'keep token') continue;
      const owner = attendeeWith(this.room, effect.owner);
      for (const [device, name] of this.tokens)
        if (attendeeNamed(this.room, name) === owner) this.tokens.delete(device);
      this.tokens.set(effect.device, nameIn(this.room, owner));
    }
  }

  join(name, key = `${name}'s phone`) {
    const device = `device ${++this.lastDevice}`;
    return (
      this.send({ type: 'join', name, key, device }) ??
      this.send({ type: 'presence', device, presence: 'here' })
    );
  }

  /** An event from this person's device. */
  from(name, type, more = {}) {
    return this.send({ type, device: deviceOf(attendeeNamed(this.room, name)).id, ...more });
  }

  host(type, name = '') {
    return this.send({ type, id: attendeeNamed(this.room, name)?.id });
  }

  finish() {
    this.send({ type: 'match over', nextRules: this.rules });
  }

  /** The host is killed, and goes on with what its save and its link have. */
  restart(wasUncovered = false) {
    const { people, hasNextMatch, attendees } = this.room;
    const seated = isUnderWay(this.room) ? attendees.filter(({ seat }) => seat !== undefined) : [];
    const hands = seated.map(({ hand }) => {
      const id = hand.device?.id ?? hand.id;
      return id && !wasUncovered
        ? { at: this.tokens.has(id) ? 'missing device' : 'former device', id }
        : { at: 'keyboard' };
    });
    const seats = seated.map((each) => ({ ...each.entry, resting: hasStandIn(each) }));
    const dealt = seated.length > 0 ? { hands, hasBegunTonight: false } : undefined;
    this.room = openRoom({ seats, rules: this.rules, people, hasNextMatch, dealt });
    this.effects = [];
  }
}

/** Everyone named has joined and played one match. */
export function afterAMatch(seats, options = {}) {
  const evening = new Evening(seats, options);
  for (const name of seats.filter((each) => !each.startsWith('bot'))) evening.join(name);
  evening.host('start');
  evening.finish();
  return evening;
}
