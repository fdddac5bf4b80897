import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { inProject } from './support/program.js';

/** A folder of `src/` may import only those before it. */
const LAYERS = [
  'engine',
  'runtime',
  'words',
  'terminal',
  'storage/json',
  'bots',
  'match',
  'bots/arena',
  'storage',
  'family',
  'coach',
  'table',
  'modes',
  'net',
  'viewer',
  'menus',
  'phone',
  'plain',
  'ui',
  'cli',
];

/** Who must not import what, beyond that. */
const BANS = [
  ['The engine has no I/O.', /^engine\//, /^node:|^[\w-]+$/],
  ['React stays where the drawing is.', /^(?!ui\/|terminal\/|phone\/)/, /^(react|ink)$/],
  ['The front ends are apart.', /^ui\//, /^plain\//],
  [
    'The bitboard stays inside the search.',
    /^(?!bots\/search\/)/,
    /^bots\/search\/(?!counts|forecast|holders|imagine|random|stakes|strategies|valuation)/,
  ],
  [
    "A front end cannot reach a match, its record or the engine's state.",
    /^(ui|plain|phone)\//,
    /^(match\/(format|loop|record|replay|seed)|table\/(match|runner|seat)|modes\/farewell|engine\/(reducer|state)|storage\/(autosave|matches|newest))\./,
  ],
];

const FILES = readdirSync(inProject('src'), { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => {
    const text = readFileSync(inProject(`src/${name}`), 'utf8');
    const imports = Array.from(text.matchAll(/(?:from |import\(?)'([^']+)'/g), ([, path]) =>
      path.startsWith('.') ? join(dirname(name), path) : path,
    );
    return { name, text, imports };
  });

/** The innermost folder that holds it counts. */
const layerOf = (path) =>
  LAYERS.indexOf(
    LAYERS.filter((folder) => path.startsWith(`${folder}/`))
      .sort()
      .at(-1),
  );

const importsWhere = (isWrong) =>
  FILES.flatMap(({ name, imports }) =>
    imports.filter((path) => isWrong(name, path)).map((path) => `${name}: ${path}`),
  );

test('every folder is a layer, and imports only from those before it', () => {
  expect(FILES.filter(({ name }) => name !== 'index.ts' && layerOf(name) < 0)).toEqual([]);
  expect(importsWhere((name, path) => name !== 'index.ts' && layerOf(path) > layerOf(name))).toEqual([]);
});

test.each(BANS)('%s', (_, importer, imported) => {
  expect(FILES.some(({ imports }) => imports.some((path) => imported.test(path)))).toBe(true);
  expect(importsWhere((name, path) => importer.test(name) && imported.test(path))).toEqual([]);
});

test('a front end does not look inside a match that it is only passing on', () => {
  const prying = FILES.filter(
    ({ name, text }) =>
      /^(ui|plain)\//.test(name) &&
      /\.(record|deck|stock)\b|match\.state|viewOf|\b(start|resume|daily)Match\b/.test(text),
  );
  expect(prying.map(({ name }) => name)).toEqual([]);
});

test('files import each other in no ring, not even for their types', () => {
  let left = FILES;
  for (let count = Infinity; left.length < count; ) {
    count = left.length;
    const paths = new Set(left.map(({ name }) => name.replace(/tsx?$/, 'js')));
    left = left.filter(({ imports }) => imports.some((path) => paths.has(path)));
  }
  expect(left.map(({ name }) => name)).toEqual([]);
});

test('no file imports a module twice', () => {
  const hasTwice = ({ text }) => {
    const paths = Array.from(text.matchAll(/^(?:import (?!\*).*|\}) from '([^']+)'/gm), ([, path]) => path);
    return new Set(paths).size < paths.length;
  };
  expect(FILES.filter(hasTwice).map(({ name }) => name)).toEqual([]);
});

test('no two exports share a name', () => {
  const names = FILES.flatMap(({ text }) =>
    Array.from(
      text.matchAll(/^export (?:async |abstract )?(?:function\*?|const|class|interface|type) (\w+)/gm),
      ([, name]) => name,
    ),
  );
  expect(names.filter((name, place) => names.indexOf(name) < place)).toEqual([]);
});
