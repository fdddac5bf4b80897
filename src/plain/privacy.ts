import { isFullScreenPossible } from '../terminal/abilities.js';
import { behindCurtain } from '../terminal/curtain.js';
import type { ViewerState } from '../viewer/state.js';
import type { Viewer } from '../viewer/viewer.js';
import { story } from '../viewer/wording/play.js';
import type { Voice } from '../viewer/wording/voice.js';
import type { Dialogue } from './dialogue.js';
import type { TurnDialogue } from './turn.js';

/** How well several people's hands can be kept from each other. */
export type Privacy = 'not needed' | 'wiped' | 'scrolled away' | 'none';

export function privacyFor({ hidesHands }: ViewerState): Privacy {
  if (!hidesHands) return 'not needed';
  if (isFullScreenPossible()) return 'wiped';
  return process.stdin.isTTY && process.stdout.isTTY ? 'scrolled away' : 'none';
}

export function privacyWarning(privacy: Privacy): string[] {
  if (privacy === 'wiped' || privacy === 'not needed') return [];
  return ['Hands cannot be hidden here: they stay in the text. Look away when it is not your turn.'];
}

export async function choosePrivately(
  viewer: Viewer,
  turn: TurnDialogue,
  dialogue: Dialogue,
  voice: Voice,
): Promise<void> {
  const privacy = privacyFor(viewer.getSnapshot());
  if (privacy !== 'wiped') {
    await turn.choose();
    if (privacy === 'scrolled away') dialogue.print('\n'.repeat(process.stdout.rows || 24));
    return;
  }
  await behindCurtain((signal) =>
    dialogue.inPages(async () => {
      dialogue.print(...story(viewer.getSnapshot().view, voice));
      try {
        await turn.choose(signal);
      } catch (error) {
        if (!signal.aborted) throw error;
        viewer.cover();
      }
    }),
  );
}
