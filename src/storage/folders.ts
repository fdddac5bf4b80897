import { homedir } from 'node:os';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { InputError } from '../runtime/errors.js';

export class NoHomeError extends InputError {}

function home(...parts: string[]): string {
  let path = '';
  try {
    path = homedir();
  } catch {
    // A user in a container often has no home folder.
  }
  if (!isAbsolute(path))
    throw new NoHomeError('there is no home folder. Set GO_BOOM_HOME to a folder for the game');
  return join(path, ...parts);
}

/** A relative path in such a variable would put the files wherever the game was started, so it is ignored. */
function baseFolder(variable: string, ...inHome: string[]): string {
  const path = process.env[variable] ?? '';
  return isAbsolute(path) ? path : home(...inHome);
}

/** The same folders that the env-paths package gives. It is not used, because it fails to load with no home folder. */
function folder(kind: 'data' | 'config'): string {
  const { env, platform } = process;
  const isData = kind === 'data';
  if (env.GO_BOOM_HOME) return resolve(env.GO_BOOM_HOME);
  if (platform === 'darwin')
    return home('Library', isData ? 'Application Support' : 'Preferences', 'go-boom');
  if (platform === 'win32') {
    return isData
      ? join(baseFolder('LOCALAPPDATA', 'AppData', 'Local'), 'go-boom', 'Data')
      : join(baseFolder('APPDATA', 'AppData', 'Roaming'), 'go-boom', 'Config');
  }
  return join(
    isData ? baseFolder('XDG_DATA_HOME', '.local', 'share') : baseFolder('XDG_CONFIG_HOME', '.config'),
    'go-boom',
  );
}

export const matchesFolder = (): string => join(folder('data'), 'matches');

export const bookmarkFile = (): string => join(folder('data'), 'last-played');

export const summariesFile = (): string => join(folder('data'), 'summaries.cache');

export const codeCacheFile = (): string => join(folder('data'), 'compiled', 'program.cache');

export const progressFile = (): string => join(folder('data'), 'progress.json');

export const householdFile = (): string => join(folder('config'), 'household.json');

export const linkFile = (): string => join(folder('data'), 'link.json');

export const joinedFile = (): string => join(folder('data'), 'joined.json');

export const botViewFile = (): string => join(folder('data'), 'last-bot-view.json');

export const settingsFile = (): string => join(folder('config'), 'settings.json');

function isInside(path: string, findFolder: () => string): boolean {
  try {
    return resolve(path).startsWith(findFolder() + sep);
  } catch {
    return false;
  }
}

export const isInOwnFolder = (path: string): boolean =>
  isInside(path, () => folder('data')) || isInside(path, () => folder('config'));

export const isInMatchesFolder = (path: string): boolean =>
  isInside(path, matchesFolder) && resolve(path, '..') === matchesFolder();
