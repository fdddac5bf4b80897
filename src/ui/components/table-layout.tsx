import type { ReactNode } from 'react';
import type { Hands } from '../../engine/card.js';
import type { Command } from '../../viewer/command.js';
import { lastSentences, wrapWithin } from '../../viewer/wording/prose.js';
import { matchLength } from '../../viewer/wording/scores.js';
import { useLayout, useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Felt } from './felt.js';
import { Frame } from './frame.js';
import { Movement } from './motion.js';
import { OpenHands } from './open-hands.js';
import { planTable } from './plan.js';
import type { Scene } from './scene.js';
import { SeatColumns, SeatRows } from './seats.js';
import { Spot } from './spot.js';
import { widestName } from './standings.js';
import { Art, Column } from './text.js';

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
}

/** The seats, the story and the hands, for a match or a replay. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const { story, prompt = '', openHands } = props;
  const layout = useLayout();
  const { isSolid } = useStyle();
  const { view, voice, tricks, trick } = props.scene;
  const faceUp = openHands ? 'others' : props.showsAllHands ? 'all' : undefined;
  const plan = planTable(layout, {
    seatCount: view.handSizes.length,
    nameWidth: widestName(voice.names),
    isSolid,
    faceUp,
    hasOdds: props.scene.odds !== undefined,
  });
  const { width } = layout;
  const { columns, openRows } = plan;
  const scene = columns ? props.scene : { ...props.scene, motion: undefined };
  const lent = props.isTall ? Math.max(1, plan.textRows - 2) : 0;
  const [textRows, handRows] = [plan.textRows - lent, plan.handRows + lent];
  const indent = layout.isCramped ? 0 : 1;
  const textWidth = width - 2 * indent;
  const promptLines = prompt === '' && props.isTall ? [] : wrapWithin(prompt, textWidth, textRows);
  const storyRows = Math.min(textRows - promptLines.length, Math.max(2, textRows - 2));
  const title =
    props.title ?? `Round ${scene.round} · Trick ${trick ? tricks.indexOf(trick) + 1 : tricks.length + 1}`;
  const aside = columns ? (props.aside ?? matchLength(view)) : `Stock ${view.stockSize}`;
  const text = [...lastSentences(story, textWidth, storyRows), ...promptLines];
  return (
    <Frame
      title={title}
      aside={aside}
      notice={props.notice}
      legend={props.legend}
      overlay={<Movement scene={scene} columns={columns} />}
    >
      <Felt width={width} flexGrow={1}>
        {columns ? (
          <SeatColumns scene={scene} columns={columns} />
        ) : (
          <SeatRows scene={scene} width={width} hands={openHands} />
        )}
      </Felt>
      {openHands && openRows > 0 && (
        <OpenHands scene={scene} hands={openHands} without={view.seat} width={width} rows={openRows} />
      )}
      <Column height={textRows} paddingLeft={indent} justifyContent="flex-end">
        <Art lines={text} isFlushLeft />
      </Column>
      <Spot name="hand" flexDirection="column" height={handRows} justifyContent="center">
        {props.children({ width, rows: handRows })}
      </Spot>
    </Frame>
  );
}
