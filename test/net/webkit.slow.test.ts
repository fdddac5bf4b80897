/* Safari's engine, as WebKitGTK has it, driven over WebDriver on a virtual display. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../tools/browser.js';
import { until, within } from '../support/deadline.js';
import { host, send } from '../support/host.js';
import { newHome, readJson, savesIn } from '../support/program.js';

const CAN_RUN = ['WebKitWebDriver', 'xvfb-run'].every(findProgram);

if (!CAN_RUN && process.env.GO_BOOM_NEEDS_BROWSER)
  throw new Error('The WebKit test must run here, and found no WebKitWebDriver or no xvfb-run.');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Opens a link, and returns a way to run a function in its page. */
async function openInWebKit(url) {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: newHome(), WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    detached: true,
  });
  onTestFinished(async () => {
    const exited = once(driver, 'exit');
    process.kill(-driver.pid, 'SIGTERM');
    await within(exited, () => 'The driver never exited.');
  });
  const call = async (path, body = undefined) => {
    const answer = await send(`http://127.0.0.1:${port}${path}`, body);
    if (answer.status !== 200) throw new Error(JSON.stringify(answer.body));
    return answer.body.value;
  };
  await until(
    () => call('/status').catch(() => false),
    () => 'The driver never listened.',
  );
  const { sessionId } = await call('/session', { capabilities: {} });
  await call(`/session/${sessionId}/url`, { url });
  return (work) =>
    call(`/session/${sessionId}/execute/sync`, {
      // The loader wraps each named function in `__name`.
      script: `const __name = (named) => named; return (${work})()`,
      args: [],
    });
}

/** Runs in the page. It moves the page's clock on, so that no tap is too hasty, and makes the next tap of a match. */
function takeStep() {
  window.time = (window.time ?? performance.now()) + 1000;
  performance.now = () => window.time;
  const buttons = [...document.querySelectorAll('button:enabled:not([hidden])')];
  const named = (name) =>
    buttons.find((each) => (each.getAttribute('aria-label') ?? each.textContent.trim()) === name);
  const next = ['Ann', 'Draw a card', 'BOOM!', 'Ready', 'Play'].map(named).find(Boolean);
  const card = named('Hint') && document.querySelector('.hand li:not(.unfit) button');
  (next ?? card)?.click();
  const widths = [...document.querySelectorAll('.hand .face')].map((face) => face.offsetWidth);
  return {
    text: document.getElementById('game').textContent,
    hasCrashed: !document.getElementById('crashed').hidden,
    narrowestCard: Math.min(1000, ...widths),
  };
}

test.runIf(CAN_RUN)('a whole match can be played in WebKit', async () => {
  const { link, home, done } = await host('host Ann bot:easy --rounds 2 --deal 4 --seed 1'.split(' '));
  const inPage = await openInWebKit(link);
  const seen = [];
  await until(
    () => /wins!/.test(seen.at(-1)?.text),
    () => `The match never ended. The page says:\n${seen.at(-1)?.text}`,
    async () => seen.push(await inPage(takeStep)),
  );
  const allText = seen.map(({ text }) => text).join();
  expect(allText).toMatch(/Round 1 of 2.*went out.*Round 2 of 2/s);
  expect(seen.filter(({ hasCrashed }) => hasCrashed)).toEqual([]);
  expect(Math.min(...seen.map(({ narrowestCard }) => narrowestCard))).toBeGreaterThanOrEqual(44);
  expect([(await done).status, readJson(savesIn(home)[0]).rounds.length]).toEqual([0, 2]);
});
