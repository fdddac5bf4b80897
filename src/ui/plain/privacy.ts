import type { View } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import { isFullScreenPossible } from '../../terminal/abilities.js';
import { behindCurtain } from '../../terminal/curtain.js';
import { print } from '../text/print.js';
import { story } from '../wording/play.js';
import { objectName, type Voice } from '../wording/voice.js';
import { ask } from './prompter.js';

/** Keeps several people's hands from each other as well as the terminal allows, and says when it cannot. */
export function privately(seat: Seat, voice: Voice): Seat {
  const handOver = (view: View): Promise<boolean> =>
    ask(`Pass the keyboard to ${objectName(voice, view.seat)}, then press Enter.`, () => true);

  if (isFullScreenPossible()) {
    return {
      async choose(view) {
        await handOver(view);
        return behindCurtain(async () => {
          print(...story(view, voice));
          return seat.choose(view);
        });
      },
    };
  }

  print('Hands cannot be hidden here: they stay in the text. Look away when it is not your turn.');
  if (!process.stdin.isTTY || !process.stdout.isTTY) return seat;
  return {
    async choose(view) {
      await handOver(view);
      const card = await seat.choose(view);
      print('\n'.repeat(process.stdout.rows || 24));
      return card;
    },
  };
}
