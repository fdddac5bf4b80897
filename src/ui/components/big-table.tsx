/* The table as it is shown while people play on devices: for reading from across a room. */
import type { ReactNode } from 'react';
import { YOU } from '../../text.js';
import type { Command } from '../../viewer/controls/command.js';
import { matchLength } from '../../viewer/wording/scores.js';
import { useLayout } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Call, type CallProps } from './call.js';
import { Felt } from './felt.js';
import { Frame } from './frame.js';
import { Movement } from './motion.js';
import { BAND_ROWS, type SeatGrid } from './plan.js';
import type { Scene } from './scene.js';
import { SeatColumns } from './seats.js';
import { Line } from './text.js';

interface BigTableProps {
  readonly scene: Scene;
  readonly columns: SeatGrid;
  readonly caption: string;
  /** What is asked of someone at the keyboard, if anything. */
  readonly call?: Omit<CallProps, keyof Space>;
  readonly notice?: string;
  readonly legend: readonly Command[];
}

/** Under the seats goes whose turn it is and what they need, or who took the trick. */
export function BigTable({ scene, columns, caption, call, notice, legend }: BigTableProps): ReactNode {
  const { width, height } = useLayout();
  const { view, voice, trick, turn } = scene;
  const seat = trick?.winner ?? turn ?? view.handSizes.indexOf(0);
  const name = voice.names[seat];
  const led = trick?.winner === undefined && turn !== null ? view.trick.at(0)?.card : undefined;
  const deed =
    turn === null ? 'BOOM!' : (trick?.winner === undefined ? 'lead' : 'win') + (name === YOU ? '' : 's');
  const rows = height - columns.rows > BAND_ROWS + 4 ? BAND_ROWS + 2 : BAND_ROWS;
  return (
    <Frame
      title={`Round ${scene.round}`}
      aside={matchLength(view)}
      notice={notice}
      legend={legend}
      overlay={<Movement scene={scene} columns={columns} />}
    >
      <Felt width={width} flexGrow={1}>
        <SeatColumns scene={scene} columns={columns} />
      </Felt>
      <Line align="centre">{caption}</Line>
      <Call
        {...(call ?? { seat, mood: led ? 'ready' : 'glad', word: led ? name : `${name} ${deed}`, led })}
        width={width}
        rows={rows}
      />
    </Frame>
  );
}
