import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hands } from '../../engine/card.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid } from '../../terminal/style.js';
import { centre, padRight, widthOf } from '../../terminal/width.js';
import { plural } from '../../text.js';
import { bar } from '../../viewer/wording/bars.js';
import { chanceText } from '../../viewer/wording/broadcast.js';
import { faceOf } from '../../viewer/wording/faces.js';
import { useStyle } from '../hooks/context.js';
import { banner } from './banner.js';
import { backArt, type CardSize, cardArt, emptyArt } from './card-art.js';
import { characterArt } from './character.js';
import { badge, tag } from './felt.js';
import { handLine } from './open-hands.js';
import type { SeatGrid } from './plan.js';
import { type Scene, type SeatFacts, seatsOf } from './scene.js';
import { Spot } from './spot.js';
import { starLine } from './standings.js';
import { Art, Column, Line } from './text.js';

const fitting = (width: number, ...texts: string[]): string =>
  texts.find((text) => widthOf(text) <= width) ?? texts[texts.length - 1];

/** A hand's size: in the solid look as backs, as many as there is room for, and their number. */
function handSize(size: number, width: number, style: Style): string {
  if (size === 1)
    return style.isSolid
      ? solid(fitting(width, ' last card! ', '1 card!'), PALETTE.white, PALETTE.alarm)
      : style.alarm('1 card!');
  if (!style.isSolid) return plural(size, 'card');
  return `${solid('▌'.repeat(Math.min(size, width - String(size).length, 14)), PALETTE.backs)}${style.strong(String(size))}`;
}

/** The score or the stars. With `hasNotes`, a bot's level or a head start stands beside it where there is room. */
function scoreLine(scene: Scene, seat: number, width: number, style: Style, hasNotes = true): string {
  const { booms, scores, rules } = scene.view;
  if (scene.away?.includes(seat))
    return style.isSolid ? solid(' away ', PALETTE.white, PALETTE.alarm) : style.alarm('away');
  if (!scene.hasScores) return '';
  const crown = scene.crowns?.[seat].isChampion ? `${style.fire('♛')} ` : '';
  const room = width - widthOf(crown);
  const all = rules.booms ?? 0;
  const [long, short] = booms
    ? [room - 2, Math.min(all, room - 2)].map((columns) => starLine(booms[seat], all, columns, style))
    : [plural(scores[seat], 'pt'), String(scores[seat])];
  const level = scene.levels[seat];
  const headStart = scene.resting?.includes(seat) ? 0 : rules.headStart?.[seat];
  const levels = level ? [`${level} · ${long}`, `${level} ${short}`, `${level.slice(0, 3)} ${short}`] : [];
  const starts = [`${long} · start ${headStart}`, `${long} ▼${headStart}`, `${short} ▼${headStart}`];
  const noted = headStart ? starts : levels;
  return crown + style.faint(fitting(room, ...(hasNotes ? noted : []), long, short));
}

function oddsLine(chance: number | undefined, width: number, style: Style): string {
  if (chance === undefined) return '';
  return `${style.strong(chanceText(chance).padStart(3))}${width > 9 ? ' ' : ''}${bar(chance, Math.max(3, Math.min(8, width - 6)), style)}`;
}

/** A hand's size in figures as high as a banner, and a last card on red. */
const largeCount = (size: number, width: number, style: Style): string[] =>
  banner(String(size), width).map((row) =>
    size === 1 ? solid(centre(row, Math.min(width, 14)), PALETTE.flash, PALETTE.alarm) : style.strong(row),
  );

/** What stands over a seat's card. */
function heading(
  scene: Scene,
  { seat, name, mood, size }: SeatFacts,
  { seatWidth, hasTags, omitsBacks, isBig, zoom }: SeatGrid,
  style: Style,
): string[] {
  const width = seatWidth - 1;
  const score = scoreLine(scene, seat, width, style, !isBig);
  const badged = (text: string): string =>
    badge(centre(text, Math.min(width, Math.max(14, widthOf(name) + 2))), seat, style);
  const inLetters = hasTags
    ? [tag(seat, name, mood, width, style)]
    : [faceOf(seat, mood, style), name].map(badged);
  const who = zoom > 0 ? [...characterArt(style.looks[seat], mood, zoom), badged(name)] : inLetters;
  if (isBig) return [...who, score, ...largeCount(size, width, style)];
  return omitsBacks ? [...who, score] : [...who, score, handSize(size, width, style)];
}

