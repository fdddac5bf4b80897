import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, KEYS, Pty } from '../pty.js';
import {
  inNodeUnits,
  keyToFrame,
  newHome,
  nodeUnit,
  PROBED,
  report,
  runNode,
  timeToScreen,
  usageOf,
} from './measure.js';

const command = [process.execPath, ...PROBED];

export async function start(): Promise<void> {
  report('--help', await inNodeUnits(11, () => runNode([BIN, '--help']).ms), 'x', { atMost: 2.2 });
  report('Table on screen', await inNodeUnits(11, () => timeToScreen(['play'], 'Enter play')), 'x', {
    atMost: 7,
  });
}

export async function table(): Promise<void> {
  const home = newHome();
  const game = new Pty(
    ['play', 'Ann', 'bot:hard', 'bot:hard', 'bot:hard', '--seed', '1', '--speed', 'instant'],
    { home, command },
  );
  await game.waitFor('Enter play');
  report('Key press to frame', (await keyToFrame(game, KEYS.right, 41)) / nodeUnit(), 'x', { atMost: 0.3 });

  // V8 tidies its heap a few times in the half minute after work stops.
  await sleep(30_000);
  const before = await usageOf(game, home);
  await sleep(5000);
  const after = await usageOf(game, home);
  report('CPU while waiting for a key', (after.cpuMs - before.cpuMs) / 53, '%', { atMost: 0.1 });

  while (!game.screen.includes('Match over')) await game.goOn(/Enter (play|draw|next|see)|Match over/);
  report('Peak memory, a match against three hard bots', (await usageOf(game, home)).peakMegabytes, 'MB', {
    atMost: 100,
  });
  await game.kill();
}

export async function soak(): Promise<void> {
  const home = newHome();
  // With ordinary hands the highest target would be reached in half as many rounds.
  const rules = ['--rounds', '1000', '--target', '10000', '--deal', '2'];
  const game = new Pty(['watch', 'bot', 'bot', ...rules, '--seed', '1', '--speed', 'instant'], {
    home,
    command,
  });
  const pauseAt = async (round: number): Promise<{ frame: number; megabytes: number }> => {
    await game.waitFor((screen) => Number(/ound (\d+)/.exec(screen)?.[1]) >= round);
    await game.press(' ', 'go on');
    // Both are timed on a fresh deal, so that the frames are alike.
    while (!/ dealt\.[\s\S]*Paused/.test(game.screen)) await game.press(KEYS.right);
    const frame = (await keyToFrame(game, 'o', 60)) / nodeUnit();
    const { megabytes } = await usageOf(game, home);
    await game.press(' ');
    return { frame, megabytes };
  };
  const early = await pauseAt(100);
  const late = await pauseAt(900);
  await game.waitFor('Match over');
  report('Memory, round 900 over round 100', late.megabytes / early.megabytes, 'ratio', { atMost: 1.2 });
  report('Frame time, round 900 over round 100', late.frame / early.frame, 'ratio', { atMost: 1.2 });
  report('Peak memory, watching 1,000 rounds', (await usageOf(game, home)).peakMegabytes, 'MB', {
    atMost: 100,
  });
  await game.kill();
}
