/*
 * What the launcher runs: it starts the bundled program, with V8's compiled code from an earlier start if it can.
 * The cache file is a checksum and then that code. Whatever goes wrong with it costs only time.
 */

import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { codeCacheFile } from '../src/storage/folders.js';
import { clearLeftovers, removeFile, temporaryFor } from '../src/storage/leftovers.js';

const CHECKSUM_BYTES = 4;
const OTHERS_CAN_WRITE = 0o022;
/** With less than this free, the room is left for saves. */
const LEAST_FREE_BYTES = 50_000_000;

// These run no command, and help.js is the program without its commands, which is far quicker to compile.
const isHelp = ['--help', '-h', 'help', '--version', '-V'].includes(process.argv[2]);
const filename = join(__dirname, isHelp ? 'help.js' : 'program.js');
const source = fs.readFileSync(filename);

/** A cache is run as code. Windows gives no owner, so there only the user's own AppData is trusted. */
const isPrivate = ({ uid, mode }: fs.Stats): boolean =>
  process.getuid ? uid === process.getuid() && (mode & OTHERS_CAN_WRITE) === 0 : !process.env.GO_BOOM_HOME;

/** V8 would run damaged code, and code that was made from another source of the same length. */
function checksumOf(code: Buffer): Buffer {
  // Loaded here, so that a start with no cache does without it.
  const { crc32 }: typeof import('node:zlib') = require('node:zlib');
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(code, crc32(source, crc32(process.version + process.arch))));
  return checksum;
}

function readCache(): Buffer | undefined {
  try {
    const file = codeCacheFile();
    if (!isPrivate(fs.statSync(dirname(file)))) return undefined;
    // The file is checked while it is open, so that it cannot be swapped before it is read.
    // Without O_NONBLOCK, opening a FIFO would wait for a writer.
    const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const stats = fs.fstatSync(descriptor);
    const stored = stats.isFile() && isPrivate(stats) ? fs.readFileSync(descriptor) : Buffer.alloc(0);
    fs.closeSync(descriptor);
    const code = stored.subarray(CHECKSUM_BYTES);
    return checksumOf(code).equals(stored.subarray(0, CHECKSUM_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function isNearlyFull(folder: string): boolean {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES;
}

function replaceFile(file: string, content: Buffer): void {
  const temporary = temporaryFor(file);
  try {
    fs.writeFileSync(temporary, content, { mode: 0o600, flag: 'wx' });
    fs.renameSync(temporary, file);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

function writeCache(script: Script): void {
  try {
    const file = codeCacheFile();
    fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    if (!isPrivate(fs.statSync(dirname(file)))) return;
    clearLeftovers(dirname(file));
    if (isNearlyFull(dirname(file))) return;
    const code = script.createCachedData();
    replaceFile(file, Buffer.concat([checksumOf(code), code]));
  } catch {
    // The next start tries again.
  }
}

const cachedData = isHelp ? undefined : readCache();
const script = new Script(source.toString(), { filename, cachedData });
// V8 compiles a function when it is first called, so a cache that was made any sooner would hold very little.
if (!cachedData || script.cachedDataRejected) process.once('go-boom:first-frame', () => writeCache(script));
script.runInThisContext()(require, filename, pathToFileURL(filename).href);
