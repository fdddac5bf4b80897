type Letters = readonly string[];

/** The first place at which two names differ. */
function partingOf(name: Letters, other: Letters): number {
  const index = name.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase());
  return index < 0 ? name.length : index;
}

/** The ways to shorten a name that keep what tells it from the others, the most natural first. */
function waysToShorten(name: Letters, others: readonly Letters[], fits: (text: string) => boolean): string[] {
  const partings = [...new Set(others.map((other) => partingOf(name, other)))].sort(
    (one, other) => one - other,
  );
  const parting = partings.at(-1) ?? 0;
  const wordEnd = name.includes(' ', parting + 1) ? name.indexOf(' ', parting + 1) : name.length;
  const part = (from: number, to: number): string => name.slice(from, to).join('').trim();
  /** The longest start, between two lengths, that fits before an ending. */
  const cut = (fewest: number, most: number, ending = ''): string => {
    let length = most;
    while (length > fewest && !fits(`${part(0, length)}…${ending}`)) length--;
    return `${part(0, length)}…${ending}`;
  };
  // The whole of it begins a longer name, so only its own ending tells it from that one.
  if (parting === name.length)
    return [cut(1, name.length - 2, part(-2, name.length)), cut(1, name.length)].filter(fits);
  const wordStart = name.lastIndexOf(' ', parting) + 1;
  // The word's own ending reads best, and failing that the letters at which it parts from the rest.
  const endings = [
    ...[3, 2].map((length) => part(Math.max(parting, wordEnd - length), wordEnd)),
    ...Array.from({ length: wordEnd - parting }, (_, short) => part(parting, wordEnd - short)),
  ];
  const initials = partings.flatMap((index) => (index > 0 ? name[index] : [])).join('');
  const word = wordStart > 0 ? part(wordStart, wordEnd) : '';
  const isShared = others.some((other) => other[0] === name[0] && other.join('').split(' ').includes(word));
  const firstWordEnd = name.indexOf(' ');
  const firstParting = partings.find((index) => index > 1 && index < firstWordEnd) ?? 0;
  // "G. Lee" will not do beside another Lee. Then the first word keeps the part in which it differs, as in "G…ma Lee".
  const twoWords = (last: string): string =>
    cut(1, firstParting - 1, `${part(firstParting, firstWordEnd)} ${last}`);
  return [
    part(0, wordEnd),
    cut(parting + 1, name.length),
    ...(word.length > 2 && !isShared ? [`${name[0]}. ${word}`] : []),
    ...(word && firstParting ? [word, name[wordStart]].map(twoWords) : []),
    ...[...endings, initials]
      .filter(Boolean)
      .map((ending) => cut(1, Math.max(1, partings.find(Boolean) ?? 1), ending)),
  ].filter(fits);
}

/** Each name in at most so many columns. Names that begin alike keep the part in which they differ. */
export function shortNames(
  names: readonly string[],
  most: number,
  measure = (text: string): number => [...text].length,
): string[] {
  const fits = (text: string): boolean => measure(text) <= most;
  if (names.every(fits)) return [...names];
  const spelt = names.map((name) => [...name]);
  const ways = names.map((name, seat) =>
    fits(name)
      ? [name]
      : waysToShorten(
          spelt[seat],
          spelt.filter((_, other) => other !== seat),
          fits,
        ),
  );
  return ways.map((own, seat) => {
    const isOwn = (text: string): boolean =>
      ways.every((others, other) => other === seat || !others.includes(text));
    return own.find(isOwn) ?? (fits(names[seat]) ? names[seat] : `${spelt[seat][0]}…${seat + 1}`);
  });
}
