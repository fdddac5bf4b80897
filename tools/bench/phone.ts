/* The phone's page in Chromium, with the processor slowed to that of a cheap phone. */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchBrowser, tapNext } from '../browser.js';
import { KEYS } from '../player.js';
import { Pty } from '../pty.js';
import { median, newHome, report } from './measure.js';

const SLOWDOWN = 4;
/** How long each of these moves for, in milliseconds, by a part of the page that comes with it. */
const MOMENTS = {
  deal: { selector: '.hand', ms: 700 },
  Boom: { selector: '.burst', ms: 1700 },
  party: { selector: '.party', ms: 3000 },
};

/** Runs in the page. It notes each frame, when each moment began, and how long each tap took to reach a finished frame. */
const RECORDER = `
  const moments = ${JSON.stringify(MOMENTS)};
  const record = (window.record = { frames: [], taps: [], starts: [] });
  const seen = new WeakSet();
  const noteFrame = () => {
    record.frames.push(performance.now());
    requestAnimationFrame(noteFrame);
  };
  noteFrame();
  new MutationObserver(() => {
    for (const [name, { selector }] of Object.entries(moments)) {
      const part = document.querySelector(selector);
      if (part && !seen.has(part)) record.starts.push([name, performance.now()]);
      if (part) seen.add(part);
    }
  }).observe(document.body, { childList: true, subtree: true });
  addEventListener('click', ({ timeStamp }) => {
    requestAnimationFrame(() => setTimeout(() => record.taps.push(performance.now() - timeStamp)));
  });`;

interface Recording {
  readonly frames: number[];
  readonly taps: number[];
  readonly starts: [keyof typeof MOMENTS, number][];
}

async function playMatch(page: Page): Promise<Recording> {
  await page.evaluate(RECORDER);
  while (!(await page.getByRole('button', { name: 'Play again' }).isVisible())) {
    // Or Ready would cut the Boom short.
    if (await page.locator('.burst').isVisible()) await sleep(MOMENTS.Boom.ms);
    await tapNext(page);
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
  const [{ frames, taps, starts }] = await Promise.all([playMatch(page), game.confirm(KEYS.enter, '', 1000)]);
  await Promise.all([browser.close(), game.kill()]);

  report(`From a tap to its frame, the median of ${taps.length}`, median(taps), 'ms', { atMost: 100 });
  report('The slowest tap', Math.max(...taps), 'ms');
  for (const [name, { ms }] of Object.entries(MOMENTS)) {
    const rates = starts
      .filter(([moment]) => moment === name)
      .map(([, start]) => frames.filter((time) => time >= start && time < start + ms).length / (ms / 1000));
    report(`Frames a second, in the slowest ${name} of ${rates.length}`, Math.min(...rates), 'fps', {
      atLeast: 30,
    });
  }
}
