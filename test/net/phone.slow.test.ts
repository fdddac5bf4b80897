/* A turn on the phone's page. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cardWords } from '../../src/words/cards.js';
import { Device, homeWithDeal, host } from '../support/host.js';
import { annOnAPhone, describeInBrowser, openPhone, playsIn } from '../support/phone.js';
import { readJson, savesIn } from '../support/program.js';

describeInBrowser("a turn on the phone's page", () => {
  test('plays a match by taps: a hint, a card, the Boom and the result, each of them accessible', async () => {
    const { page, home, tap, button, shows, picked, others, expectAccessible } = await annOnAPhone(
      ['9H KD', 'AH 4C'],
      { stock: '2S 8C 5H 6H 3D' },
    );
    const [bo] = others;
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await shows('Who are you?');
    await expectAccessible();
    await tap('Ann');
    await shows('Any card will do');
    await tap('Hint');
    await shows(/Lead the /);
    await expectAccessible();
    expect(await page.getByText('<b>Bo</b>').first().isVisible()).toBe(true);
    // The hint has picked a card, and this makes sure that it is not the one that is wanted.
    if ((await picked())[0] === 'king of diamonds') await tap('nine of hearts');
    await tap('king of diamonds');
    expect(playsIn(home)).toBe('');
    await tap('king of diamonds');
    for (let draw = 0; draw < 4; draw++) await bo.answer();
    await shows('+4');
    await bo.answer();
    await button('BOOM!').waitFor();
    await expectAccessible();
    await tap('BOOM!');
    await page.getByRole('heading', { name: 'Ann wins!' }).waitFor();
    await expectAccessible();
  });

  test('a run of taps draws, and plays no card that comes up under the finger', async () => {
    const { page, home, tap, button, others, expectAccessible, look } = await annOnAPhone(
      ['9H 2C 3C', 'AH 4D 5S'],
      { stock: '7S 8S KD' },
    );
    await tap('Ann');
    await tap('nine of hearts');
    await tap('Play');
    await others[0].answer();
    await others[0].answer('4D');
    await button('Draw a card').waitFor();
    await expectAccessible();
    await look();
    for (const drawn of ['seven of spades', 'eight of spades']) {
      await button('Draw a card').tap();
      await page.getByRole('img', { name: drawn }).waitFor();
    }
    await button('Draw a card').tap();
    await button('Play').waitFor();
    for (let again = 0; again < 3; again++) await button('two of clubs').tap();
    expect(playsIn(home)).toBe('9H AH 4D KD');

    await look();
    await button('three of clubs').press('Enter');
    await button('Play').press('Space');
    expect(
      (await others[0].until(({ view }) => view.trick.length === 1 && view.trick[0].seat === 0)).view.trick[0]
        .card,
    ).toBe('3C');
  });

  test('says that a card or an undo was not sent, and leaves the table and the pick in sight', async () => {
    const { page, home, tap, shows, picked } = await annOnAPhone(['9H KD 9D', '3H 4C 5D']);
    await tap('Ann');
    await tap('nine of hearts');
    for (const [route, name] of [
      ['act', 'Play'],
      ['undo', 'Undo'],
    ]) {
      await page.route(`**/${route}`, (request) => request.abort(), { times: 1 });
      await tap(name);
      await shows(/The table did not answer/);
      expect(await page.getByRole('list', { name: 'The table' }).isVisible()).toBe(true);
      if (route === 'act') expect(await picked()).toEqual(['nine of hearts']);
      await tap(name);
      await expect.poll(() => playsIn(home)).toBe(route === 'act' ? '9H' : '');
    }
  });

  test('two hands on one phone each wait behind a cover, and draw and shout as at a shared keyboard', async () => {
    const home = homeWithDeal(['Ann', 'Bo'], ['9H KD', 'AH 4C'], '2S 4D', { rounds: 2 });
    const { link } = await host(['resume', '--host'], { home });
    const { page, tap, button, shows, hand, expectAccessible } = await openPhone(link);
    const seen = () => page.locator('.face').evaluateAll((all) => all.map((each) => each.ariaLabel));
    await tap('Ann');
    await tap('Add a hand');
    await tap('Bo');
    await page.getByRole('heading', { name: 'Ann', exact: true }).waitFor();
    expect(await seen()).toEqual([]);
    await expectAccessible();
    await tap('Show my hand');
    await expect.poll(hand).toEqual(['nine of hearts', 'king of diamonds']);
    await tap('king of diamonds');
    await tap('Play');

    // Bo has nothing to play, so he draws without uncovering, and only the card that fits is seen.
    await tap('Draw a card');
    await shows('Oh no!');
    expect(await seen()).toEqual(['king of diamonds']);
    await tap('Draw a card');
    await button('BOOM!').waitFor();
    expect(await seen()).not.toContain('nine of hearts');
    await tap('BOOM!');
    await shows('Ann went out');
    await tap('Ready');
    await shows('Round 2 of 2');
  });

  test('says in a sentence that an older browser is too old, and offers a reload after any crash', async () => {
    const { page, context, faults, tap, button } = await annOnAPhone(['9H KD', '3H 4C']);
    expect(await page.evaluate('[typeof AbortSignal.timeout, typeof [].toSorted]')).toEqual([
      'undefined',
      'undefined',
    ]);
    await tap('Ann');
    await button('nine of hearts').waitFor();
    // Safari 15 rejects a promise of its own whenever a stream is cut, as at every wake.
    await page.evaluate("Promise.reject(new Error('lost')), 0");
    await tap('nine of hearts');
    expect(await button('Reload').isVisible()).toBe(false);
    await page.evaluate("setTimeout(() => { throw new Error('crash') }), 0");
    await tap('Reload');
    await button('nine of hearts').waitFor();
    expect(faults.splice(0)).toEqual(['lost', 'crash']);

    await context.addInitScript('delete Array.prototype.findLast');
    await page.reload();
    expect(await page.locator('body').innerText()).toMatch(/^This browser is too old .* anything newer\.$/);
  });

  test('asks not to be translated, and keeps its cards white in a forced dark mode', async () => {
    const { page, context, tap, button } = await annOnAPhone(['9H KD', '3H 4C']);
    await tap('Ann');
    const card = button('king of diamonds');
    // Only a picture shows it, since the browser darkens the colours as it paints them.
    const paper = async () => {
      const { x, y, width } = await card.getByRole('img').boundingBox();
      return (
        await page.screenshot({ clip: { x: x + 0.7 * width, y: y + 12, width: 1, height: 1 } })
      ).toString('hex');
    };
    const white = await paper();
    await page.emulateMedia({ colorScheme: 'dark' });
    await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect(await paper()).toBe(white);
    await page.evaluate("document.documentElement.style.colorScheme = 'light'");
    expect(await paper()).not.toBe(white);
    expect(await card.evaluate((element) => element.translate)).toBe(false);
  });

  test('shows the other hands in an open game, and only there', async () => {
    for (const flags of [['--open'], []]) {
      const { link } = await host(['host', 'Ann', 'Bo', 'bot', '--seed', '1', ...flags]);
      const bo = await Device.join(link, 'Bo');
      const { page, tap, expectAccessible } = await openPhone(link);
      await tap('Ann');
      await page.getByRole('list', { name: 'Your hand' }).waitFor();
      const { hand } = (await bo.until(({ view }) => view)).view;
      const shown = hand.map((card) => page.getByRole('img', { name: cardWords(card) }).isVisible());
      expect(await Promise.all(shown)).toEqual(Array(7).fill(flags.length > 0));
      await expectAccessible();
    }
  });

  test('takes a card back wherever the terminal could, and only there', async () => {
    const { home, tap, button, shows, others } = await annOnAPhone(['9H KD 9D', '3H 4C 5D']);
    await tap('Ann');
    await tap('nine of hearts');
    expect(await button('Undo').count()).toBe(0);
    await tap('Play');
    await tap('Undo');
    await shows('Taken back');
    await tap('king of diamonds');
    expect(playsIn(home)).toBe('');
    await tap('Play');
    await button('Undo').waitFor();
    await others[0].until(({ view }) => view.trick[0]?.card === 'KD');
    await others[0].answer();
    await button('Play').waitFor();
    expect(await button('Undo').count()).toBe(0);
  });

  test("a double tap on Play does not get past the tutor's objection, however slowly that comes", async () => {
    const home = homeWithDeal(['Bo', 'Ann'], ['9D 4C', '9S KD']);
    writeFileSync(join(home, 'settings.json'), '{ "tutor": true }');
    const { link } = await host(['resume', '--host'], { home });
    const { page, tap, button, holdBack } = await openPhone(link);
    await tap('Ann');
    await (await Device.join(link, 'Bo')).answer('9D');
    await button('Play').waitFor();
    const objection = await holdBack('hint');
    await tap('nine of spades');
    await tap('Play');
    await button('Play').tap();
    objection.letThrough();
    await page.getByText(/^Think again/).waitFor();
    await button('Play').tap();
    await tap('Sound and buzz');
    expect([objection.count, playsIn(home)]).toEqual([1, '9D']);
    await tap('Play');
    await expect.poll(() => playsIn(home)).toBe('9D 9S');
  });

  test('a double tap on Ready does not land on Hint', async () => {
    const table = await host(['resume', '--host'], {
      home: homeWithDeal(['bot', 'Ann'], ['9H 2C', '3H 4H']),
    });
    const { page, tap, button, holdBack } = await openPhone(table.link);
    await tap('Ann');
    await button('Play').waitFor();
    await tap('three of hearts');
    await tap('Play');
    await button('Ready').waitFor();
    const hint = await holdBack('hint');
    await tap('Ready');
    await button('Hint').tap();
    await tap('Sound and buzz');
    expect([hint.count, readJson(savesIn(table.home)[0]).seats[1].helped]).toEqual([0, undefined]);
    hint.letThrough();
    await tap('Hint');
    await page.getByText(/^(Lead|Play) the/).waitFor();
  });

  test('answers a card that does not fit, and a hint that is late, that fails or that is asked for again', async () => {
    const table = await host(['resume', '--host'], {
      home: homeWithDeal(['Bo', 'Ann'], ['9D 4C 2C', '9S KD 3H']),
    });
    const { page, tap, button, picked, holdBack, expectAccessible } = await openPhone(table.link);
    await tap('Ann');
    await (await Device.join(table.link, 'Bo')).answer('9D');
    await button('Play').waitFor();
    await tap('nine of spades');
    await tap('three of hearts');
    await page.getByText('The three of hearts does not fit').waitFor();
    expect([await picked(), await button('Play').isDisabled()]).toEqual([[], true]);

    await page.route('**/hint', (route) => route.abort(), { times: 1 });
    await tap('Hint');
    await page.getByText('The hint did not come').waitFor();
    const hint = await holdBack('hint');
    await tap('Hint');
    await tap('nine of spades');
    hint.letThrough();
    await page.getByText(/^Play the king of diamonds/).waitFor();
    expect(await picked()).toEqual(['nine of spades']);
    await tap('Hint');
    await page
      .locator('.hand li', { has: button('king of diamonds') })
      .getByText('best')
      .waitFor();
    expect(await page.locator('.hand .mark').count()).toBe(2);
    await expectAccessible();
  });

  test('a child who taps a card twice a second while waiting does not play it when the turn comes', async () => {
    const table = await host(['resume', '--host'], { home: homeWithDeal(['Bo', 'Ann'], ['9D 4C', '9S KD']) });
    const { tap, look, button, holdBack } = await openPhone(table.link);
    await tap('Ann');
    const bo = await Device.join(table.link, 'Bo');
    const act = await holdBack('act');
    for (let times = 0; times < 3; times++) await tap('nine of spades', 500);
    await bo.answer('9D');
    await button('Play').waitFor();
    for (let times = 0; times < 5; times++) await tap('nine of spades', 500);
    expect(act.count).toBe(0);
    act.letThrough();
    await look();
    await tap('nine of spades');
    await expect.poll(() => playsIn(table.home)).toBe('9D 9S');
  });
});
