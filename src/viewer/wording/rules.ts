import { principleList } from '../../coach/sentences.js';
import { MAX_TARGET } from '../../engine/house.js';
import type { HouseRules } from '../../engine/rules.js';
import type { Style } from '../../terminal/style.js';
import { plural } from '../../words/text.js';
import { type Topic, topicLines } from './prose.js';
import { goal } from './scores.js';

/** The rules as they stand at a table, or the standard ones. */
export function ruleTopics(rules: HouseRules = {}): Topic[] {
  const { target = 250, rounds = null, aces = 'high', scoring = 'penalty' } = rules;
  const deal = rules.deal ? plural(rules.deal, 'card') : '7 cards, or 5 at a table of six or seven';
  const scorer =
    scoring === 'penalty'
      ? 'Everyone else adds the cards left in their hand to their score'
      : 'The winner collects the cards left in the other hands';
  const limit = rounds === null ? '' : `, or after ${plural(rounds, 'round')}`;
  const ending = rules.booms
    ? `${goal(rules)} It ends when someone has ${plural(rules.booms, 'star')}${limit}, and whoever has the most wins.`
    : rounds && target === MAX_TARGET
      ? `It ends after ${plural(rounds, 'round')}. ${goal(rules)}`
      : `It ends when a score reaches ${target}${limit}. ${scoring === 'penalty' && rounds === null ? 'That player loses, and the lowest score wins.' : goal(rules)}`;
  const points: Topic = ['Points', `${scorer}: 2 to 10 as printed, jack, queen and king 10, ace 1.`];
  return [
    ['Goal', 'Be the first to get rid of all your cards.'],
    [
      'Deal',
      `Everyone gets ${deal}${rules.headStart?.some(Boolean) ? ', less any head start' : ''}. The rest is the stock.`,
    ],
    ['Lead', 'The player left of the dealer starts, with any card.'],
    ['Follow', 'In turn, play one card of the same suit or the same rank as the card that was led.'],
    ['Draw', 'No card fits? Draw until one does, and play it at once. If the stock is empty, you pass.'],
    [
      'Trick',
      `The highest card of the led suit wins, and leads next. Aces are ${aces}. A card that fits by rank never wins.`,
    ],
    ['Boom', 'Play your last card and shout "Boom!" You win the round.'],
    ...(rules.booms ? [] : [points]),
    ['Match', ending],
    [
      'Tips',
      'Lead from a long suit. Remember what you drew. With one or two cards left, try to hold the lead.',
    ],
    ['Coach', `Once those come easily, try the coach's principles: ${principleList(Boolean(rules.booms))}.`],
  ];
}

const HOUSE_RULES: Topic = [
  'House',
  'Change the rules under New game, or with --booms, --target, --rounds, --deal, --aces low, --scoring collect and --head-start NAME=3.',
];

export const rulesLines = (rules: HouseRules | undefined, width: number, style: Style): string[] =>
  topicLines([...ruleTopics(rules), HOUSE_RULES], width, style);
