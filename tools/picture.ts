/* Plays the real game in a pseudo-terminal and saves the README's picture: npm run picture */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pty } from './pty.js';
import { screenToSvg, THEMES } from './svg.js';

const home = mkdtempSync(join(tmpdir(), 'go-boom-picture-'));
const game = new Pty(['play', 'bot', 'bot', 'bot', 'You', '--seed', 'picture', '--speed', 'instant'], {
  home,
});
await game.waitFor(/Enter (play|draw)/);
// The first turn after round one with a full table and a real choice.
const isTelling = (screen: string): boolean =>
  !screen.includes('Round 1 ') &&
  ['by rank', 'winning', '••', 'Enter play'].every((part) => screen.includes(part));
while (!isTelling(game.screen)) await game.goOn(/Enter (play|draw|next)/);
writeFileSync(new URL('../docs/table.svg', import.meta.url), screenToSvg(game.terminal, THEMES.dark));
await game.kill();
rmSync(home, { recursive: true });
