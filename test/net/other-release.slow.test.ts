import { expect, test } from 'vitest';
import { PROTOCOL } from '../../src/net/protocol.js';
import { Device, host } from '../support/host.js';
import { mockHost } from '../support/mock-host.js';
import { describeInBrowser, openPhone } from '../support/phone.js';
import { openInPty } from '../support/program.js';

test('join leaves the full screen, and gives its seat back, when an answer cannot be read', async () => {
  const table = await host(['host', 'Ann', 'bot:easy', '--seed', '7']);
  const ann = await Device.join(table.link, 'Ann');
  const events = await ann.until(({ request }) => request);
  const { link, asked } = await mockHost({ events, hint: { advice: '2S' } });
  const guest = openInPty(['join', link, 'Ann']);
  await guest.waitFor('Enter play');
  guest.send('i');
  expect((await guest.exited).exitCode).toBe(1);
  expect(guest.history.replace(/\s/g, '')).toContain('Updatego-boomonbothcomputers.');
  expect(asked.at(-1)).toBe('leave');
});

describeInBrowser('a page that was left open during an update', () => {
  test('offers to reload', async () => {
    const { link } = await host(['host', 'Ann', 'Bo']);
    const { page, shows, tap } = await openPhone(link);
    await shows('Who are you?');
    await page.route('**/seats', (route) => route.fulfill({ json: { protocol: PROTOCOL + 1 } }));
    await shows('The game may have been updated.');
    await page.evaluate('window.isOldPage = true');
    await Promise.all([page.waitForEvent('load'), tap('Reload')]);
    expect(await page.evaluate('window.isOldPage')).toBeUndefined();
  });
});
