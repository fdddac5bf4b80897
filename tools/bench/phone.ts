/* The phone's page in Chromium, with the processor slowed to that of a cheap phone. */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchBrowser, tapNext } from '../browser.js';
import { KEYS } from '../player.js';
import { Pty } from '../pty.js';
import { median, newHome, report } from './measure.js';

const SLOWDOWN = 4;
const TAP_MS = 400;
/** How long each of these moves for, in milliseconds, by a part of the page that comes with it. */
const MOMENTS = {
  deal: { selector: '.hand', ms: 700 },
  Boom: { selector: '.burst', ms: 1700 },
  party: { selector: '.party', ms: 3000 },
};

/** Runs in the page. It counts each moment's frames, and notes how long each tap took to show. */
const RECORDER = `
  const moments = ${JSON.stringify(MOMENTS)};
  const record = (window.record = { taps: [], moments: [] });
  const seen = new WeakSet();
  // Only during a moment, since asking for every frame keeps the page busy and would slow the taps.
  const countFrames = (name, ms) => {
    const moment = { name, frames: 0 };
    const end = performance.now() + ms;
    const note = () => performance.now() < end && (moment.frames++, requestAnimationFrame(note));
    requestAnimationFrame(note);
    record.moments.push(moment);
  };
  new MutationObserver(() => {
    for (const [name, { selector, ms }] of Object.entries(moments)) {
      const part = document.querySelector(selector);
      if (part && !seen.has(part)) countFrames(name, ms);
      if (part) seen.add(part);
    }
  }).observe(document.body, { childList: true, subtree: true });
  // The browser's own timing, from the input to the frame that is presented. It reports nothing under 16 ms.
  addEventListener('click', ({ timeStamp }) => record.taps.push({ timeStamp, ms: 16 }));
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      const tap = name === 'click' && record.taps.findLast(({ timeStamp }) => timeStamp <= startTime + 1);
      if (tap) tap.ms = duration;
    }
  }).observe({ type: 'event', durationThreshold: 16 });`;

interface Recording {
  readonly taps: { ms: number }[];
  readonly moments: { name: string; frames: number }[];
}

async function playMatch(page: Page): Promise<Recording> {
  await page.evaluate(RECORDER);
  while (!(await page.getByRole('button', { name: 'Play again' }).isVisible())) {
    // Or Ready would cut the Boom short.
    if (await page.locator('.burst').isVisible()) await sleep(MOMENTS.Boom.ms);
    // Looking for the next button is work for the page too, and would be counted as part of the tap.
    if (await tapNext(page)) await sleep(TAP_MS);
  }
  await sleep(MOMENTS.party.ms);
  return page.evaluate('record');
}

export async function phone(): Promise<void> {
  const size = readFileSync(new URL('../../dist/phone.html.gz', import.meta.url)).length;
  report("The phone's page, compressed", size / 1000, 'kB', { atMost: 150 });

  const flags = ['--port', '0', '--seed', '1', '--rounds', '3', '--speed', 'fast'];
  const game = new Pty(['host', 'Ann', ...Array(6).fill('bot:easy'), ...flags], { home: newHome() });
  const [link] = /http:\S+/.exec(await game.waitFor('Join at')) ?? [''];
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.goto(link);
  await page.getByRole('button', { name: 'Ann' }).tap();
  await game.waitFor('✓ joined');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const [{ taps, moments }] = await Promise.all([playMatch(page), game.confirm(KEYS.enter, '', 1000)]);
  await Promise.all([browser.close(), game.kill()]);

  const delays = taps.map(({ ms }) => ms);
  report(`From a tap to its frame, the median of ${taps.length}`, median(delays), 'ms', { atMost: 100 });
  report('The slowest tap', Math.max(...delays), 'ms');
  for (const [name, { ms }] of Object.entries(MOMENTS)) {
    const rates = moments.filter((moment) => moment.name === name).map(({ frames }) => (1000 * frames) / ms);
    report(`Frames a second, in the slowest ${name} of ${rates.length}`, Math.min(...rates), 'fps', {
      atLeast: 30,
    });
  }
}