/** A seat's place for its card, in the middle of a column. The frame round the card to match reaches into the gaps. */
function CardSlot({
  facts,
  size,
  width,
}: {
  readonly facts: SeatFacts;
  readonly size: CardSize;
  readonly width: number;
}): ReactNode {
  const style = useStyle();
  const { seat, card, matcher, isOnTurn } = facts;
  const frame = card && matcher !== undefined && style.isSolid ? 1 : 0;
  return (
    <Spot
      name={`slot ${seat}`}
      marginLeft={Math.floor((width - size.width) / 2) - frame}
      width={size.width + 2 * frame}
    >
      <Art lines={card ? cardArt(card, size, style, { matcher }) : emptyArt(size, style, isOnTurn)} />
    </Spot>
  );
}

function labelLine({ label: [text, tone], matcher }: SeatFacts, width: number, style: Style): string {
  if (matcher === undefined) return style[tone](text);
  return badge(centre(fitting(width, 'match this', 'match'), width), matcher, style);
}

/** A column for each seat, with its card drawn, and then the stock. */
export function SeatColumns({
  scene,
  columns,
}: {
  readonly scene: Scene;
  readonly columns: SeatGrid;
}): ReactNode {
  const style = useStyle();
  const { size, seatWidth, stockWidth } = columns;
  const { stockSize } = scene.view;
  const count =
    stockSize > 0
      ? fitting(stockWidth, `stock ${stockSize}`, String(stockSize))
      : fitting(stockWidth, 'no stock', 'empty');
  return (
    <Box justifyContent="center" alignItems="flex-end" flexShrink={0}>
      {seatsOf(scene, seatWidth - 1).map((facts) => (
        <Column key={facts.seat} width={seatWidth}>
          <Spot name={`seat ${facts.seat}`}>
            <Art lines={heading(scene, facts, columns, style).map((line) => centre(line, seatWidth))} />
          </Spot>
          <CardSlot facts={facts} size={size} width={seatWidth} />
          <Line align="centre">
            {!(columns.isBig && facts.label[0] === 'by rank') &&
              labelLine(facts, Math.min(seatWidth, Math.max(9, size.width + 2)), style)}
          </Line>
          {scene.odds && <Line align="centre">{oddsLine(scene.odds[facts.seat], seatWidth - 1, style)}</Line>}
        </Column>
      ))}
      <Column width={stockWidth}>
        <Spot name="stock" alignSelf="center">
          <Art
            lines={
              stockSize > 0 ? backArt(columns.stockSize, style) : emptyArt(columns.stockSize, style, false)
            }
          />
        </Spot>
        <Line align="centre" tone={stockSize > 0 ? 'faint' : 'alarm'}>
          {count}
        </Line>
        {scene.odds && (
          <Line tone="faint" align="centre">
            {fitting(stockWidth, '◂ chances', '◂ odds', '')}
          </Line>
        )}
      </Column>
    </Box>
  );
}

/** A line for each seat, for small windows, and for many hands face up. */
export function SeatRows({
  scene,
  width,
  hands,
}: {
  readonly scene: Scene;
  readonly width: number;
  readonly hands?: Hands;
}): ReactNode {
  const style = useStyle();
  const isRoomy = width >= 70;
  const nameWidth = isRoomy ? 16 : hands || scene.odds ? 7 : 14;
  const oddsWidth = scene.odds ? (isRoomy ? 15 : 8) : 0;
  const labelWidth = (hands && !isRoomy) || width < 46 ? 0 : 10;
  const rest = width - nameWidth - labelWidth - oddsWidth - 6;
  return (
    <Column alignSelf="center">
      {seatsOf(scene).map((facts) => {
        const { seat, name, mood, isOnTurn, size, card } = facts;
        const who = nameWidth > 7 ? `${faceOf(seat, mood, style)} ${name}` : name;
        return (
          <Box key={seat}>
            <Line width={1} tone="accent">
              {isOnTurn && '▸'}
            </Line>
            <Line width={nameWidth + 1}>{badge(padRight(who, nameWidth), seat, style)}</Line>
            <Line width={4}>{card && scene.voice.card(card)}</Line>
            {labelWidth > 0 && <Line width={labelWidth}>{labelLine(facts, labelWidth - 1, style)}</Line>}
            {scene.odds && <Line width={oddsWidth}>{oddsLine(scene.odds[seat], oddsWidth - 1, style)}</Line>}
            {hands ? (
              <Line width={Math.min(rest, 64)}>
                {handLine(hands[seat], scene.view.rules.aces, Math.min(rest, 64), style, seat)}
              </Line>
            ) : (
              <>
                <Line width={9}>{handSize(size, 8, style)}</Line>
                <Line width={Math.min(rest - 9, 18)}>
                  {scoreLine(scene, seat, Math.min(rest - 9, 18), style)}
                </Line>
              </>
            )}
          </Box>
        );
      })}
    </Column>
  );
}
