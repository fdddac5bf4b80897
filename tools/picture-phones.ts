/* Hosts a real table for three phones in Chromium, and saves the README's picture of them: npm run picture */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { findBrowser } from './browser.js';
import { KEYS } from './player.js';
import { Pty } from './pty.js';
import { filmToSvg, THEMES, takeStill } from './svg.js';

const NAMES = ['Dad', 'Leo', 'Mia'];
const LOOK_MS = 600;

const home = mkdtempSync(join(tmpdir(), 'go-boom-picture-'));
const flags = ['--address', '127.0.0.1', '--port', '0', '--seed', '1', '--rounds', '3'];
const game = new Pty(['host', ...NAMES, 'bot', ...flags], { home });
const [link] = /http:\S+/.exec(await game.waitFor('Join at')) ?? [''];
const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});
const phones: Page[] = [];
for (const name of NAMES) {
  const phone = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await phone.goto(link);
  await phone.getByRole('button', { name }).click();
  await phone.getByText('You are in').waitFor();
  phones.push(phone);
}
await game.confirm(KEYS.enter, 'Waiting for', LOOK_MS);

// Play goes on until someone has picked a card to follow two others with.
for (let turn = 0; ; turn++) {
  const phone = phones[turn % phones.length];
  await sleep(LOOK_MS);
  if (await phone.locator('.stock').count()) await phone.locator('.stock').click({ force: true });
  if (!(await phone.locator('.choosing').count())) continue;
  await phone.locator('.cards button:enabled').last().click();
  await sleep(LOOK_MS);
  if ((await phone.locator('.slot .face').count()) >= 2) break;
  await phone.getByRole('button', { name: 'Play' }).click();
}

const table = filmToSvg([takeStill(game.terminal, THEMES.dark)], game.terminal, THEMES.dark, 1000);
const shots = await Promise.all(phones.slice(1).map((phone) => phone.screenshot()));
const frame = 'height: 440px; border: 10px solid #111; border-radius: 24px';
const sheet = await browser.newPage({ viewport: { width: 1600, height: 600 } });
await sheet.setContent(
  `<main style="display: inline-flex; gap: 20px; align-items: center">${table}${shots
    .map((shot) => `<img style="${frame}" src="data:image/png;base64,${shot.toString('base64')}">`)
    .join('')}</main>`,
);
const path = fileURLToPath(new URL('../docs/phones.png', import.meta.url));
await sheet.locator('main').screenshot({ path, omitBackground: true });
await Promise.all([browser.close(), game.kill()]);
rmSync(home, { recursive: true });
