import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../src/engine/lists.js';
import { KEYS } from '../player.js';
import { BIN, Pty } from '../pty.js';
import {
  homeWithCache,
  inNodeUnits,
  keyToFrame,
  median,
  newHome,
  nodeUnit,
  PROBED,
  report,
  runNode,
  timeToScreen,
  usageOf,
} from './measure.js';
import { npx } from './npx.js';

const command = [process.execPath, ...PROBED];

/** A home in which no code cache can be kept, because a file has the name of its folder. */
function homeWithoutCache(): string {
  const home = newHome();
  writeFileSync(join(home, 'compiled'), '');
  return home;
}

export async function start(): Promise<void> {
  report('--help', await inNodeUnits(11, () => runNode([BIN, '--help']).ms), 'x', { atMost: 2.5 });
  npx();
  const timeToTable = (home: string): Promise<number> => timeToScreen(['play'], 'Enter play', home);
  const home = await homeWithCache(['play']);
  report('Table on screen, from the second start', await inNodeUnits(11, () => timeToTable(home)), 'x', {
    atMost: 5,
  });
  const ratios: number[] = [];
  for (let run = 0; run < 11; run++)
    ratios.push((await timeToTable(newHome())) / (await timeToTable(homeWithoutCache())));
  report('First start over one with no cache', median(ratios), 'ratio', { atMost: 1.1 });
}

export async function table(): Promise<void> {
  const home = newHome();
  const game = new Pty(
    ['play', 'Ann', 'bot:hard', 'bot:hard', 'bot:hard', '--seed', '1', '--speed', 'instant'],
    { home, command },
  );
  await game.waitFor('Enter play');
  report('Key press to frame', (await keyToFrame(game, KEYS.right, 41)) / nodeUnit(), 'x', { atMost: 0.25 });

  // V8 tidies its heap a few times in the half minute after work stops.
  await sleep(30_000);
  const before = await usageOf(game, home);
  await sleep(5000);
  const after = await usageOf(game, home);
  report('CPU while waiting for a key', (after.cpuMs - before.cpuMs) / 53, '%', { atMost: 0.1 });

  while (!game.screen.includes('Match over')) await game.goOn(/Enter (play|draw|next|see)|Match over/);
  report('Peak memory, a match against three hard bots', (await usageOf(game, home)).peakMegabytes, 'MB', {
    atMost: 110,
  });
  await game.kill();
}

/** Frames, CPU and bytes while cards move, over a round that is watched and a Boom that is shouted. */
export async function motion(): Promise<void> {
  const tables = {
    'seven bots': ['watch', ...Array<string>(7).fill('bot'), '--rounds', '1', '--deal', '3'],
    'a Boom': ['play', 'Ann', 'bot', '--deal', '1'],
  };
  for (const [name, args] of Object.entries(tables)) {
    const home = newHome();
    const game = new Pty([...args, '--seed', '1'], { home, command });
    await game.waitFor(/Space pause|Enter play/);
    await sleep(1000);
    const before = await usageOf(game, home);
    const frames: { at: number; bytes: number }[] = [];
    game.onFrame.add(() => frames.push({ at: performance.now(), bytes: Buffer.byteLength(game.output) }));
    if (args[0] === 'play') game.send(KEYS.enter);
    await game.waitFor('End of round');
    const { cpuMs } = await usageOf(game, home);
    await game.kill();
    // Between frames of one movement, and never across a pause. All the CPU of the round is charged to movement.
    const gaps = frames
      .slice(1)
      .flatMap(({ at, bytes }, last) =>
        at - frames[last].at < 150 ? [{ ms: at - frames[last].at, bytes: bytes - frames[last].bytes }] : [],
      );
    const ms = sum(gaps.map((gap) => gap.ms));
    report(`Movement, ${name}: frames`, (1000 * gaps.length) / ms, '/s', { atLeast: 20 });
    report(`Movement, ${name}: CPU for a frame`, (cpuMs - before.cpuMs) / gaps.length / nodeUnit(), 'x', {
      atMost: 0.3,
    });
    report(`Movement, ${name}: output`, sum(gaps.map((gap) => gap.bytes)) / ms, 'kB/s', { atMost: 60 });
  }
}

export async function soak(): Promise<void> {
  const home = newHome();
  // With ordinary hands the highest target would be reached in half as many rounds.
  const rules = ['--rounds', '1000', '--target', '10000', '--deal', '2'];
  const game = new Pty(['watch', 'bot', 'bot', ...rules, '--seed', '1', '--speed', 'instant'], {
    home,
    command,
  });
  await game.waitFor('Space pause');
  await game.press(' ', 'Space play');
  // The first frame of a burst is not its last, and keys sent on seeing it would pile up and run past the
  // round that is wanted. So each burst ends by opening or hiding the hands, which shows when it has all been taken.
  const areHidden = (screen: string): boolean => /Fuse +medium +\d/.test(screen);
  const steps = async (keys: string): Promise<void> => {
    const wereHidden = areHidden(game.screen);
    await game.press(`${keys}o`, (screen) => areHidden(screen) !== wereHidden);
  };
  const stepTo = async (round: number): Promise<{ frame: number; megabytes: number }> => {
    // By keys, so that every round is drawn: left to itself the match would be over in a few frames.
    while (!(Number(/ound (\d+)/.exec(game.screen)?.[1]) >= round)) await steps(`${KEYS.right.repeat(3)}]`);
    // Both are timed on a fresh deal, so that the frames are alike.
    const frame = (await keyToFrame(game, 'o', 60)) / nodeUnit();
    return { frame, megabytes: (await usageOf(game, home)).megabytes };
  };
  const early = await stepTo(100);
  const late = await stepTo(970);
  await game.press(' ', 'Match over');
  report('Memory, 1,000 rounds over 100', late.megabytes / early.megabytes, 'ratio', { atMost: 1.2 });
  report('Frame time, 1,000 rounds over 100', late.frame / early.frame, 'ratio', { atMost: 1.2 });
  report('Peak memory, watching 1,000 rounds', (await usageOf(game, home)).peakMegabytes, 'MB', {
    atMost: 110,
  });
  await game.kill();
}
