/* The table as it is shown while people play on devices: for reading from across a room. */

import type { ReactNode } from 'react';
import type { Command } from '../../viewer/command.js';
import { matchLength, roundName } from '../../viewer/wording/scores.js';
import { YOU } from '../../words/text.js';
import type { Layout, Space } from '../layout.js';
import { Call, type CallProps } from './call.js';
import { Felt } from './felt.js';
import { Frame } from './frame.js';
import { Movement } from './motion.js';
import { BesidePanel } from './panel/panel.js';
import type { PanelFacts } from './panel/sections.js';
import { BAND_ROWS, type SeatGrid } from './plan.js';
import type { Scene } from './scene.js';
import { SeatColumns } from './seats.js';
import { Line } from './text.js';

interface BigTableProps {
  readonly scene: Scene;
  readonly columns: SeatGrid;
  readonly area: Layout;
  readonly panel: PanelFacts;
  readonly caption: string;
  /** What is asked of someone at the keyboard, if anything. */
  readonly call?: Omit<CallProps, keyof Space>;
  /** Takes the place of the match's length. */
  readonly aside?: string;
  readonly notice?: string;
  readonly legend: readonly Command[];
}

/** From this many cards on, a draw is the news. */
const LONG_DRAW = 2;

/** The news, in a few large words: a Boom, a last card, a long draw, a trick, or else whose turn it is and what they need. */
function newsOf({ view, voice: { names }, trick, turn }: Scene): Omit<CallProps, keyof Space> {
  const whose = (seat: number): string => (names[seat] === YOU ? 'Your' : `${names[seat]}'s`);
  const latest = trick?.turns.at(-1);
  if (turn === null) return { seat: view.handSizes.indexOf(0), mood: 'boom', word: 'BOOM!' };
  if (trick?.winner !== undefined && view.handSizes[trick.winner] > 1)
    return { seat: trick.winner, mood: 'glad', word: `${whose(trick.winner)} trick`, shortWord: 'Trick!' };
  const led = view.trick.at(0)?.card;
  if (latest && !latest.card && latest.seat === turn && latest.draws >= LONG_DRAW)
    return { seat: turn, mood: 'swamped', word: `+${latest.draws}`, led };
  if (view.handSizes[turn] === 1)
    return { seat: turn, mood: 'excited', word: 'Last card!', shortWord: '1 card!' };
  return {
    seat: turn,
    mood: 'ready',
    word: led ? names[turn] : `${whose(turn)} go`,
    shortWord: names[turn],
    led,
  };
}

export function BigTable({
  scene,
  columns,
  area,
  panel,
  caption,
  call,
  aside,
  notice,
  legend,
}: BigTableProps): ReactNode {
  const { width, height } = area;
  const { view, round } = scene;
  const rows = height - columns.rows > BAND_ROWS + 2 ? BAND_ROWS + 2 : BAND_ROWS;
  return (
    <Frame
      title={roundName(round, view.rules)}
      aside={aside ?? matchLength(view)}
      notice={notice}
      legend={legend}
      overlay={<Movement scene={scene} columns={columns} />}
    >
      <BesidePanel area={area} facts={panel}>
        <Felt width={width} flexGrow={1}>
          <SeatColumns scene={scene} columns={columns} />
        </Felt>
        <Line align="centre">{caption}</Line>
        <Call {...(call ?? newsOf(scene))} width={width} rows={rows} />
      </BesidePanel>
    </Frame>
  );
}
