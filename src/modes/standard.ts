import { resolve } from 'node:path';
import type { Card } from '../engine/card.js';
import type { MatchState } from '../engine/state.js';
import type { Family } from '../family/family.js';
import { isStandInsWin } from '../family/player-record.js';
import { sortTimeOf } from '../storage/bookmark.js';
import { isUnfinished, twinsOf } from '../storage/matches.js';
import { summarise } from '../storage/summaries.js';
import { isInFamilyRecord } from '../table/crowns.js';
import type { ResultDestination } from '../table/destination.js';
import type { Match } from '../table/match.js';
import type { Game, Script, ScriptTip } from '../table/mode.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import { nextLineup } from '../table/start.js';
import type { HostTerms } from '../table/terms.js';
import { standInSentence } from '../words/phrasing.js';
import { farewell, reviewOffer, seedLine } from './farewell.js';
import { levelAfterWin } from './quick.js';

export const STANDARD_TERMS: HostTerms = {
  allows: {
    hints: true,
    undo: true,
    finishEarly: true,
    tracker: true,
    hosting: true,
    bedtime: true,
  },
  shows: { players: true, scores: true, story: true, hands: false },
};

/** For a position that was arranged, and is no match. */
export const SCRIPTED_TERMS: HostTerms = {
  allows: { ...STANDARD_TERMS.allows, undo: false, finishEarly: false, hosting: false, bedtime: false },
  shows: { ...STANDARD_TERMS.shows, players: false, story: false },
};

export const scriptedIntro = (heading: string): string[] => [
  '',
  `${heading}. Type quit to leave at any time.`,
];

export const suggesting = (card: Card): ScriptTip => ({ text: `Play {${card}}.`, card });

/** The first hint gives only the idea. Every later one gives the card. */
export function ideaThenCard(idea: string, cardIn: (state: MatchState) => Card): NonNullable<Script['hint']> {
  let hints = 0;
  return (state) => (hints++ === 0 ? { text: `${idea} Ask again for the card.` } : suggesting(cardIn(state)));
}

export const resultOfMatch = (
  match: Match,
  last: SeatSnapshot,
  offers: ResultDestination['offers'],
): ResultDestination => ({
  to: 'result',
  last,
  notice: match.notice,
  match,
  offers,
});

const standInNotes = ({ record, state, names }: Match): string[] =>
  summarise({ record, state }).seats.flatMap((own, seat) =>
    isStandInsWin(own) ? standInSentence(names, seat) : [],
  );

function isFinishedElsewhere({ autosave, record }: Match): boolean {
  return (
    autosave?.hasFile === true &&
    twinsOf(autosave.path, record).some(
      (twin) => !isUnfinished(twin) && sortTimeOf(twin.record) <= sortTimeOf(record),
    )
  );
}

/** A match with people in it. */
export function standard(family: Family, match: Match): Game {
  const outside = isInFamilyRecord(match)
    ? undefined
    : "It was saved outside the game's folder, so the stats leave it out.";
  const footnoteNow = (): string | undefined =>
    outside ??
    (isFinishedElsewhere(match)
      ? 'It was finished in another window first, and that result counts.'
      : undefined);
  const levelUpAfter = ({ result }: SeatSnapshot): ResultDestination['levelUp'] => {
    const level = levelAfterWin(match, result?.winners ?? []);
    return level && { to: 'rematch', after: match, level };
  };
  return {
    match,
    terms: { ...STANDARD_TERMS, shows: { ...STANDARD_TERMS.shows, hands: Boolean(match.record.open) } },
    earlierTally: () => family.tally(match.autosave && resolve(match.autosave.path)),
    onPersonsCard: () => family.noteTable(match.setup, match.looks),
    closing: (isHosted) => [
      ...(isHosted ? [] : [seedLine(match)]),
      ...[footnoteNow()].filter((line) => line !== undefined),
      ...standInNotes(match),
      ...reviewOffer(match),
    ],
    next: (last) => ({
      ...resultOfMatch(match, last, {
        rematch: { to: 'rematch', after: match },
        sameDeals: { to: 'same deals', after: match },
      }),
      footnote: footnoteNow(),
      levelUp: levelUpAfter(last),
      nextMatch: { ...nextLineup(match), isRematch: true },
    }),
    farewell: () => farewell(match),
  };
}
