/* A finger that goes on tapping where it was, while the page changes under it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { Device, homeWithDeal, host, send } from '../support/host.js';
import { annOnAPhone, describeInBrowser, openPhone, playsIn } from '../support/phone.js';

const GAPS = [400, 600, 900];
const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const EVERY_WAY = GAPS.flatMap((gap) => [UPRIGHT, SIDEWAYS].map((viewport) => [gap, viewport]));

/** Taps a button, and returns a way to tap that same place again, each time after the same gap. */
async function fingerOn({ page, button, look }, name, gap) {
  await button(name).waitFor();
  await look();
  const { x, y, width, height } = await button(name).boundingBox();
  // A card shows only its left edge when others overlap it.
  const press = () => page.touchscreen.tap(x + Math.min(width / 2, 20), y + Math.min(height / 2, 30));
  await press();
  return async (times = 1) => {
    for (let tap = 0; tap < times; tap++) {
      await page.evaluate(`window.time += ${gap}`);
      await press();
    }
  };
}

async function sharedPhone(hands, stock, viewport) {
  const home = homeWithDeal(['Ann', 'Bo'], hands, stock, { rounds: 2 });
  const { link } = await host(['resume', '--host'], { home });
  const phone = await openPhone(link, { viewport });
  for (const name of ['Ann', 'Add a hand', 'Bo', 'Show my hand']) await phone.tap(name);
  return { ...phone, home, link };
}

