import type { View } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import { isFullScreenPossible } from '../../terminal/abilities.js';
import { behindCurtain } from '../../terminal/curtain.js';
import type { Game } from '../game.js';
import { print } from '../text/print.js';
import { story } from '../wording/play.js';
import { objectName, type Voice } from '../wording/voice.js';
import { publicCommands } from './commands.js';
import { ask } from './prompter.js';

/** Keeps several people's hands from each other as well as the terminal allows, and says when it cannot. */
export function privately(seat: Seat, game: Game, voice: Voice): Seat {
  const handOver = (view: View): Promise<boolean> =>
    ask(
      `Pass the keyboard to ${objectName(voice, view.seat)}, then press Space and Enter.`,
      (line, untrimmed) => {
        // Enter alone will not do, or a held one would uncover the next hand.
        if (/^ +$/.test(untrimmed)) return true;
        const command = publicCommands(view, game, voice).get(line.toLowerCase());
        if (command) command();
        else print('Only Space and then Enter shows the hand.');
        return undefined;
      },
    );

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
