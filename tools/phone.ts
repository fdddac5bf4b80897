/* Builds the phone's page as one compressed file, with nothing for a browser to fetch but the table itself. */
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import { OLDEST_BROWSERS } from './browser.js';

/** The page shares files with the terminal. This lets the bundler leave out what only the terminal uses of them. */
const pureImports: Plugin = {
  name: 'pure-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData || kind !== 'import-statement' || importer.includes('node_modules')) return undefined;
      const found = path.startsWith('node:')
        ? { path, external: true }
        : await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return { path: found.path, external: found.external, sideEffects: false };
    });
  },
};

/** Returns the source files that went into it. */
export async function buildPhone(): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/phone/main.tsx', 'src/phone/page.css'],
    outdir: 'dist',
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    format: 'esm',
    jsx: 'automatic',
    target: [`ios${OLDEST_BROWSERS.safari_ios}`, `chrome${OLDEST_BROWSERS.chrome_android}`],
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['node:*'],
    legalComments: 'none',
    plugins: [pureImports],
  });
  const [script, style] = ['.js', '.css'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  );
  const [needed] = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
  if (needed) throw new Error(`The phone's page would need ${needed.path}.`);
  const page = readFileSync('src/phone/page.html', 'utf8')
    .replaceAll('icon.png', `data:image/png;base64,${readFileSync('src/phone/icon.png', 'base64')}`)
    .replace('/* page.css */', () => style ?? '')
    .replace('/* main.tsx */', () => script ?? '');
  writeFileSync('dist/phone.html.gz', gzipSync(page, { level: 9 }));
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}
