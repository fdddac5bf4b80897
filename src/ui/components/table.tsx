import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Command } from '../../controls/command.js';
import { trickSentence, turnSentences } from '../../wording/play.js';
import { lastSentences, wrap } from '../../wording/prose.js';
import { matchLength } from '../../wording/scores.js';
import { useLayout, useStyle } from '../hooks/context.js';
import type { Layout } from '../layout.js';
import { type CardSize, LARGE_CARD, MEDIUM_CARD } from './card-art.js';
import { Frame } from './frame.js';
import type { Room } from './hand.js';
import type { Scene } from './scene.js';
import { Scores } from './scores.js';
import { SEAT_TEXT_ROWS, SeatColumns, SeatRows, seatsWidth } from './seats.js';
import { Art, Column, Line } from './text.js';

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

function Sidebar({
  scene: { view, voice, tricks },
  rows,
}: {
  readonly scene: Scene;
  readonly rows: number;
}): ReactNode {
  const width = SIDEBAR_WIDTH - 2;
  const log = tricks.flatMap((trick) => [
    ...turnSentences(trick, voice).flatMap((sentence) => wrap(sentence, width)),
    ...(trick.winner === undefined ? [] : [...wrap(trickSentence(trick, trick.winner, voice), width), '']),
  ]);
  return (
    <Box gap={1}>
      <Art lines={Array<string>(rows).fill(useStyle().faint('│'))} />
      <Column width={width}>
        <Line tone="strong">Scores</Line>
        <Scores {...view} names={voice.names} width={width} />
        <Line />
        <Line tone="strong">This round</Line>
        <Art lines={log.slice(view.scores.length + 3 - rows)} isFlushLeft />
      </Column>
    </Box>
  );
}

interface TableLayoutProps {
  readonly scene: Scene;
  readonly title?: string;
  readonly aside?: string;
  readonly notice?: string;
  /** What happened, oldest first. It gets the room that the prompt leaves. */
  readonly story: readonly string[];
  readonly prompt?: string;
  readonly legend: readonly Command[];
  /** Draws what is under the text: a hand, or all of them. */
  readonly children: (room: Room) => ReactNode;
  readonly showsAllHands?: boolean;
  /** Takes the place of the seats and the text. */
  readonly panel?: (room: Room) => ReactNode;
}

/** The seats, the story and the hands, for a match or a replay. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const { scene, story, prompt = '', panel } = props;
  const { view, tricks, trick } = scene;
  const layout = useLayout();
  const seatCount = view.handSizes.length;
  const { width, cardSize, seatRows, textRows, handRows } = plan(
    layout,
    seatCount,
    props.showsAllHands ? seatCount : 0,
  );
  const indent = layout.isCramped ? 0 : 1;
  const textWidth = width - 2 * indent;
  const promptLines = wrap(prompt, textWidth).slice(0, textRows);
  const storyRows = Math.min(textRows - promptLines.length, Math.max(2, textRows - 2));
  const title =
    props.title ?? `Round ${scene.round} · Trick ${trick ? tricks.indexOf(trick) + 1 : tricks.length + 1}`;
  const aside = cardSize ? (props.aside ?? matchLength(view.rules)) : `Stock ${view.stockSize}`;

  return (
    <Frame title={title} aside={aside} notice={props.notice} legend={props.legend}>
      <Box>
        <Column width={width} height={layout.height} justifyContent="space-around">
          {panel?.({ width, rows: seatRows + textRows }) ?? (
            <>
              {cardSize ? (
                <SeatColumns scene={scene} width={width} size={cardSize} />
              ) : (
                <SeatRows scene={scene} width={width} />
              )}
              <Column height={textRows} paddingLeft={indent} justifyContent="flex-end">
                <Art lines={[...lastSentences(story, textWidth, storyRows), ...promptLines]} isFlushLeft />
              </Column>
            </>
          )}
          {props.children({ width, rows: handRows })}
        </Column>
        {width < layout.width && <Sidebar scene={scene} rows={layout.height} />}
      </Box>
    </Frame>
  );
}
