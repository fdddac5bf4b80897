/* Plays the real game in a pseudo-terminal and saves the README's moving pictures: npm run picture */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS } from './player.js';
import { Pty } from './pty.js';
import { filmToSvg, type Still, THEMES, takeStill } from './svg.js';

const MOST_BYTES = 450_000;

interface Film {
  readonly file: string;
  readonly command: string;
  readonly size?: { readonly columns: number; readonly rows: number };
  /** Every frame would make the file too large. */
  readonly stillMs: number;
  /** What is done before the camera rolls, and while it does. */
  prepare(game: Pty): Promise<unknown>;
  act(game: Pty): Promise<void>;
}

async function shoot({ file, command, size, stillMs, prepare, act }: Film): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'go-boom-picture-'));
  const game = new Pty(command.split(' '), { home, ...size });
  await prepare(game);
  const started = performance.now();
  const stills: Still[] = [];
  const camera = setInterval(
    () => stills.push(takeStill(game.terminal, THEMES.dark, performance.now() - started)),
    stillMs,
  );
  await act(game);
  clearInterval(camera);
  const svg = filmToSvg(stills, game.terminal, THEMES.dark, Math.round(performance.now() - started));
  await game.kill();
  rmSync(home, { recursive: true });
  if (Buffer.byteLength(svg) > MOST_BYTES)
    throw new Error(`${file} is too large: ${Buffer.byteLength(svg)} bytes.`);
  writeFileSync(new URL(`../docs/${file}`, import.meta.url), svg);
}

await shoot({
  file: 'table.svg',
  command: 'play Mia bot:easy Dad --deal 3 --seed s0 --rounds 3',
  stillMs: 70,
  prepare: (game) => game.waitFor('Pass the keyboard'),
  async act(game) {
    while (!(await game.waitFor(/Enter (play|draw|next)|Space show/)).includes('Enter next')) {
      await sleep(game.screen.includes('Enter draw') ? 500 : 1100);
      await game.press(game.screen.includes('Space show') ? ' ' : KEYS.enter);
    }
    await sleep(2500);
  },
});

await shoot({
  file: 'timeline.svg',
  command: 'watch bot:hard bot:medium bot:medium bot:easy --seed 7',
  size: { columns: 150, rows: 42 },
  stillMs: 140,
  async prepare(game) {
    await game.waitFor('Space pause');
    await game.press(' ', 'Paused');
    while (!game.screen.includes('Round 3 · ')) await game.press(']').then(() => sleep(800));
    while (!/Trick 3[\s\S]*won it/.test(game.screen)) await game.press(KEYS.down).then(() => sleep(800));
  },
  async act(game) {
    await game.press(' ', /Trick 5[\s\S]*won it/);
    for (const key of [KEYS.up, KEYS.up, KEYS.left]) await sleep(1200).then(() => game.press(key));
    await sleep(2000);
  },
});
