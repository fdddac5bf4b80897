import { knownLacks, playedCards } from '../../coach/tracker.js';
import { makeCard, RANKS, rankOf, SUITS, sortHand, suitOf } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import { listed } from '../../text.js';
import { rankNoun, rankPlural, SUIT_SYMBOLS, suitPlural } from '../../words/cards.js';
import { nameAndVerb } from '../../words/phrasing.js';
import { wrap } from './prose.js';
import type { Voice } from './voice.js';

function lackSentences(view: View, voice: Voice): string[] {
  const sentences = knownLacks(view).flatMap(({ seat, suits, ranks }) => {
    const lacking = [...suits.map(suitPlural), ...ranks.map(rankPlural)];
    return lacking.length === 0
      ? []
      : [`${nameAndVerb(voice, seat, 'has', 'have')} no ${listed(lacking, 'or')}.`];
  });
  return sentences.length > 0
    ? sentences
    : ['Nobody is known to lack anything. A draw or a pass would show it.'];
}

export function trackerLines(view: View, voice: Voice, width: number): string[] {
  const { style } = voice;
  const played = playedCards(view);
  const step = width >= 60 ? 4 : 3;
  const grid = SUITS.map((suit) => {
    const cells = RANKS.map((rank) => {
      const card = makeCard(rank, suit);
      if (played.includes(card)) return style.suits[suit](rank.padStart(step));
      return view.hand.includes(card) ? style.accent('•'.padStart(step)) : style.faint('·'.padStart(step));
    });
    return style.suits[suit](SUIT_SYMBOLS[suit]) + cells.join('');
  });
  return [
    `${style.strong('Played so far')}   ${style.accent('•')} yours   ${style.faint('·')} still out there`,
    style.faint(` ${RANKS.map((rank) => rank.padStart(step)).join('')}`),
    ...grid,
    '',
    style.strong('What the draws show'),
    ...lackSentences(view, voice).flatMap((sentence) => wrap(sentence, width)),
  ];
}

export function spokenTracker(view: View, voice: Voice): string[] {
  const played = sortHand(playedCards(view), view.rules.aces);
  const bySuit = SUITS.map((suit) => {
    const ranks = played.filter((card) => suitOf(card) === suit).map((card) => rankNoun(rankOf(card)));
    return `Played in ${suitPlural(suit)}: ${ranks.join(', ') || 'none'}.`;
  });
  return [...bySuit, ...lackSentences(view, voice)];
}
