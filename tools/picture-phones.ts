/* Hosts a real match for phones in Chromium, and saves the README's picture of its best moments: npm run picture */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { launchBrowser, tapNext } from './browser.js';
import { KEYS } from './player.js';
import { Pty } from './pty.js';
import { filmToSvg, THEMES, takeStill } from './svg.js';

const NAMES = ['Dad', 'Leo', 'Mia'];
/** The first time that a phone shows each of these, it is photographed, after the milliseconds that it takes to settle. */
const MOMENTS = [
  { selector: '.play:has(.slot .face):has(.hand li:nth-child(6)):has([aria-pressed=true] .face)', ms: 400 },
  { selector: '.play:has(#drawn .face)', ms: 900 },
  { selector: '.bursting', ms: 800 },
  { selector: '.party:has(footer .big)', ms: 1500 },
];

const home = mkdtempSync(join(tmpdir(), 'go-boom-picture-'));
const game = new Pty(
  ['host', ...NAMES, ...'--port 0 --seed 1 --speed fast --booms 2 --head-start Mia=3'.split(' ')],
  {
    home,
  },
);
const [link] = /http:\S+/.exec(await game.waitFor('Join at')) ?? [''];
const browser = await launchBrowser();
const phones: Page[] = [];
for (const name of NAMES) {
  const phone = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await phone.goto(link);
  await phone.getByRole('button', { name }).tap();
  await phone.getByText('You are in').waitFor();
  phones.push(phone);
}
await game.confirm(KEYS.enter, 'Waiting for', 600);

let table = '';
const shots: Buffer[] = [];
async function playAndPhotograph(phone: Page): Promise<void> {
  while (!shots[MOMENTS.length - 1]) {
    for (const [place, { selector, ms }] of MOMENTS.entries()) {
      if (shots[place] || !(await phone.locator(selector).isVisible())) continue;
      await sleep(ms);
      if (await phone.locator(selector).isVisible()) shots[place] ??= await phone.screenshot();
    }
    if (
      !table &&
      /fit this.*Waiting for/s.test(game.screen) &&
      (await phone.locator('.last-card').count()) === 1
    )
      table = filmToSvg([takeStill(game.terminal, THEMES.dark)], game.terminal, THEMES.dark, 1000);
    await tapNext(phone);
  }
}
await Promise.all(phones.map(playAndPhotograph));

const frame = 'height: 500px; border: 8px solid #111; border-radius: 24px';
const pictures = shots.map(
  (shot) => `<img style="${frame}" src="data:image/png;base64,${shot.toString('base64')}">`,
);
const sheet = await browser.newPage({ viewport: { width: 1600, height: 1200 } });
await sheet.setContent(`
  <main style="display: inline-grid; gap: 16px; justify-items: center">
    <div style="display: flex; gap: 16px">${pictures.join('')}</div>${table}
  </main>`);
const path = fileURLToPath(new URL('../docs/phones.png', import.meta.url));
await sheet.locator('main').screenshot({ path, omitBackground: true });
await Promise.all([browser.close(), game.kill()]);
rmSync(home, { recursive: true });
