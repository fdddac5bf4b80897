import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { CHAPTERS } from '../../src/modes/lesson/chapters.js';
import { lesson } from '../../src/modes/lesson/lesson.js';
import { toTable } from '../../src/table/table.js';
import { dayAfter, localDay } from '../../src/words/days.js';
import { call } from '../support/call.js';
import { homeWithDeal } from '../support/host.js';
import { handOn, KEYS, newHome, playUntil, readJson, savesIn } from '../support/program.js';
import { open, openAt } from '../support/screen.js';

const { enter, escape: esc, right, down } = KEYS;
const levelIn = (home) => readJson(join(home, 'settings.json')).quickLevel;

test("Quick game's level is chosen on its row and remembered, for plain mode too", async () => {
  const home = newHome();
  const game = open([], { home });
  await game.waitFor('◂ medium ▸');
  await game.press(right, '◂ hard ▸');
  await game.press(enter, /hard.*hard.*hard/);
  expect(levelIn(home)).toBe('hard');
  expect((await call([], { home, input: 'p\n' })).stdout).toContain('(hard bot)');
});

test.each([
  ['bot:easy', ['9H', '3S'], 'medium'],
  ['bot:hard', ['9H', '3S'], undefined],
  ['bot:easy', ['9H 2C', '3H'], undefined],
])('against %s with %j, the result offers the level %s', async (bot, hands, level) => {
  const home = homeWithDeal(['You', bot], hands, '', { rounds: 1 });
  const game = open(['resume', '--speed', 'instant'], { home });
  await playUntil(game, /r rematch/);
  expect(/l try (\w+)/.exec(game.screen)?.[1]).toBe(level);
  if (!level) return;
  await game.press('l', /Round 1 [\s\S]*medium/);
  expect(levelIn(home)).toBe(level);
});

test('the menu shows a daily streak that is there to be kept', async () => {
  const days = [1, 2, 3].map((ago) => ({
    date: dayAfter(localDay(), -ago),
    points: [0, 0, 0],
    onTime: true,
  }));
  await open([], { home: newHome({ 'progress.json': { people: [{ name: 'You', days }] } }) }).waitFor(
    /Daily deal +3-day streak/,
  );
});

test('a puzzle says which it is, and any can be skipped or chosen', async () => {
  const game = open(['puzzle', '60']);
  await game.waitFor('Puzzle 60 of 125');
  await game.press('n', 'Puzzle 61 of 125');
  await game.press('l', /▸ +61 +Level/);
  await game.press(esc, 'Puzzle 61 of 125');
  await game.press('l', 'Puzzles');
  await game.press(down + down + enter, 'Puzzle 63 of 125');
});

test.each([1, 2, 3, 4, 5, 6])(
  'a first hint is two lines with no figures, and a second marks every card where it lies (%i)',
  async (seed) => {
    const game = open(['play', '--seed', String(seed), '--speed', 'instant']);
    await game.waitFor('Enter play');
    await game.press('i', 'Coach: ');
    const hint = game.lines.slice(
      game.lines.findIndex((line) => line.includes('Coach: ')),
      15,
    );
    expect([hint.length <= 2, /\d\.\d|%/.test(hint.join())]).toEqual([true, false]);
    const [, best] = /Coach: (?:Lead|Play) (\w+.)/.exec(game.screen);
    await game.press('i', '! best');
    const marks = game.lines.find((line) => line.includes('! best'));
    expect(marks.match(/! best|\+ good|~ so-so|× poor/g)).toHaveLength(7);
    const column = game.lines.findLast((line) => line.includes(best)).indexOf(best);
    expect(Math.abs(marks.indexOf('! best') - column)).toBeLessThan(3);
  },
);

test('a solo pause menu has the standings and no Bedtime', async () => {
  const game = open(['play']);
  await game.waitFor('Enter play');
  expect(await game.press(esc, /You[\s\S]*Fuse[\s\S]*Resume/)).not.toContain('Bedtime');
});

test('a person moves up and down in New game, and the menu names who is ticked', async () => {
  const people = [{ name: 'Ann' }, { name: 'Bo', isPlaying: false }, { name: 'Cy' }];
  const home = newHome({ 'household.json': { people } });
  const game = open([], { home });
  await game.waitFor(/Same table again +Ann and Cy/);
  await game.press(`n${KEYS.home}dd`, /Bo[\s\S]*Cy[\s\S]*▸.*Ann/);
  await game.press('u', /Bo[\s\S]*▸.*Ann[\s\S]*Cy/);
  await game.press(`d${KEYS.end}${enter}`, 'Pass the keyboard to Cy');
});

test('the first lead moves on by a seat at each rematch, and the same deals keep their dealer', async () => {
  const home = newHome();
  const game = open(['play', 'Ann', 'bot', 'bot', '--rounds', '1', '--deal', '1', '--speed', 'instant'], {
    home,
  });
  const dealers = [];
  const seen = new Set();
  for (const key of ['r', 'r', 's', 'r', esc]) {
    await playUntil(game, /r rematch/);
    const path = savesIn(home).find((each) => !seen.has(each));
    dealers.push(readJson(path).rounds[0].dealer);
    seen.add(path);
    await game.press(key, () => key === esc || savesIn(home).length > seen.size);
  }
  expect(dealers).toEqual([2, 0, 1, 1, 2]);
});

test.each([2, 3])(
  'a question in the lesson does not start with the cursor on its answer (%i)',
  async (index) => {
    const game = openAt(toTable(lesson(new Family(), index)), { home: newHome() });
    await game.waitFor('Enter play');
    const { cards } = CHAPTERS[index].beats.find(({ isQuestion }) => isQuestion).wanted;
    await game.confirm(enter, (screen) => /only card of its suit|cannot win/.test(screen), 410);
    expect(cards).toContain(handOn(game.lines)[0]);
  },
);
