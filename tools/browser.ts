import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';

export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

const CHROME_ON_A_MAC = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The path of an installed Chrome or Chromium, since playwright-core brings none of its own. The headless shell opens a page in half the time. */
export const findBrowser = (): string | undefined =>
  [
    ...['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map(findProgram),
    CHROME_ON_A_MAC,
  ].find((path) => path && existsSync(path));

/** It can reach only this machine, which it also knows as `table.test`. A page from there is not a secure context. */
export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const hosts = 'MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  const args = [`--host-resolver-rules=${hosts}`, '--disable-background-networking'];
  return chromium.launch({ executablePath: findBrowser(), args });
}

/** The page ignores a tap that comes sooner than this after a new question. */
const LOOK_MS = 450;

/** Makes the next tap of a match, if the page wants one, and says on what. A card is picked by one tap and played by the next. */
export async function tapNext(page: Page): Promise<string | undefined> {
  const targets = Object.entries({
    ...Object.fromEntries(
      ['Show my hand', 'Draw a card', 'BOOM!', 'Ready', 'Play'].map((name) => [
        name,
        page.getByRole('button', { name, exact: true, disabled: false }),
      ]),
    ),
    card: page.locator('.turn:has(.actions .big:not([hidden])) .hand li:not(.unfit) button').last(),
  });
  await sleep(LOOK_MS);
  for (const [name, target] of targets) {
    const box =
      (await target.isVisible()) && (await target.boundingBox({ timeout: LOOK_MS }).catch(() => null));
    if (!box) continue;
    await sleep(LOOK_MS);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    return name;
  }
  return undefined;
}

/** The page must work in these. esbuild lowers its syntax to them, and the tests check its methods and styles. */
export const OLDEST_BROWSERS = { safari_ios: 15.4, chrome_android: 100 };
