import type { ReactNode } from 'react';
import type { Hands } from '../../engine/card.js';
import type { Command } from '../../viewer/command.js';
import { lastSentences, wrapWithin } from '../../viewer/wording/prose.js';
import { matchLength } from '../../viewer/wording/scores.js';
import { useStyle } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Felt } from './felt.js';
import { Frame } from './frame.js';
import { Movement } from './motion.js';
import { OpenFans, OpenHands } from './open-hands.js';
import { BesidePanel, useTableArea } from './panel/panel.js';
import type { PanelFacts } from './panel/sections.js';
import { BAND_ROWS, planTable } from './plan.js';
import { type Scene, trickTitle } from './scene.js';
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
  readonly children: (space: Space) => ReactNode;
  /** Set for an onlooker, who has no hand there. Open hands are lines in its place only where they cannot be cards under their seats. */
  readonly allHands?: Hands | 'hidden';
  /** Whether the latest card is told even if the prompt must then be cut. */
  readonly isStoryFirst?: boolean;
  /** Draws pictures in place of the story and the prompt. */
  readonly band?: (space: Space) => ReactNode;
  readonly panel: PanelFacts;
  /** One row under everything else. */
  readonly footer?: ReactNode;
  /** Whether it takes the room of the prompt as well. */
  readonly isTall?: boolean;
  /** Where people play with the hands face up. */
  readonly openHands?: Hands;
}

/** The seats, the story and the hands, for a match or a replay. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const { story, prompt = '', openHands, allHands, footer } = props;
  const { isSolid } = useStyle();
  const { view, voice } = props.scene;
  const layout = useTableArea(voice.names.length, footer ? 1 : 0);
  const faceUp = openHands ?? (allHands === 'hidden' ? undefined : allHands);
  const plan = planTable(layout, {
    seatCount: view.handSizes.length,
    nameWidth: widestName(voice.names),
    isSolid,
    isOpen: faceUp !== undefined,
    dealt: view.rules.deal,
    hasHand: allHands === undefined,
    bandRows: props.band && (layout.height > 16 ? BAND_ROWS : BAND_ROWS - 1),
    hasNotes:
      props.scene.hasScores && (props.scene.levels.some(Boolean) || view.rules.headStart?.some(Boolean)),
    hasOdds: props.scene.odds !== undefined,
  });
  const { width } = layout;
  const { columns, openRows } = plan;
  const scene = columns ? props.scene : { ...props.scene, motion: undefined };
  const lent = props.isTall ? plan.textRows - 1 : 0;
  const [textRows, handRows] = [plan.textRows - lent, plan.handRows + lent];
  // An onlooker's open hands have lines of their own under the words, unless some would be left out there.
  const isInRows = !columns && faceUp && (openHands !== undefined || handRows < faceUp.length);
  const indent = layout.isCramped ? 0 : 1;
  const textWidth = width - 2 * indent;
  const promptRows = props.isStoryFirst
    ? textRows - lastSentences(story.slice(-1), textWidth, 2).length
    : textRows;
  const isLeftOut = prompt === '' && (props.isTall || props.isStoryFirst);
  const promptLines = isLeftOut ? [] : wrapWithin(prompt, textWidth, promptRows);
  const storyRows = Math.min(
    textRows - promptLines.length,
    props.isStoryFirst ? Infinity : Math.max(2, textRows - 2),
  );
  const title = props.title ?? trickTitle(scene);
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
      <BesidePanel area={layout} facts={props.panel}>
        <Felt width={width} flexGrow={1}>
          {columns ? (
            <SeatColumns scene={scene} columns={columns}>
              {faceUp && columns.fanRows > 0 && (
                <OpenFans {...{ scene, columns }} hands={faceUp} without={openHands && view.seat} />
              )}
            </SeatColumns>
          ) : (
            <SeatRows scene={scene} width={width} hands={isInRows ? faceUp : undefined} />
          )}
        </Felt>
        {openHands && openRows > 0 && (
          <OpenHands scene={scene} hands={openHands} without={view.seat} width={width} rows={openRows} />
        )}
        <Column height={textRows} paddingLeft={props.band ? 0 : indent} justifyContent="flex-end">
          {props.band ? props.band({ width, rows: textRows }) : <Art lines={text} isFlushLeft />}
        </Column>
        <Spot name="hand" flexDirection="column" height={handRows} justifyContent="center">
          {handRows > 0 && !(isInRows && allHands) && props.children({ width, rows: handRows })}
        </Spot>
      </BesidePanel>
      {footer}
    </Frame>
  );
}
