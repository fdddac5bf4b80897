import type { ReactNode } from 'react';
import { type Card, sortHand } from '../../engine/card.js';
import { sum } from '../../engine/lists.js';
import { gainOf } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import type { EndedRound } from '../../table/snapshot.js';
import type { Style } from '../../terminal/style.js';
import { widthOf } from '../../terminal/width.js';
import { moodAtBoom } from '../../viewer/wording/faces.js';
import { boomSentence, lastCardPlayed } from '../../viewer/wording/play.js';
import { wrap } from '../../viewer/wording/prose.js';
import { goal, matchLength } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { cardArt, LARGE_CARD, MEDIUM_CARD, PICTURE_CARD, SMALL_CARD } from '../art/cards.js';
import { characterArt, portraitWithin } from '../art/characters.js';
import { logo } from '../art/emblems.js';
import { abreast } from '../art/paint.js';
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

/** Who went out, beside the card that they did it with, and for a person the Boom in large letters. */
function heroLines(
  seat: number,
  card: Card,
  isPerson: boolean,
  { width, rows }: Space,
  outer: Style,
): string[] {
  const style = outer.onFelt ?? outer;
  const size = (style.isSolid ? [LARGE_CARD, PICTURE_CARD] : [MEDIUM_CARD, SMALL_CARD]).find(
    ({ height, hasLargeRank }) => height + (hasLargeRank ? 8 : 0) <= rows,
  );
  if (!size) return [];
  const portrait = portraitWithin({ width, rows }, style);
  const pictures = [
    ...(portrait ? [characterArt(style.looks[seat], 'boom', portrait)] : []),
    cardArt(card, size, style),
  ];
  const letters = isPerson ? logo('BOOM!', width - sum(pictures.map(([row]) => widthOf(row) + 2)), rows) : [];
  return abreast([...pictures, ...(letters.length > 0 ? [letters.map(style.seats[seat])] : [])], 2, 'feet');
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
  const available = body - commentRows;
  const card = lastCardPlayed(view);
  const hero = heroLines(
    winner,
    card,
    people.includes(winner),
    { width, rows: available - fewest - 1 },
    style,
  );
  const rows = available - hero.length;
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
        ? [onFelt.style.good('none!')]
        : leftovers(hand, onFelt, { ...space, width: space.width - points.length });
    return cards.map((line, row) => (row === 0 ? points : ' '.repeat(points.length)) + line);
  };
  return (
    <>
      <Felt width={width} flexGrow={style.isSolid ? 1 : 0} justifyContent="space-around">
        <Column>
          <Art lines={hero} />
          <Line align="centre">{`${tag(winner, boomSentence(winner, voice), 'boom', style)}${hero.length > 0 ? '' : ` ${voice.card(card)}`}`}</Line>
        </Column>
        <Standings
          {...{ names, levels, detail }}
          rows={Math.max(fewest, rows - 2)}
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
