import type { Bot } from '../engine/bot.js';
import { type Card, PACK } from '../engine/card.js';
import { tricksOf } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { parseLineup, YOU } from '../match/lineup.js';
import { type MatchRecord, newRecord } from '../match/record.js';
import type { Beat, Chapter } from './chapters.js';

const LEARNER = 0;

export const lessonBot: Bot = { choose: (view) => view.legal[0] };

const cardsIn = (text: string): Card[] => text.split(' ').filter((word): word is Card => word !== '');

/** A record whose first deal is the chapter's. */
export function arrange({ hands, stock, leader }: Chapter): MatchRecord {
  const fromLeader = [...hands.slice(leader), ...hands.slice(0, leader)].map(cardsIn);
  const top = [
    ...fromLeader[0].flatMap((_, place) => fromLeader.map((hand) => hand[place])),
    ...cardsIn(stock),
  ];
  const seats = parseLineup(hands.map((_, seat) => (seat === LEARNER ? YOU : 'bot:easy')));
  const record = newRecord(seats, { deal: fromLeader[0].length });
  record.rounds.push({
    dealer: (leader + hands.length - 1) % hands.length,
    deck: [...top, ...PACK.filter((card) => !top.includes(card))],
    plays: [],
  });
  return record;
}

/** The beat for the learner's next turn, or none when they are all done. */
export function beatAt({ beats }: Chapter, { history }: View): Beat | undefined {
  const turns = tricksOf(history).flatMap((trick) => trick.turns);
  return beats[turns.filter((turn) => turn.seat === LEARNER && (turn.card || turn.passed)).length];
}

/** A chapter ends with a Boom, or with the trick of its last beat. */
export const isChapterOver = (chapter: Chapter, view: View): boolean =>
  view.handSizes.includes(0) ||
  (view.history.at(-1)?.type === 'trick' && beatAt(chapter, view) === undefined);

/** Why a legal card is not the one to play now, if it is not. */
export function objectionTo(card: Card, chapter: Chapter, view: View): string | undefined {
  const wanted = beatAt(chapter, view)?.wanted;
  return wanted && !wanted.cards.includes(card) ? wanted.otherwise : undefined;
}

/** A card that carries the lesson on. */
export const lessonCard = (chapter: Chapter, view: View): Card =>
  beatAt(chapter, view)?.wanted?.cards[0] ?? view.legal[0];
