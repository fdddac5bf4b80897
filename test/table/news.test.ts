import { expect, test } from 'vitest';
import { latestNews } from '../../src/viewer/wording/play.js';
import { spokenPhrasing } from '../../src/words/phrasing.js';

const newsAfter = (...history) =>
  latestNews({ history, hand: [], dealer: 1 }, spokenPhrasing(['Mum', 'Tom']));
const LEAD = { type: 'play', seat: 0, card: '3D' };
const TRICK = { type: 'trick', seat: 0 };

test('a pass that ends a trick is explained, and any other trick names its winner', () => {
  expect(newsAfter(LEAD, { type: 'pass', seat: 1 }, TRICK)).toBe(
    'Tom had no card that fits, and passed: the stock is empty.',
  );
  expect(newsAfter(LEAD, { type: 'play', seat: 1, card: '2D' }, TRICK)).toMatch(/^Mum won the trick/);
});
