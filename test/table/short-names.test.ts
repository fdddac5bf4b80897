import { expect, test } from 'vitest';
import { shortNames } from '../../src/words/short-names.js';

test.each([
  [['Grandma', 'Grandpa', 'Al'], 5, ['Gr…ma', 'Gr…pa', 'Al']],
  [['Alexandra', 'Bartholomew'], 6, ['Alexa…', 'Barth…']],
  [['aaaa1aaaa', 'aaaa2aaaa'], 4, ['aa…1', 'aa…2']],
  [['Bo', 'Bo'], Infinity, ['Bo', 'Bo']],
])('%j in %d letters is %j', (names, most, short) => {
  expect(shortNames(names, most)).toEqual(short);
});
