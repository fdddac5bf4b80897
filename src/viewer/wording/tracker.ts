import { knownLacks, playedCards } from '../../coach/tracker.js';
import { makeCard, RANKS, type Rank, rankOf, SUITS, sortHand, suitOf } from '../../engine/card.js';
import { ONLOOKER, type View } from '../../engine/view.js';
import { rankNoun, rankPlural, SUIT_SYMBOLS, suitPlural } from '../../words/cards.js';
import { nameAndVerb } from '../../words/phrasing.js';
import { listed } from '../../words/text.js';
import { wrap } from './prose.js';
import type { Voice } from './voice.js';

const NO_LACKS = 'Nobody is known to lack anything. A draw or a pass would show it.';

function lackSentences(view: View, voice: Voice): string[] {
  return knownLacks(view).flatMap(({ seat, suits, ranks }) => {
    const lacking = [...suits.map(suitPlural), ...ranks.map(rankPlural)];
    return lacking.length === 0
      ? []
      : [`${nameAndVerb(voice, seat, 'has', 'have')} no ${listed(lacking, 'or')}.`];
  });
}

export function trackerLines(view: View, voice: Voice, width: number): string[] {
  const { style } = voice;
  const played = playedCards(view);
  const lacks = lackSentences(view, voice).flatMap((sentence) => wrap(sentence, width));
  const step = width >= 60 ? 4 : width >= 40 ? 3 : 2;
  const cell = (text: string, rank: Rank): string => text.padStart(Math.max(step, rank.length + 1));
  const grid = SUITS.map((suit) => {
    const cells = RANKS.map((rank) => {
      const card = makeCard(rank, suit);
      if (played.includes(card)) return style.suits[suit](cell(rank, rank));
      return view.hand.includes(card) ? style.accent(cell('•', rank)) : style.faint(cell('·', rank));
    });
    return style.suits[suit](SUIT_SYMBOLS[suit]) + cells.join('');
  });
  // An onlooker's is part of the side panel, which has no rows to spare.
  if (view.seat === ONLOOKER) return [style.strong('Played so far'), ...grid, ...lacks];
  return [
    `${style.strong('Played so far')}   ${style.accent('•')} yours   ${style.faint('·')} still out there`,
    style.faint(` ${RANKS.map((rank) => cell(rank, rank)).join('')}`),
    ...grid,
    '',
    style.strong('What the draws show'),
    ...(lacks.length > 0 ? lacks : wrap(NO_LACKS, width)),
  ];
}

export function spokenTracker(view: View, voice: Voice): string[] {
  const played = sortHand(playedCards(view), view.rules.aces);
  const bySuit = SUITS.map((suit) => {
    const ranks = played.filter((card) => suitOf(card) === suit).map((card) => rankNoun(rankOf(card)));
    return `Played in ${suitPlural(suit)}: ${ranks.join(', ') || 'none'}.`;
  });
  const lacks = lackSentences(view, voice);
  return [...bySuit, ...(lacks.length > 0 ? lacks : [NO_LACKS])];
}
