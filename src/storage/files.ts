import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../errors.js';
import { sweep, temporaryFor } from './leftovers.js';
import { patiently } from './retry.js';

/** The longest legal match has 20,000 rounds, which is under 20 MB even as UTF-16. */
const MAX_FILE_MEGABYTES = 64;

export function readSmallFile(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile())
    throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new InputError(`it is too large: the size limit is ${MAX_FILE_MEGABYTES} MB`);
  }
  return patiently(() => readFileSync(path));
}

export const followLinks = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** Replaces a file with all of the new content, or not at all. A link stays a link, and permissions stay. */
export function writeWhole(path: string, content: string | Buffer): void {
  const target = followLinks(path);
  const temporary = temporaryFor(target);
  mkdirSync(dirname(target), { recursive: true });
  sweep(dirname(target));
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  rmSync(temporary, { force: true });
  const file = openSync(temporary, 'wx', mode);
  try {
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    patiently(() => renameSync(temporary, target));
  } catch (error) {
    patiently(() => rmSync(temporary, { force: true }));
    throw error;
  }
}

/** Throws what `writeWhole` would, and leaves no file. */
export function tryWriting(path: string): void {
  const temporary = temporaryFor(path);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, '{}');
  } finally {
    if (existsSync(temporary)) patiently(() => rmSync(temporary));
  }
}

/** The name itself, or with a number after it if that is taken. */
function unusedPath(name: string): string {
  let path = name;
  for (let copy = 2; lstatSync(path, { throwIfNoEntry: false }); copy++) path = `${name}-${copy}`;
  return path;
}

/** Moves a damaged file out of the way, and returns where it is now. */
export function setAside(path: string): string {
  const aside = unusedPath(`${path}.damaged`);
  patiently(() => renameSync(path, aside));
  return aside;
}

/** For a file that is about to lose something. No earlier copy is replaced, whoever made it. Returns the copy's path. */
export function keepCopy(path: string, ending: 'bak' | 'damaged'): string {
  const copy = unusedPath(`${path}.${ending}`);
  patiently(() => copyFileSync(path, copy, constants.COPYFILE_EXCL));
  return copy;
}
