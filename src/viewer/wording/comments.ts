/* Everything that the commentator says. With its cards in words, no sentence is longer than twenty. */

import type { Comment } from '../../coach/commentator.js';
import type { Moment } from '../../coach/moments.js';
import { type Card, rankOf, suitOf } from '../../engine/card.js';
import { followers, rankNoun, suitNoun } from '../../words/cards.js';
import { capitalised, numberWord, plural, YOU } from '../../words/text.js';
import type { Voice } from './voice.js';

/** The parts that the sentences about one moment are made of. */
interface Parts {
  /** The one whom it is about: "Ann", "Ann's", "Ann has", "Ann is", "Ann was". */
  readonly who: string;
  readonly whose: string;
  readonly has: string;
  readonly is: string;
  readonly was: string;
  name(seat: number): string;
  card(card: Card): string;
}

/** The first is the short note for the list of tricks, and the rest are ways to say it. */
type Wordings = {
  [Kind in Moment['kind']]: (moment: Moment & { kind: Kind }, parts: Parts) => readonly string[];
};

const cards = (count: number): string => plural(count, 'card');
const points = (count: number): string => plural(count, 'point');
const neither = (led: Card): string => `no ${suitNoun(suitOf(led))} and no ${rankNoun(rankOf(led))}`;

const WORDINGS: Wordings = {
  'run of matches': ({ length }, { who, has }) => [
    'On a run',
    `${has} won ${numberWord(length)} matches in a row. Can anyone stop that?`,
    `That makes ${numberWord(length)} matches running for ${who}. Here we go again.`,
  ],
  'match point': (_, { who, is }) => [
    'Match point',
    `One more Boom and ${who} will take the match.`,
    `${is} one star from winning. The others must get out first.`,
  ],
  'last round': ({ chaser, gap }, { who, is, name }) => [
    'Last round',
    `Last round, and ${is} ${points(gap)} ahead of ${name(chaser)}.`,
    `One round to go. To catch ${who}, ${name(chaser)} must make up ${points(gap)}.`,
  ],
  'on the brink': ({ gap }, { who, is }) => [
    'On the brink',
    `${is} only ${points(gap)} from losing the match.`,
    `Careful, ${who}. Get caught with ${points(gap)} and the match is over.`,
  ],
  'nearly home': ({ gap }, { who, is }) => [
    'Nearly home',
    `${is} only ${points(gap)} from winning the match.`,
    `If ${who} can collect ${points(gap)} here, the match is over.`,
  ],
  danger: ({ risky, safe, letsOut }, { who, name, card }) => [
    'Danger',
    `Careful, ${who}! ${card(risky)} lets ${name(letsOut)} out, and ${card(safe)} does not.`,
    `A big lead for ${who}: ${card(safe)} is safe, but ${card(risky)} ends the round.`,
    `Not ${card(risky)}, ${who}! It would let ${name(letsOut)} out.`,
  ],
  trapped: (_, { who, whose, is }) => [
    'Trapped',
    `${is} trapped. Every lead lets someone out.`,
    `Bad trick to win: all ${whose} cards let someone out.`,
    `There is no safe lead left for ${who}.`,
  ],
  unstoppable: (_, { who, whose, has }) => [
    'Unstoppable',
    `${has} the lead and one card. Nobody can stop that.`,
    `That was the trick to win. Now ${who} can lead the last card.`,
    `Cover your ears! The lead is ${whose === 'your' ? 'yours' : whose}, with only one card left.`,
  ],
  'fatal lead': ({ led, safe, letsOut }, { who, name, card }) => [
    'Fatal lead',
    `Oh no! ${who} led ${card(led)} straight to ${name(letsOut)}. ${card(safe)} was safe.`,
    `${card(led)} was just what ${name(letsOut)} needed. If only ${who} had led ${card(safe)}!`,
    `Ouch, ${who}! ${card(safe)} was safe, but ${card(led)} let ${name(letsOut)} out.`,
  ],
  'narrow escape': ({ led, risky, letsOut }, { who, name, card }) => [
    'Narrow escape',
    `Phew! ${who} led ${card(led)}. ${card(risky)} would have let ${name(letsOut)} out.`,
    `${who} found a safe lead, so ${name(letsOut)} must wait.`,
    `That was close. ${name(letsOut)} wanted ${card(risky)}, and got ${card(led)}.`,
  ],
  'way out': ({ led }, { who, whose, card }) => [
    'Way out',
    `${card(led)} fits ${whose} last card. Here it comes!`,
    `That is the very lead that ${who} needed.`,
  ],
  'nobody follows': ({ led }, { who, whose, card }) => [
    'Nobody follows',
    `Nobody can follow ${whose} lead. Off to the stock!`,
    `What a lead from ${who}! Nobody else holds a card that fits ${card(led)}.`,
  ],
  'stopped short': ({ led }, { whose, has, card }) => [
    'Stopped short',
    `So close, but ${has} ${neither(led)}.`,
    `${whose} last card does not fit ${card(led)}. Not this time!`,
  ],
  'thin stock': ({ led, fitting, stock }, { who, has, card }) =>
    fitting === 0
      ? [
          'Nothing fits',
          `Nothing in the stock fits ${card(led)}. ${who} will pick up all ${cards(stock)}!`,
          `Poor ${who}. There are ${cards(stock)} in the stock, and not one of them fits.`,
        ]
      : [
          'Thin stock',
          `${has} ${neither(led)}, and only ${fitting} of the stock's ${cards(stock)} will do.`,
          `This could take a while. ${who} must draw, and only ${cards(fitting)} in the stock can help.`,
        ],
  'waiting for': ({ card: last }, { who, is }) => [
    'One to go',
    `${is} waiting for someone to lead ${followers(last)}.`,
    `Lead ${followers(last)}, and ${who} can go out.`,
  ],
  fistful: ({ points: held, threat }, { who, is, name }) => [
    'Fistful',
    `One card left for ${name(threat)}, and ${is} holding ${points(held)}.`,
    `Hurry, ${who}! That is ${points(held)} in hand, with ${name(threat)} nearly out.`,
  ],
  'big hand': ({ size, threat }, { who, has, name }) => [
    'Fistful',
    `One card left for ${name(threat)}, and ${has} ${size} to get rid of.`,
    `A bad time for ${who} to be holding ${cards(size)}.`,
  ],
  'lucky draw': ({ card: drawn, fitting, stock }, { who, card }) => [
    'Lucky draw',
    `First try! Only ${fitting} of ${cards(stock)} would do, and ${who} found one.`,
    `Lucky ${who}! ${card(drawn)} was lying right on top.`,
  ],
  'drew the winner': ({ card: drawn }, { who, card }) => [
    'Drew the winner',
    `${who} had to draw, and drew the winning card!`,
    `Some draws are worth it: ${card(drawn)} came from the stock, and won.`,
    `The stock gave ${who} ${card(drawn)}, and the lead with it.`,
  ],
  'long dig': ({ drawn, before }, { who, has, was }) => [
    'Long dig',
    ...(before <= 2
      ? [
          `${was} down to ${cards(before)}. Now it is ${before + drawn - 1}!`,
          `From ${cards(before)} to ${before + drawn - 1}. So much for going out, ${who}.`,
        ]
      : [
          `At last! ${who} dug through ${cards(drawn)} to find that one.`,
          `It took ${cards(drawn)}, but ${has} found one that fits.`,
          `${who} went digging, and had to draw ${cards(drawn)}.`,
        ]),
  ],
  'dry dig': ({ drawn }, { who }) => [
    'Dug in vain',
    `${who} took the last ${cards(drawn)} of the stock, and not one fitted.`,
    `All that digging for nothing! ${who} drew ${cards(drawn)}, and the stock is gone.`,
  ],
  'run of tricks': ({ length }, { who, has }) => [
    'On a roll',
    `${has} won ${numberWord(length)} tricks in a row.`,
    `${who} will not give up the lead. That makes ${numberWord(length)} tricks running.`,
    `Is anyone else going to win a trick? That is ${numberWord(length)} in a row for ${who}.`,
  ],
  comeback: ({ peak }, { who }) => [
    'Comeback',
    `What a comeback! ${who} got rid of a hand of ${cards(peak)}.`,
    `From ${cards(peak)} to none. Never count ${who} out!`,
  ],
  pipped: ({ card: last, winner }, { who, was, name, card }) => [
    'Just too late',
    `${was} next, and ${card(last)} would have gone out too!`,
    `One turn too late for ${who}. ${name(winner)} got there first.`,
  ],
  'run of Booms': ({ length }, { who, has }) => [
    'On fire',
    `${has} gone out ${numberWord(length)} rounds in a row!`,
    `${who} again! That is ${numberWord(length)} Booms running.`,
  ],
  'new leader': ({ wasLast }, { who, has, is }) => [
    'New leader',
    ...(wasLast
      ? [`From last place to first! What a round for ${who}.`]
      : [
          `That puts ${who} in first place.`,
          `${has} overtaken everyone.`,
          `All change at the top: ${is} in front now.`,
        ]),
  ],
  caught: ({ size, points: held }, { who, was }) => [
    'Caught',
    `${was} caught with ${cards(size)}, worth ${points(held)}.`,
    `That one hurt. ${who} still had ${points(held)} in hand.`,
  ],
  'clean round': (_, { who }) => [
    'Clean round',
    `${who} never had to draw a single card.`,
    `A perfect round for ${who}, with no trip to the stock.`,
  ],
};

function wordingsOf(moment: Moment, { names, card, style }: Voice): readonly string[] {
  const name = (seat: number): string =>
    names[seat] === YOU ? 'you' : (style.seats[seat] ?? style.plain)(names[seat]);
  const who = name(moment.seat);
  const isYou = who === 'you';
  const parts: Parts = {
    who,
    whose: isYou ? 'your' : `${who}'s`,
    has: `${who} ${isYou ? 'have' : 'has'}`,
    is: `${who} ${isYou ? 'are' : 'is'}`,
    was: `${who} ${isYou ? 'were' : 'was'}`,
    name,
    card,
  };
  return (WORDINGS[moment.kind] as (moment: Moment, parts: Parts) => readonly string[])(moment, parts);
}

export function commentText({ moment, variant }: Comment, voice: Voice): string {
  const [, ...ways] = wordingsOf(moment, voice);
  // A name keeps its own capitals, so only the words that may stand in for one are changed.
  return ways[variant % ways.length].replace(/(?<=^|[.!?] )(your?|the)\b/g, capitalised);
}

export const commentNote = ({ moment }: Comment, voice: Voice): string =>
  `${wordingsOf(moment, voice)[0]}: ${voice.names[moment.seat]}`;
