import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../errors.js';

/** The longest legal match has 20,000 rounds, which is under 20 MB even as UTF-16. */
const MAX_FILE_MEGABYTES = 64;

export function readSmallFile(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile())
    throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new InputError(`it is too large: the size limit is ${MAX_FILE_MEGABYTES} MB`);
  }
  return readFileSync(path);
}

/** Replaces a file with all of the new content, or not at all. */
export function writeWhole(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  // write-file-atomic does not notice a short write, so on a full disk it would rename a cut-off
  // file over the good one. writeFileSync does notice, so it fills the temporary file instead.
  writeFileAtomic.sync(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}
