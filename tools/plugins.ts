/* What the bundle changes in its dependencies. Each patch fails the build if its text is no longer there. */
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { normalize, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const PATCHES: [file: string, text: string | RegExp, replacement: string][] = [
  // Given the chance, Yoga fetches its own embedded code, and so loads Node's whole HTTP client.
  ['yoga-wasm-base64-esm.js', /typeof fetch/g, 'typeof void 0'],
  // Ink keeps every text that it has ever measured or cut short, and a long match draws thousands of different pictures.
  ['ink/build/measure-text.js', 'cache.set(', 'if (cache.size >= 500) cache.clear(); cache.set('],
  ['ink/build/wrap-text.js', 'cache[cacheKey] = wrappedText;', ''],
];

export const patches: Plugin = {
  name: 'patches',
  setup(bundler) {
    const unapplied = new Set(PATCHES);
    bundler.onLoad({ filter: /node_modules.*\.js$/ }, ({ path }) => {
      const own = PATCHES.filter(([file]) => path.endsWith(normalize(file)));
      if (own.length === 0) return undefined;
      const contents = own.reduce(
        (source, patch) => {
          const patched = source.replace(patch[1], patch[2]);
          if (patched !== source) unapplied.delete(patch);
          return patched;
        },
        readFileSync(path, 'utf8'),
      );
      return { contents };
    });
    bundler.onEnd(() => ({
      errors: Array.from(unapplied, ([file]) => ({ text: `A patch for ${file} no longer applies.` })),
    }));
  },
};

export const lazyStringWidth: Plugin = {
  name: 'lazy-string-width',
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/ }, () => ({ path: resolve('tools/shims/string-width.ts') }));
    bundler.onResolve({ filter: /string-width\.cjs$/ }, ({ path }) => ({ path, external: true }));
  },
};

/**
 * Turns each import of one of Node's own modules into a `require`, which a script may hold. esbuild's
 * CommonJS format would do this, but it refuses the top-level `await` in Ink and Yoga.
 */
export const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== 'require-call' ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** esbuild copies all of a CommonJS module for each file that imports it. Through one ES module, it is copied for that one alone. */
export const importOnce: Plugin = {
  name: 'import-once',
  setup(bundler) {
    bundler.onResolve(
      { filter: /^(react|react\/jsx-runtime|node:(fs|path|process|os|events|crypto))$/ },
      ({ path, kind, namespace }) =>
        kind === 'import-statement' && namespace !== 'once' ? { path, namespace: 'once' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'once' }, ({ path }) => ({
      contents: `export * from '${path}'; export { default } from '${path}';`,
      resolveDir: '.',
    }));
  },
};
