/* Reads the built page, so it also covers what no test in a browser happens to run. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BUILT_INS, isTooNew, MDN } from '../support/old-browsers.js';
import { inProject } from '../support/program.js';

const PAGE = gunzipSync(readFileSync(inProject('dist/phone.html.gz'))).toString();
const namesIn = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))];

/** A name that any older object has too says nothing, such as the `map` of an iterator. */
function newMethodsIn(script) {
  const old = new Set(BUILT_INS.filter(({ feature }) => !isTooNew(feature)).map(({ name }) => name));
  const called = namesIn(script, /\.(\w+)\(/g);
  return BUILT_INS.filter(
    ({ owner, name, feature }) =>
      /^(Array|Object|String|Set|Map|Promise)$/.test(owner) &&
      isTooNew(feature) &&
      !old.has(name) &&
      called.includes(name),
  ).map(({ name }) => name);
}

function newStylesIn(css) {
  const { properties, selectors, types, 'at-rules': atRules } = MDN.css;
  // A browser that does not know one of these only looks or scrolls a little differently.
  const optional = ['-webkit-tap-highlight-color', 'overscroll-behavior', 'cursor'];
  return [
    ...namesIn(css, /[{;]([a-z-]+):/g).filter(
      (name) => isTooNew(properties[name]) && !optional.includes(name),
    ),
    ...namesIn(css, /:([a-z-]+)\(/g).filter((name) => isTooNew(selectors[name])),
    ...namesIn(css, /([a-z-]+)\(/g).filter((name) => isTooNew(types[name] ?? types.color[name])),
    ...namesIn(css, /@([a-z-]+)/g).filter((name) => isTooNew(atRules[name])),
    ...namesIn(css, /\d(cq[a-z]+|[dsl]v[a-z]+|r?lh)\b/g),
  ];
}

test('the page calls no method that the oldest browsers lack, and has no pattern that looks behind', () => {
  const [, script] = /<script type="module">(.*)<\/script>/s.exec(PAGE);
  expect(newMethodsIn('cards.toSorted().map(String).with(0, 1)').sort()).toEqual(['toSorted', 'with']);
  expect(newMethodsIn(script)).toEqual([]);
  expect(script).not.toMatch(/\(\?<[=!]/);
});

test('the page needs no style that they lack', () => {
  expect(newStylesIn('a:has(b){scale:2;width:9cqmin;color:color-mix(red)}')).toHaveLength(4);
  expect(newStylesIn(/<style>(.*?)<\/style>/s.exec(PAGE)[1])).toEqual([]);
});
