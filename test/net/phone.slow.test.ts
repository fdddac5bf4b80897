/* Drives the phone's page in a real browser that is made as poor as the oldest tablet, from an origin that is not secure. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { cardWords } from '../../src/words/cards.js';
import { findBrowser } from '../../tools/browser.js';
import { PATIENCE_MS } from '../../tools/player.js';
import { Device, homeWithDeal, host } from '../support/host.js';
import { MAKE_OLD } from '../support/old-browsers.js';
import { inProject, readJson, savesIn } from '../support/program.js';

const BROWSER = findBrowser();

if (!BROWSER && process.env.GO_BOOM_NEEDS_BROWSER)
  throw new Error("The phone's tests must run here, and found no Chrome or Chromium.");
if (!BROWSER) console.warn("The phone's page was not tested, since neither Chrome nor Chromium was found.");

const AXE = readFileSync(inProject('node_modules/axe-core/axe.min.js'), 'utf8');
const playsIn = (home) => readJson(savesIn(home)[0]).rounds[0].plays;

describe.runIf(BROWSER)("the phone's page", () => {
  let browser = null;
  beforeAll(async () => {
    const args = [
      '--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND',
      '--disable-background-networking',
    ];
    browser = await chromium.launch({ executablePath: BROWSER, args });
  }, 120_000);
  afterAll(() => browser?.close());

  /** The page's own clock stands still until the test moves it, so a tap is early or late on any machine. */
  async function openPhone(link, viewport = { width: 360, height: 640 }) {
    const context = await browser.newContext({ viewport, hasTouch: true, reducedMotion: 'reduce' });
    onTestFinished(() => context.close());
    // The loader wraps each named function in `__name`, also those that are sent to the page.
    await context.addInitScript('window.__name = (named) => named');
    await context.addInitScript(MAKE_OLD);
    await context.addInitScript(() => {
      Object.assign(window, { time: 0, buzzes: 0 });
      performance.now = () => window.time;
      navigator.vibrate = () => window.buzzes++;
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const url = link.replace('127.0.0.1', 'table.test');
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(url);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const look = () => page.evaluate('window.time += 500');
    const tap = async (name) => {
      await button(name).waitFor();
      await look();
      await button(name).tap();
    };
    const expectAccessible = async () => {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate('axe.run()');
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)).join()).toBe(
        '',
      );
    };
    /** Keeps the page's requests to a route waiting, as slow Wi-Fi would, and counts them. */
    const holdBack = async (name) => {
      const held = { count: 0 };
      const gate = new Promise((resolve) => Object.assign(held, { letThrough: resolve }));
      await page.route(`**/${name}`, async (route) => {
        held.count++;
        await gate;
        await route.continue();
      });
      return held;
    };
    return { page, context, url, faults, holdBack, button, look, tap, expectAccessible };
  }

  async function annOnAPhone(hands, stock = '', viewport = undefined, rules = { rounds: 1 }) {
    const names = ['Ann', '<b>Bo</b>', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].slice(0, hands.length);
    const table = await host(['resume', '--host'], {
      home: homeWithDeal(names, hands, stock, rules),
    });
    const phone = await openPhone(table.link, viewport);
    const others = [];
    for (const name of names.slice(1)) others.push(await Device.join(table.link, name));
    return { ...table, ...phone, others };
  }

  test('paints a star that is won in gold, and the rest faintly', async () => {
    const { page, tap, expectAccessible } = await annOnAPhone(['9H', '3S'], '', undefined, { booms: 2 });
    await tap('Ann');
    await tap('BOOM!');
    const stars = page.locator('.sheet').getByRole('img', { name: '1 of 2 stars' }).locator('path');
    await stars.first().waitFor();
    const fills = await stars.evaluateAll((paths) => paths.map((path) => getComputedStyle(path).fill));
    expect(fills).toEqual(['rgb(255, 216, 77)', expect.stringMatching(/^rgba\(255, 255, 255/)]);
    await expectAccessible();
  });

  test('plays a round by taps: a card, a hint, draws, the Boom and the result, each of them accessible', async () => {
    const { page, home, tap, others, expectAccessible } = await annOnAPhone(
      ['9H KD', 'AH 4C'],
      '2S 8C 5H 6H 3D',
    );
    const [bo] = others;
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await page.getByText('Who are you?').waitFor();
    await expectAccessible();
    await tap('Ann');
    await tap('Hint');
    await page.getByText(/^Try the/).waitFor();
    await expectAccessible();
    expect([await page.getByText('<b>Bo</b>').first().isVisible(), await page.evaluate('buzzes')]).toEqual([
      true,
      1,
    ]);
    await tap('Sound and buzz');
    // The hint has picked a card, and this makes sure that it is not the one that is wanted.
    if ((await page.locator('[aria-pressed=true] .face').getAttribute('aria-label')) === 'king of diamonds')
      await tap('nine of hearts');
    await tap('king of diamonds');
    expect(playsIn(home)).toBe('');
    await tap('king of diamonds');
    for (let draw = 0; draw < 5; draw++) await bo.answer();
    await page.getByRole('button', { name: 'BOOM!' }).waitFor();
    await expectAccessible();
    expect(await page.evaluate('buzzes')).toBe(1);
    await tap('BOOM!');
    await page.getByRole('heading', { name: 'BOOM! Ann went out.' }).waitFor();
    await expectAccessible();
    await tap('Ready');
    await bo.answer();
    await page.getByRole('heading', { name: /Ann won the match/ }).waitFor();
    await expectAccessible();
  });

  test('a run of taps draws, and plays no card that comes up under the finger', async () => {
    const { page, home, tap, button, others, expectAccessible, look } = await annOnAPhone(
      ['9H 2C 3C', 'AH 4D 5S'],
      '7S 8S KD',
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
    await button('Play').tap();
    expect(playsIn(home)).toBe('9H AH 4D KD');

    await look();
    await button('three of clubs').press('Enter');
    await button('Play').press('Space');
    expect(
      (await others[0].until(({ view }) => view.trick.length === 1 && view.trick[0].seat === 0)).view.trick[0]
        .card,
    ).toBe('3C');
  });

  test('keeps its seat through a reload, a second tab, lost Wi-Fi and a sleep, and says when the table has gone', async () => {
    const { page, context, url, tap, button, others, child } = await annOnAPhone(['9H KD 9D', '3H 4C 5D']);
    await tap('Ann');
    await button('nine of hearts').waitFor();
    await page.reload();
    await button('nine of hearts').waitFor();
    const second = await context.newPage();
    await second.goto(url.toLowerCase());
    await second.getByRole('button', { name: 'nine of hearts' }).waitFor();
    await second.close();

    await tap('nine of hearts');
    await context.setOffline(true);
    await tap('Play');
    await page.getByText('not answering').waitFor();
    await context.setOffline(false);
    await page.getByText('not answering').waitFor({ state: 'hidden' });
    await Promise.all([
      page.waitForRequest(/events/),
      page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    ]);
    await tap('Play');
    expect((await others[0].until(({ request }) => request)).view.history).toEqual([
      { type: 'play', seat: 0, card: '9H' },
    ]);
    child.kill('SIGKILL');
    await page.getByText('not answering').waitFor();
  });

  test('says why a name is refused, and offers the names again when its seat is freed', async () => {
    const { link, say } = await host(['host']);
    await Device.join(link, 'Ann');
    const { page, tap, expectAccessible } = await openPhone(link);
    for (const [name, answer] of [
      ['ann', 'Ann is already playing'],
      ['Bo', 'You are in'],
    ]) {
      await page.getByLabel('Your name').fill(name);
      await tap('Join');
      await page.getByText(answer).waitFor();
      await expectAccessible();
    }
    say('free Bo');
    await page.getByText('Who are you?').waitFor();
    await page.goto(`${page.url()}X`);
    expect(await page.locator('body').innerText()).toMatch(/^There is no table at this link/);
  });

  test('takes a seat from the keyboard only after a second tap that was meant', async () => {
    const { link, say, waitFor } = await host(['resume', '--host'], {
      home: homeWithDeal(['Dad', 'Leo'], ['9H KD', '3H 4C']),
    });
    await Device.join(link, 'Leo');
    say('start');
    await waitFor('stdout', 'Dad, lead');
    say('invite');
    const { page, tap, button, expectAccessible } = await openPhone(link);
    await tap('Dad');
    await button('Yes, I am Dad').tap();
    await expectAccessible();
    await tap('No, go back');
    await tap('Dad');
    await tap('Yes, I am Dad');
    await page.getByText('You are in').waitFor();
    await waitFor('stdout', 'To keep it here, type: free Dad');
  });

  test('says in a sentence that an older browser is too old, and offers a reload after any crash', async () => {
    const { page, context, faults, tap, button } = await annOnAPhone(['9H KD', '3H 4C']);
    expect(await page.evaluate('[typeof AbortSignal.timeout, typeof [].toSorted]')).toEqual([
      'undefined',
      'undefined',
    ]);
    await tap('Ann');
    await button('nine of hearts').waitFor();
    await page.evaluate("Promise.resolve().then(() => { throw new Error('crash') }), 0");
    await tap('Reload');
    await button('nine of hearts').waitFor();
    expect(faults.splice(0)).toEqual(['crash']);

    await context.addInitScript('delete Array.prototype.findLast');
    await page.reload();
    expect(await page.locator('body').innerText()).toMatch(/^This browser is too old .* anything newer\.$/);
  });

  test('asks not to be translated, and keeps its cards white in a forced dark mode', async () => {
    const { page, context, tap, button } = await annOnAPhone(['9H KD', '3H 4C']);
    await tap('Ann');
    const card = button('nine of hearts');
    // Only a picture shows it, since the browser darkens the colours as it paints them.
    const paper = async () => {
      const { x, y, width } = await card.boundingBox();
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
    const { home, tap, button, others } = await annOnAPhone(['9H KD 9D', '3H 4C 5D']);
    await tap('Ann');
    await tap('nine of hearts');
    expect(await button('Undo').count()).toBe(0);
    await tap('Play');
    await tap('Undo');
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
    await page.getByText(/^Try the/).waitFor();
  });

  test('answers a card that does not fit, and a hint that is late, that fails or that is asked for again', async () => {
    const table = await host(['resume', '--host'], {
      home: homeWithDeal(['Bo', 'Ann'], ['9D 4C 2C', '9S KD 3H']),
    });
    const { page, tap, button, holdBack, expectAccessible } = await openPhone(table.link);
    const picked = () =>
      page.locator('[aria-pressed=true] [role=img]').evaluateAll((all) => all.map((each) => each.ariaLabel));
    await tap('Ann');
    await (await Device.join(table.link, 'Bo')).answer('9D');
    await button('Play').waitFor();
    await tap('nine of spades');
    await tap('three of hearts');
    await page.getByText('The three of hearts does not match').waitFor();
    expect([await picked(), await button('Play').isDisabled()]).toEqual([[], true]);

    await page.route('**/hint', (route) => route.abort(), { times: 1 });
    await tap('Hint');
    await page.getByText('The hint did not come').waitFor();
    const hint = await holdBack('hint');
    await tap('Hint');
    await tap('nine of spades');
    hint.letThrough();
    await page.getByText(/^Try the king of diamonds/).waitFor();
    expect(await picked()).toEqual(['nine of spades']);
    await tap('Hint');
    await page.getByRole('row', { name: /king of diamonds.*best/ }).waitFor();
    await expectAccessible();
  });

  test('a child who taps a card twice a second while waiting does not play it when the turn comes', async () => {
    const table = await host(['resume', '--host'], { home: homeWithDeal(['Bo', 'Ann'], ['9D 4C', '9S KD']) });
    const { tap, look, button, holdBack } = await openPhone(table.link);
    await tap('Ann');
    const bo = await Device.join(table.link, 'Bo');
    const act = await holdBack('act');
    for (let times = 0; times < 3; times++) await tap('nine of spades');
    await bo.answer('9D');
    await button('Play').waitFor();
    for (let times = 0; times < 5; times++) await tap('nine of spades');
    expect(act.count).toBe(0);
    act.letThrough();
    await look();
    await tap('nine of spades');
    await expect.poll(() => playsIn(table.home)).toBe('9D 9S');
  });

  test('holds seven seats and 27 cards on any screen, either way up', async () => {
    // Ann leads a heart, loses the trick, and then draws 25 cards before a spade or a two comes.
    const hands = ['3H 4H 5H', 'AH 2S 3S', '6H 4S 5S', '7H 6S 7S', '8H 8S 9S', '9H 10S JS', '10H QS KS'];
    const stock = PACK.filter((card) => !hands.join(' ').split(' ').includes(card) && !/^2|S$/.test(card));
    const { page, tap, button, others } = await annOnAPhone(hands, [...stock.slice(0, 25), 'AS'].join(' '));
    await tap('Ann');
    await tap('three of hearts');
    await tap('Play');
    for (const other of [...others, ...others]) await other.answer();
    await tap('Draw a card');
    const token = await page.evaluate("JSON.parse(localStorage.getItem('seat')).token");
    const ann = await Object.assign(new Device(), { link: others[0].link, token }).listen();
    await ann.until(({ view }) => view.hand.length === 3);
    for (let draw = 0; draw < 25; draw++) await ann.answer();
    await button('Play').waitFor();

    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [820, 1180],
      [1180, 820],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = () =>
        page.evaluate(() => {
          const boxes = [...document.querySelectorAll('.cards li, .seats .pill, .slot, .actions, .band')].map(
            (part) => part.getBoundingClientRect(),
          );
          const overlap = (a, b) =>
            a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
          const isAmiss = (box) =>
            box.left < 0 ||
            box.top < 0 ||
            box.right > innerWidth + 1 ||
            box.bottom > innerHeight + 1 ||
            box.width < 28 ||
            boxes.some((other) => other !== box && overlap(box, other));
          return {
            cards: document.querySelectorAll('.cards li').length,
            amiss: boxes.filter(isAmiss).length,
          };
        });
      await expect
        .poll(faults, { timeout: 20_000, message: `${width}x${height}` })
        .toEqual({ cards: 27, amiss: 0 });
    }
  });
});
