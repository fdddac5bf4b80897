/* Builds dist/: the production bundle, its notices and the library's type declarations. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import { noticesFor } from './notices.js';
import { buildPhone } from './phone.js';
import { importOnce, lazyStringWidth, patches, requireBuiltins } from './plugins.js';

const COMMON = {
  outdir: 'dist/js',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  minify: !process.env.READABLE,
  // jsonc-parser's other build hides its imports from a bundler.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // Ink loads these only when DEV is set, and the game unsets it.
  external: ['react-devtools-core', './devtools.js'],
  legalComments: 'none',
} satisfies BuildOptions;

/** Node 20 can cache the code of a script but not of a module, so the program becomes one function for loader.ts to call. */
const SCRIPT = {
  // The CommonJS packages in the bundle expect `require` and `__filename`.
  banner: { js: '(async function (require, __filename, programUrl) { "use strict";' },
  footer: { js: '})' },
  supported: { 'dynamic-import': false },
  // React's development build is slow and leaks.
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': 'programUrl' },
  plugins: [requireBuiltins],
} satisfies BuildOptions;

const BUILDS: BuildOptions[] = [
  { entryPoints: { loader: 'tools/loader.ts' }, format: 'cjs', outExtension: { '.js': '.cjs' } },
  { ...SCRIPT, entryPoints: { help: 'src/cli/main.ts' }, external: ['./commands/index.js'] },
  {
    ...SCRIPT,
    entryPoints: { program: 'src/cli/main.ts' },
    inject: ['tools/shims/segmenter.ts'],
    plugins: [importOnce, requireBuiltins, patches, lazyStringWidth],
  },
  {
    entryPoints: {
      index: 'src/index.ts',
      'arena-worker': 'src/bots/arena/worker.ts',
      'review-worker': 'src/coach/worker.ts',
      'module-worker': 'src/bots/module-host.ts',
      // tinypool starts its threads from this path, beside its own code.
      'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
    },
  },
  { entryPoints: { 'string-width': 'string-width' }, format: 'cjs', outExtension: { '.js': '.cjs' } },
];

/** esbuild leaves regular expressions as written, and one `♠` makes Node decode the whole file into two-byte text. */
function escapeToAscii(file: string): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

await rm('dist', { recursive: true, force: true });
const results = await Promise.all(BUILDS.map((options) => build({ ...COMMON, ...options, metafile: true })));
escapeToAscii('dist/js/program.js');
writeFileSync(
  'dist/NOTICES.txt',
  noticesFor([...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...(await buildPhone())]),
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tools/tsconfig.types.json'], {
  stdio: 'inherit',
});
