import * as v from 'valibot';
import { LEVELS } from '../bots/levels.js';
import { StoredNameSchema } from '../match/format.js';
import { causeOf } from '../runtime/errors.js';
import { cleanText, UNDECODED, YOU } from '../words/text.js';
import { settingsFile } from './folders.js';
import { countComments, hasKey, withValue } from './json/edits.js';
import { keyword, trueOrFalse } from './json/values.js';
import { SPEEDS } from './speed.js';
import { jsonText, loadFile, rewriteFile, type StoredFile } from './stored-file.js';
import { TableSchema } from './table-format.js';
import { withoutRetiredSettings } from './upgrades.js';

const BotTableSchema = v.pipe(
  TableSchema,
  v.check(({ seats }) => seats.every(({ kind }) => kind === 'bot'), 'must seat only bots'),
);

const on = v.optional(trueOrFalse, true);
const off = v.optional(trueOrFalse, false);

const SettingsSchema = v.object({
  version: v.optional(v.unknown(), 1),
  speed: v.optional(keyword(SPEEDS), 'normal'),
  colour: on,
  fourColour: off,
  ascii: off,
  reducedMotion: off,
  bell: off,
  tutor: off,
  /** Solid cards on felt, where the terminal can show them. */
  felt: on,
  mouse: on,
  sortByRank: off,
  /** Whose daily deal and puzzles they are, where no name is given. */
  player: v.optional(StoredNameSchema, YOU),
  /** Until a game or the lesson has been started, the menu suggests the lesson. */
  hasPlayed: off,
  quickLevel: v.optional(keyword(LEVELS), 'medium'),
  lastWatch: v.nullish(BotTableSchema, null),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

const SETTINGS_FILE: StoredFile<Settings> = {
  path: settingsFile,
  parse: (json, reader) => reader.read(SettingsSchema, withoutRetiredSettings(json)),
};

export interface LoadedSettings {
  readonly settings: Settings;
  /** What was wrong with the file, if anything. */
  readonly notice?: string;
  readonly isDamaged?: boolean;
}

/** A setting that cannot be read takes its default, and the others stay. */
export function loadSettings(): LoadedSettings {
  const { value, damage, ignored, failure } = loadFile(SETTINGS_FILE);
  const problem = failure ? cleanText(causeOf(failure)) : damage;
  const notices = [
    problem && `Using default settings for what cannot be read. In settings.json, ${problem}.`,
    ignored && `${ignored} in settings.json.`,
  ];
  return {
    settings: value,
    notice: notices.filter(Boolean).join(' ') || undefined,
    isDamaged: problem ? true : undefined,
  };
}

/** Edits the file's text, so that its comments, its layout and its unknown keys stay. */
export function storeSettings(change: Partial<Settings>): void {
  rewriteFile(SETTINGS_FILE, ({ value, damage, text: oldText = jsonText(value) }) => {
    let text = oldText;
    // Every setting is written out, so that whoever opens the file sees what there is to set.
    for (const [key, setting] of Object.entries({ ...value, ...change }).reverse())
      if (key in change || damage || !hasKey(oldText, key)) text = withValue(text, key, setting);
    const losesComment = countComments(text) < countComments(oldText) || oldText.includes(UNDECODED);
    return { text, copyEnding: damage || losesComment ? 'bak' : undefined };
  });
}
