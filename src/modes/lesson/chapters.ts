import type { Card } from '../../engine/card.js';

/** One of the learner's turns. In any text, a card in braces is shown as a card. */
export interface Beat {
  readonly say: string;
  /** Whether the learner is to work the card out, so that the cursor must not start on it. */
  readonly isQuestion?: boolean;
  /** The cards that carry the lesson on, where not every legal card does. */
  readonly wanted?: { readonly cards: readonly Card[]; readonly otherwise: string };
}

export interface ArrangedDeal {
  /** The learner's first. A bot plays the first card of its hand that fits. */
  readonly hands: readonly string[];
  /** The top of the stock. The cards not named anywhere lie under it. */
  readonly stock: string;
  readonly leader: number;
}

export interface Chapter extends ArrangedDeal {
  readonly title: string;
  readonly beats: readonly Beat[];
  readonly closing: string;
}

/** The chapters call the first bot Fuse, which is not its name where that is someone's own. */
export function withRivalNamed(chapter: Chapter, name: string): Chapter {
  const renamed = (text: string): string => text.replaceAll('Fuse', name);
  const beats = chapter.beats.map(({ say, wanted, ...rest }) => ({
    ...rest,
    say: renamed(say),
    wanted: wanted && { ...wanted, otherwise: renamed(wanted.otherwise) },
  }));
  return { ...chapter, beats };
}

/** The bot leads every trick: a suit to match, a rank, a draw, a choice of two, and a card that either of those fits. */
export const PICTURE_DEAL: ArrangedDeal = {
  hands: ['5H 4C 3S', '9H 4D 8C 6S 3D 10H 9C'],
  stock: '6D 2C',
  leader: 1,
};

export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'Your first round',
    hands: ['KH 5H 9C 7S 3S', 'AH 8H 9D 4D AC'],
    stock: '8S JD QC 6D 2S 4S',
    leader: 0,
    beats: [
      {
        say: 'Be the first with no cards left! One card from each player is a trick. You start it, or lead: play {KH}.',
        wanted: { cards: ['KH'], otherwise: 'In a real game you may lead any card. This time, try {KH}.' },
      },
      { say: 'The ace is the highest card, so Fuse won and leads. Follow suit: play a heart.' },
      { say: 'No diamonds? The same number fits too. That is following by rank: play {9C}.' },
      {
        say: 'Only the led suit can win, so {9C} could not. Now nothing fits: draw from the pile, the stock, until a card does.',
      },
      {
        say: 'Your {JD} won, so you lead. Fuse has one card left! Lead your highest spade.',
        wanted: {
          cards: ['8S'],
          otherwise: 'A low card is easy to beat, and then Fuse would lead. Try {8S}.',
        },
      },
      {
        say: 'Fuse had no spade and had to draw. You keep the lead: play high again.',
        wanted: { cards: ['7S'], otherwise: 'Almost any spade beats {3S}. Keep it for last, and try {7S}.' },
      },
      { say: 'One card left. Play it, and the round is yours!' },
    ],
    closing:
      'Cards left in a hand count against you: numbers as printed, pictures 10. An ace is top in a trick, but only 1 here. The lowest score wins the match.',
  },
  {
    title: 'When the stock runs out',
    hands: [
      '2S 5S 8S 3H 4C',
      'QD 2D 3D 4D QS',
      '3S 4S 2H 4H 2C',
      '5D 6D 7D QH QC',
      '6S 7S 5H 6H 3C',
      '9S 7H 8H 5C 6C',
      'KD AD JD KS KH',
    ],
    stock: '10S 9H 7C 8C 8D JS 10H 9C 10C 9D JH JC KC 10D AS AH AC',
    leader: 1,
    beats: [
      { say: 'At a big table the stock goes fast. You have no diamond and no queen, so draw and see.' },
    ],
    closing: 'The stock ran out, so you passed. You keep what you drew, and play again in the next trick.',
  },
  {
    title: 'Two tips',
    hands: ['3H QC 9C 6C KD', 'KC 7S 5S 2D 8H'],
    stock: '5H 2S',
    leader: 0,
    beats: [
      {
        say: 'Tip 1: lead from a long suit. Which suit do you have most of? Lead one of those.',
        isQuestion: true,
        wanted: {
          cards: ['QC', '9C', '6C'],
          otherwise:
            'That is your only card of its suit, and you may need it to follow. You have three clubs.',
        },
      },
      {
        say: 'Good: you still have every suit you had. But no spade and no seven, so draw, and watch what comes.',
      },
      { say: 'Tip 2: remember what you drew. Still no spade, but one of your new cards fits.' },
    ],
    closing:
      'The {5H} that you drew saved you from drawing again. Watch the others too: whoever has to draw had none of that suit.',
  },
  {
    title: 'The last tip',
    hands: ['9S KD', '9D 4C'],
    stock: '',
    leader: 1,
    beats: [
      {
        say: 'Tip 3: with one or two cards left, try to hold the lead. Which card wins this trick?',
        isQuestion: true,
        wanted: {
          cards: ['KD'],
          otherwise: '{9S} fits by rank, so it cannot win. Fuse would lead a last card and go out first.',
        },
      },
      { say: 'The lead is yours, so you choose the suit, and any card will do. Go boom!' },
    ],
    closing: 'That is the whole game! Now try it against three easy bots. You can always ask for a hint.',
  },
];
