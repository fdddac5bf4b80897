import { isLevel, LEVELS } from '../bots/levels.js';
import { foldedName } from '../words/folded-name.js';
import { cleanText, isBlank, quoted, UNDECODED } from '../words/text.js';

export const MAX_NAME_LENGTH = 40;

/** A name letter for letter, in any case. It tells apart two people whose names were once allowed to look alike. */
export const exactNameKey = (name: string): string => cleanText(name).toLowerCase();

/** The same for a name however a keyboard or a phone has typed it. */
export const looseNameKey = (name: string): string => foldedName(cleanText(name));

const SCRIPT = /\.[cm]?[jt]s$/;
const A_LEVEL = `(${LEVELS.join('|')}|\\S+${SCRIPT.source})`;
/** `hard`, `Rex=hard`, `Rex:bot`, `bots:easy`, `bot hard`, `hard-bot`, `bot=easy`, `./my-bot.mjs`. */
const NEARLY_A_BOT = new RegExp(
  `^(?:(?!bots?\\b)([^=:]+?)\\s*[=:]\\s*)?(?:(?:bots?[\\s:=;_-]*)?${A_LEVEL}(?:[\\s:_-]*bots?)?|bots?(?:\\s*[:=].*)?)$`,
  'i',
);

/** The endings are in lower case, so that "Dr.Who", "Mr.Bat" and "Mum/Dad" are names. */
const PROGRAM_PATTERNS = [
  /.\.(pyw?|PY|exe|EXE|sh|bash|zsh|rb|pl|php|lua|bat|cmd|ps1|jar|java|[jt]sx|cpp|cs|go|rs|out|bin)$/,
  // A file with any ending, in a folder.
  /[\\/].+\.[a-z]\w*$/,
  // A path that starts with ./, ../, ~/, / or a drive.
  /^(\.\.?[\\/]|~?\/\w|[A-Za-z]:[\\/])/,
];

/** The right spelling, for a name that was surely meant as a bot. */
export function botMeantBy(typed: string): string | undefined {
  const text = typed.normalize('NFKC');
  const near = NEARLY_A_BOT.exec(text);
  if (!near) {
    const owner = text.slice(0, text.indexOf('=') + 1);
    const path = text.slice(owner.length).trim();
    return PROGRAM_PATTERNS.some((pattern) => pattern.test(path)) ? `${owner}bot:${path}` : undefined;
  }
  const [, name, level = 'medium'] = near;
  if (name !== undefined && isLevel(name.toLowerCase())) return `bot:${name.toLowerCase()}`;
  return `${name && /=|bot/i.test(text) ? `${name}=` : ''}bot:${SCRIPT.test(level) ? level : level.toLowerCase()}`;
}

/** Why nobody can be given this name, if they cannot. */
export function findNameProblem(name: string): string | undefined {
  if (isBlank(name)) return 'Type a name.';
  if ([...name].length > MAX_NAME_LENGTH)
    return `The name ${quoted(name)} is too long. Use at most ${MAX_NAME_LENGTH} characters.`;
  return name.includes(UNDECODED)
    ? 'That name did not arrive as UTF-8. Set the terminal to UTF-8, and type it again.'
    : undefined;
}

/** A person's name must also mean a person when it is typed as a seat. */
export function isPersonName(text: string): boolean {
  const name = cleanText(text);
  return !findNameProblem(name) && !name.includes('=') && !botMeantBy(name);
}

/** Looser than `isPersonName`, so that a name that an earlier release accepted still opens. */
export const isStorableName = (name: string): boolean => name !== '' && [...name].length <= MAX_NAME_LENGTH;
