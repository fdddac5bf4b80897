import { type Advice, isClose, ratingOf } from '../../coach/advice.js';
import type { Decision } from '../../coach/decisions.js';
import type { Reason } from '../../coach/reasons.js';
import { type Why, whyBetter } from '../../coach/why.js';
import { type Card, suitOf } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import { capitalised, percent, plural, rounded, signed } from '../../text.js';
import { suitNoun, suitPlural } from './cards.js';
import { doing, type Phrasing, type Voice } from './voice.js';

function reasonSentence(reason: Reason, card: Card, voice: Phrasing): string {
  const suit = suitOf(card);
  switch (reason.kind) {
    case 'sure-winner':
      return `Nobody can beat ${voice.card(card)}, so you lead ${reason.thenOut ? 'your last card ' : ''}next.`;
    case 'lacks-suit':
      return `${voice.names[reason.seat]} could not follow ${suitPlural(suit)} before, and has none now.`;
    case 'scarce-suit':
      return reason.count === 0
        ? `Nobody else has any ${suitPlural(suit)}.`
        : `Only ${plural(reason.count, `other ${suitNoun(suit)} is`, `other ${suitPlural(suit)} are`)} still out there, so it is hard to follow.`;
    case 'long-suit':
      return `You have ${reason.count} ${suitPlural(suit)}, so you can spare one.`;
    case 'beats-table':
      return 'It beats the cards played so far, so you may get the lead.';
    case 'keeps-suit':
      return `It keeps your only ${suitNoun(reason.suit)}, in case ${suitPlural(reason.suit)} are led.`;
    case 'keeps-winner':
      return `It saves ${voice.card(reason.kept)}, which nobody can beat when ${suitPlural(suitOf(reason.kept))} are led.`;
    case 'leads-higher':
      return `It is higher than ${voice.card(reason.than)}, and a high lead is harder to beat.`;
    case 'sheds-points':
      return `It gets ${plural(reason.points, 'more point')} out of your hand.`;
    case 'keeps-higher':
      return `It saves the higher card, ${voice.card(reason.kept)}, for a later trick.`;
    case 'keeps-long-suit':
      return `It keeps your ${reason.count} ${suitPlural(reason.suit)} together for later.`;
    case 'tested':
      return 'It did well when the rest of the round was tried out.';
  }
}

/** Two chances, out of ten, or out of a hundred where that would make them the same. */
function howOften(values: readonly number[]): string[] {
  const inWords = (outOf: number): string[] =>
    values.map((chance) => {
      const times = Math.round(chance * outOf);
      if (times === 0) return chance === 0 ? 'never' : 'hardly ever';
      if (times === outOf) return chance === 1 ? 'every time' : 'nearly always';
      return `${plural(times, 'time')} in ${outOf}`;
    });
  return new Set(inWords(10)).size > 1 ? inWords(10) : inWords(100);
}

function measureSentence({ card, other, measure, values, rival }: Why, voice: Phrasing): string {
  const [one, two] = [voice.card(card), voice.card(other)];
  const [often, seldom] = howOften(values);
  const decimals = new Set(values.map(Math.round)).size > 1 ? 0 : 1;
  const [more, less] = values.map((value) => rounded(value, decimals));
  const after = (deed: string, noun: string): string =>
    `after ${one} ${deed} about ${plural(more, noun)}, and after ${two} about ${less}.`;
  switch (measure) {
    case 'takesTrick':
      return `${one} takes this trick ${often}, and ${two} ${seldom}.`;
    case 'goesOut':
      return `after ${one} you go out first ${often}, and after ${two} ${seldom}.`;
    case 'draws':
      return after('you draw', 'card');
    case 'rivalDraws':
      return after(doing(voice, rival, 'draws', 'draw'), 'card');
    case 'pointsLeft':
      return after('you are left with', 'point');
  }
}

/** What matters most, with its size. With `isGap`, the cards are known to differ, so even a slight measure is given. */
export function whySentence(why: Why, voice: Phrasing, isGap = true): string {
  const { card, other, size, fact, givesUpTrick } = why;
  const certain = fact ? reasonSentence(fact, card, voice) : '';
  const isMeasured = size === 'clear' || (size === 'slight' && (isGap || givesUpTrick));
  const measured = isMeasured
    ? measureSentence(why, voice)
    : `after ${voice.card(card)} the others are left with more points.`;
  if (givesUpTrick) return `${capitalised(voice.card(other))} could take this trick, but ${measured}`;
  if (!isMeasured && !isGap) return certain;
  if (size !== 'clear' || !fact) return capitalised(measured);
  return fact.kind === 'sure-winner'
    ? `${certain} ${capitalised(measured)}`
    : `${capitalised(measured)} ${certain}`;
}

/** For a script, whose text names its cards in braces. */
export const explainIn =
  (voice: Phrasing) =>
  (why: Why): string =>
    whySentence(why, { ...voice, card: (card) => `{${card}}` });

export function hintSentence({ cards, why }: Advice, voice: Phrasing): string {
  const [best, second] = cards;
  const closeCall = second && isClose(second) ? ` It is a close call with ${voice.card(second.card)}.` : '';
  const reason = why
    ? whySentence(why, voice, !isClose(ratingOf({ cards }, why.other)))
    : 'It is the only card that fits.';
  return `Try ${voice.card(best.card)}. ${reason}${closeCall}`;
}

export const rankingNote = ({ isForBooms }: Advice): string =>
  isForBooms
    ? 'Only stars count in this match, so the best card is the one that goes out first most often.'
    : 'The best card ends the round the most points ahead of the others, on average.';

export interface RankedRow {
  readonly card: Card;
  readonly goesOut: string;
  /** Empty where points decide nothing. */
  readonly points: string;
  readonly remark: string;
}

export const rankedRows = ({ cards, isForBooms }: Advice): RankedRow[] =>
  cards.map((rated, place) => ({
    card: rated.card,
    goesOut: percent(rated.counts.goesOut),
    points: isForBooms ? '' : signed(rated.points),
    remark: place === 0 ? 'best' : isClose(rated) ? 'close call' : '',
  }));

export function secondThought(advice: Advice, card: Card, view: View, voice: Phrasing): string {
  const best = advice.cards[0].card;
  const why = whySentence(whyBetter(view, advice.cards[0], ratingOf(advice, card)), voice);
  const gap = Math.round(ratingOf(advice, card).loss);
  const edge = advice.isForBooms ? 'is likelier to get you out first' : `looks about ${gap} points better`;
  return `Think again? ${capitalised(voice.card(best))} ${edge}. ${why}`;
}

export function decisionHeadline({ round, played, best, loss, gain }: Decision, voice: Phrasing): string {
  const outcome =
    loss > 0
      ? `cost ${loss.toFixed(1)} points, ${voice.card(best)} was better`
      : `beat the rest by ${gain.toFixed(1)} points`;
  return `Round ${round + 1}: ${voice.card(played)} ${outcome}.`;
}

export const decisionReason = ({ why }: Decision, voice: Phrasing): string => whySentence(why, voice);

/** Shows the cards that a script's text names in braces. */
export const coachSays = (text: string, voice: Voice): string =>
  `${voice.style.good('Coach:')} ${capitalised(
    text
      .replace(
        /(Your |The )?\{(10[SHCD]|[2-9JQKA][SHCD])\}/g,
        (_, article: string | undefined, card: Card) =>
          article ? article + voice.card(card).replace(/^the /, '') : voice.card(card),
      )
      .replace(/([.!?] )the /g, '$1The '),
  )}`;
