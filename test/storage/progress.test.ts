import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { fixture, newHome, readJson, runJson } from '../support/program.js';

const clean = readJson(fixture('version-1/progress.json'));

function edited(change) {
  const progress = structuredClone(clean);
  change(progress.people[0], progress);
  return progress;
}

test.each([
  ['a number in quotes', (ann) => Object.assign(ann.reviews[0], { loss: '46.7', choices: ' 13' })],
  ['a puzzle without quotes', (ann) => ann.puzzles.fill(1)],
  ['a date with slashes', (ann) => Object.assign(ann.days[0], { date: '2024/2/29', onTime: 'FALSE' })],
  ['a list left out', (_, { people }) => delete people[1].days],
  ['a version in quotes', (_, progress) => Object.assign(progress, { version: '1' })],
])('%s reads as the clean file does', (_, change) => {
  newHome({ 'progress.json': edited(change) });
  expect(new Family().progress.load()).toEqual({ people: clean.people });
});

test.each([
  ['people.0.reviews.0.loss', (ann) => Object.assign(ann.reviews[0], { loss: null }), { reviews: [] }],
  ['people.0.days.0.date', (ann) => Object.assign(ann.days[0], { date: '01/02/2024' }), { days: [] }],
  ['people.0.puzzles.1', (ann) => ann.puzzles.push({}), {}],
  ['people.0.days', (ann) => Object.assign(ann, { days: 'none' }), { days: [] }],
  ['people.2.name', (_, { people }) => people.push({}), {}],
])('a bad value at %s is named, costs only its own entry, and is kept in a copy', (place, change, lost) => {
  const damaged = JSON.stringify(edited(change));
  const home = newHome({ 'progress.json': damaged });
  const people = [{ ...clean.people[0], ...lost }, clean.people[1]];
  expect(new Family().progress.load()).toEqual({ people, notice: expect.stringContaining(`"${place}"`) });
  expect(readdirSync(home)).toEqual(['progress.json']);

  expect(new Family().progress.change('Ann', () => {}).notice).toContain('kept as progress.json.damaged');
  expect(readJson(join(home, 'progress.json')).people).toEqual(people);
  expect(readFileSync(join(home, 'progress.json.damaged'), 'utf8')).toBe(damaged);
});

test('stats names progress that cannot be read at all, and leaves it where it is', async () => {
  const home = newHome({ 'progress.json': '{"people": [' });
  expect((await runJson(['stats'], { home })).notices).toEqual([expect.stringContaining('cut off')]);
  expect(readdirSync(home)).toEqual(['progress.json']);
});

test('progress with a comment in it is copied before it is written', () => {
  const typed = `// Keep!\n${JSON.stringify(clean)}`;
  const home = newHome({ 'progress.json': typed });
  new Family().progress.change('Ann', () => {});
  expect(readFileSync(join(home, 'progress.json.bak'), 'utf8')).toBe(typed);
});

test.each([
  ['NaN', (text) => text.replace('46.7', 'NaN'), { reviews: [] }],
  ['a missing comma', (text) => text.replace('"Ann",', '"Ann"'), {}],
])('%s is named by its line, and the rest is read', (_, slip, lost) => {
  newHome({ 'progress.json': slip(JSON.stringify(clean)) });
  expect(new Family().progress.load()).toEqual({
    people: [{ ...clean.people[0], ...lost }, clean.people[1]],
    notice: expect.stringContaining('line 1'),
  });
});

test("a day's marks, and which puzzles were clean, are read whole", () => {
  const stored = readJson(fixture('version-1/progress-marked.json'));
  newHome({ 'progress.json': stored });
  expect(new Family().progress.load()).toEqual({ people: stored.people });
});

const marked = readFileSync(fixture('version-1/progress-marked.json'), 'utf8');
const withLoss = (loss) => marked.replace(/"loss": [\d.]+/, `"loss": ${JSON.stringify(loss)}`);

test.each([
  ['2,93', 2.93],
  ['0,125', 0.125],
  [' 2.93', 2.93],
])('a mark written as %j is read, and survives the next write', (typed, loss) => {
  const home = newHome({ 'progress.json': withLoss(typed) });
  expect(new Family().progress.change('Ann', () => {}).notice).toBeUndefined();
  expect(readJson(join(home, 'progress.json'))).toEqual(JSON.parse(withLoss(loss)));
});

test.each([
  ['choices.0.loss" must be a number', withLoss('1,234'), 'damaged'],
  ['days.0.par" must have a number for each', marked.replace('"par": [', '"par": [1, '), 'damaged'],
  ['the first of two "points"', marked.replace('"points"', '"points": [], "points"'), 'bak'],
])('%s: the day stays, and the value is named and kept in a copy', (message, text, ending) => {
  const home = newHome({ 'progress.json': text });
  const { people, notice } = new Family().progress.load();
  expect([people[0].days[0].points, notice]).toEqual([
    JSON.parse(marked).people[0].days[0].points,
    expect.stringContaining(message),
  ]);
  new Family().progress.change('Ann', () => {});
  expect(readFileSync(join(home, `progress.json.${ending}`), 'utf8')).toBe(text);
});
