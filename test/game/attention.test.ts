import { expect, test } from 'vitest';
import { Attention } from '../../src/game/attention.js';

function asked(speed = 'normal') {
  const attention = new Attention();
  attention.show('a choice', 1000);
  return { attention, press: (at, key = 'Enter') => attention.admits(key, at, speed) };
}

test.each([
  ['normal', 400],
  ['fast', 400],
  ['instant', 150],
])('at %s speed a question must have been up for %i ms', (speed, ms) => {
  expect(asked(speed).press(999 + ms)).toBe(false);
  expect(asked(speed).press(1000 + ms)).toBe(true);
});

test('a held key never counts, is told why, and does not hold up another key', () => {
  const { attention, press } = asked();
  expect([press(1030), attention.needsNudge]).toEqual([false, false]);
  for (let at = 1060; at <= 5000; at += 30) expect(press(at)).toBe(false);
  expect(attention.needsNudge).toBe(true);
  expect(press(5001, ' ')).toBe(true);
  expect([press(5500), attention.needsNudge]).toEqual([true, false]);
});

test('a look counts for its own question and not for the next', () => {
  const { attention, press } = asked();
  attention.noteLook();
  expect(press(1001)).toBe(true);
  attention.show('a warning', 1002);
  expect(press(1003)).toBe(false);
});

test('where nothing is asked, every press counts', () => {
  const { attention, press } = asked();
  attention.show(undefined, 1000);
  expect([press(1001), press(1002)]).toEqual([true, true]);
});

test('slow clicks on one spot never uncover a hand, and one after a rest does', () => {
  const { attention } = asked();
  expect(attention.admitsClick(2000, 'normal')).toBe(true);
  attention.show('a handover', 2010);
  expect([2600, 3200, 3800, 5400].map((at) => attention.admitsClick(at, 'normal', true))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});
