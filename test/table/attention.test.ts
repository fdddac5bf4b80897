import { expect, test } from 'vitest';
import { Attention } from '../../src/viewer/attention.js';

function asked(speed = 'normal') {
  const attention = new Attention();
  attention.show('a choice', 1000);
  return { attention, press: (at) => attention.admits(at, speed) };
}

test.each([
  ['normal', 400],
  ['fast', 400],
  ['instant', 150],
])('at %s speed a question must have been up for %i ms', (speed, ms) => {
  expect(asked(speed).press(999 + ms)).toBe(false);
  expect(asked(speed).press(1000 + ms)).toBe(true);
});

test('a held key never counts, and is told why', () => {
  const { attention, press } = asked();
  expect([press(1030), attention.needsNudge]).toEqual([false, false]);
  for (let at = 1060; at <= 5000; at += 30) expect(press(at)).toBe(false);
  expect(attention.needsNudge).toBe(true);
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

test('keys and clicks in turn are one run of presses, and any other key breaks the silence too', () => {
  const { attention, press } = asked();
  for (let at = 1250; at < 4000; at += 500)
    expect([press(at), attention.admitsClick(at + 250, 'normal')]).toEqual([false, false]);
  attention.noteKey(4900);
  expect([press(5000), press(5400)]).toEqual([false, true]);
});
