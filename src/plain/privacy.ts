import type { Match } from '../match/table/match.js';
import { isFullScreenPossible, mayKeepWipedText } from '../terminal/abilities.js';
import { behindCurtain } from '../terminal/curtain.js';
import type { GameStore } from '../viewer/viewer.js';
import { story } from '../viewer/wording/play.js';
import type { Voice } from '../viewer/wording/voice.js';
import type { Dialogue } from './dialogue.js';
import { TurnDialogue } from './turn.js';

/** How well several people's hands can be kept from each other. */
export type Privacy = 'not needed' | 'wiped' | 'scrolled away' | 'none';

export function privacyFor({ people, isOpen }: Match): Privacy {
  if (people.length < 2 || isOpen) return 'not needed';
  if (isFullScreenPossible()) return 'wiped';
  return process.stdin.isTTY && process.stdout.isTTY ? 'scrolled away' : 'none';
}

export function privacyWarning(privacy: Privacy): string[] {
  if (privacy === 'wiped' && mayKeepWipedText())
    return [
      'Hands are wiped after each turn, but this terminal may keep some in its scrollback. No peeking!',
    ];
  if (privacy === 'wiped' || privacy === 'not needed') return [];
  return ['Hands cannot be hidden here: they stay in the text. Look away when it is not your turn.'];
}

export async function choosePrivately(
  game: GameStore,
  dialogue: Dialogue,
  voice: Voice,
  privacy: Privacy,
): Promise<void> {
  const turn = new TurnDialogue(game, dialogue, voice);
  if (privacy !== 'wiped') {
    await turn.choose();
    if (privacy === 'scrolled away') dialogue.print('\n'.repeat(process.stdout.rows || 24));
    return;
  }
  await behindCurtain(async (signal) => {
    dialogue.print(...story(game.getSnapshot().view, voice));
    try {
      await turn.choose(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      game.cover();
    }
  });
}
