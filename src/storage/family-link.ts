import { createHash, randomInt } from 'node:crypto';
import * as v from 'valibot';
import { causeOf, InputError } from '../runtime/errors.js';
import { cleanText } from '../words/text.js';
import { linkFile } from './folders.js';
import { listOf } from './json/lenient.js';
import { KeptFile } from './kept-file.js';
import {
  HEADER_FIELDS,
  jsonText,
  loadFile,
  loadingNotice,
  notKeptNotice,
  type StoredFile,
} from './stored-file.js';

const HEADER = { format: 'go-boom-link', version: 1 };
const SUBJECT = "The family's link";
/** None can be mistaken for another, written or spoken. Ten of them make 44 bits. */
const CODE_LETTERS = 'ACDEFHJKMNPQRTUWXY3479';
const CODE_LENGTH = 10;
/** Past this, whoever joined longest ago is forgotten. */
const MOST_TOKENS = 50;

const text = v.string('must be text');
const LinkSchema = v.object({
  ...HEADER_FIELDS,
  code: v.optional(
    v.pipe(text, v.trim(), v.toUpperCase(), v.regex(/^[A-Z\d]{10}$/, 'must be ten letters and digits')),
  ),
  address: v.optional(text),
  origin: v.optional(text),
  people: v.optional(listOf(v.object({ name: text, tokenHash: text }, 'must be an object')), []),
});

type StoredLink = v.InferOutput<typeof LinkSchema>;

const LINK_FILE: StoredFile<StoredLink> = {
  path: linkFile,
  newestVersion: HEADER.version,
  isPrivate: true,
  parse: (json, reader) => reader.read(LinkSchema, json),
};

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Tells one device from another in a save, which is not secret. */
export const markOfToken = (token: string): string => hashOf(token).slice(0, 16);

function newLink(): Partial<StoredLink> {
  const letters = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]);
  return { code: letters.join(''), people: [] };
}

/** Moves each token to the name that its owner now has, and ends it if they have none. The file is touched only for a change. */
export function moveTokens(nameNow: (name: string) => string | undefined): void {
  if (loadFile(LINK_FILE).value.people.some(({ name }) => nameNow(name) !== name))
    new FamilyLink().moveTokens(nameNow);
}

/** Whether a stored name is one of a person's. */
type IsTheirs = (name: string) => boolean;

/** The code in this home's link, and who holds a token for it. If its file cannot be written, it lasts until the game ends. */
export class FamilyLink {
  notice: string | undefined;
  private readonly file = new KeptFile(LINK_FILE, (link, { needsCopy }) => ({
    text: jsonText({ ...HEADER, ...link }),
    copyEnding: needsCopy ? 'bak' : undefined,
  }));

  constructor(isNew = false) {
    this.notice = loadingNotice(SUBJECT, 'link.json', this.file.reading);
    if (isNew || !this.stored.code) this.renew(isNew);
  }

  get code(): string {
    return this.stored.code ?? '';
  }

  /** The address that the host last chose, where this computer has several. */
  get address(): string | undefined {
    return this.stored.address;
  }

  set address(address: string) {
    this.change(() => ({ address }));
  }

  /** Makes another code, and ends every token. It refuses if the old code would work again at the next start. */
  renew(mustLast = true): void {
    const fresh = newLink();
    const isAllOrNothing = mustLast && !loadFile(LINK_FILE).isMissing;
    this.file.forgetUnsaved();
    const { failure } = this.file.change((link) => ({ ...link, ...fresh }), isAllOrNothing);
    if (failure && isAllOrNothing)
      throw new InputError(
        `A new link could not be stored, so the old one still works: ${cleanText(causeOf(failure))}.`,
      );
    if (failure) this.notice = notKeptNotice(SUBJECT, failure);
  }

  /** A person has one token, so this ends any that they had. */
  keepToken(token: string, name: string, isTheirs: IsTheirs): void {
    this.change(({ people }) => ({
      people: [...people.filter((each) => !isTheirs(each.name)), { name, tokenHash: hashOf(token) }].slice(
        -MOST_TOKENS,
      ),
    }));
  }

  endToken(mark: string): void {
    this.change(({ people }) => ({ people: people.filter(({ tokenHash }) => !tokenHash.startsWith(mark)) }));
  }

  moveTokens(nameNow: (name: string) => string | undefined): void {
    const moved = ({ name, tokenHash }: StoredLink['people'][number]): StoredLink['people'] =>
      [nameNow(name)].flatMap((now) => (now === undefined ? [] : { name: now, tokenHash }));
    this.change(({ people }) => ({ people: people.flatMap(moved) }));
  }

  /** Notes where the table is tonight. It gives true if the devices that hold tokens were given another place. */
  noteOrigin(origin: string): boolean {
    const { origin: earlier, people } = this.stored;
    if (origin !== earlier) this.change(() => ({ origin }));
    return earlier !== undefined && origin !== earlier && people.length > 0;
  }

  /** The name that the token was given out under. */
  ownerOf(token: string): string | undefined {
    const hash = hashOf(token);
    return this.stored.people.find(({ tokenHash }) => tokenHash === hash)?.name;
  }

  /** The same, by the token's mark. */
  ownerOfMark(mark: string): string | undefined {
    return this.stored.people.find(({ tokenHash }) => tokenHash.startsWith(mark))?.name;
  }

  private get stored(): StoredLink {
    return this.file.reading.value;
  }

  private change(work: (link: StoredLink) => Partial<StoredLink>): void {
    const own = this.stored;
    const { failure } = this.file.change((stored) => {
      // Another game may have given out tokens since. If it has made a new link, this one must not bring the old one back.
      if (stored.code !== undefined && stored.code !== own.code)
        throw new Error('another game has made a new one');
      const link = stored.code ? stored : own;
      return { ...link, ...work(link) };
    });
    if (failure) this.notice = notKeptNotice(SUBJECT, failure);
  }
}
