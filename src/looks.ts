/* What tells one player from another at a glance. */

export const COLOUR_NAMES = ['blue', 'orange', 'purple', 'pink', 'green', 'yellow', 'teal'] as const;

export const FACE_NAMES = ['round', 'square', 'whiskers', 'curly', 'wings', 'pointy', 'robot'] as const;

export interface Look {
  readonly colour: (typeof COLOUR_NAMES)[number];
  readonly face: (typeof FACE_NAMES)[number];
}

/** By seat, where nobody has chosen. */
export const STANDARD_LOOKS: readonly Look[] = COLOUR_NAMES.map((colour, seat) => ({
  colour,
  face: FACE_NAMES[seat],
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

/** By seat. No two of up to seven are alike, and where it can be helped nobody is given the look of one of `family`. */
export function distinctLooks(
  wishes: readonly (Partial<Look> | undefined)[],
  family: readonly Look[] = [],
): Look[] {
  const colours = shareOut(
    wishes.map((wish) => wish?.colour),
    COLOUR_NAMES,
    family.map(({ colour }) => colour),
  );
  const faces = shareOut(
    wishes.map((wish) => wish?.face),
    FACE_NAMES,
    family.map(({ face }) => face),
  );
  return colours.map((colour, seat) => ({ colour, face: faces[seat] }));
}

/** A look with nothing of those `taken`, and where it can be helped nothing of the family's. */
export function unusedLook(taken: readonly Look[], family: readonly Look[]): Look {
  const pick = <Part extends keyof Look>(part: Part, all: readonly Look[Part][]): Look[Part] => {
    const isAmong = (looks: readonly Look[], value: Look[Part]): boolean =>
      looks.some((look) => look[part] === value);
    const free = all.filter((value) => !isAmong(taken, value));
    return free.find((value) => !isAmong(family, value)) ?? free[0] ?? all[taken.length % all.length];
  };
  return { colour: pick('colour', COLOUR_NAMES), face: pick('face', FACE_NAMES) };
}
