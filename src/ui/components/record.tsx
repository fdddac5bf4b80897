import type { ReactNode } from 'react';
import { type Honours, honoursOf, noHonours } from '../../storage/honours.js';
import type { Member } from '../../storage/household-format.js';
import { padRight } from '../../terminal/width.js';
import { tally } from '../../viewer/wording/scores.js';
import { useLayout, useStyle } from '../hooks/context.js';
import { TAG_TRIM, tag } from './felt.js';
import { widestName } from './standings.js';
import { Art } from './text.js';

const LONGEST_NAME = 10;

export interface FamilyHonours {
  readonly people: readonly Member[];
  readonly honours: readonly Honours[];
}

/** A crown for each match that a person has won and a star for each Boom, to be counted by someone who cannot read. */
export function FamilyRecord({
  people,
  honours,
  rows,
}: FamilyHonours & { readonly rows: number }): ReactNode {
  const style = useStyle();
  const nameWidth = Math.min(LONGEST_NAME, widestName(people.map(({ name }) => name)));
  // Each takes two columns, and the stars get twice the room of the crowns.
  const room = Math.floor((useLayout().width - nameWidth - TAG_TRIM - 4) / 6);
  const records = people
    .map((look) => ({ look, ...(honoursOf(honours, look.name) ?? noHonours(look.name)) }))
    .sort((one, other) => other.wins - one.wins || other.booms - one.booms)
    .slice(0, rows);
  const crowns = records.map(({ wins }) => tally('♛ ', wins, room));
  const crownsWidth = Math.max(...crowns.map(({ length }) => length));
  const lines = records.map(({ look, name, booms, isChampion }, place) => {
    const who = tag(
      0,
      padRight(name, nameWidth),
      isChampion ? 'boom' : 'glad',
      Infinity,
      style.dressedIn([look]),
    );
    return `${who}  ${style.fire(padRight(crowns[place], crownsWidth))} ${style.accent(tally('★ ', booms, 2 * room))}`;
  });
  return <Art lines={lines} />;
}
