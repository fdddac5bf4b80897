import { resultOf } from '../../engine/scoring.js';
import { namesOf } from '../../match/lineup.js';
import { tellRecord } from '../../ui/text/account.js';
import { print } from '../../ui/text/print.js';
import { textVoice } from '../../ui/wording/voice.js';
import type { Flags } from '../options.js';
import { pickMatch } from '../pick-match.js';
import { isFullScreen, isSpoken, loadPreferences, printJson } from '../setup.js';

export async function run([path]: string[], flags: Flags): Promise<void> {
  const match = await pickMatch(path, 'saved match to replay', () => true);
  const { record, state } = match;
  if (flags.json) return printJson(resultOf(state));
  const preferences = loadPreferences(flags);
  if (isFullScreen(flags) && record.rounds.length > 0) {
    return (await import('../../ui/launch.js')).openReplay(preferences, match, flags.open);
  }
  print(
    tellRecord(record, state, textVoice(namesOf(record.seats), isSpoken(flags)), Boolean(flags.open)).join(
      '\n',
    ),
  );
}
