import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Card } from '../../engine/card.js';
import { SUITS } from '../../engine/card.js';
import type { Honours, Picture } from '../../menus/menu.js';
import { padRight } from '../../terminal/width.js';
import { tally } from '../../viewer/wording/scores.js';
import { StyleContext, useLayout, useStyle, useVoice } from '../hooks/context.js';
import { BANNER_ROWS, banner } from './banner.js';
import { Call } from './call.js';
import { cardArt, LARGE_CARD, PICTURE_CARD, SMALL_CARD } from './card-art.js';
import { Felt, TAG_TRIM, tag } from './felt.js';
import { widestName } from './standings.js';
import { Art, Line } from './text.js';

const LONGEST_NAME = 10;
const SAMPLES: Card[] = ['AS', 'KH', 'QC', '10D'];
const PORTRAIT_ROWS = 9;

interface TitleProps {
  readonly rows: number;
  /** They take the place of the four cards, and the game's name gives way to them. */
  readonly honours: readonly Honours[];
}

/** A crown for each match that a person has won and a star for each Boom, to be counted by someone who cannot read. */
function FamilyRecord({ honours, rows }: TitleProps): ReactNode {
  const style = useStyle();
  const nameWidth = Math.min(LONGEST_NAME, widestName(honours.map(({ name }) => name)));
  // Each takes two columns, and the stars get twice the room of the crowns.
  const room = Math.floor((useLayout().width - nameWidth - TAG_TRIM - 4) / 6);
  const shown = honours.slice(0, rows);
  const crowns = shown.map(({ wins }) => tally('♛ ', wins, room));
  const crownsWidth = Math.max(...crowns.map(({ length }) => length));
  const lines = shown.map(({ look, name, booms, isChampion }, place) => {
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

function Title({ rows, honours }: TitleProps): ReactNode {
  const { width } = useLayout();
  const style = useStyle();
  const hasRecord = honours.length > 0;
  const usualRows = rows < 20 ? Math.min(BANNER_ROWS, rows - 1) : rows - 8;
  const nameRows = Math.min(usualRows, hasRecord ? rows - honours.length - 2 : rows);
  const letters = style.ascii && nameRows < BANNER_ROWS ? [] : banner('GO BOOM!', width, nameRows);
  const sizes = style.isSolid ? [LARGE_CARD, PICTURE_CARD, SMALL_CARD] : [SMALL_CARD];
  const size = sizes.find(({ height }) => letters.length + height < rows);
  const hasName = letters.length > 0;
  if (!hasName && !hasRecord) return null;
  return (
    <Felt
      width={width}
      height={rows}
      paddingTop={style.isSolid && hasName ? 1 : 0}
      gap={rows > 14 || hasRecord ? 1 : 0}
    >
      {hasName && <Art lines={letters.map((style.onFelt ?? style).fire)} />}
      {hasRecord && <FamilyRecord honours={honours} rows={rows} />}
      {size && !hasRecord && (
        <Box justifyContent="center" gap={2}>
          {SUITS.map((suit, place) => (
            <Art
              key={suit}
              lines={cardArt(`${(['A', 'K', 'Q', 'J'] as const)[place]}${suit}`, size, style)}
            />
          ))}
        </Box>
      )}
    </Felt>
  );
}

/** What stands over a menu, in the rows that its list leaves. */
export function MenuPicture({
  picture,
  rows,
}: {
  readonly picture: Picture;
  readonly rows: number;
}): ReactNode {
  const { width } = useLayout();
  const voice = useVoice([]);
  if (rows < 1) return null;
  switch (picture.of) {
    case 'game':
      return <Title rows={rows} honours={picture.honours} />;
    case 'cards':
      return <Line align="centre">{SAMPLES.map(voice.card).join(' ')}</Line>;
    case 'person':
      return (
        <StyleContext value={voice.style.dressedIn([picture.look])}>
          <Call seat={0} mood="glad" word={picture.name} width={width} rows={Math.min(PORTRAIT_ROWS, rows)} />
        </StyleContext>
      );
  }
}
