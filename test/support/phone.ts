/* Drives the phone's page in a real browser that is made as poor as the oldest tablet, from an origin that is not secure. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findBrowser, launchBrowser } from '../../tools/browser.js';
import { PATIENCE_MS } from '../../tools/player.js';
import { Device, homeWithDeal, host } from './host.js';
import { MAKE_OLD } from './old-browsers.js';
import { inProject, readJson, savesIn } from './program.js';

const BROWSER = findBrowser();

if (!BROWSER && process.env.GO_BOOM_NEEDS_BROWSER)
  throw new Error("The phone's tests must run here, and found no Chrome or Chromium.");
if (!BROWSER) console.warn("The phone's page was not tested, since neither Chrome nor Chromium was found.");

const AXE = readFileSync(inProject('node_modules/axe-core/axe.min.js'), 'utf8');

export const playsIn = (home) => readJson(savesIn(home)[0]).rounds[0].plays;

let browser = null;

/** Like `describe`, with a browser for `openPhone`. */
export function describeInBrowser(title, tests) {
  describe.runIf(BROWSER)(title, () => {
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());
    tests();
  });
}

/** The page's own clock stands still until the test moves it, so a tap is early or late on any machine. */
export async function openPhone(link, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: 'reduce',
    ...options,
  });
  onTestFinished(() => context.close());
  // The loader wraps each named function in `__name`, also those that are sent to the page.
  await context.addInitScript('window.__name = (named) => named');
  await context.addInitScript(MAKE_OLD);
  await context.addInitScript(() => {
    Object.assign(window, { time: 0, buzzes: [], notes: 0 });
    performance.now = () => window.time;
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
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
  const look = (ms = 1000) => page.evaluate(`window.time += ${ms}`);
  /** Waits until the page says something, and fails with all that it does say. */
  const shows = (text) => expect.poll(() => page.locator('body').innerText()).toMatch(text);
  const tap = async (name, afterMs = 1000) => {
    await button(name).waitFor();
    await look(afterMs);
    await button(name).tap();
  };
  const cardsIn = (locator) =>
    locator.getByRole('img').evaluateAll((all) => all.map((each) => each.ariaLabel));
  const hand = () => cardsIn(page.getByRole('list', { name: 'Your hand' }));
  const picked = () => cardsIn(page.getByRole('button', { pressed: true }));
  const expectAccessible = async () => {
    await page.evaluate(AXE);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)).join()).toBe('');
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
  return { page, context, url, faults, holdBack, button, look, shows, tap, hand, picked, expectAccessible };
}

const NAMES = ['Ann', '<b>Bo</b>', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

/** An arranged deal, with the first seat waiting for the phone, and a bare device in each of the others. */
export async function annOnAPhone(
  hands,
  { stock = '', rules = { rounds: 1 }, names = NAMES, ...options } = {},
) {
  const seats = names.slice(0, hands.length);
  const table = await host(['resume', '--host'], { home: homeWithDeal(seats, hands, stock, rules) });
  const phone = await openPhone(table.link, options);
  const others = [];
  for (const name of seats.slice(1)) others.push(await Device.join(table.link, name));
  return { ...table, ...phone, others };
}
