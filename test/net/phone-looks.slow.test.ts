/* How the phone's page looks, moves and sounds. */
import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { Device, host } from '../support/host.js';
import { annOnAPhone, describeInBrowser, openPhone } from '../support/phone.js';

const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [820, 1180],
  [1180, 820],
];

/** Runs in the page, and says what is wrong with its layout. */
function findLayoutFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isOnScreen = ({ left, top, right, bottom }) =>
    left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  const isUncovered = (card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return (
      document.elementFromPoint(x + width / 2, y + height / 2)?.closest('button') === card.closest('button')
    );
  };
  const cards = all('.hand .face');
  const widths = new Set(cards.map((card) => card.offsetWidth));
  const hint = document.querySelector('.said');
  return [
    widths.size > 1 && 'cards of several sizes',
    Math.min(...widths) < 44 && 'a narrow card',
    !all('.hand .face b, .hand .face b + svg').every(isUncovered) && 'a covered corner',
    !all('.face, .slot, .felt bdi, .band, .actions').every((part) =>
      isOnScreen(part.getBoundingClientRect()),
    ) && 'something off the screen',
    all('.felt bdi').some((name) => name.scrollWidth > name.clientWidth) && 'a name that is cut',
    (!isOnScreen(hint.getBoundingClientRect()) || hint.scrollWidth > hint.clientWidth) &&
      'a hint that is cut',
  ].filter(Boolean);
}

describeInBrowser("the look of the phone's page", () => {
  test('holds seven seats, 30 cards and a hint on any screen, either way up', async () => {
    // Grandma leads a heart, loses the trick, and then draws 28 cards before a spade or a two comes.
    const hands = ['3H 4H 5H', 'AH 2S 3S', '6H 4S 5S', '7H 6S 7S', '8H 8S 9S', '9H 10S JS', '10H QS KS'];
    const names = ['Grandma', 'Grandpa', 'Maximiliana Wolfe', 'Di', 'Ed', 'Flo', 'Gus'];
    const stock = PACK.filter((card) => !hands.join(' ').split(' ').includes(card) && !/^2|S$/.test(card));
    const { page, link, tap, button, shows, hand, others, expectAccessible } = await annOnAPhone(hands, {
      stock: [...stock, 'AS'].join(' '),
      names,
    });
    for (const name of ['Grandma', 'three of hearts', 'Play']) await tap(name);
    for (const other of [...others, ...others]) await other.answer();
    const [{ token }] = JSON.parse(await page.evaluate("localStorage.getItem('owners')"));
    const grandma = await Object.assign(new Device(), { link, token }).listen();
    for (let draw = 0; draw <= stock.length; draw++) await grandma.answer();
    await button('Play').waitFor();
    await tap('Hint');
    await shows(/Grandma.*Grandpa.*(Lead|Play) the/s);
    expect(await hand()).toHaveLength(2 + stock.length);
    expect(2 + stock.length).toBeGreaterThanOrEqual(29);

    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(findLayoutFaults), { message: `${width}x${height}` }).toEqual([]);
    }
    await expectAccessible();
  });

  test('a draw turns the card over, and says how many are left', async () => {
    const stock = PACK.filter((card) => !['9H', '2C', '3C', 'AH', '4D', '5S'].includes(card));
    const { page, tap, shows, others } = await annOnAPhone(['9H 2C 3C', 'AH 4D 5S'], {
      stock: ['7S', 'KD'].join(' '),
    });
    for (const name of ['Ann', 'nine of hearts', 'Play']) await tap(name);
    await others[0].answer();
    await others[0].answer('4D');
    await shows(`${stock.length} left`);
    await tap('Draw a card');
    await shows(new RegExp(`${stock.length - 1} left.*Oh no!`, 's'));
    expect(await page.locator('#drawn .face').getAttribute('aria-label')).toBe('seven of spades');
  });

  test('a whole hint can be read on the smallest phone', async () => {
    const { page, tap, shows } = await annOnAPhone(['9H 2C 3C 4C 5C 6D 7D', 'AH 4D 5S 6S 7S 8S 9S'], {
      viewport: { width: 320, height: 568 },
    });
    for (const name of ['Ann', 'Hint']) await tap(name);
    await shows('Lead the');
    await tap('Hint');
    await page.getByRole('note', { name: 'best' }).waitFor();
    await expect.poll(() => page.evaluate(findLayoutFaults)).toEqual([]);
  });

  test('all seven names are in sight on the smallest phone, either way up', async () => {
    const names = ['Grandma', 'Grandpa', 'Christopher', 'Christina', 'Lily', 'Mum', 'Tom'];
    const { page, button } = await openPhone((await host(['host', ...names])).link);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const last = await button('Tom').boundingBox();
      expect(last.y + last.height, `${width}x${height}`).toBeLessThanOrEqual(height);
    }
  });

  test('a child who taps without a pause can play a picked card and go Boom', async () => {
    const { button, tap, shows, others } = await annOnAPhone(['AH 2C', '9H 4D']);
    await tap('Ann');
    await button('Hint').waitFor();
    // The page's clock stands still, so every one of these taps is as early as a tap can be.
    for (const name of ['ace of hearts', 'Play']) await button(name).dispatchEvent('click');
    await others[0].answer();
    await button('BOOM!').dispatchEvent('click');
    await shows('Ann wins!');
  });

  test('the Boom bangs and buzzes for those who lost too, and the one button silences both', async () => {
    for (const isMuted of [false, true]) {
      const { page, tap, button, shows, others } = await annOnAPhone(['9H 2C', 'AH'], {
        rules: { booms: 2 },
      });
      for (const name of ['Ann', 'nine of hearts', ...(isMuted ? ['Sound and buzz'] : []), 'Play'])
        await tap(name);
      await others[0].until(({ request }) => request);
      await page.getByRole('listitem', { name: '<b>Bo</b>' }).locator('.fuse').waitFor();
      await button('Undo').waitFor();
      await page.evaluate('buzzes.length = notes = 0');
      await others[0].answer();
      await shows('went out');
      await button('Ready').waitFor();
      expect(await page.evaluate('[buzzes.length > 0, notes > 0]')).toEqual([!isMuted, !isMuted]);
    }
  });

  test('paints a star that is won in gold, and the rest faintly', async () => {
    const { page, tap, expectAccessible } = await annOnAPhone(['9H', '3S'], { rules: { booms: 2 } });
    await tap('Ann');
    await tap('BOOM!');
    const stars = page.locator('.sheet').getByRole('img', { name: '1 of 2 stars' }).locator('path');
    await stars.first().waitFor();
    const fills = await stars.evaluateAll((paths) => paths.map((path) => getComputedStyle(path).fill));
    expect(fills).toEqual(['rgb(255, 216, 77)', expect.stringMatching(/^rgba\(255, 255, 255/)]);
    await expectAccessible();
  });

  test.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with reduced motion set to %s, cards and confetti move: %s', async (reducedMotion, moves) => {
    const { page, tap, button, look, shows } = await annOnAPhone(['9H', '3S'], { reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Object.assign(window, { flights: 0, animations: 0 });
      Element.prototype.animate = function count(...args) {
        window.flights++;
        return animate.apply(this, args);
      };
      addEventListener('animationstart', () => window.animations++);
    });
    await tap('Ann');
    await button('BOOM!').waitFor();
    await look();
    await button('BOOM!').dispatchEvent('click');
    await shows('Ann wins!');
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
    expect(await page.evaluate('[flights > 0, animations > 0]')).toEqual([moves, moves]);
  });
});
