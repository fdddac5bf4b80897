/* Carries a home folder from one place to another, as if it had always been there. */
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Contents by relative path. */
export type Files = Record<string, string>;

const HOME = '<home>';
const BOOKMARK = 'last-played';
const CACHE = 'summaries.cache';

export const readFiles = (folder: string): Files =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .sort()
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
}

/** The cache's digests cover each save's full path. Unless they are made anew, a moved cache is never used. */
const digest = (label: string, content: string): string =>
  createHash('sha1').update(`${label}\n`).update(content).digest('base64');

/** Its files, with placeholders for whatever depends on where it is. */
export function packHome(home: string, version: string): Files {
  const files = readFiles(home);
  const [check, body] = files[CACHE].split('\n');
  const edition = Array.from({ length: 100 }, (_, number) => `${version} ${number}`).find(
    (each) => digest(each, body) === check,
  );
  if (!edition) throw new Error(`${CACHE} has a new format, which tools/release/home.ts must learn.`);
  const packed = Object.entries(files).reduce(
    (text, [name, content]) => text.replace(digest(join(home, name), content), `${HOME}/${name}`),
    body,
  );
  return { ...files, [BOOKMARK]: files[BOOKMARK].replace(home, HOME), [CACHE]: `${edition}\n${packed}\n` };
}

export function unpackHome(home: string, files: Files): void {
  const [edition, packed] = files[CACHE].split('\n');
  const body = Object.entries(files).reduce(
    (text, [name, content]) => text.replace(`${HOME}/${name}`, digest(join(home, name), content)),
    packed,
  );
  writeFiles(home, {
    ...files,
    [BOOKMARK]: files[BOOKMARK].replace(HOME, () => home),
    [CACHE]: `${digest(edition, body)}\n${body}\n`,
  });
  // Saves are listed by their files' times, which git does not keep.
  for (const name of Object.keys(files).filter((each) => each.startsWith('matches/'))) {
    const updated = new Date(JSON.parse(files[name]).updated);
    utimesSync(join(home, name), updated, updated);
  }
}
