import type { View } from '../../engine/view.js';
import { plural } from '../../text.js';
import type { Game } from '../game.js';
import { print } from '../text/print.js';
import { ruleTopics } from '../wording/rules.js';
import { matchLength, scoreList } from '../wording/scores.js';
import type { Voice } from '../wording/voice.js';

const HELP = [
  'To play, type the number of a choice, or a card: 10h, TH or ten of hearts.',
  'A rank or a suit alone will do when only one card fits, but a number in the list means that choice.',
  'Other words: hand, table, scores, hint, tracker, undo, rules, help, quit.',
];

function tellTable({ trick, handSizes, stockSize }: View, { names, card }: Voice): void {
  print(
    `This trick: ${trick.map((play) => `${names[play.seat]}, ${card(play.card)}`).join('; ') || 'no card yet'}.`,
    `Cards in hand: ${handSizes.map((size, seat) => `${names[seat]} ${size}`).join(', ')}.`,
    `The stock has ${plural(stockSize, 'card')}.`,
  );
}

/** The words whose answers anyone at the table may see. */
export const publicCommands = (view: View, game: Game, voice: Voice): Map<string, () => void> =>
  new Map([
    ['help', () => print(...HELP)],
    ['?', () => print(...HELP)],
    ['table', () => tellTable(view, voice)],
    ['scores', () => print(`Scores: ${scoreList(game.state, voice)}. ${matchLength(view.rules)}.`)],
    ['rules', () => print(...ruleTopics(view.rules).map((topic) => topic.join(': ')))],
  ]);
