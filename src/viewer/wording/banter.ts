/* Faces and small talk. Both follow from what everyone has seen, so neither can give a card away. */
import type { Award } from '../../coach/awards.js';
import { tricksOf } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import type { Style } from '../../terminal/style.js';
import { plural, YOU } from '../../text.js';
import type { Voice } from './voice.js';

const MOODS = {
  calm: '._.',
  ready: 'o_o',
  glad: '^_^',
  excited: '^o^',
  boom: '*O*',
  worried: 'O_O',
  swamped: '@_@',
  stuck: '-_-',
  asleep: 'z_z',
};

export type Mood = keyof typeof MOODS;

export const faceOf = (seat: number, mood: Mood, { ears }: Style): string =>
  ears[seat][0] + MOODS[mood] + ears[seat][1];

export function moodOf({ handSizes, history }: View, seat: number, turn: number | null): Mood {
  if (handSizes[seat] <= 1) return handSizes[seat] === 0 ? 'boom' : 'excited';
  const tricks = tricksOf(history);
  const own = tricks.at(-1)?.turns.find((each) => each.seat === seat);
  if (own && own.draws > 0) return own.draws >= 3 ? 'swamped' : own.card ? 'ready' : 'worried';
  if (own?.passed) return 'stuck';
  if (tricks.findLast(({ winner }) => winner !== undefined)?.winner === seat) return 'glad';
  return seat === turn ? 'ready' : 'calm';
}

/** By what has just happened, and to whom. A name takes the place of %. */
const LINES = {
  ownDraws: ['What a lot of cards!', 'I do like a big hand.', 'Found one at last!'],
  draws: ['Bad luck, %!', 'You will get rid of those, %.', 'More cards, more choices!'],
  trick: ['Nice one, %!', 'Good card, %!', 'Well played!'],
  lastCard: ['Ooh, nearly there, %!', 'Get ready to shout, %!'],
};

/** What a bot says about the last thing that happened, now and then. */
export function botRemark(
  view: View,
  bots: readonly number[],
  { names }: Voice,
): { seat: number; text: string } | undefined {
  const { history, handSizes, scores } = view;
  const trick = tricksOf(history).at(-1);
  const turn = trick?.turns.at(-1);
  if (!trick || !turn?.card || bots.length === 0) return undefined;
  const luck = history.length + (view.round ?? 0) * 5 + scores[0];
  const say = (lines: string[], about: number): { seat: number; text: string } => ({
    seat: bots.includes(about) ? about : bots[luck % bots.length],
    text: lines[(luck >> 1) % lines.length].replace(', %', () =>
      names[about] === YOU ? '' : `, ${names[about]}`,
    ),
  });
  const isBot = bots.includes(turn.seat);
  if (turn.draws >= 4) return say(isBot ? LINES.ownDraws : LINES.draws, turn.seat);
  if (!isBot && handSizes[turn.seat] === 1 && luck % 2 === 0) return say(LINES.lastCard, turn.seat);
  return trick.winner !== undefined && !bots.includes(trick.winner) && luck % 3 === 0
    ? say(LINES.trick, trick.winner)
    : undefined;
}

export function awardText({ feat, count, isBest }: Award): string {
  if (count === 0) return 'Ready for the next deal';
  switch (feat) {
    case 'booms':
      return isBest ? `Most Booms: ${count}` : `Went Boom ${count === 1 ? 'once' : `${count} times`}`;
    case 'comeback':
      return `${isBest ? 'Best comeback: up' : 'Came back up'} ${plural(count, 'place')}`;
    case 'survived':
      return isBest ? `Biggest hand survived: ${count} cards` : `Survived a hand of ${count}`;
    case 'streak':
      return `${isBest ? 'Longest run:' : 'Won'} ${count} tricks in a row`;
    case 'tricks':
      return isBest ? `Most tricks: ${count}` : `Won ${plural(count, 'trick')}`;
    case 'nearMiss':
      return `One card from a Boom${count > 1 ? `, ${count} times` : ''}`;
    case 'cards':
      return `Got rid of ${plural(count, 'card')}`;
  }
}
