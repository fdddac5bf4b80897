import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Layout } from '../layout.js';
import { style } from '../style.js';
import { lastSentences, wrap } from '../text/prose.js';
import { trickSentence, turnSentences } from '../wording/play.js';
import { matchLength } from '../wording/scores.js';
import { type CardSize, LARGE_CARD, MEDIUM_CARD } from './card-art.js';
import { Frame, type KeyTip } from './frame.js';
import type { Room } from './hand.js';
import { Lines } from './lines.js';
import type { Scene } from './scene.js';
import { scoreLines } from './scores.js';
import { SEAT_TEXT_ROWS, SeatColumns, SeatRows, seatsWidth } from './seats.js';

const SIDEBAR_WIDTH = 34;

interface Plan {
  readonly width: number;
  /** Without a size, seats are lines of text. */
  readonly cardSize: CardSize | undefined;
  readonly seatRows: number;
  readonly textRows: number;
  readonly handRows: number;
}

/** Shares out the window. It depends on the table alone, so nothing jumps about during play. */
function plan({ width: whole, height }: Layout, seatCount: number, fewestHandRows: number): Plan {
  const width = whole - SIDEBAR_WIDTH >= 78 ? whole - SIDEBAR_WIDTH : whole;
  const fits = (size: CardSize, rows: number): boolean =>
    height >= rows && seatsWidth(seatCount, size) <= width;
  const cardSize = fits(LARGE_CARD, 26) ? LARGE_CARD : fits(MEDIUM_CARD, 20) ? MEDIUM_CARD : undefined;
  const seatRows = cardSize ? cardSize.height + SEAT_TEXT_ROWS : seatCount;
  const left = height - seatRows;
  const handRows = Math.min(left - 3, Math.max(fewestHandRows, left >= 14 ? 9 : left >= 9 ? 6 : 4));
  return { width, cardSize, seatRows, textRows: Math.min(5, left - handRows), handRows };
}

function Sidebar({ scene, rows }: { readonly scene: Scene; readonly rows: number }): ReactNode {
  const { view, voice, tricks } = scene;
  const width = SIDEBAR_WIDTH - 2;
  const top = [
    style.strong('Scores'),
    ...scoreLines(view, voice.names, width),
    '',
    style.strong('This round'),
  ];
  const log = tricks
    .flatMap((trick) => [
      ...turnSentences(trick, voice).flatMap((sentence) => wrap(sentence, width)),
      ...(trick.winner === undefined ? [] : [...wrap(trickSentence(trick, trick.winner, voice), width), '']),
    ])
    .slice(top.length - rows);
  const lines = [...top, ...log];
  const ruled = Array.from({ length: rows }, (_, row) => `${style.faint('│')} ${lines[row] ?? ''}`);
  return <Lines lines={ruled} width={SIDEBAR_WIDTH} />;
}

export interface TableProps {
  readonly layout: Layout;
  readonly scene: Scene;
  readonly title?: string;
  readonly aside?: string;
  readonly notice?: string;
  /** What happened, oldest first. It gets the room that the prompt leaves. */
  readonly story: readonly string[];
  readonly prompt?: string;
  readonly legend: readonly KeyTip[];
  /** Draws what is under the text: a hand, or all of them. */
  readonly lower: (room: Room) => ReactNode;
  readonly showsAllHands?: boolean;
  /** Takes the place of the seats and the text. */
  readonly panel?: (room: Room) => string[];
}

export function Table(props: TableProps): ReactNode {
  const { layout, scene, story, prompt = '', lower, panel } = props;
  const { view, tricks, trick } = scene;
  const seatCount = view.handSizes.length;
  const { width, cardSize, seatRows, textRows, handRows } = plan(
    layout,
    seatCount,
    props.showsAllHands ? seatCount : 0,
  );
  const indent = width > 60 ? 1 : 0;
  const textWidth = width - 2 * indent;
  const promptLines = wrap(prompt, textWidth).slice(0, textRows);
  const storyRows = Math.min(textRows - promptLines.length, Math.max(2, textRows - 2));
  const text = [...lastSentences(story, textWidth, storyRows), ...promptLines];
  const padded = [...Array<string>(textRows - text.length).fill(''), ...text].map(
    (line) => ' '.repeat(indent) + line,
  );
  const title =
    props.title ?? `Round ${scene.round} · Trick ${trick ? tricks.indexOf(trick) + 1 : tricks.length + 1}`;
  const aside = cardSize ? (props.aside ?? matchLength(view.rules)) : `Stock ${view.stockSize}`;
  const upperRows = seatRows + textRows;

  return (
    <Frame layout={layout} title={title} aside={aside} notice={props.notice} legend={props.legend}>
      <Box>
        <Box
          flexDirection="column"
          width={width}
          height={layout.height}
          flexShrink={0}
          justifyContent="space-around"
        >
          {panel ? (
            <Box height={upperRows} flexShrink={0} justifyContent="center">
              <Lines lines={panel({ width, rows: upperRows })} width={width} isCentred />
            </Box>
          ) : (
            <>
              {cardSize ? (
                <SeatColumns scene={scene} width={width} size={cardSize} />
              ) : (
                <SeatRows scene={scene} width={width} />
              )}
              <Lines lines={padded} width={width} />
            </>
          )}
          {lower({ width, rows: handRows })}
        </Box>
        {width < layout.width && <Sidebar scene={scene} rows={layout.height} />}
      </Box>
    </Frame>
  );
}
