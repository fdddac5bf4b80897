import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../errors.js';

export class NoHomeError extends InputError {}

function home(...parts: string[]): string {
  let path = '';
  try {
    path = homedir();
  } catch {
    // A container's user often has none.
  }
  if (path === '')
    throw new NoHomeError('there is no home folder. Set GO_BOOM_HOME to a folder for the game');
  return join(path, ...parts);
}

/** The places of the env-paths package, which cannot even be loaded without a home folder. */
function folder(kind: 'data' | 'config'): string {
  const { env, platform } = process;
  const isData = kind === 'data';
  if (env.GO_BOOM_HOME) return resolve(env.GO_BOOM_HOME);
  if (platform === 'darwin')
    return home('Library', isData ? 'Application Support' : 'Preferences', 'go-boom');
  if (platform === 'win32') {
    return isData
      ? join(env.LOCALAPPDATA || home('AppData', 'Local'), 'go-boom', 'Data')
      : join(env.APPDATA || home('AppData', 'Roaming'), 'go-boom', 'Config');
  }
  return join(
    isData ? env.XDG_DATA_HOME || home('.local', 'share') : env.XDG_CONFIG_HOME || home('.config'),
    'go-boom',
  );
}

export const matchesFolder = (): string => join(folder('data'), 'matches');

export const bookmarkFile = (): string => join(folder('data'), 'last-played');

export const summariesFile = (): string => join(folder('data'), 'summaries.cache');

export const progressFile = (): string => join(folder('data'), 'progress.json');

export const botViewFile = (): string => join(folder('data'), 'last-bot-view.json');

export const settingsFile = (): string => join(folder('config'), 'settings.json');

export function isInMatchesFolder(path: string): boolean {
  try {
    return resolve(path, '..') === matchesFolder();
  } catch {
    return false;
  }
}
