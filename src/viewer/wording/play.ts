import { type Card, suitOf } from '../../engine/card.js';
import { type CardPattern, fitsPattern } from '../../engine/spelling.js';
import { type Trick, type Turn, tricksOf } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import { cardOfPattern, followers, rankPlural, suitNoun, suitPlural } from '../../words/cards.js';
import { addressed, nameAndVerb, objectName, type Phrasing } from '../../words/phrasing.js';
import { capitalised, listed, plural, YOU } from '../../words/text.js';

export function turnSentence(turn: Turn, trick: Trick, voice: Phrasing): string {
  const name = voice.names[turn.seat];
  const drew = `${name} drew ${plural(turn.draws, 'card')}`;
  if (turn.passed)
    return `${turn.draws > 0 ? `${drew}, found none` : `${name} had no card`} that fits, and passed: the stock is empty.`;
  if (!turn.card) return `${drew} so far.`;
  const card = voice.card(turn.card);
  if (turn === trick.turns[0]) return `${name} led ${card}.`;
  if (turn.draws === 1) return `${name} drew ${card} and played it.`;
  return turn.draws > 0 ? `${drew}, then played ${card}.` : `${name} played ${card}.`;
}

export function trickSentence({ plays }: Trick, winner: number, voice: Phrasing): string {
  const card = plays.find((play) => play.seat === winner)?.card as Card;
  const isAlone = plays.every((play) => play.seat === winner || suitOf(play.card) !== suitOf(card));
  const why = `the ${isAlone ? 'only' : 'highest'} ${suitNoun(suitOf(card))}`;
  return `${voice.names[winner]} won the trick with ${voice.card(card)}, ${why}.`;
}

export const lastCardSentence = (seat: number, voice: Phrasing): string =>
  `${nameAndVerb(voice, seat, 'has', 'have')} one card left!`;

/** For someone else's play that has left them one card. */
export function lastCardNews({ history, handSizes, seat }: View, voice: Phrasing): string[] {
  const last = history.at(-1);
  return last?.type === 'play' && handSizes[last.seat] === 1 && last.seat !== seat
    ? [lastCardSentence(last.seat, voice)]
    : [];
}

export const boomSentence = (seat: number, voice: Phrasing): string => `BOOM! ${voice.names[seat]} went out.`;

/** Of a round that has ended, it is the card that went out. */
export const lastCardPlayed = ({ trick }: View): Card => trick[trick.length - 1].card;

export const dealSentence = (dealer: number, voice: Phrasing): string => `${voice.names[dealer]} dealt.`;

export const turnSentences = (trick: Trick, voice: Phrasing): string[] =>
  trick.turns.map((turn) => turnSentence(turn, trick, voice));

/** The cards that were drawn in some events and are still in a hand. */
const drawnAndKept = (events: View['history'], hand: readonly Card[]): Card[] =>
  events.flatMap((event) =>
    event.type === 'draw' && event.card && hand.includes(event.card) ? [event.card] : [],
  );

/** The cards that the viewer drew in its latest turn and kept. */
export function lastDrawn({ history, seat, hand }: View): Card[] {
  const own = history.filter((event) => event.seat === seat && event.type !== 'trick');
  const turnStart = own.slice(0, -1).findLastIndex((event) => event.type !== 'draw') + 1;
  return drawnAndKept(own.slice(turnStart), hand);
}

/** The cards that the viewer has drawn and kept since it last chose one. */
export function drawnSinceChoice({ history, seat, hand }: View): Card[] {
  const lastChoice = history.findLastIndex(
    (event, at) => event.type === 'play' && event.seat === seat && history[at - 1]?.type !== 'draw',
  );
  return drawnAndKept(history.slice(lastChoice + 1), hand);
}

/** The latest trick so far, after how the one before it ended, a sentence at a time. */
export function story(view: View, voice: Phrasing): string[] {
  const tricks = tricksOf(view.history);
  const trick = tricks.at(-1);
  if (!trick) return [dealSentence(view.dealer, voice)];
  const before = tricks.at(-2);
  const sentences = turnSentences(trick, voice);
  if (before?.winner !== undefined && trick.winner === undefined) {
    sentences.unshift(trickSentence(before, before.winner, voice));
  }
  const last = view.history.at(-1);
  if (last?.type === 'draw' && last.card) {
    sentences[sentences.length - 1] =
      `You drew ${listed(lastDrawn(view).slice(-5).map(voice.card))}, which ${lastDrawn(view).length > 1 ? 'do' : 'does'} not fit.`;
  }
  return trick.winner === undefined ? sentences : [...sentences, trickSentence(trick, trick.winner, voice)];
}

/** The last thing that happened. A pass that ends a trick is told instead of the trick, whose cards are there to see. */
export function latestNews(view: View, voice: Phrasing): string | undefined {
  const [before, last] = view.history.slice(-2);
  return story(view, voice).at(before?.type === 'pass' && last?.type === 'trick' ? -2 : -1);
}

export const choosePrompt = ({ seat, trick }: View, voice: Phrasing): string =>
  addressed(voice, seat, trick.length === 0 ? 'lead any card.' : `play ${voice.followers(trick[0].card)}.`);

export const drawPrompt = ({ seat, trick }: View, voice: Phrasing): string =>
  addressed(voice, seat, `you need ${voice.followers(trick[0].card)}. Press Enter to draw.`);

/** Why no legal card fits what was asked for. */
export function refusal(pattern: CardPattern, { hand, trick }: View, voice: Phrasing): string {
  const held = hand.filter((card) => fitsPattern(card, pattern));
  const card = cardOfPattern(pattern);
  const kind = pattern.suit ? suitPlural(pattern.suit) : pattern.rank && rankPlural(pattern.rank);
  if (held.length === 0) return card ? `You don't have ${voice.card(card)}.` : `You have no ${kind}.`;
  const subject = held.length === 1 ? `${capitalised(voice.card(held[0]))} does` : `Your ${kind} do`;
  return `${subject} not fit ${voice.card(trick[0].card)}. You need ${followers(trick[0].card)}.`;
}

/** Whom the table is waiting for on other screens, and which of them it cannot reach. */
export function waitingSentence(
  { waitingFor, away, seat, isPaused }: SeatSnapshot,
  { names }: Phrasing,
): string {
  const who = (seats: readonly number[]): string => listed(seats.map((each) => objectName(names, each)));
  const others = waitingFor.filter((each) => each !== seat);
  const gone = away.filter((each) => each !== seat);
  const isOne = gone.length === 1 && names[gone[0]] !== YOU;
  return [
    others.length > 0 && !isPaused && `Waiting for ${who(others)}.`,
    gone.length > 0 && `${capitalised(who(gone))} ${isOne ? 'is' : 'are'} away.`,
  ]
    .filter(Boolean)
    .join(' ');
}
