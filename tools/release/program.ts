/* Calls a build as a script would, and keeps only what a release promises. Recording and replaying share it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cleanEnvironment } from '../pty.js';
import { playAsDevice } from './device.js';
import { type Files, readFiles, unpackHome, writeFiles } from './home.js';

export interface Call {
  /** Split at spaces. */
  readonly args: string;
  readonly answers?: readonly string[];
  /** It must exit without an end of input, which shows that no question follows the last. */
  readonly leavesInputOpen?: boolean;
  /** Words to look for, where there is no other trace of what it did. */
  readonly lookFor?: readonly string[];
  /** Fields of its JSON that are not promised. */
  readonly leavesOut?: readonly string[];
  /** For a host: the name under which a scripted device joins. */
  readonly device?: string;
  /** For a host: a call from another home, with LINK in place of the table's link. */
  readonly guest?: Call;
}

/** Calls made one after another in one folder, which is both the home and the working folder. */
export interface Script {
  readonly name: string;
  readonly today: string;
  readonly startsInRecordedHome?: boolean;
  readonly files?: Files;
  readonly calls: readonly Call[];
}

interface Question {
  readonly asks: string;
  /** Numbered from 1. */
  readonly choices: readonly string[];
  readonly answer?: string;
}

export interface Outcome {
  readonly status: number | null;
  readonly stderr: string;
  readonly questions: readonly Question[];
  /** An unknown word and a known one both bring the question again. Only this tells them apart. */
  readonly notUnderstood: readonly string[];
  readonly found: readonly string[];
  readonly json?: unknown;
  /** What its device sent and received. */
  readonly exchanges?: unknown;
  readonly guest?: Outcome;
  /** The matches that it wrote. */
  readonly saves: readonly unknown[];
  /** The other JSON files that it wrote. */
  readonly wrote: Record<string, unknown>;
  /** Files that it deleted, or set aside as damaged. */
  readonly lost: readonly string[];
}

/** Only there to end a hang. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const UNNUMBERED_QUESTION = /^Who (plays|are you)\?|Type yes or no\.$/;
const REWORDABLE_FIELDS = ['share', 'text', 'error', 'firstError'];
const TIME = /\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:[\d.]+Z)?/;
const INVITATION = /^Join at (\S+)\n/m;
const ESTIMATE = / \([^(]*\)$/;
/** Printed only when the machine is slow. */
const PROGRESS = /^[\d,]+ of [\d,]+ (choices|deals|matches)\b.*\n/gm;
const MADE_UP_NAME = /^matches\/\d{4}-/;

/** A module that sets the clock, which then runs on. */
const clockAt = (time: number): string =>
  `data:text/javascript,${encodeURIComponent(`
    const Real = Date, shift = ${time} - Real.now(), now = () => Real.now() + shift;
    globalThis.Date = class extends Real {
      constructor(...parts) { super(...(parts.length > 0 ? parts : [now()])); }
      static now = now;
    };`)}`;

function questionsIn(output: string, answers: readonly string[]): Question[] {
  const questions: { asks: string; choices: string[] }[] = [];
  const lines = output.split('\n');
  for (const [index, line] of lines.entries()) {
    const [, number, label] = /^ +(\d+)\) (.*)/.exec(line) ?? [];
    if (number === '1' || UNNUMBERED_QUESTION.test(line))
      questions.push({ asks: number ? lines[index - 1] : line, choices: [] });
    const question = questions.at(-1);
    if (!number || !question) continue;
    question.choices[Number(number) - 1] =
      question.asks === 'How long a match?' ? label.replace(ESTIMATE, '') : label.replace(TIME, '<time>');
  }
  return questions.map((question, index) => ({ ...question, answer: answers[index] }));
}

const promisedPart = (json: string, leavesOut: readonly string[] = []): unknown =>
  JSON.parse(json, (key, value: unknown) => {
    if (leavesOut.includes(key)) return undefined;
    // The order of a sum may change its last digits.
    if (typeof value === 'number') return Number(value.toFixed(9)) + 0;
    if (typeof value !== 'string') return value;
    return REWORDABLE_FIELDS.includes(key) ? '<text>' : value.replace(TIME, '<time>');
  });

