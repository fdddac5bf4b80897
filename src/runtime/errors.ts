/** A wrong call or a bad file: something that the user can put right. */
export class InputError extends Error {}

/** An error with lines to print under its message. */
export interface Detailed {
  readonly details?: readonly string[];
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is holding the file',
  ENAMETOOLONG: 'the name is too long',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'there is no room for the file',
};

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Why a file could not be used, in plain words. */
export const causeOf = (error: unknown): string => SYSTEM_CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
