/* Builds dist/: the production bundle, its notices and the library's type declarations. */
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { noticesFor } from './notices.js';
import { buildPhone } from './phone.js';
import { lazyStringWidth, patches } from './plugins.js';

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

const BUILDS: BuildOptions[] = [
  {
    entryPoints: { main: 'src/cli/main.ts' },
    splitting: true,
    // React's development build is slow and leaks.
    define: { 'process.env.NODE_ENV': '"production"' },
    // The CommonJS packages in the bundle expect these two.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url),__filename=import.meta.url;",
    },
    inject: ['tools/shims/segmenter.ts'],
    plugins: [patches, lazyStringWidth],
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

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all(BUILDS.map((options) => build({ ...COMMON, ...options, metafile: true })));
writeFileSync(
  'dist/NOTICES.txt',
  noticesFor([...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...(await buildPhone())]),
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tools/tsconfig.types.json'], {
  stdio: 'inherit',
});
