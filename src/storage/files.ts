import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { codeOf, InputError } from '../runtime/errors.js';
import { isInOwnFolder } from './folders.js';
import { clearLeftovers, removeFile, temporaryFor } from './leftovers.js';
import { retrySync } from './retry.js';

/** The longest legal match has 20,000 rounds, which is under 20 MB even as UTF-16. */
const MAX_FILE_MEGABYTES = 64;

function requireOrdinary(stats: Stats): void {
  if (!stats.isFile())
    throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
}

export function readSmallFile(path: string): Buffer {
  const stats = statSync(path);
  requireOrdinary(stats);
  if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new InputError(`it is too large: the size limit is ${MAX_FILE_MEGABYTES} MB`);
  }
  return retrySync(() => readFileSync(path));
}

/** The file that a path leads to, even through a link to one that is not there yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** The game's own folders are private. One that a user named for a save gets the usual permissions. */
export const makeFolderFor = (path: string): void =>
  void mkdirSync(dirname(path), { recursive: true, mode: isInOwnFolder(path) ? 0o700 : 0o777 });

function copyAccess({ uid, gid, mode }: Stats, file: number): void {
  for (const copy of [() => fchownSync(file, uid, gid), () => fchmodSync(file, mode)]) {
    try {
      copy();
    } catch {
      // Only root may change a file's owner, and some disks have no owners or modes. The content matters more.
    }
  }
}

/**
 * Replaces a file with all of the new content, or not at all. A link stays a link, and the mode and owner
 * stay. The `atomically` package does not notice a short write, so on a full disk it would lose the file.
 */
export function writeWhole(path: string, content: string | Buffer, isPrivate = false): void {
  const target = followLinks(path);
  const temporary = temporaryFor(target);
  makeFolderFor(target);
  clearLeftovers(dirname(target));
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing) requireOrdinary(existing);
  const old = isPrivate ? undefined : existing;
  removeFile(temporary);
  const file = openSync(temporary, 'wx', isPrivate ? 0o600 : old?.mode);
  try {
    try {
      if (old) copyAccess(old, file);
      writeFileSync(file, content);
      // Tests set this, since waiting for the disk matters only in a power cut.
      if (!process.env.GO_BOOM_SKIP_FSYNC) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    retrySync(() => renameSync(temporary, target));
  } catch (error) {
    retrySync(() => removeFile(temporary));
    throw error;
  }
}

/** Checks that a file could be written here. It throws if not, and leaves no file either way. */
export function tryWriting(path: string): void {
  const temporary = temporaryFor(followLinks(path));
  makeFolderFor(temporary);
  try {
    writeFileSync(temporary, '{}');
  } finally {
    if (existsSync(temporary)) retrySync(() => removeFile(temporary));
  }
}

/** The first of some paths, numbered from 1, that is not taken. */
export function firstFreePath(pathFor: (number: number) => string): string {
  let number = 1;
  while (lstatSync(pathFor(number), { throwIfNoEntry: false })) number++;
  return pathFor(number);
}

/** The name itself, or with a number after it if that is taken. */
const unusedPath = (name: string): string => firstFreePath((copy) => (copy === 1 ? name : `${name}-${copy}`));

/** Moves a damaged file out of the way, and returns where it is now. */
export function setAside(path: string): string {
  const aside = unusedPath(`${path}.damaged`);
  retrySync(() => renameSync(path, aside));
  return aside;
}

interface Replacement {
  /** If it is set, the old file is first copied to a name with this ending. No earlier copy is replaced. */
  readonly copyEnding?: 'bak' | 'damaged';
  readonly isPrivate?: boolean;
}

/** Returns the path of any copy. If the write fails the old file is still there, and so no copy is left. */
export function replaceFile(
  path: string,
  content: string | Buffer,
  { copyEnding, isPrivate }: Replacement,
): string | undefined {
  const copy = copyEnding && unusedPath(`${path}.${copyEnding}`);
  if (copy) retrySync(() => copyFileSync(path, copy, constants.COPYFILE_EXCL));
  try {
    writeWhole(path, content, isPrivate);
    return copy;
  } catch (error) {
    if (copy) retrySync(() => removeFile(copy));
    throw error;
  }
}
