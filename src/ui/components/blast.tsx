/* A person's Boom takes the whole screen, and so does their win. */

import { Box } from 'ink';
import { type ReactNode, useEffect } from 'react';
import { boomMs } from '../../table/pace.js';
import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { centre, graphemes, widthOf } from '../../terminal/width.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { YOU } from '../../words/text.js';
import { crown, logo } from '../art/emblems.js';
import { BANNER_ROWS, banner } from '../art/letters.js';
import { useLayout } from '../hooks/context.js';
import { useProgress } from '../hooks/work.js';
import { badge } from './felt.js';
import { Art } from './text.js';

const SPARKS = 36;
const GOLDEN_ANGLE = 2.39996;

/** Sparks that fly out from the middle of a grid. `progress` runs from 0 to 1. */
function sparks(progress: number, width: number, height: number): string[][] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill(' '));
  for (let spark = 0; spark < SPARKS; spark++) {
    const reach = progress ** 0.7 * (0.5 + 0.7 * ((spark * 0.7548) % 1));
    const row = Math.floor((height / 2) * (1 + reach * Math.sin(spark * GOLDEN_ANGLE)));
    const column = Math.floor((width / 2) * (1 + reach * Math.cos(spark * GOLDEN_ANGLE)));
    if (grid[row]?.[column]) grid[row][column] = '♥*♦+♠*♣'[spark % 7];
  }
  return grid;
}

interface BlastProps {
  readonly seat: number;
  readonly voice: Voice;
  readonly sentence: string;
}

interface BurstProps extends BlastProps {
  readonly letters: readonly string[];
  /** From 0 up. Each whole number starts another shower. */
  readonly progress: number;
}

/** A flash, then the seat's own colour, large letters and a shower of suits. */
function Burst({ seat, voice: { style }, sentence, letters, progress }: BurstProps): ReactNode {
  const { width, height } = useLayout();
  const grid = sparks(progress % 1 || 1, width, height);
  const top = Math.floor((height - letters.length - 2) / 2);
  for (const [row, line] of letters.entries()) {
    // A name that is written as text may have wide characters, each of which takes the room of two.
    const cells = graphemes(line).flatMap((letter) => (widthOf(letter) > 1 ? [letter, ''] : letter));
    if (progress > 0.12)
      grid[top + row].splice(Math.floor((width - cells.length) / 2), cells.length, ...cells);
  }

  /** How far from each side a disc that began to grow at `start` has still to go, on a row. */
  const margin = (start: number, row: number): number => {
    const radius = Math.max(0, progress - start) * 4.5;
    const reach = Math.sqrt(Math.max(0, radius ** 2 - ((2 * row + 1) / height - 1) ** 2));
    return Math.max(0, Math.floor((width / 2) * (1 - reach)));
  };
  const lines = grid.map((cells, row) => {
    if (row === top + letters.length + 1 && progress > 0.55)
      return badge(centre(sentence, width), seat, style);
    if (!style.isSolid) return style.fire(cells.join(''));
    const [flash, own] = [margin(0, row), margin(0.24, row)];
    const cuts = [0, flash, own, width - own, width - flash, width];
    const parts = cuts.slice(1).map((end, part) => cells.slice(cuts[part], end).join(''));
    return parts
      .map((text, part) =>
        part % 4 === 0
          ? style.fire(text)
          : solid(text, PALETTE.black, part === 2 ? style.seatColours[seat] : PALETTE.flash),
      )
      .join('');
  });
  return <Art lines={lines} />;
}

export function Blast(props: BlastProps): ReactNode {
  const { width, height } = useLayout();
  const word = logo('BOOM!', width, height - BANNER_ROWS - 4);
  const letters = [...word, '', ...banner(props.voice.names[props.seat], width, height - word.length - 4)];
  return <Burst {...props} letters={letters} progress={useProgress(boomMs(true))} />;
}

const PARTY_MS = 3600;
const PARTY_SHOWERS = 3;

/** It lies over the result for a few seconds. The header and the legend stay in sight. */
export function WinnersParty({ onEnd, ...props }: BlastProps & { readonly onEnd: () => void }): ReactNode {
  const { width, height } = useLayout();
  const progress = useProgress(PARTY_MS);
  const name = props.voice.names[props.seat];
  const large = banner(name, width);
  const words = [
    ...(large.length > 0 ? large : [name]),
    '',
    ...banner(name === YOU ? 'WIN!' : 'WINS!', width),
  ];
  const top = crown('large');
  const letters = words.length + top.length + 3 <= height ? [...top, '', ...words] : words;
  useEffect(() => {
    if (progress === 1) onEnd();
  }, [progress]);
  return (
    <Box position="absolute" marginTop={1} width={width}>
      <Burst {...props} letters={letters} progress={PARTY_SHOWERS * progress} />
    </Box>
  );
}
