/* One reviewed choice as a picture: the cards on the table, and the card that was played beside the better one. */

import type { ReactNode } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { type Mark, markOf } from '../../coach/marks.js';
import { type Aces, sortHand, suitOf } from '../../engine/card.js';
import { type Style, solid } from '../../terminal/style.js';
import { centre, widthOf } from '../../terminal/width.js';
import { markColour, signOf } from '../../viewer/wording/marks.js';
import { choiceHeading } from '../../viewer/wording/review.js';
import { namesWithin, type Voice } from '../../viewer/wording/voice.js';
import { cardLabel } from '../../words/cards.js';
import { plural } from '../../words/text.js';
import {
  backArt,
  type CardSize,
  cardArt,
  LARGE_CARD,
  MEDIUM_CARD,
  PICTURE_CARD,
  POSTER_CARD,
  SHORT_CARD,
  SMALL_CARD,
  withPosts,
} from '../art/cards.js';
import { SMALL_PORTRAIT } from '../art/characters.js';
import { fanArt } from '../art/fan.js';
import { abreast } from '../art/paint.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Felt, figure } from './felt.js';
import { Art, Line } from './text.js';

const GAP = 1;
const APART = 3;

/** A card over its label. It has a row of room all round it, which a frame may fill. */
function labelled(art: readonly string[], label: string, width: number, frame?: number): string[] {
  const across = widthOf(art[0]) + 2;
  const [top, foot] = ['▄', '▀'].map((half) =>
    frame === undefined ? '' : solid(half.repeat(across), frame),
  );
  return [top, ...withPosts(art, frame), foot, label].map((line) => centre(line, width));
}

interface ChoiceProps extends Space {
  readonly decision: Decision;
  readonly voice: Voice;
  /** The better card lies face down, for someone who may want to find it for themselves. */
  readonly isCovered: boolean;
  readonly aces: Aces;
}

function pictureLines(
  { decision, voice, isCovered, width }: ChoiceProps,
  size: CardSize,
  style: Style,
): string[] {
  const { table, seat, played, best, why } = decision;
  const mark = markOf(decision);
  const frameOf = (each: Mark): number | undefined => (style.isSolid ? markColour(each) : undefined);
  const wide = Math.max(size.width + 2, width < 60 ? 8 : 12);
  const deed = `${voice.names[seat]} played`;
  const doer = widthOf(deed) + 2 <= wide ? deed : 'Played';
  const pair = [
    labelled(cardArt(played, size, style), style.strong(`${signOf(mark)} ${doer}`), wide, frameOf(mark)),
    ...(mark === 'good'
      ? []
      : [
          labelled(
            isCovered ? backArt(size, style) : cardArt(best, size, style),
            style.strong(`${signOf('good')} Better`),
            wide,
            frameOf('good'),
          ),
        ]),
  ];
  const space = width - 2 * wide - GAP - APART;
  const small = [size, style.isSolid ? SHORT_CARD : SMALL_CARD].find(
    (each) => table.trick.length * (each.width + GAP) <= space,
  );
  const each = Math.min(
    Math.max(12, small?.width ?? 0),
    Math.floor(space / Math.max(1, table.trick.length)) - GAP,
  );
  const names = namesWithin(voice.names, Math.max(3, each));
  const onTable = table.trick.map((play, index) => {
    const art = small
      ? cardArt(play.card, small, style)
      : [style.chip(cardLabel(play.card), 'white', suitOf(play.card))];
    const padded = [...art, ...Array<string>(size.height - art.length).fill('')];
    return [...labelled(padded, style.seats[play.seat](names[play.seat]), each)].with(
      0,
      centre(index === 0 ? 'led' : '', each),
    );
  });
  // Someone else is drawn only when the reason is about them.
  const about = !isCovered && !why.isClose && why.reason && 'seat' in why.reason ? why.reason.seat : seat;
  const hasFigure =
    about !== seat &&
    style.isSolid &&
    size.height >= PICTURE_CARD.height &&
    onTable.length * (each + GAP) + 12 <= space;
  const held = table.handSizes[about];
  const rival = hasFigure
    ? [
        [
          ' '.repeat(10),
          ...figure(
            style.looks[about],
            namesWithin(voice.names, 10)[about],
            held === 1 ? 'excited' : 'calm',
            SMALL_PORTRAIT,
            10,
            plural(held, 'card'),
          ),
        ],
      ]
    : [];
  const left = abreast([...rival, ...onTable], GAP);
  return abreast([...(left.length > 0 ? [left] : []), abreast(pair, GAP)], APART);
}

export function ChoicePicture(props: ChoiceProps): ReactNode {
  const { decision, width, rows, aces } = props;
  const outer = useStyle();
  const style = outer.onFelt ?? outer;
  const { table, cards } = decision;
  // The heading takes a row, and a card's frame and label three.
  const sizes = style.isSolid
    ? [POSTER_CARD, LARGE_CARD, PICTURE_CARD, SHORT_CARD]
    : [MEDIUM_CARD, SMALL_CARD];
  const isRoomy = (size: CardSize): boolean =>
    size.height + 4 + (size.hasLargeRank ? 4 : 0) <= rows &&
    (width >= 60 || !size.suit) &&
    (!size.hasLargeRank || (table.handSizes.length + 1) * (size.width + 2) + APART <= width);
  const lines = pictureLines(props, sizes.find(isRoomy) ?? sizes[sizes.length - 1], style);
  const hand = fanArt(
    sortHand(table.hand, aces),
    cards.map(({ card }) => card),
    { width: width - 2, rows: rows - 1 - lines.length },
    style,
  );
  return (
    <Felt width={width} height={rows} justifyContent="space-between">
      <Line tone="faint">{` ${choiceHeading(decision)}${table.trick.length === 0 ? ', the lead' : ''}`}</Line>
      <Art lines={lines} rows={Math.min(lines.length, rows - 1)} />
      <Art lines={hand ?? []} />
    </Felt>
  );
}
