/*
 * Every character in its resting mood, drawn once for each size. `#` is the seat's colour and `d` a darker shade of it,
 * `w` is white, `k` black, `r` pink and `y` gold.
 */

import type { CharacterName } from '../../words/looks.js';
import { picturesIn } from './paint.js';

export const LARGE_CAST = picturesIn(`
bear               dog                cat                sheep              rabbit             lion               robot
..dd........dd..   ................   .#............#.   ....ww.ww.ww....   ...###....###...   ...d.dd..dd.d...   .......rr.......
.d##d......d##d.   ....########....   .##..........##.   ..wwwwwwwwwwww..   ...#r#....#r#...   ..dddddddddddd..   .......dd.......
.d############d.   ..dd########dd..   .#r#........#r#.   .wwwwwwwwwwwwww.   ...#r#....#r#...   .dd##dddddd##dd.   ..############..
..############..   .ddd########ddd.   .#rr########rr#.   .www#ww##ww#www.   ...#r#....#r#...   ddd##########ddd   ..#dddddddddd#..
.##############.   dddd########dddd   .######dd######.   ddd##########ddd   ...##########...   .dd##########dd.   ..#dddddddddd#..
.###kk####kk###.   ddd#kk####kk#ddd   .###kk####kk###.   .dd#kk####kk#dd.   ..############..   ddd#kk####kk#ddd   dd#dwwddddwwd#dd
.###kk####kk###.   ddd#kk####kk#ddd   .###kk####kk###.   .ww#kk####kk#ww.   ..##kk####kk##..   .dd#kk####kk#dd.   dd#dwwddddwwd#dd
.######ww######.   ddd####ww####ddd   w##############w   www##########www   .###kk####kk###.   ddd####kk####ddd   dd#dddddddddd#dd
.#####wkkw#####.   ddd###wkkw###ddd   .######rr######.   .ww####rr####ww.   .######rr######.   .dd###wwww###dd.   ..############..
.####wwwwww####.   .dd##wwwwww##dd.   ww####k##k####ww   www##########www   .#r###k##k###r#.   ddd##wkwwkw##ddd   ..###k####k###..
.####wkwwkw####.   ...##wkwwkw##...   .######kk######.   .www##k##k##www.   .######kk######.   .ddd##wkkw##ddd.   ..####kkkk####..
..####wkkw####..   ...###wkkw###...   ..############..   ..ww###kk###ww..   ..#####ww#####..   ..ddd######ddd..   ..############..
...##########...   ....###rr###....   ....########....   .....######.....   ....########....   ...d.dddddd.d...   .....dddddd.....

fuse               spark              pop                fizz               zap                ember              flint
..........w..y.y   .......##.......   .....######.....   ...w.....rrrr...   .....####.......   .......d........   ................
.........w.ww.y.   ......####......   ...##########...   .....w...r......   ...#######.##...   ......dd....d...   ......####......
......dddd...y.y   ......####......   ..##ww########..   ..w......r...w..   ..############..   ..d...ddd..dd...   ....########d...
....########....   .....######.....   ..#w##########..   ..wwwwwwwwwwww..   .###kk####kk###.   ..dd.dd#dd.dd...   ...##ww######d..
..############..   ################   ..###kk##kk###..   ..w##########w..   ####kk####kk####   ..dddd###ddddd..   ..##w########dd.
.##ww##########.   .####kk##kk####.   ..###kk##kk###..   ..w#kk####kk#w..   ################   .ddd#######dddd.   ..#kkk####kkk#d.
.#w##kk##kk####.   ..###kk##kk###..   ..############..   ..w#kk####kk#w..   #####k####k#####   .dd##########dd.   .###kk####kk##dd
.####kk##kk####.   ...##########...   ...####kk####...   ..w##########w..   .#####kkkk#####.   .d##kk####kk##d.   .#############dd
.##############.   ...##k####k##...   ....###kk###....   ...w#k####k#w...   ..dddddddddddd..   .d##kk####kk##d.   ##############dd
.####k####k####.   ...###kkkk###...   ......####......   ...w##kkkk##w...   .......yyy......   .d############d.   #####kkkkkk###dd
..####kkkk####..   ..############..   .......dd.......   ...w########w...   ......yyyy......   .dd##k####k##dd.   #############ddd
...##########...   ..####....####..   ........w.......   ...w########w...   ........yy......   ..dd##kkkk##dd..   .dd########ddddd
.....######.....   .###........###.   .......w........   ....wwwwwwww....   .......y........   ....dd####dd....   ..ddddddddddddd.
`);

