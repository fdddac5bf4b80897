/* What tells one player from another at a glance. */

export const COLOUR_NAMES = ['blue', 'orange', 'purple', 'pink', 'green', 'yellow', 'teal'] as const;

/** The faces that a person can pick, as the household and the protocol spell them. */
export const PERSON_FACES = ['round', 'square', 'whiskers', 'curly', 'wings', 'pointy', 'robot'] as const;

/** The bots that have characters of their own, in the order in which their names are given out. */
export const BOT_CAST = [
  { name: 'Fuse', face: 'fuse', colour: 'blue' },
  { name: 'Spark', face: 'spark', colour: 'yellow' },
  { name: 'Pop', face: 'pop', colour: 'pink' },
  { name: 'Fizz', face: 'fizz', colour: 'green' },
  { name: 'Zap', face: 'zap', colour: 'purple' },
  { name: 'Ember', face: 'ember', colour: 'orange' },
  { name: 'Flint', face: 'flint', colour: 'teal' },
] as const;

export const FACE_NAMES = [...PERSON_FACES, ...BOT_CAST.map(({ face }) => face)];

export interface Look {
  readonly colour: (typeof COLOUR_NAMES)[number];
  readonly face: (typeof FACE_NAMES)[number];
}

/** Who each face is. Both the terminal and the phone's page keep their pictures under these names. */
export const CHARACTER_NAMES = {
  round: 'bear',
  square: 'dog',
  whiskers: 'cat',
  curly: 'sheep',
  wings: 'rabbit',
  pointy: 'lion',
  robot: 'robot',
  fuse: 'fuse',
  spark: 'spark',
  pop: 'pop',
  fizz: 'fizz',
  zap: 'zap',
  ember: 'ember',
  flint: 'flint',
} as const satisfies Record<Look['face'], string>;

export type CharacterName = (typeof CHARACTER_NAMES)[Look['face']];

/** By seat, where nobody has chosen. */
export const STANDARD_LOOKS: readonly Look[] = COLOUR_NAMES.map((colour, seat) => ({
  colour,
  face: PERSON_FACES[seat],
}));

/**
 * Each seat gets what it wishes for, unless an earlier one has that. The rest get their seat's own, or else
 * one that is free. Those in `spokenFor` are given out last.
 */
function shareOut<Value>(
  wishes: readonly (Value | undefined)[],
  all: readonly Value[],
  spokenFor: readonly Value[],
): Value[] {
  const given = wishes.map((wish, seat) => (wishes.indexOf(wish) === seat ? wish : undefined));
  const isFree = (value: Value): boolean => !given.includes(value);
  const isSpare = (value: Value): boolean => isFree(value) && !spokenFor.includes(value);
  for (const seat of given.keys()) given[seat] ??= isSpare(all[seat]) ? all[seat] : undefined;
  for (const seat of given.keys())
    given[seat] ??= all.find(isSpare) ?? all.find(isFree) ?? all[seat % all.length];
  return given as Value[];
}

/** What a seat would like to look like. A bot always has its face, and gives its colour up to any person who wants it. */
export type LookWish = (Partial<Look> & { readonly isBot?: boolean }) | undefined;

/** By seat. No two of up to seven share a colour, no two people a face, and where it can be helped no guest has the look of one of `family`. */
export function distinctLooks(wishes: readonly LookWish[], family: readonly Look[] = []): Look[] {
  const people = [...wishes.keys()].filter((seat) => !wishes[seat]?.isBot);
  const isPersons = (colour: Look['colour'] | undefined): boolean =>
    people.some((seat) => wishes[seat]?.colour === colour);
  const colours = shareOut(
    wishes.map((wish) => (wish?.isBot && isPersons(wish.colour) ? undefined : wish?.colour)),
    COLOUR_NAMES,
    family.map(({ colour }) => colour),
  );
  const faces = shareOut(
    people.map((seat) => wishes[seat]?.face),
    PERSON_FACES,
    family.map(({ face }) => face),
  );
  return colours.map((colour, seat) => ({ colour, face: faces[people.indexOf(seat)] ?? wishes[seat]?.face }));
}

/** A look with nothing of those `taken`, and where it can be helped nothing of the family's. */
export function unusedLook(taken: readonly Look[], family: readonly Look[]): Look {
  const pick = <Part extends keyof Look>(part: Part, all: readonly Look[Part][]): Look[Part] => {
    const isAmong = (looks: readonly Look[], value: Look[Part]): boolean =>
      looks.some((look) => look[part] === value);
    const free = all.filter((value) => !isAmong(taken, value));
    return free.find((value) => !isAmong(family, value)) ?? free[0] ?? all[taken.length % all.length];
  };
  return { colour: pick('colour', COLOUR_NAMES), face: pick('face', PERSON_FACES) };
}
