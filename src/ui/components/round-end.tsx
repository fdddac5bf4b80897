import type { ReactNode } from 'react';
import { type Card, sortHand } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import type { EndedRound } from '../../table/snapshot.js';
import { moodAtBoom } from '../../viewer/wording/faces.js';
import { boomSentence, lastCardPlayed } from '../../viewer/wording/play.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, matchLength } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { logo } from '../art/emblems.js';
import { BANNER_ROWS } from '../art/letters.js';
import { useLayout } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Felt, tag } from './felt.js';
import { gainText, lineUpIn, type RoundFacts } from './line-up.js';
import { MOST_ROWS_EACH, Standings } from './standings.js';
import { Art, Column, Line, Paragraph } from './text.js';

const COMMENT_ROWS = 2;

/** As many of a hand's cards as fit, and how many more there are. */
function leftovers(hand: readonly Card[], { card, style }: Voice, { width, rows }: Space): string[] {
  const cards = hand.map((each) => card(each));
  for (let shown = cards.length; ; shown--) {
    const rest = shown < cards.length ? [style.faint(`+${cards.length - shown}\xa0more`)] : [];
    const lines = wrap([...cards.slice(0, shown), ...rest].join(' '), width);
    if (lines.length <= rows || shown === 0) return lines;
  }
}

/** For a window that is too small for a line-up: a row for each seat. */
function ScoreRows({ facts, rows }: { readonly facts: RoundFacts; readonly rows: number }): ReactNode {
  const { width, isCramped } = useLayout();
  const { view, ended, voice, levels } = facts;
  const gainWidth = view.booms
    ? 0
    : 2 + Math.max('Round'.length, ...voice.names.map((_, seat) => gainText(facts, seat).length));
  const detail = (seat: number, space: Space): string[] => {
    const cards =
      seat === ended.winner
        ? [voice.style.good('none!')]
        : leftovers(sortHand(ended.hands[seat], view.rules.aces), voice, {
            ...space,
            width: space.width - gainWidth,
          });
    return cards.map((line, row) => (row === 0 ? gainText(facts, seat) : '').padEnd(gainWidth) + line);
  };
  return (
    <Standings
      {...{ levels, detail, rows }}
      names={voice.names}
      board={view}
      width={isCramped ? width : width - 2}
      heading={`${view.booms ? '' : 'Round'.padEnd(gainWidth)}Cards left`}
      moodOf={(seat) => moodAtBoom(ended.hands[seat].length)}
    />
  );
}

interface RoundEndProps {
  readonly view: View;
  readonly ended: EndedRound;
  readonly voice: Voice;
  readonly people: readonly number[];
  readonly levels: readonly string[];
  /** It keeps its rows while it is empty, since it can take a moment to work out. */
  readonly comment?: string;
  /** Takes the place of the line about the match. */
  readonly footnote?: string;
}

export function RoundEnd({
  view,
  ended,
  voice,
  people,
  levels,
  comment,
  footnote,
}: RoundEndProps): ReactNode {
  const { width, height } = useLayout();
  const { style, names } = voice;
  const { winner } = ended;
  const foot = footnote ?? `${matchLength(view)}. ${goal(view.rules)}`;
  // One row is for the sentence about the Boom.
  const rows = height - wrap(foot, width).length - (comment === undefined ? 0 : COMMENT_ROWS) - 1;
  const facts = {
    view,
    ended,
    levels,
    lastCard: lastCardPlayed(view),
    voice: { ...voice, style: style.onFelt ?? style },
  };
  const lineUpUnder = (above: number): string[] | undefined =>
    lineUpIn(facts, { width: width - 2, rows: rows - above });
  // A person's Boom is in large letters, even if the characters must then be smaller.
  const isPerson = people.includes(winner);
  const lineUp = (isPerson && lineUpUnder(BANNER_ROWS)) || lineUpUnder(1) || lineUpUnder(0);
  const letters = isPerson
    ? logo('BOOM!', width, rows - (lineUp?.length ?? MOST_ROWS_EACH * names.length + 1))
    : [];
  return (
    <>
      <Felt
        width={width}
        flexGrow={style.isSolid ? 1 : 0}
        gap={Number(lineUp !== undefined && lineUp.length + letters.length < rows)}
      >
        <Column>
          <Art lines={letters.map(facts.voice.style.seats[winner])} />
          <Line align="centre">{`${tag(winner, boomSentence(winner, voice), 'boom', style)}${lineUp ? '' : ` ${voice.card(facts.lastCard)}`}`}</Line>
        </Column>
        {lineUp ? (
          <Art lines={lineUp} />
        ) : (
          <ScoreRows facts={facts} rows={Math.max(names.length + 1, rows - letters.length)} />
        )}
      </Felt>
      {comment !== undefined && (
        <Paragraph align="centre" rows={COMMENT_ROWS}>
          {comment}
        </Paragraph>
      )}
      <Paragraph align="centre" tone={footnote ? 'plain' : 'faint'}>
        {foot}
      </Paragraph>
    </>
  );
}
