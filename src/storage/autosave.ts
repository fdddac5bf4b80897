import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { causeOf } from '../errors.js';
import { makeRecordText } from '../match/format.js';
import type { MatchRecord } from '../match/record.js';
import { cleanText } from '../text.js';
import { keepCopy, writeWhole } from './files.js';
import { decodeText, hasComments } from './json/read.js';
import { withLock } from './lock.js';
import { newMatchPath } from './matches.js';
import { retrySync } from './retry.js';

/**
 * Keeps one match on disk. It only ever replaces what it last read or wrote itself: if the file
 * has been changed by anything else, such as a second game, this one moves to a file of its own.
 */
export class Autosave {
  /** Why the last save failed, if it did. */
  failure: string | undefined;
  hasMoved = false;
  /** For a match that must not be played twice over: it leaves the file to the other game, and saves no more. */
  givesWay = false;
  hasGivenWay = false;

  /** With no `path`, the match gets a new file in the folder. `known` is the content of the file that it was read from. */
  constructor(
    public path = '',
    private known?: Buffer,
  ) {}

  get hasFile(): boolean {
    return this.known !== undefined && !this.hasGivenWay;
  }

  save(record: MatchRecord): void {
    if (this.hasGivenWay) return;
    try {
      this.path ||= newMatchPath();
      const content = Buffer.from(makeRecordText(record));
      const { dir, name, ext } = parse(this.path);
      let path = this.path;
      for (
        let copy = 2;
        !writeIfUnchanged(path, path === this.path ? this.known : undefined, content);
        copy++
      ) {
        this.hasGivenWay = this.givesWay;
        if (this.hasGivenWay) break;
        path = join(dir, `${name}-${copy}${ext}`);
      }
      this.hasMoved ||= path !== this.path;
      this.path = path;
      this.known = content;
      this.failure = undefined;
    } catch (error) {
      this.failure = cleanText(causeOf(error));
    }
  }
}

function writeIfUnchanged(path: string, known: Buffer | undefined, content: Buffer): boolean {
  return withLock(path, () => {
    if (existsSync(path) && !known?.equals(retrySync(() => readFileSync(path)))) return false;
    // A save is written afresh from the record, which has no place for someone's comments.
    if (known && existsSync(path) && hasComments(decodeText(known))) keepCopy(path, 'bak');
    writeWhole(path, content);
    return true;
  });
}
