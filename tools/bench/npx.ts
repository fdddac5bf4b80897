import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { cleanEnvironment } from '../pty.js';
import { median, newHome, report } from './measure.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** A package with no scripts, whose `go-boom` does nothing. */
function emptyProgram(fields: object): string {
  const folder = newHome();
  mkdirSync(join(folder, 'bin'));
  writeFileSync(join(folder, manifest.bin['go-boom']), '#!/usr/bin/env node\n', { mode: 0o755 });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...fields, scripts: {} }));
  return folder;
}

/** Starts the game as the README does. npm reads all of `node_modules` first, so the fair yardstick has the same ones. */
export function npx(): void {
  const env = {
    ...cleanEnvironment(newHome()),
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  const timeIn = (cwd: string): number => {
    const start = performance.now();
    const { status, stderr } = spawnSync('npx', ['go-boom', '--version'], { cwd, env });
    if (status !== 0) throw new Error(`npx failed: ${stderr}`);
    return performance.now() - start;
  };
  const beside = emptyProgram(manifest);
  cpSync(join(PROJECT, 'node_modules'), join(beside, 'node_modules'), {
    recursive: true,
    verbatimSymlinks: true,
  });
  const alone = emptyProgram({ name: manifest.name, version: manifest.version, bin: manifest.bin });
  const runs = Array.from({ length: 15 }, () => [PROJECT, beside, alone].map(timeIn));
  const over = (column: number): number => median(runs.map((times) => times[0] / times[column]));
  report('npx go-boom --version over an empty program', over(1), 'ratio', { atMost: 1.25 });
  report('The same, over one with no node_modules', over(2), 'ratio');
}
