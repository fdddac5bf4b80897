import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../../src/net/client.js';
import type { PlayingSnapshot } from '../../src/net/protocol.js';
import { takeSeat } from '../../src/net/requests.js';
import { KEYS } from '../player.js';
import { Pty } from '../pty.js';
import { median, newHome, nodeUnit, PROBED, report, usageOf } from './measure.js';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const TAPS = 61;

const latest = (device: Connection): PlayingSnapshot => device.snapshot();

/** From each card or draw being sent until every device has a snapshot with it in. */
async function timeTaps(devices: readonly Connection[]): Promise<number[]> {
  const times: number[] = [];
  while (times.length < TAPS) {
    await sleep(60);
    const asked = devices.find((device) => latest(device).request);
    if (!asked) continue;
    const { request, view, steps } = latest(asked);
    const start = performance.now();
    const answered = asked.act(request?.id ?? 0, view.legal[0]);
    if (request?.kind !== 'go-on') {
      await Promise.all(devices.map((device) => device.when(() => latest(device).steps > steps)));
      times.push(performance.now() - start);
    }
    await answered;
  }
  return times;
}

/** The big table, on the full screen, with seven devices. */
export async function hosting(): Promise<void> {
  const home = newHome();
  const flags = ['--address', '127.0.0.1', '--port', '0', '--seed', '1', '--speed', 'fast'];
  const game = new Pty(['host', ...NAMES, ...flags], { home, command: [process.execPath, ...PROBED] });
  const [link] = /http:\S+/.exec(await game.waitFor('Join at')) ?? [''];
  const tokens: string[] = [];
  for (const name of NAMES) tokens.push(await takeSeat(link, name));
  const devices = tokens.map((token) => new Connection(link, token));
  await game.confirm(KEYS.enter, 'Waiting for', 450);
  await Promise.all(devices.map((device) => device.when(({ playing }) => playing !== undefined)));
  report('A tap to all seven snapshots', median(await timeTaps(devices)) / nodeUnit(), 'x', { atMost: 1.5 });

  const megabytesAfter = async (reconnections: number): Promise<number> => {
    for (let count = 0; count < reconnections; count++) {
      const seat = count % NAMES.length;
      devices[seat].close();
      devices[seat] = new Connection(link, tokens[seat]);
      await devices[seat].when(({ playing }) => playing !== undefined);
    }
    return (await usageOf(game, home)).megabytes;
  };
  const early = await megabytesAfter(100);
  report('Memory, after 1,000 more reconnections', (await megabytesAfter(1000)) / early, 'ratio', {
    atMost: 1.1,
  });

  // V8 tidies its heap a few times in the half minute after work stops.
  await sleep(30_000);
  const before = await usageOf(game, home);
  await sleep(14_700);
  const after = await usageOf(game, home);
  report('CPU while waiting for a device', (after.cpuMs - before.cpuMs) / 150, '%', { atMost: 0.3 });
  report('Peak memory, hosting', after.peakMegabytes, 'MB', { atMost: 120 });
  for (const device of devices) device.close();
  await game.kill();
}
