/* Copies a home folder that a release wrote, as if it had always been in its new place. */
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, newHome, readJson } from './program.js';

const PLACEHOLDER = '<home>';

const digest = (label, content) => createHash('sha1').update(`${label}\n`).update(content).digest('base64');

const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

export function oldHome(release) {
  const home = newHome();
  cpSync(fixture(`released-${release}/home`), home, { recursive: true });
  const saves = readdirSync(join(home, 'matches')).map((name) => `matches/${name}`);
  rewrite(join(home, 'last-played'), (text) => text.replace(PLACEHOLDER, () => home));

  // The cache's digests cover each save's full path. Without new ones, no test would meet an old cache that looks good.
  rewrite(join(home, 'summaries.cache'), (text) => {
    let [edition, body] = text.split('\n');
    for (const save of saves)
      body = body.replace(`${PLACEHOLDER}/${save}`, digest(join(home, save), readFileSync(join(home, save))));
    return `${digest(edition, body)}\n${body}\n`;
  });

  // Saves are listed by their files' times, which git does not keep.
  for (const save of saves) {
    const updated = new Date(readJson(join(home, save)).updated);
    utimesSync(join(home, save), updated, updated);
  }
  return home;
}
