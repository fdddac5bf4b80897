/* The characters, which differ in outline so that they can be told apart without colour. */

import type { ReactNode } from 'react';
import type { Mood } from '../viewer/wording/faces.js';
import { CHARACTER_NAMES, type CharacterName, type Look } from '../words/looks.js';
import { colourOf, Icon, variables } from './art.js';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0`;

const HEAD = disc(50, 64, 33);
const MANE = Array.from({ length: 22 }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / 11, point % 2 === 0 ? 47 : 34];
  return `${50 + reach * Math.sin(angle)} ${57 - reach * Math.cos(angle)}`;
});

/** The outline, and then the dark lines on it. */
const CHARACTERS: Record<CharacterName, readonly [string, string]> = {
  bear: [HEAD + disc(22, 34, 15) + disc(78, 34, 15), 'M17 34a6 6 0 0 1 8-5M83 34a6 6 0 0 0-8-5'],
  dog: [
    `${HEAD}M36 30v18C24 96-2 84 3 58 7 38 20 26 36 30zM64 30c16-4 29 8 33 28 5 26-21 38-33-10z`,
    'M29 41q-3 20-9 33M71 41q3 20 9 33',
  ],
  cat: [`${HEAD}M18 56 16 14l32 20zM52 34l32-20-2 42z`, 'M26 70 6 66M26 76 8 81M74 70l20-4M74 76l18 5'],
  sheep: [
    HEAD +
      disc(50, 25, 14) +
      disc(30, 31, 13) +
      disc(70, 31, 13) +
      disc(16, 47, 12) +
      disc(84, 47, 12) +
      disc(14, 65, 10) +
      disc(86, 65, 10),
    'M28 44q6 8 13 0 9 9 18 0 7 8 13 0',
  ],
  rabbit: [`${HEAD}M28 44C12-12 52-12 47 40zM53 40C48-12 88-12 72 44z`, 'M35 14l2 18M65 14l-2 18'],
  lion: [`M${MANE.join('L')}z`, disc(50, 62, 28)],

  robot: [`M16 34h68v62H16zM5 52h12v24H5zM83 52h12v24H83zM47 16h6v20h-6z${disc(50, 14, 8)}`, 'M26 44h48'],
  // A bomb with a lit fuse.
  fuse: [
    `${disc(50, 63, 35)}M39 18h22v14H39zM48 20C48 4 62 0 72 8l-3 4c-7-5-16-3-16 8zM80 0l3 7 8-2-5 7 5 6-8-1-3 8-3-8-8 1 5-6-5-7 8 2z`,
    'M24 56a27 27 0 0 1 11-16M41 30h18',
  ],
  // A star.
  spark: ['M50 4l16 34 33 5-22 26 8 30-35-8-35 8 8-30L1 43l33-5z', ''],
  // A balloon.
  pop: ['M50 8c46 0 46 62 6 82l6 9H38l6-9C4 70 4 8 50 8z', 'M27 42a24 24 0 0 1 14-20'],
  // A fizzy drink with a straw.
  fizz: [
    `M14 32h72l-9 66H23zM56 34V6h26v7H63v21z${disc(28, 20, 5)}${disc(42, 10, 4)}`,
    'M21 44q7-6 14 0t15 0 14 0 15 0',
  ],
  // A thundercloud.
  zap: [
    `${disc(22, 66, 20)}${disc(78, 66, 20)}${disc(50, 58, 32)}M22 60h56v30H22zM62 0 38 20h12l-6 14 26-22H56z`,
    '',
  ],
  // A flame.
  ember: [
    'M48 2c4 14 16 20 18 32 4-4 7-10 7-17 22 24 24 81-23 81S4 50 24 22c1 8 4 13 8 16C32 22 44 16 48 2z',
    'M42 46q2-8 8-14 5 6 7 14',
  ],
  // A stone.
  flint: ['M4 92l3-30 14-26 27-14 28 8 16 26 5 36-14 5H16z', 'M76 32l4 30 8 30M30 49l13 3M70 49l-13 3'],
};

const OPEN_EYES = disc(38, 60, 2) + disc(62, 60, 2);
const WIDE_EYES = disc(38, 59, 4.5) + disc(62, 59, 4.5);
const HAPPY_EYES = 'M32 62q6-9 12 0M56 62q6-9 12 0';
const SMILE = 'M39 74q11 10 22 0';
const LAUGH = 'M38 72h24q-2 14-12 14T38 72zM43 76h14M46 81h8';

const EXPRESSIONS: Record<Mood, string> = {
  calm: `${OPEN_EYES}M42 76q8 5 16 0`,
  ready: OPEN_EYES + SMILE,
  glad: HAPPY_EYES + SMILE,
  excited: OPEN_EYES + LAUGH,
  boom: HAPPY_EYES + LAUGH,
  worried: OPEN_EYES + disc(50, 79, 4),
  swamped: `${WIDE_EYES}M38 81q4-7 8 0t8 0 8 0`,
  caught: 'M33 62l10-4M67 62l-10-4M35 68v7M65 68v7M40 83q10-10 20 0',
  stuck: 'M33 60h10M57 60h10M41 81q9-8 18 0',
  asleep: 'M32 60q6 7 12 0M56 60q6 7 12 0M46 79h8',
};

interface CharacterProps {
  readonly look: Look;
  readonly mood?: Mood;
  readonly isCrowned?: boolean;
}

/** It is as wide as the font is high. */
export function Character({ look, mood = 'ready', isCrowned }: CharacterProps): ReactNode {
  const [outline, marks] = CHARACTERS[CHARACTER_NAMES[look.face]];
  return (
    <span className="character" style={colourOf(look)} aria-hidden="true">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={outline} />
        <path className="marks" d={marks} />
        <path className="expression" d={EXPRESSIONS[mood]} />
      </svg>
      {isCrowned && <Icon name="crown" />}
    </span>
  );
}

/** The style sheet makes a name with a long word smaller, before it has to break or cut that word. */
export function Name({ name }: { readonly name: string }): ReactNode {
  const letters = Math.max(...name.split(' ').map((word) => [...word].length));
  return <bdi style={variables({ letters })}>{name}</bdi>;
}
