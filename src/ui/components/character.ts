/* The seven characters of the phone's page, in half blocks. */
import type { Look } from '../../looks.js';
import { PALETTE, seatColour, seatShade } from '../../terminal/palette.js';
import type { Mood } from '../../viewer/wording/faces.js';
import type { Pixel } from './pixels.js';
import { paintPixels } from './pixels.js';

export const CHARACTER = { width: 12, rows: 5 };

/** `#` is the seat's colour and `d` a darker one. `k` is black, `w` white and `r` red. */
const HEADS: Record<Look['face'], string> = {
  // A bear.
  round: `.##......##. #dd#....#dd# #d########d# .##########. .##########.
    .##########. .##########. .##########. .##########. ..########..`,
  // A dog.
  square: `...######... .dd######dd. dd########dd dd########dd dd########dd
    dd########dd dd########dd d.########.d ..########.. ...######...`,
  // A cat.
  whiskers: `.#........#. .##......##. .#r#....#r#. .##########. .##########.
    .##########. w##########w .##########. w##########w ..########..`,
  // A sheep.
  curly: `..ww.ww.ww.. .wwwwwwwwww. wwwwwwwwwwww ww########ww .w########w.
    ww########ww ww########ww .w########w. ..########.. ...######...`,
  // A rabbit.
  wings: `..##....##.. ..#r....r#.. ..#r....r#.. ..########.. .##########.
    .##########. .##########. .##########. .##########. ..########..`,
  // A lion.
  pointy: `..d.dddd.d.. .dddddddddd. dddddddddddd .dd######dd. dd########dd
    .d########d. dd########dd .d########d. dd########dd .ddd####ddd.`,
  // A robot.
  robot: `.....rr..... .....ww..... .##########. .##########. .##########.
    d##########d d##########d .##########. .##########. .##########.`,
};

const OPEN_EYES = '.k....k. .k....k. ........';
const HAPPY_EYES = '.k....k. k.k..k.k ........';
const SMILE = '..k..k.. ...kk...';
const LAUGH = '..kkkk.. ...rr...';

/** They are laid over the head, from this pixel on. */
const FACE = { x: 2, y: 4 };
const FACES: Record<Mood, string> = {
  calm: '........ .k....k. ........ ...kk... ........',
  ready: `${OPEN_EYES} ${SMILE}`,
  glad: `${HAPPY_EYES} ${SMILE}`,
  excited: `${OPEN_EYES} ${LAUGH}`,
  boom: `${HAPPY_EYES} ${LAUGH}`,
  worried: '.ww..ww. .wk..kw. ........ ...kk... ...kk...',
  swamped: '.ww..ww. .kw..wk. ........ ..k.k.k. .k.k.k..',
  stuck: '........ .kk..kk. ........ ...kk... ..k..k..',
  asleep: '........ k.k..k.k .k....k. ........ ...kk...',
};

const drawn = new Map<string, string[]>();

function draw({ face, colour }: Look, mood: Mood, zoom: number): string[] {
  const [head, features] = [HEADS[face], FACES[mood]].map((text) => text.split(/\s+/));
  const colours: Record<string, Pixel> = {
    '#': seatColour(colour),
    d: seatShade(colour),
    k: PALETTE.black,
    w: PALETTE.white,
    r: PALETTE.tongue,
  };
  return paintPixels(zoom * CHARACTER.width, zoom * CHARACTER.rows, (across, down) => {
    const [x, y] = [Math.floor(across / zoom), Math.floor(down / zoom)];
    return colours[features[y - FACE.y]?.[x - FACE.x]] ?? colours[head[y][x]];
  });
}

/** Only for the solid look. */
export function characterArt(look: Look, mood: Mood, zoom = 1): string[] {
  const key = [look.face, look.colour, mood, zoom].join();
  const art = drawn.get(key) ?? draw(look, mood, zoom);
  drawn.set(key, art);
  return art;
}
