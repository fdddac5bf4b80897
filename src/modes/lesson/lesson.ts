import { type Card, PACK } from '../../engine/card.js';
import type { MatchState } from '../../engine/state.js';
import { legalCards, tricksOf } from '../../engine/trick.js';
import type { Family } from '../../family/family.js';
import { againstBots } from '../../match/lineup.js';
import { type MatchRecord, newRecord } from '../../match/record.js';
import type { Destination } from '../../table/destination.js';
import type { Game, Script } from '../../table/mode.js';
import { matchOf } from '../../table/start.js';
import { toTable } from '../../table/table.js';
import { YOU } from '../../words/text.js';
import { QUICK_RULES, quickSeats } from '../quick.js';
import { SCRIPTED_TERMS, scriptedIntro, suggesting } from '../standard.js';
import { type ArrangedDeal, type Beat, CHAPTERS, PICTURE_DEAL, withRivalNamed } from './chapters.js';

const LEARNER = 0;

const cardsIn = (text: string): Card[] => text.split(' ').filter((word): word is Card => word !== '');

/** A record whose first deal is the chapter's. No hand may be longer than the leader's. */
export function arrange({ hands, stock, leader }: ArrangedDeal): MatchRecord {
  const fromLeader = [...hands.slice(leader), ...hands.slice(0, leader)].map(cardsIn);
  const top = [
    ...fromLeader[0].flatMap((_, index) => fromLeader.flatMap((hand) => hand[index] ?? [])),
    ...cardsIn(stock),
  ];
  const seats = againstBots(YOU, hands.length - 1, 'easy');
  const deal = fromLeader[0].length;
  const record = newRecord(seats, { deal, headStart: hands.map((hand) => deal - cardsIn(hand).length) });
  record.rounds.push({
    dealer: (leader + hands.length - 1) % hands.length,
    deck: [...top, ...PACK.filter((card) => !top.includes(card))],
    plays: [],
  });
  return record;
}

const firstLegal = ({ round }: MatchState): Card =>
  legalCards(round.hands[round.turn ?? LEARNER], round.trick)[0];

const reply = (state: MatchState): Card | undefined =>
  state.round.turn === LEARNER ? undefined : firstLegal(state);

/** The first lesson, for a child who cannot read. Whatever they play, it comes to a draw and then a Boom. */
export function pictureLesson(family: Family): Game {
  const record = arrange(PICTURE_DEAL);
  return {
    match: matchOf(family, { ...record, seats: family.people.seated(record.seats) }),
    terms: {
      title: 'Lesson in pictures',
      subject: '',
      isInPictures: true,
      allows: { ...SCRIPTED_TERMS.allows, hints: false, tracker: false },
      shows: { ...SCRIPTED_TERMS.shows, scores: false },
    },
    script: {
      reply,
      say: () => undefined,
      hint: (state) => suggesting(firstLegal(state)),
      ending: ({ round }) => (round.turn === null ? { text: '', label: 'next lesson' } : undefined),
    },
    skip: { to: 'lesson' },
    next: () => toTable(lesson(family)),
  };
}

const EASY_GAME: Destination = {
  to: 'offer',
  question: 'Do you want to play that game now?',
  accepted: { to: 'new match', seats: quickSeats('easy'), setup: { rules: QUICK_RULES } },
};

/** One chapter of the lesson, which leads to the next. */
export function lesson(family: Family, index = 0): Game {
  const record = arrange(CHAPTERS[index]);
  const seats = family.people.seated(record.seats);
  const chapter = withRivalNamed(CHAPTERS[index], seats[1].name);
  const title = `Lesson ${index + 1} of ${CHAPTERS.length}`;
  const isLast = index + 1 === CHAPTERS.length;
  /** The beat for the learner's next turn, or none when they are all done. */
  const beatAt = ({ round }: MatchState): Beat | undefined => {
    const turns = tricksOf(round.history).flatMap((trick) => trick.turns);
    return chapter.beats[turns.filter((turn) => turn.seat === LEARNER && (turn.card || turn.passed)).length];
  };
  const script: Script = {
    reply,
    say: (state) => beatAt(state)?.say,
    wanted: (state) => (beatAt(state)?.isQuestion ? undefined : beatAt(state)?.wanted?.cards[0]),
    hint: (state) => suggesting(beatAt(state)?.wanted?.cards[0] ?? firstLegal(state)),
    objection(card, state) {
      const wanted = beatAt(state)?.wanted;
      return wanted && !wanted.cards.includes(card)
        ? { text: wanted.otherwise, card: wanted.cards[0] }
        : undefined;
    },
    // A chapter ends with a Boom, or with the trick of its last beat.
    ending(state) {
      const { turn, history } = state.round;
      if (turn !== null && (history.at(-1)?.type !== 'trick' || beatAt(state))) return undefined;
      return { text: chapter.closing, label: isLast ? 'play an easy game' : 'next lesson' };
    },
  };
  return {
    match: matchOf(family, { ...record, seats }),
    terms: {
      ...SCRIPTED_TERMS,
      title,
      subject: chapter.title,
      intro: scriptedIntro(`${title}: ${chapter.title}`),
      allows: { ...SCRIPTED_TERMS.allows, undo: true },
    },
    script,
    next: () => (isLast ? EASY_GAME : toTable(lesson(family, index + 1))),
  };
}