describeInBrowser('taps that go on across a change of screen', () => {
  test.each(EVERY_WAY)("%i ms apart at %o, never uncover the next person's hand", async (gap, viewport) => {
    const phone = await sharedPhone(['9H KD 2S 3S', 'AH 4H 5D 6D'], '', viewport);
    const again = await fingerOn(phone, 'nine of hearts', gap);
    await again();
    await phone.page.getByRole('heading', { name: 'Bo', exact: true }).waitFor();
    await again(3);
    expect(await phone.hand()).toEqual([]);

    for (const name of ['Show my hand', 'four of hearts']) await phone.tap(name);
    const onPlay = await fingerOn(phone, 'Play', gap);
    await phone.page.getByRole('heading', { name: 'Ann', exact: true }).waitFor();
    await onPlay(3);
    expect(await phone.hand()).toEqual([]);
    expect(playsIn(phone.home)).toBe('9H 4H');
  });

  test.each(EVERY_WAY)("%i ms apart at %o, never shout someone else's BOOM!", async (gap, viewport) => {
    const phone = await sharedPhone(['9H KD', 'AH 4C'], '4D', viewport);
    for (const name of ['king of diamonds', 'Play']) await phone.tap(name);
    const again = await fingerOn(phone, 'Draw a card', gap);
    await phone.button('BOOM!').waitFor();
    await again(3);

    const onBoom = await fingerOn(phone, 'BOOM!', gap);
    await phone.shows('Ann went out');
    await phone.page.getByRole('img', { name: 'nine of hearts' }).first().waitFor();
    await onBoom(2);
    const onReady = await fingerOn(phone, 'Ready', gap);
    await phone.shows('Round 2 of 2');
    await onReady(2);
    expect(await phone.hand()).toEqual([]);
  });

  test.each(GAPS)('%i ms apart, give no name up and leave no table', async (gap) => {
    const { link } = await host(['host', 'Ann', 'Bo']);
    const phone = await openPhone(link);
    const onName = await fingerOn(phone, 'Ann', gap);
    await phone.shows('You are in!');
    await onName(3);
    for (const name of ['Leave', 'Not you?']) {
      await (await fingerOn(phone, name, gap))(3);
      await phone.tap('No, go back');
    }
    expect((await send(`${link}/seats`)).body.taken).toMatchObject([{ name: 'Ann' }]);
  });

  test.each([500, 800])(
    "a second tap %i ms later neither skips the tutor's objection nor undoes twice",
    async (gap) => {
      const home = homeWithDeal(['Ann', 'bot'], ['9S KD 9H 2C', '9D 4C 3S 3H']);
      const solo = await openPhone((await host(['resume', '--host'], { home })).link);
      // The cards and Undo stay on the page from question to question, so each tap waits for its own.
      for (const name of ['Ann', 'king of diamonds', 'Play']) await solo.tap(name);
      await solo.shows(/won the trick[\s\S]*\nPlay/);
      for (const name of ['two of clubs', 'Play']) await solo.tap(name);
      await solo.shows(/play a spade or a three[\s\S]*\nPlay/);
      expect(playsIn(home)).toMatch(/^KD 9D 2C 4C/);
      const undoAgain = await fingerOn(solo, 'Undo', gap);
      await solo.shows('Taken back');
      await undoAgain();
      await solo.tap('Sound and buzz');
      expect(playsIn(home)).toBe('KD 9D');

      const tutored = homeWithDeal(['Bo', 'Ann'], ['9D 4C', '9S KD']);
      writeFileSync(join(tutored, 'settings.json'), '{ "tutor": true }');
      const { link } = await host(['resume', '--host'], { home: tutored });
      const phone = await openPhone(link);
      await phone.tap('Ann');
      await (await Device.join(link, 'Bo')).answer('9D');
      await phone.button('Play').waitFor();
      await phone.tap('nine of spades');
      const playAgain = await fingerOn(phone, 'Play', gap);
      await phone.shows('Think again');
      await playAgain(2);
      await phone.tap('Sound and buzz');
      expect(playsIn(tutored)).toBe('9D');
    },
  );

  test("on a small shared phone that was scrolled, the next person's cover answers no tap that was meant for a card", async () => {
    const { link, home } = await host(['host', 'Ann', 'Bo', '--deal', '14', '--seed', '3']);
    const phone = await openPhone(link, { viewport: { width: 250, height: 369 } });
    for (const name of ['Ann', 'Add a hand', 'Bo', 'Show my hand']) await phone.tap(name);
    await phone.tap((await phone.hand()).at(-1));
    await phone.button('Play').scrollIntoViewIfNeeded();
    const again = await fingerOn(phone, 'Play', 600);
    await phone.page.getByRole('heading', { name: 'Bo', exact: true }).waitFor();
    await again(2);
    expect([await phone.hand(), await phone.page.evaluate('scrollY')]).toEqual([[], 0]);
    await phone.tap('Undo');
    await phone.shows('Take back the card that Ann has just played?');
    expect(playsIn(home)).not.toBe('');
    await phone.tap('Yes, take it back');
    await expect.poll(() => playsIn(home)).toBe('');
  });

  test('a hand on a shared phone can be covered again, and is covered after a sleep', async () => {
    const { page, tap, button, hand } = await sharedPhone(['9H KD', 'AH 4H'], '', UPRIGHT);
    await tap('Hide my hand');
    expect(await hand()).toEqual([]);
    await tap('Show my hand');
    await button('nine of hearts').waitFor();
    for (const isHidden of [true, false])
      await page.evaluate(`
        Object.defineProperty(document, 'hidden', { value: ${isHidden}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));`);
    await button('Show my hand').waitFor();
    expect(await hand()).toEqual([]);
  });

  test('sideways with 21 cards, a hint and its marks move no card between two taps', async () => {
    const hands = ['3H 4H 5H', 'AH 2S 3S'];
    const stock = PACK.filter((card) => !hands.join(' ').split(' ').includes(card) && !/^2|S$/.test(card));
    const phone = await annOnAPhone(hands, {
      stock: [...stock.slice(0, 19), 'AS'].join(' '),
      viewport: SIDEWAYS,
    });
    const { page, link, tap, button, hand, others, home } = phone;
    for (const name of ['Ann', 'three of hearts', 'Play']) await tap(name);
    for (const card of ['AH', '2S']) await others[0].answer(card);
    const [{ token }] = JSON.parse(await page.evaluate("localStorage.getItem('owners')"));
    const ann = await Object.assign(new Device(), { link, token }).listen();
    for (let draw = 0; draw < 20; draw++) await ann.answer();
    await button('Play').waitFor();
    expect(await hand()).toHaveLength(21);
    const places = () =>
      page.locator('.hand li').evaluateAll((all) => all.map((each) => [each.offsetLeft, each.offsetTop]));
    const before = await places();
    expect(before).toHaveLength(21);
    await tap('Hint');
    await page.getByText(/^(Lead|Play) the/).waitFor();
    await tap('Hint');
    await page.getByRole('note', { name: 'best' }).waitFor();
    expect(await places()).toEqual(before);
    await (await fingerOn(phone, 'five of hearts', 600))();
    await expect.poll(() => playsIn(home)).toMatch(/ 5H$/);
  });

  test('on a page zoomed to 250×369, the stock, the hint and every control keep their size', async () => {
    const viewport = { width: 250, height: 369 };
    const { page, tap, button, shows, others } = await annOnAPhone(['9H 2C 3C', 'AH 4D 5S'], {
      stock: '7S KD',
      viewport,
    });
    const findSmall = () =>
      page
        .locator('button:visible, input:visible')
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
    await shows('Who are you?');
    expect(await findSmall()).toEqual([]);
    for (const name of ['Ann', 'Hint']) await tap(name);
    await shows('Lead the');
    expect(await findSmall()).toEqual([]);
    expect(await page.locator('.words').evaluate((words) => words.clientHeight)).toBeGreaterThanOrEqual(44);
    for (const name of ['nine of hearts', 'Play']) await tap(name);
    for (const card of ['AH', '4D']) await others[0].answer(card);
    await button('Draw a card').waitFor();
    expect(await findSmall()).toEqual([]);
  });

  test('the video that keeps the screen on has no loop, and outlasts a stall with no tap', async () => {
    const { page, tap } = await annOnAPhone(['9H KD', '3H 4C']);
    await tap('Ann');
    await tap('nine of hearts');
    const video = page.locator('video');
    await expect.poll(() => video.evaluate(({ paused, readyState }) => !paused && readyState > 2)).toBe(true);
    await video.evaluate((clip) => {
      // A stalled page misses every chance to rewind.
      const miss = (event) => event.stopImmediatePropagation();
      window.addEventListener('timeupdate', miss, true);
      return new Promise((resolve) =>
        clip.addEventListener('ended', () => resolve(window.removeEventListener('timeupdate', miss, true))),
      );
    });
    await expect
      .poll(() => video.evaluate(({ paused, loop }) => ({ paused, loop })))
      .toEqual({ paused: false, loop: false });
  });

  test('a tap starts the video that keeps the screen on, after a stall has stopped it', async () => {
    const { page, tap, button } = await annOnAPhone(['9H KD', '3H 4C']);
    const isPaused = () => page.evaluate("document.querySelector('video').paused");
    await tap('Ann');
    await tap('nine of hearts');
    await expect.poll(isPaused).toBe(false);
    await page.evaluate("document.querySelector('video').pause()");
    await button('king of diamonds').tap();
    await expect.poll(isPaused).toBe(false);
  });
});
