import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

function folder(kind: 'data' | 'config'): string {
  const home = process.env.GO_BOOM_HOME;
  return home ? resolve(home) : envPaths('go-boom', { suffix: '' })[kind];
}

export const matchesFolder = (): string => join(folder('data'), 'matches');

export const bookmarkFile = (): string => join(folder('data'), 'last-played');

export const settingsFile = (): string => join(folder('config'), 'settings.json');
