import type { ReactNode } from 'react';
import { type Card, sortHand } from '../../engine/card.js';
import { gainOf } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import type { EndedRound } from '../../table/snapshot.js';
import { moodAtBoom } from '../../viewer/wording/faces.js';
import { boomSentence } from '../../viewer/wording/play.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, matchLength } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { logo } from '../art/emblems.js';
import { useLayout } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Felt, tag } from './felt.js';
import { Standings } from './standings.js';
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
  const { width, height, isCramped } = useLayout();
  const { style, names } = voice;
  const { rules, booms } = view;
  const { winner } = ended;
  const foot = footnote ?? `${matchLength(view)}. ${goal(rules)}`;
  const fewest = names.length + 1;
  const body = height - wrap(foot, width).length - 1;
  const commentRows = comment === undefined ? 0 : COMMENT_ROWS;
  const room = body - commentRows;
  const letters = people.includes(winner) ? logo('BOOM!', width, room - fewest - 1) : [];
  const rows = room - (letters.length > 0 ? letters.length + 1 : 0);
  const gainWidth = isCramped ? 6 : 7;
  const onFelt = { ...voice, style: style.onFelt ?? style };
  const detail = (seat: number, space: Space): string[] => {
    const gain = gainOf(ended, seat, rules);
    const points = booms
      ? ''
      : (gain > 0 ? `+${gain}` : seat === winner ? '' : `(${ended.points[seat]})`).padEnd(gainWidth);
    const hand = sortHand(ended.hands[seat], rules.aces);
    const cards =
      seat === winner
        ? [onFelt.style.good('went out')]
        : leftovers(hand, onFelt, { ...space, width: space.width - points.length });
    return cards.map((line, row) => (row === 0 ? points : ' '.repeat(points.length)) + line);
  };
  return (
    <>
      <Column gap={letters.length > 0 ? 1 : 0}>
        <Art lines={letters.map(style.seats[winner])} />
        <Line align="centre">{tag(winner, boomSentence(winner, voice), 'boom', style)}</Line>
      </Column>
      <Felt width={width} flexGrow={style.isSolid ? 1 : 0} marginY={rows > 3 * fewest + 2 ? 1 : 0}>
        <Standings
          {...{ names, levels, detail, rows }}
          board={view}
          width={isCramped ? width : width - 2}
          heading={`${booms ? '' : 'Round'.padEnd(gainWidth)}Cards left`}
          moodOf={(seat) => moodAtBoom(ended.hands[seat].length)}
        />
      </Felt>
      {comment !== undefined && (
        <Paragraph align="centre" rows={commentRows}>
          {comment}
        </Paragraph>
      )}
      <Paragraph align="centre" tone={footnote ? 'plain' : 'faint'}>
        {foot}
      </Paragraph>
    </>
  );
}