function changes(before: Files, after: Files): Pick<Outcome, 'saves' | 'wrote' | 'lost'> {
  const changed = Object.keys(after).filter((name) => after[name] !== before[name]);
  const written = changed.filter((name) => name.endsWith('.json'));
  const isSave = (name: string): boolean => JSON.parse(after[name]).format === 'go-boom';
  return {
    saves: written
      .filter(isSave)
      .map((name) => ({
        file: MADE_UP_NAME.test(name) ? `matches/<${name in before ? 'old' : 'new'}>` : name,
        ...(promisedPart(after[name]) as { rounds: { plays: string }[] }),
      }))
      .map((save) => ({ save, key: [save.file, ...save.rounds.map(({ plays }) => plays)].join() }))
      .sort((one, other) => (one.key < other.key ? -1 : 1))
      .map(({ save }) => save),
    wrote: Object.fromEntries(
      written.filter((name) => !isSave(name)).map((name) => [name, promisedPart(after[name])]),
    ),
    lost: [
      ...Object.keys(before).filter((name) => !(name in after)),
      ...changed.filter((name) => /\.(bak|damaged)/.test(name)),
    ],
  };
}

/** Plays a host's device or its guest to the end of the match. */
async function visit(
  build: string,
  { device, guest }: Call,
  link: string,
  time: number,
): Promise<Pick<Outcome, 'exchanges' | 'guest'>> {
  const joining = guest && { ...guest, args: guest.args.replace('LINK', link) };
  return {
    exchanges: device && promisedPart(JSON.stringify(await playAsDevice(link, device))),
    guest: joining && (await inNewFolder((home) => makeCall(build, home, joining, time))),
  };
}

async function makeCall(build: string, home: string, call: Call, time: number): Promise<Outcome> {
  const { answers = [], lookFor = [] } = call;
  const args = call.args.split(' ').filter(Boolean);
  const before = readFiles(home);
  const child = spawn(process.execPath, ['--import', clockAt(time), join(build, 'bin/go-boom.js'), ...args], {
    cwd: home,
    env: cleanEnvironment(home, { TZ: 'UTC' }),
    timeout: PATIENCE_MS,
  });
  child.stdin.on('error', () => {}).write(answers.map((answer) => `${answer}\n`).join(''));
  if (!call.leavesInputOpen) child.stdin.end();
  let stdout = '';
  let visiting: ReturnType<typeof visit> | undefined;
  child.stdout.setEncoding('utf8').on('data', (more) => {
    stdout += more;
    const link = INVITATION.exec(stdout)?.[1];
    if (link) visiting ??= visit(build, call, link, time);
  });
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return {
    status: child.exitCode,
    stderr: stderr.replace(PROGRESS, '').replaceAll(home, '<home>').trim(),
    questions: questionsIn(stdout, answers),
    notUnderstood: answers.filter((answer) => stdout.includes(`"${answer}"`)),
    found: lookFor.filter((words) => stdout.includes(words)),
    json: args.includes('--json') && stdout !== '' ? promisedPart(stdout, call.leavesOut) : undefined,
    ...(await visiting),
    ...changes(before, readFiles(home)),
  };
}

export async function inNewFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'go-boom-release-')));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function runIn(home: string, build: string, script: Script): Promise<Outcome[]> {
  writeFiles(home, script.files ?? {});
  const outcomes: Outcome[] = [];
  for (const [hour, call] of script.calls.entries())
    outcomes.push(await makeCall(build, home, call, Date.parse(script.today) + hour * 3_600_000));
  return outcomes;
}

export const runScript = (build: string, script: Script, recordedHome: Files): Promise<Outcome[]> =>
  inNewFolder((home) => {
    if (script.startsInRecordedHome) unpackHome(home, recordedHome);
    return runIn(home, build, script);
  });
