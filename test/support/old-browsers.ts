/* What the oldest browsers that the page supports do not have, by MDN's tables. */
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../tools/browser.js';

export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A prefix will do, since the build adds those. */
export const isTooNew = (feature) =>
  feature?.__compat !== undefined &&
  Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const ways = [feature.__compat.support[browser]].flat();
    return !ways.some(
      (way) => !way.flags && Number.parseFloat(`${way.version_added}`.replace('≤', '')) <= oldest,
    );
  });

const membersOf = (owners) =>
  Object.entries(owners).flatMap(([owner, members]) =>
    Object.entries(members).map(([name, feature]) => ({ owner, name, feature })),
  );

export const BUILT_INS = membersOf(MDN.javascript.builtins);

const LACKING = {
  globals: Object.keys(MDN.api).filter((name) => isTooNew(MDN.api[name])),
  members: [...BUILT_INS, ...membersOf(MDN.api)]
    // Playwright itself needs this one.
    .filter(({ name, feature }) => isTooNew(feature) && name !== 'checkVisibility')
    .map(({ owner, name }) => [owner, name]),
};

/** A script that takes all that away from a newer browser, before the page loads. */
export const MAKE_OLD = `{
  const { globals, members } = ${JSON.stringify(LACKING)};
  for (const [owner, name] of members) {
    const isBuiltIn = ${JSON.stringify(Object.keys(MDN.javascript.builtins))}.includes(owner);
    if (window[owner]?.prototype) delete window[owner].prototype[name];
    if (window[owner] && (isBuiltIn || name.endsWith('_static'))) delete window[owner][name.replace('_static', '')];
    if (owner === 'Window') delete window[name];
  }
  for (const name of globals) delete window[name];
}`;
