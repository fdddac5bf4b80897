import type { ReactNode } from 'react';
import type { Card } from '../../engine/card.js';
import type { Honours, Picture } from '../../menus/menu.js';
import type { Style } from '../../terminal/style.js';
import { padRight, widthOf } from '../../terminal/width.js';
import type { Mood } from '../../viewer/wording/faces.js';
import { glyphRow } from '../../viewer/wording/scores.js';
import { namesWithin } from '../../viewer/wording/voice.js';
import { BOT_CAST, type Look } from '../../words/looks.js';
import { cardArt, LARGE_CARD, PICTURE_CARD, SMALL_CARD } from '../art/cards.js';
import { portraitWithin, SMALL_PORTRAIT } from '../art/characters.js';
import { logo } from '../art/emblems.js';
import { abreast } from '../art/paint.js';
import { StyleContext, useLayout, useStyle, useVoice } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Call } from './call.js';
import { Felt, figure, tag } from './felt.js';
import { Standings, widestName } from './standings.js';
import { Art, Line } from './text.js';

const LONGEST_NAME = 10;
const SAMPLES: Card[] = ['AS', 'KH', 'QC', '10D'];
const PORTRAIT_ROWS = 9;

interface TitleProps {
  readonly rows: number;
  /** They take the place of the four cards, and the game's name gives way to them. */
  readonly honours: readonly Honours[];
}

/** A character, a name, and a line under it. */
const FIGURE_ROWS = SMALL_PORTRAIT.rows + 2;

interface Figure {
  readonly look: Look;
  readonly name: string;
  readonly mood: Mood;
  readonly under?: (width: number) => string;
}

/** Characters side by side, as large as the room allows. There are none where they do not fit. */
function figureLines(figures: readonly Figure[], { width, rows }: Space, style: Style): string[] {
  const each = Math.min(22, Math.floor(width / figures.length)) - 1;
  const portrait = portraitWithin(
    { width: each, rows: rows - 1 - Number(figures.some(({ under }) => under)) },
    style,
  );
  if (!portrait || figures.length === 0) return [];
  const names = namesWithin(
    figures.map(({ name }) => name),
    each,
  );
  const columns = figures.map(({ look, mood, under }, index) =>
    figure(look, names[index], mood, portrait, each, ...(under ? [under(each)] : [])),
  );
  return abreast(columns, 1);
}

/** A crown for each match that a person has won and a star for each Boom, to be counted by someone who cannot read. */
function recordLines(honours: readonly Honours[], space: Space, style: Style): string[] {
  const marks = ({ wins, booms }: Honours, width: number): string => {
    const crowns = glyphRow('♛', wins, Math.min(8, width >> 1));
    return [style.fire(crowns), style.accent(glyphRow('★', booms, width - crowns.length - 1))]
      .filter((each) => widthOf(each) > 0)
      .join(' ');
  };
  const moodOf = ({ isChampion }: Honours): Mood => (isChampion ? 'boom' : 'glad');
  const figures = honours.map((own) => ({
    ...own,
    mood: moodOf(own),
    under: (width: number) => marks(own, width),
  }));
  const pictured = figureLines(figures, space, style);
  if (pictured.length > 0) return pictured;
  const names = namesWithin(
    honours.map(({ name }) => name),
    LONGEST_NAME,
  );
  return honours.slice(0, space.rows).map((own, index) => {
    const who = tag(0, padRight(names[index], widestName(names)), moodOf(own), style.dressedIn([own.look]));
    return `${who}  ${marks(own, Math.min(30, space.width - widthOf(who) - 2))}`;
  });
}

/** One of each suit. */
function sampleLines(rows: number, style: Style): string[] {
  const sizes = style.isSolid ? [LARGE_CARD, PICTURE_CARD] : [SMALL_CARD];
  const size = sizes.find(({ height }) => height <= rows);
  return size
    ? abreast(
        SAMPLES.map((card) => cardArt(card, size, style)),
        2,
      )
    : [];
}

function Title({ rows, honours }: TitleProps): ReactNode {
  const { width } = useLayout();
  const outer = useStyle();
  const style = outer.onFelt ?? outer;
  const recordRows = style.isSolid && rows >= FIGURE_ROWS ? FIGURE_ROWS : honours.length;
  const name = logo('GO BOOM!', width, rows - (honours.length > 0 ? recordRows : 0));
  const left = rows - name.length;
  const cast = BOT_CAST.map((bot) => ({ look: bot, name: bot.name, mood: 'calm' as const }));
  const under =
    honours.length > 0
      ? recordLines(honours, { width, rows: left }, style)
      : name.length > 0
        ? [figureLines(cast, { width, rows: left }, style), sampleLines(left, style)].find(
            (lines) => lines.length > 0,
          )
        : [];
  if (name.length === 0 && !under?.length) return null;

  return (
    <Felt width={width} height={rows} gap={left - (under?.length ?? 0) > 2 ? 1 : 0}>
      <Art lines={name.map(style.fire)} />
      <Art lines={under ?? []} />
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
  const voice = useVoice(picture.of === 'standings' ? picture.names : []);
  if (rows < 1) return null;
  switch (picture.of) {
    case 'game':
      return <Title rows={rows} honours={picture.honours} />;
    case 'table': {
      const figures = picture.names.map((name, seat) => ({
        name,
        look: picture.looks[seat],
        mood: 'calm' as const,
      }));
      return <Art lines={figureLines(figures, { width, rows }, voice.style)} />;
    }
    case 'standings': {
      const { names } = voice;
      return (
        <Felt width={width} paddingY={rows >= names.length + 4 ? 1 : 0}>
          <Standings
            {...{ names, width }}
            board={picture.board}
            levels={picture.levels}
            rows={Math.min(rows, names.length)}
          />
        </Felt>
      );
    }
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
