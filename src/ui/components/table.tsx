import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hands } from '../../engine/card.js';
import type { Command } from '../../viewer/controls/command.js';
import { trickSentence, turnSentences } from '../../viewer/wording/play.js';
import { lastSentences, wrap } from '../../viewer/wording/prose.js';
import { matchLength } from '../../viewer/wording/scores.js';
import { useLayout, useStyle } from '../hooks/context.js';
import { Felt, RAIL } from './felt.js';
import { Frame } from './frame.js';
import type { Space } from './hand.js';
import { MovingCards, Pop } from './motion.js';
import { OpenHands } from './open-hands.js';
import { planTable, SIDEBAR_WIDTH } from './plan.js';
import type { Scene } from './scene.js';
import { Scores, widestName } from './scores.js';
import { SeatColumns, SeatRows } from './seats.js';
import { Spot } from './spot.js';
import { Art, Column, Line } from './text.js';

function Sidebar({
  scene: { view, voice, tricks, levels },
  rows,
}: {
  readonly scene: Scene;
  readonly rows: number;
}): ReactNode {
  const width = SIDEBAR_WIDTH - 3;
  const log = tricks.flatMap((trick) => [
    ...turnSentences(trick, voice).flatMap((sentence) => wrap(sentence, width)),
    ...(trick.winner === undefined ? [] : [...wrap(trickSentence(trick, trick.winner, voice), width), '']),
  ]);
  return (
    <Box gap={1} marginLeft={1}>
      <Art lines={Array<string>(rows).fill(useStyle().faint('│'))} />
      <Column width={width}>
        <Line tone="strong">Scores</Line>
        <Scores {...view} names={voice.names} levels={levels} width={width} />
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
  readonly children: (room: Space) => ReactNode;
  /** Whether that needs a line for each seat. */
  readonly showsAllHands?: boolean;
  /** Whether it takes the room of the prompt as well. */
  readonly isTall?: boolean;
  /** Where people play with the hands face up. */
  readonly openHands?: Hands;
  /** The seat of a bot that is going Boom. */
  readonly popping?: number;
  /** Takes the place of the seats and the text. */
  readonly panel?: (room: Space) => ReactNode;
}

/** The seats, the story and the hands, for a match or a replay. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const { story, prompt = '', panel, openHands, popping } = props;
  const layout = useLayout();
  const { isSolid } = useStyle();
  const { view, voice, tricks, trick } = props.scene;
  const lines = openHands ? 'others' : props.showsAllHands ? 'all' : undefined;
  const plan = planTable(layout, {
    seatCount: view.handSizes.length,
    nameWidth: widestName(voice.names),
    isSolid,
    lines,
    hasOdds: props.scene.odds !== undefined,
  });
  const { width, columns, hasRail, seatRows, openRows } = plan;
  // Seats that are lines have no cards to move.
  const scene = columns ? props.scene : { ...props.scene, motion: undefined };
  const lent = props.isTall ? Math.max(1, plan.textRows - 2) : 0;
  const [textRows, handRows] = [plan.textRows - lent, plan.handRows + lent];
  const indent = layout.isCramped ? 0 : 1;
  const textWidth = width - 2 * indent;
  const promptLines = prompt === '' && props.isTall ? [] : wrap(prompt, textWidth).slice(0, textRows);
  const storyRows = Math.min(textRows - promptLines.length, Math.max(2, textRows - 2));
  const title =
    props.title ?? `Round ${scene.round} · Trick ${trick ? tricks.indexOf(trick) + 1 : tricks.length + 1}`;
  const aside = columns ? (props.aside ?? matchLength(view)) : `Stock ${view.stockSize}`;
  const overlay = (
    <>
      {scene.motion && columns && (
        <MovingCards
          key={scene.motion.kind + view.history.length}
          motion={scene.motion}
          scene={scene}
          size={columns.size}
        />
      )}
      {popping !== undefined && <Pop seat={popping} />}
    </>
  );

  return (
    <Frame title={title} aside={aside} notice={props.notice} legend={props.legend} overlay={overlay}>
      <Box>
        <Column width={width} height={layout.height} justifyContent="space-around">
          {panel?.({ width, rows: seatRows + openRows + textRows }) ?? (
            <>
              <Felt width={width} hasRail={hasRail} flexGrow={isSolid ? 1 : 0}>
                {columns ? (
                  <SeatColumns scene={scene} columns={columns} />
                ) : (
                  <SeatRows scene={scene} width={width - (hasRail ? RAIL : 0)} hands={openHands} />
                )}
              </Felt>
              {openHands && openRows > 0 && (
                <OpenHands
                  scene={scene}
                  hands={openHands}
                  without={view.seat}
                  width={width}
                  rows={openRows}
                />
              )}
              <Column height={textRows} paddingLeft={indent} justifyContent="flex-end">
                <Art lines={[...lastSentences(story, textWidth, storyRows), ...promptLines]} isFlushLeft />
              </Column>
            </>
          )}
          <Spot name="hand" flexDirection="column">
            {props.children({ width, rows: handRows })}
          </Spot>
        </Column>
        {width < layout.width && <Sidebar scene={scene} rows={layout.height} />}
      </Box>
    </Frame>
  );
}
