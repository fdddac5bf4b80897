import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

function noticeOf(folder: string): string {
  const { name, version, license }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  // A package without a licence file names its copyright holder at the top of its source.
  const text = file
    ? readFileSync(join(folder, file), 'utf8')
    : `${/Copyright .*/.exec(readFileSync(join(folder, 'src/index.ts'), 'utf8'))?.[0]}\n\n${mitTerms()}`;
  if (!file && license !== 'MIT') throw new Error(`${name} has no licence file.`);
  const notices = readdirSync(folder)
    .filter((each) => /^(third.?party.?)?notices?\b/i.test(each))
    .map((each) => readFileSync(join(folder, each), 'utf8').trim());
  return `${[`${name} ${version} (${license})`, text.trim(), ...notices].join('\n\n')}\n`;
}

const mitTerms = (): string => readFileSync('LICENSE', 'utf8').replace(/^[\s\S]*?(?=Permission)/, '');

/** The licences of the packages that these source files belong to. */
export function noticesFor(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.flatMap((input) => /node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  const rule = `\n${'-'.repeat(80)}\n\n`;
  return ['go-boom bundles the following software.\n', ...[...folders].sort().map(noticeOf)].join(rule);
}
