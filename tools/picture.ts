/* Plays the real game in a pseudo-terminal and saves the README's moving picture: npm run picture */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS } from './player.js';
import { Pty } from './pty.js';
import { filmToSvg, type Still, THEMES, takeStill } from './svg.js';

const MOST_BYTES = 300_000;
/** Every frame would make the file too large. */
const STILL_MS = 70;

const home = mkdtempSync(join(tmpdir(), 'go-boom-picture-'));
const game = new Pty(['play', 'Mia', 'bot:easy', 'Dad', '--deal', '3', '--seed', 's0', '--rounds', '3'], {
  home,
});
await game.waitFor('Pass the keyboard');
const started = performance.now();
const stills: Still[] = [];
const camera = setInterval(
  () => stills.push(takeStill(game.terminal, THEMES.dark, performance.now() - started)),
  STILL_MS,
);
while (!(await game.waitFor(/Enter (play|draw|next)|Space show/)).includes('Enter next')) {
  await sleep(game.screen.includes('Enter draw') ? 500 : 1100);
  await game.press(game.screen.includes('Space show') ? ' ' : KEYS.enter);
}
await sleep(2500);
clearInterval(camera);
const svg = filmToSvg(stills, game.terminal, THEMES.dark, Math.round(performance.now() - started));
await game.kill();
rmSync(home, { recursive: true });
if (Buffer.byteLength(svg) > MOST_BYTES)
  throw new Error(`The picture is too large: ${Buffer.byteLength(svg)} bytes.`);
writeFileSync(new URL('../docs/table.svg', import.meta.url), svg);
