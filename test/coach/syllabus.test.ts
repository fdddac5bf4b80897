import { expect, test } from 'vitest';
import { PRINCIPLE_NAMES } from '../../src/coach/sentences.js';
import { makeRules } from '../../src/engine/rules.js';
import { CHAPTERS } from '../../src/modes/lesson/chapters.js';
import { call } from '../support/call.js';

const NAMES = Object.values(PRINCIPLE_NAMES).map((name) => name.toLowerCase());
const LESSON = 'KH\n5H\n9C\n8S\n7S\n3S\nQC\n5H\nKD\n9S\n';

test.each([
  [['rules'], ''],
  [['play'], 'rules\n'],
])('%s gives the three tips, and then every principle', async (args, input) => {
  const text = (await call(args, { input })).stdout.replace(/\s+/g, ' ');
  const [, afterTips] = text.split('try to hold the lead');
  for (const name of NAMES) expect(afterTips).toContain(name);
});

test('the rules of a match for stars do not ask anyone to shed points', async () => {
  expect((await call(['rules', '--booms', '2'])).stdout).not.toContain('shed');
});

test("the lesson's big table is dealt as the game deals, and its stock runs out", async () => {
  const { hands } = CHAPTERS[1];
  expect(hands.map((hand) => hand.split(' ').length)).toEqual(Array(7).fill(makeRules(7).deal));
  expect((await call(['learn'], { input: LESSON })).stdout).toContain(
    'You drew 3 cards, found none that fits, and passed',
  );
});
