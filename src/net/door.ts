/* Which device holds which place. A hand goes back to its own device, and to no other without the host's yes. */

import { randomBytes } from 'node:crypto';
import type { FamilyLink } from '../storage/family-link.js';
import { markOfToken } from '../storage/family-link.js';
import type { Holder } from '../table/host.js';
import { Guest } from './guest.js';
import type { Place } from './place.js';
import { deviceAt } from './place.js';
import type { Places } from './places.js';
import { Refused } from './refused.js';

const HOST_KEPT_IT = 'The host has kept that hand at the computer.';

interface DoorFacts {
  /** Whether a name may ask for a hand in the match that is under way. */
  takesClaims(): boolean;
  /** Who last held a place's hand, if it has one and anyone has. */
  holderAt(place: Place): Holder | undefined;
  onChange(): void;
  /** Tells a device why it has no place, before it is cut off. */
  sayGoodbye(place: Place, guest: Guest, reason: string): void;
}

export class Door {
  constructor(
    private readonly places: Places,
    readonly link: FamilyLink,
    private readonly room: DoorFacts,
  ) {}

  get guests(): Guest[] {
    return this.places.all.flatMap((place) => deviceAt(place) ?? []);
  }

  /** Gives a place to whoever asks by name, and a new token. */
  join(typed: string, key?: string, isSamePerson = false): { token: string; seat: number } {
    const { places } = this;
    const place = places.placeFor(typed, isSamePerson);
    const holder = deviceAt(place);
    const isSameDevice = key !== undefined && holder?.key === key;
    // A token that was given out a while ago and never used was lost on its way.
    if (holder && !isSameDevice && (holder.hasUsedToken || holder.isHere))
      throw new Refused(
        409,
        `${places.nameOf(place)} is already playing. If that is you, ask the host to free the seat.`,
      );
    const needsYes = places.hasHand(place) && !(isSameDevice && place.guest);
    if (needsYes && !this.room.takesClaims())
      throw new Refused(
        409,
        `${places.nameOf(place)} is playing at the computer. To move those cards, ask the host to press Esc and choose Phones.`,
      );
    if (!places.hasHand(place)) places.ask(place);

    const guest = this.newGuest(randomBytes(16).toString('hex'), key);
    holder?.hangUp();
    place.guest = undefined;
    place.claim = { guest, isByToken: false };
    if (needsYes) this.room.onChange();
    else this.grant(place);
    return { token: guest.token, seat: places.all.indexOf(place) };
  }

  knows(token: string): boolean {
    return this.placeHeldBy(token) !== undefined || this.link.ownerOf(token) !== undefined;
  }

  /** The guest who holds a token. One from an earlier table takes its owner's place, if they have one. */
  admit(token: string): Guest {
    const guest = deviceAt(this.placeHeldBy(token) ?? this.welcomeBack(token)) as Guest;
    guest.hasUsedToken = true;
    return guest;
  }

  placeOf(guest: Guest): Place {
    return this.placeHeldBy(guest.token) as Place;
  }

  /** Gives a hand to the device that has claimed it. Only now does a new token end its owner's old one. */
  grant(place: Place): void {
    const { claim } = place;
    if (!claim) return;
    if (!claim.isByToken)
      this.link.keepToken(claim.guest.token, this.places.nameOf(place), this.isNameOf(place));
    Object.assign(place, { guest: claim.guest, claim: undefined });
    if (place.word === 'gone' && this.places.hasHand(place)) place.word = undefined;
    this.room.onChange();
  }

  /** The hand stays at the keyboard. Its owner's own device stays in the room, and can ask again. */
  decline(place: Place): void {
    if (place.claim?.isByToken) place.claim.isDeclined = true;
    else this.cutOff(place, HOST_KEPT_IT);
    this.room.onChange();
  }

  /** A claim by name had no token that outlasts it, so any that the owner has stays good. */
  release(place: Place, reason = 'The host has freed your seat.'): void {
    const owned = place.guest ?? (place.claim?.isByToken ? place.claim.guest : undefined);
    const owner = owned && this.link.ownerOf(owned.token);
    if (owned) this.link.endTokens((name) => name === owner);
    this.cutOff(place, reason);
  }

  /** For a token whose owner has no place here. */
  forget(token: string): void {
    const owner = this.ownerOf(token);
    this.link.endTokens((name) => name === owner);
    this.room.onChange();
  }

  placeHeldBy(token: string): Place | undefined {
    return this.places.all.find((place) => deviceAt(place)?.token === token);
  }

  private cutOff(place: Place, reason: string): void {
    const guest = deviceAt(place);
    if (guest) this.room.sayGoodbye(place, guest, reason);
    guest?.hangUp();
    Object.assign(place, { guest: undefined, claim: undefined });
  }

  private newGuest(token: string, key?: string): Guest {
    return new Guest(token, () => this.room.onChange(), key);
  }

  private isNameOf(place: Place): (name: string) => boolean {
    return (name) => this.places.named(name) === place;
  }

  private ownerOf(token: string): string {
    const name = this.link.ownerOf(token);
    if (name !== undefined) return name;
    throw new Refused(401, 'You no longer have a seat at this table. Join it again.');
  }

  private welcomeBack(token: string): Place {
    const name = this.ownerOf(token);
    const isHeldByIt = (each: Place): boolean => {
      const holder = this.room.holderAt(each);
      return typeof holder === 'object' && holder.device === markOfToken(token);
    };
    const place = this.places.all.find(isHeldByIt) ?? this.places.named(name);
    if (place?.entry.kind !== 'human' || place.guest || (place.claim?.isByToken && !isHeldByIt(place)))
      throw new Refused(409, 'You have no seat at this table yet.', {
        name: this.places.people.presentName(name),
      });
    this.cutOff(place, `${this.places.nameOf(place)}'s own phone has come back.`);
    place.claim = { guest: this.newGuest(token), isByToken: true };
    const isContested = this.room.holderAt(place) !== undefined && !isHeldByIt(place);
    if (isContested) this.room.onChange();
    else this.grant(place);
    return place;
  }
}
