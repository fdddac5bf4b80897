/** Each name in at most so many letters. Names that begin alike keep their ends, so that no two come out the same. */
export function shortNames(names: readonly string[], most: number): string[] {
  const shorten = (name: string, endLength: number): string => {
    const letters = [...name];
    if (letters.length <= most) return name;
    return [
      ...letters.slice(0, most - 1 - endLength),
      '…',
      ...letters.slice(letters.length - endLength),
    ].join('');
  };
  return names.map((name, seat) => {
    if ([...name].length <= most) return name;
    const others = names.filter((_, other) => other !== seat);
    for (let endLength = 0; endLength < most - 1; endLength += 2) {
      const short = shorten(name, endLength);
      if (!others.some((other) => shorten(other, endLength) === short)) return short;
    }
    return `${[...name].slice(0, most - 2).join('')}…${seat + 1}`;
  });
}
