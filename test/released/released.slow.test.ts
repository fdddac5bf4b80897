/* Replays what releases did against today's build. When one fails, mend the game: a recording never changes. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { readFiles } from '../../tools/release/home.js';
import { callLibrary, loadLibrary } from '../../tools/release/library.js';
import { runScript } from '../../tools/release/program.js';
import { fixture, inProject, readJson } from '../support/program.js';

const BUILD = inProject('');
const RELEASES = readdirSync(fixture('')).filter((name) => name.startsWith('released-'));
const CARD = /^\w+ of (spades|hearts|clubs|diamonds)$/;

const asCall = ({ args, leavesInputOpen, questions = [], found, device, guest }) => ({
  args,
  leavesInputOpen,
  answers: questions.flatMap(({ answer }) => answer ?? []),
  lookFor: found,
  device,
  guest: guest && asCall(guest),
});

/** A menu may gain rows after those that it had. A list of cards may not. */
const withoutNewRows = (questions, recorded) =>
  questions.map((question, index) => {
    const { choices } = recorded[index] ?? question;
    const isMenu = choices.length > 0 && !CARD.test(choices[0]);
    return isMenu ? { ...question, choices: question.choices.slice(0, choices.length) } : question;
  });

const withoutNewPuzzles = (json, recorded) =>
  recorded?.puzzles && json?.puzzles
    ? { ...json, puzzles: json.puzzles.slice(0, recorded.puzzles.length) }
    : json;

function expectAsRecorded(expect, outcome, recorded) {
  const { args, status, questions = [], notUnderstood = [], found = [], lost = [] } = recorded;
  const { json, saves = [], wrote = {}, exchanges, guest } = recorded;
  const call = `go-boom ${args}`;
  if (!recorded.stderr) expect(outcome.stderr, call).toBe('');
  expect(withoutNewRows(outcome.questions, questions), call).toEqual(questions);
  expect(notUnderstood, call).toEqual(expect.arrayContaining(outcome.notUnderstood));
  // Objects may gain fields at any depth. Lists must keep their length.
  expect({ ...outcome, json: withoutNewPuzzles(outcome.json, json) }, call).toMatchObject({
    status,
    found,
    json,
    saves,
    wrote,
    lost,
    ...(exchanges && { exchanges }),
  });
  if (guest) expectAsRecorded(expect, outcome.guest, guest);
}

describe.concurrent.each(RELEASES)('%s', (release) => {
  const folder = fixture(release);
  const home = readFiles(join(folder, 'home'));

  for (const topic of readdirSync(join(folder, 'program')))
    for (const script of readJson(join(folder, 'program', topic)))
      test(`${topic}: ${script.name}`, async ({ expect }) => {
        const outcomes = await runScript(BUILD, { ...script, calls: script.calls.map(asCall) }, home);
        for (const [index, recorded] of script.calls.entries())
          expectAsRecorded(expect, outcomes[index], recorded);
      });

  const library = readJson(join(folder, 'library.json'));

  test('library.json: its exports', async ({ expect }) => {
    expect(Object.keys(await loadLibrary(BUILD))).toEqual(expect.arrayContaining(library.exports));
  });

  for (const call of library.calls)
    test(`library.json: ${call.name}`, async ({ expect }) => {
      expect(await callLibrary(await loadLibrary(BUILD), call)).toMatchObject(call.outcome);
    });
});
