import { expect, test } from 'vitest';
import { shortNames } from '../../src/words/short-names.js';

test.each([
  [['Grandma', 'Grandpa', 'Al'], 5, ['Gr…ma', 'Gr…pa', 'Al']],
  [['Alexandra', 'Bartholomew'], 6, ['Alexa…', 'Barth…']],
  [['aaaa1aaaa', 'aaaa2aaaa'], 4, ['a…1a', 'a…2a']],
  [['Grandma Lee', 'Grandpa Lee'], 8, ['Grandma', 'Grandpa']],
  [['Grandma Lee', 'Grandpa Lee'], 4, ['G…ma', 'G…pa']],
  [['Grandma Lee', 'Grandma Kim', 'Grandpa Lee'], 6, ['G…ma L', 'G. Kim', 'Gra…pa']],
  [
    ['Grandma Lee', 'Grandpa Lee', 'Grandma Jo', 'Grandpa Jo'],
    8,
    ['G…ma Lee', 'G…pa Lee', 'Gr…ma Jo', 'Gr…pa Jo'],
  ],
  [['Александр', 'Александра'], 6, ['Але…др', 'Алек…а']],
  [['Grandma Lee', 'Grandma Kim', 'Grandpa Lee', 'Grandpa Kim'], 5, ['Gr…mL', 'Gr…mK', 'Gr…pL', 'Gr…pK']],
  [['Alexandra', 'Alexandra B'], 6, ['Ale…ra', 'Alex…B']],
  [['Christopher Robin', 'Al'], 8, ['Christo…', 'Al']],
  [['Bo', 'Bo'], Infinity, ['Bo', 'Bo']],
])('%j in %d letters is %j', (names, most, short) => {
  expect(shortNames(names, most)).toEqual(short);
});
