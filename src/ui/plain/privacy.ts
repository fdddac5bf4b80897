import type { View } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import { isFullScreenPossible, mayLackAlternateScreen } from '../../terminal/abilities.js';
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
        if (/^[ \u3000]+$/.test(untrimmed)) return true;
        const command = publicCommands(view, game, voice).get(line.toLowerCase());
        if (command) command();
        else print('Only Space and then Enter shows the hand.');
        return undefined;
      },
    );

  if (isFullScreenPossible()) {
    if (mayLackAlternateScreen()) {
      print(
        'Hands are wiped after each turn, but this terminal may keep some in its scrollback. No peeking!',
      );
    }
    return {
      async choose(view) {
        for (;;) {
          await handOver(view);
          const card = await behindCurtain(async (signal) => {
            print(...story(view, voice));
            try {
              return await seat.choose(view, signal);
            } catch (error) {
              if (signal.aborted) return undefined;
              throw error;
            }
          });
          if (card) return card;
        }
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
