import { expect, test } from 'vitest';
import { advise } from '../../src/coach/advice.js';
import { hintSentence } from '../../src/coach/hints.js';
import { think } from '../../src/runtime/thinking.js';
import { spokenPhrasing } from '../../src/words/phrasing.js';
import { choicePoints, turnView } from '../support/positions.js';

const forPoints = (view) => ({ ...view, rules: { ...view.rules, booms: null }, booms: undefined });

test('a hint then goes for the best chance of going out, where one for points often does not', async () => {
  const views = [1, 2, 3].flatMap((seed) => choicePoints(4, seed, { booms: 2 })).map(turnView);
  const shortfall = ({ cards }) =>
    Math.max(...cards.map(({ counts }) => counts.goesOut)) - cards[0].counts.goesOut;
  let forPointsFallsShort = 0;
  for (const view of views) {
    const advice = await think(advise(view));
    expect(shortfall(advice)).toBeCloseTo(0);
    expect(hintSentence(advice, view, spokenPhrasing([...'ABCD']))).not.toContain('point');
    if (forPointsFallsShort <= 3 && shortfall(await think(advise(forPoints(view)))) > 0.001)
      forPointsFallsShort++;
  }
  expect(forPointsFallsShort).toBeGreaterThan(3);
});
