/* Records what a built release does, for test/released: npx tsx tools/record-release.ts FOLDER NAME */
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { type Files, packHome, readFiles, writeFiles } from './release/home.js';
import { callLibrary, loadLibrary } from './release/library.js';
import { HOME_SCRIPT, LIBRARY_CALLS, SCRIPTS } from './release/plan.js';
import { type Call, inNewFolder, type Outcome, runIn, runScript, type Script } from './release/program.js';

const LONGEST_LINE = 300;
const FIXTURES = fileURLToPath(new URL('../test/fixtures', import.meta.url));

/** JSON with a line for each question, round or puzzle. */
function compact(value: unknown, indent = ''): string {
  const line = JSON.stringify(value);
  if (line.length <= LONGEST_LINE || typeof value !== 'object' || !value || 'asks' in value) return line;
  const isList = Array.isArray(value);
  if (isList && value.every((item) => typeof item !== 'object')) return line;
  const rows = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${indent}  ${isList ? '' : `"${key}": `}${compact(item, `${indent}  `)}`);
  return `${line[0]}\n${rows.join(',\n')}\n${indent}${line.at(-1)}`;
}

const recordedScripts = (): Script[] =>
  readdirSync(FIXTURES)
    .filter((name) => name.startsWith('released-'))
    .flatMap((name) => Object.values(readFiles(join(FIXTURES, name, 'program'))))
    .flatMap((topic) => JSON.parse(topic));

function requireEveryFlag(build: string): void {
  const help = (command: string): string =>
    execFileSync(process.execPath, [join(build, 'bin/go-boom.js'), command, '--help'].filter(Boolean), {
      encoding: 'utf8',
    });
  const commands = /^Commands:\n(.*?)\n\n/ms.exec(help(''))?.[1].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  const calls = [...recordedScripts(), ...Object.values(SCRIPTS).flat()]
    .flatMap((script) => script.calls)
    .flatMap((call) => (call.guest ? [call, call.guest] : [call]));
  const missing = ['', ...commands].flatMap((command) => {
    const used = calls
      .filter(({ args }) => /^\w*/.exec(args)?.[0] === command)
      .flatMap(({ args }) => args.split(' '));
    const flags = help(command).match(/(?<=^ {2})--[\w-]+/gm) ?? [];
    return flags.filter((flag) => !used.includes(flag)).map((flag) => `${command} ${flag}`.trim());
  });
  if (missing.length > 0) throw new Error(`No call in tools/release/plan.ts uses: ${missing.join(', ')}.`);
}

/** The answers are kept beside their questions, and what is empty is left out. */
function withOutcome({ answers = [], lookFor = [], ...call }: Call, outcome: Outcome): object {
  if (answers.length > outcome.questions.length || lookFor.length > outcome.found.length)
    throw new Error(`"${call.args}" left an answer unread, or did not say what was looked for.`);
  const filled = Object.entries(outcome).filter(([, part]) => !/^(""|\[]|{})$/.test(JSON.stringify(part)));
  const guest = call.guest && outcome.guest && withOutcome(call.guest, outcome.guest);
  return { ...call, ...Object.fromEntries(filled), guest };
}

/** The release's own schemas, in one file that needs only valibot. */
const bundledProtocol = (build: string): string =>
  buildSync({
    absWorkingDir: build,
    entryPoints: ['src/net/protocol.ts'],
    bundle: true,
    format: 'esm',
    external: ['valibot'],
    write: false,
  }).outputFiles[0].text;

async function record(build: string): Promise<Files> {
  requireEveryFlag(build);
  const { version } = JSON.parse(readFileSync(join(build, 'package.json'), 'utf8'));
  const home = await inNewFolder(async (folder) => {
    await runIn(folder, build, HOME_SCRIPT);
    return packHome(folder, version);
  });
  const files = Object.fromEntries(Object.entries(home).map(([name, content]) => [`home/${name}`, content]));
  for (const [topic, scripts] of Object.entries(SCRIPTS)) {
    const recorded: object[] = [];
    for (const script of scripts) {
      const outcomes = await runScript(build, script, home);
      recorded.push({
        ...script,
        calls: script.calls.map((call, index) => withOutcome(call, outcomes[index])),
      });
    }
    files[`program/${topic}.json`] = `${compact(recorded)}\n`;
  }
  files['protocol.js'] = bundledProtocol(build);
  const library = await loadLibrary(build);
  const calls: object[] = [];
  for (const call of LIBRARY_CALLS) calls.push({ ...call, outcome: await callLibrary(library, call) });
  return { ...files, 'library.json': `${compact({ exports: Object.keys(library), calls })}\n` };
}

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const [folder, name = ''] = process.argv.slice(2);
if (!/^[\w.-]+$/.test(name)) refuse('Usage: npx tsx tools/record-release.ts FOLDER NAME');
if (!existsSync(join(folder, 'dist/js/index.js'))) refuse(`${folder} holds no built release.`);
const recording = join(FIXTURES, `released-${name}`);
if (existsSync(recording)) refuse(`released-${name} is already recorded, and a recording never changes.`);
writeFiles(recording, await record(resolve(folder)));
