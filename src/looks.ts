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

/** Each seat gets what it wishes for, unless an earlier one has that. The rest get their seat's own, or else one that is free. */
function shareOut<Value>(wishes: readonly (Value | undefined)[], all: readonly Value[]): Value[] {
  const given = wishes.map((wish, seat) => (wishes.indexOf(wish) === seat ? wish : undefined));
  for (const seat of given.keys()) given[seat] ??= given.includes(all[seat]) ? undefined : all[seat];
  for (const seat of given.keys())
    given[seat] ??= all.find((value) => !given.includes(value)) ?? all[seat % all.length];
  return given as Value[];
}

/** By seat. No two of up to seven are alike. */
export function distinctLooks(wishes: readonly (Partial<Look> | undefined)[]): Look[] {
  const colours = shareOut(
    wishes.map((wish) => wish?.colour),
    COLOUR_NAMES,
  );
  const faces = shareOut(
    wishes.map((wish) => wish?.face),
    FACE_NAMES,
  );
  return colours.map((colour, seat) => ({ colour, face: faces[seat] }));
}
