/* Builds dist/: the production bundle, its notices and the library's type declarations. */
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { noticesFor } from './notices.js';

const inkFixes: Plugin = {
  name: 'ink-fixes',
  setup(bundler) {
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    main: 'src/cli/main.ts',
    index: 'src/index.ts',
    'arena-worker': 'src/arena/worker.ts',
    'review-worker': 'src/coach/worker.ts',
    'module-worker': 'src/bots/module-worker.ts',
    // tinypool starts its threads from this path, beside its own code.
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  outdir: 'dist/js',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  minify: !process.env.READABLE,
  metafile: true,
  legalComments: 'none',
  // React's development build is slow and leaks, and with DEV set Ink looks for its debugging tools.
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  // The CommonJS packages in the bundle expect these two.
  banner: {
    js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url),__filename=import.meta.url;",
  },
  plugins: [inkFixes],
});
writeFileSync('dist/NOTICES.txt', noticesFor(Object.keys(metafile.inputs)));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tools/tsconfig.types.json'], {
  stdio: 'inherit',
});
