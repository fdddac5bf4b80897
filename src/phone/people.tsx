/* The seven faces as characters, which differ in outline so that they can be told apart without colour. */
import type { ReactNode } from 'react';
import type { Look } from '../looks.js';
import type { Mood } from '../viewer/wording/faces.js';
import { colourOf, Icon, variables } from './art.js';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0`;

const HEAD = disc(50, 64, 33);
const MANE = Array.from({ length: 22 }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / 11, point % 2 === 0 ? 47 : 34];
  return `${50 + reach * Math.sin(angle)} ${57 - reach * Math.cos(angle)}`;
});

/** The outline, and then the dark lines on it. */
const CHARACTERS: Record<Look['face'], readonly [string, string]> = {
  // A bear.
  round: [HEAD + disc(22, 34, 15) + disc(78, 34, 15), 'M17 34a6 6 0 0 1 8-5M83 34a6 6 0 0 0-8-5'],
  // A dog.
  square: [
    `${HEAD}M36 30v18C24 96-2 84 3 58 7 38 20 26 36 30zM64 30c16-4 29 8 33 28 5 26-21 38-33-10z`,
    'M29 41q-3 20-9 33M71 41q3 20 9 33',
  ],
  // A cat.
  whiskers: [`${HEAD}M18 56 16 14l32 20zM52 34l32-20-2 42z`, 'M26 70 6 66M26 76 8 81M74 70l20-4M74 76l18 5'],
  // A sheep.
  curly: [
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
  // A rabbit.
  wings: [`${HEAD}M28 44C12-12 52-12 47 40zM53 40C48-12 88-12 72 44z`, 'M35 14l2 18M65 14l-2 18'],
  // A lion.
  pointy: [`M${MANE.join('L')}z`, disc(50, 62, 28)],
  // A robot.
  robot: [`M16 34h68v62H16zM5 52h12v24H5zM83 52h12v24H83zM47 16h6v20h-6z${disc(50, 14, 8)}`, 'M26 44h48'],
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
  const [outline, marks] = CHARACTERS[look.face];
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