export const SMALL_CAST = picturesIn(`
bear       dog        cat        sheep      rabbit     lion       robot
dd....dd   ..####..   #......#   .ww..ww.   .##..##.   .d.dd.d.   ...rr...
d######d   d######d   #r....r#   wwwwwwww   .#r..r#.   dddddddd   ...dd...
.######.   d######d   ########   w#wwww#w   .#r..r#.   d######d   .######.
##k##k##   d#k##k#d   ##k##k##   d#k##k#d   .######.   d#k##k#d   d#k##k#d
########   d######d   ########   w######w   ##k##k##   d######d   d######d
##wkkw##   d#wkkw#d   w##rr##w   w##rr##w   ###rr###   d#wkkw#d   .#dddd#.
.#wwww#.   .#wwww#.   .######.   .w####w.   .######.   dd#ww#dd   .######.
..####..   ..#rr#..   ..####..   ..####..   ..#ww#..   .d.dd.d.   ..dddd..

fuse       spark      pop        fizz       zap        ember      flint
....ww.y   ...##...   ..####..   .w...rr.   ..###...   ...d....   ........
...dd...   ...##...   .w#####.   .....r..   .######.   .d.dd.d.   ..####..
.######.   ########   .#k##k#.   wwwwwwww   ##k##k##   .dd##dd.   .w#####d
########   .#k##k#.   .######.   w#k##k#w   ########   dd####dd   .#k##k#d
##k##k##   ..####..   .##kk##.   w######w   .##kk##.   d#k##k#d   #######d
########   .##kk##.   ..####..   .w#kk#w.   ...yy...   d######d   ##kkkk#d
.##kk##.   .######.   ...dd...   .w####w.   ....yy..   d##kk##d   #######d
..####..   .#....#.   ....w...   ..wwww..   ....y...   .dd##dd.   .dddddd.
`);

/** The column of each eye, the row of both, and the row of the mouth. */
export type FaceParts = readonly [left: number, right: number, eyes: number, mouth: number];

/** In the large picture, and then in the small one. */
export const FACE_PARTS: Record<CharacterName, readonly [FaceParts, FaceParts]> = {
  bear: [
    [4, 10, 5, 10],
    [2, 5, 3, 5],
  ],
  dog: [
    [4, 10, 5, 10],
    [2, 5, 3, 5],
  ],
  cat: [
    [4, 10, 5, 9],
    [2, 5, 3, 5],
  ],
  sheep: [
    [4, 10, 5, 10],
    [2, 5, 3, 5],
  ],
  rabbit: [
    [4, 10, 6, 9],
    [2, 5, 4, 6],
  ],
  lion: [
    [4, 10, 5, 9],
    [2, 5, 3, 5],
  ],
  robot: [
    [4, 10, 5, 9],
    [2, 5, 3, 5],
  ],
  fuse: [
    [5, 9, 6, 9],
    [2, 5, 4, 6],
  ],
  spark: [
    [5, 9, 5, 8],
    [2, 5, 3, 5],
  ],
  pop: [
    [5, 9, 4, 7],
    [2, 5, 2, 4],
  ],
  fizz: [
    [4, 10, 5, 8],
    [2, 5, 3, 5],
  ],
  zap: [
    [4, 10, 3, 6],
    [2, 5, 2, 4],
  ],
  ember: [
    [4, 10, 7, 10],
    [2, 5, 4, 6],
  ],
  flint: [
    [4, 10, 5, 9],
    [2, 5, 3, 5],
  ],
};
