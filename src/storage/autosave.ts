import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { makeRecordText } from '../match/format.js';
import type { MatchRecord } from '../match/record.js';
import { causeOf } from '../runtime/errors.js';
import { cleanText } from '../words/text.js';
import { replaceFile } from './files.js';
import { withLock } from './lock.js';
import { newMatchPath, originOf } from './matches.js';
import { retrySync } from './retry.js';

/**
 * Keeps one match on disk. It only ever replaces what it last read or wrote itself: if the file
 * has been changed by anything else, such as a second game, this one moves to a file of its own.
 */
export class Autosave {
  /** Why the last save failed, if it did. */
  failure: string | undefined;
  hasMoved = false;
  /** Set for a daily deal, which has only one try. If another game changes the file, this one stops saving. */
  stopsOnConflict = false;
  hasStopped = false;

  /**
   * With no `path`, the match gets a new file in the folder. A resumed match gives the content of its file,
   * and whether that must be copied before it is first replaced.
   */
  constructor(
    public path = '',
    private knownContent?: Buffer,
    private needsCopy = false,
  ) {}

  get hasFile(): boolean {
    return this.knownContent !== undefined && !this.hasStopped;
  }

  save(record: MatchRecord): void {
    if (this.hasStopped) return;
    try {
      this.path ||= newMatchPath();
      let content = Buffer.from(makeRecordText(record));
      if (!this.writeIfUnchanged(this.path, content)) {
        if (this.stopsOnConflict) this.hasStopped = true;
        else {
          record.copyOf = originOf(this.path, record);
          content = Buffer.from(makeRecordText(record));
          this.moveToNewFile(content);
        }
      }
      this.knownContent = content;
      this.needsCopy = false;
      this.failure = undefined;
    } catch (error) {
      this.failure = cleanText(causeOf(error));
    }
  }

  private moveToNewFile(content: Buffer): void {
    const { dir, name, ext } = parse(this.path);
    const numberedPath = (number: number): string => join(dir, `${name}-${number}${ext}`);
    let number = 2;
    while (!this.writeIfUnchanged(numberedPath(number), content)) number++;
    this.path = numberedPath(number);
    this.hasMoved = true;
  }

  /** Writes only where there is no file, or over this match's own file as it last saw it. */
  private writeIfUnchanged(path: string, content: Buffer): boolean {
    return withLock(path, () => {
      const isThere = existsSync(path);
      const isUnchanged = (): boolean | undefined =>
        path === this.path && this.knownContent?.equals(retrySync(() => readFileSync(path)));
      if (isThere && !isUnchanged()) return false;
      replaceFile(path, content, { copyEnding: isThere && this.needsCopy ? 'bak' : undefined });
      return true;
    });
  }
}
