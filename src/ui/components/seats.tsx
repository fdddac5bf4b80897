import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hands } from '../../engine/card.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid } from '../../terminal/style.js';
import { centre, padRight, widthOf } from '../../terminal/width.js';
import { bar } from '../../viewer/wording/bars.js';
import { chanceText } from '../../viewer/wording/broadcast.js';
import { faceOf } from '../../viewer/wording/faces.js';
import { plural } from '../../words/text.js';
import { backArt, cardArt, emptyArt, withPosts } from '../art/cards.js';
import { characterArt } from '../art/characters.js';
import { banner } from '../art/letters.js';
import { useStyle } from '../hooks/context.js';
import { badge } from './felt.js';
import { handLine } from './open-hands.js';
import { type SeatGrid, whoWidthOf } from './plan.js';
import { type Scene, type SeatFacts, seatsOf } from './scene.js';
import { Spot } from './spot.js';
import { starLine } from './standings.js';
import { Art, Column, Line, Words } from './text.js';

const fitting = (width: number, ...texts: string[]): string =>
  texts.find((text) => widthOf(text) <= width) ?? texts[texts.length - 1];

function cardCount(size: number, width: number, style: Style): string {
  if (size !== 1) return plural(size, 'card');
  return style.isSolid
    ? solid(fitting(width, ' last card! ', '1 card!'), PALETTE.white, PALETTE.alarm)
    : style.alarm('1 card!');
}

/** A hand's size: in the solid look as backs, as many as there is room for, and their number. */
function handSize(size: number, width: number, style: Style): string {
  if (size === 1 || !style.isSolid) return cardCount(size, width, style);
  return `${solid('▌'.repeat(Math.min(size, width - String(size).length, 14)), PALETTE.backs)}${style.strong(String(size))}`;
}

/** A bot's level or a person's head start, in the first of its wordings that fits, if any does. */
function noteOn({ levels, resting, view }: Scene, seat: number, width: number): string {
  const headStart = resting?.includes(seat) ? 0 : view.rules.headStart?.[seat];
  const notes = headStart ? [`head start ${headStart}`, `${headStart} fewer`] : [levels[seat] ?? ''];
  return fitting(width, ...notes, '');
}

/** The score or the stars. With `hasNote`, a bot's level or a head start stands beside it where there is room. */
function scoreLine(scene: Scene, seat: number, width: number, style: Style, hasNote = true): string {
  const { booms, scores, rules } = scene.view;
  if (scene.away?.includes(seat))
    return style.isSolid ? solid(' away ', PALETTE.white, PALETTE.alarm) : style.alarm('away');
  if (!scene.hasScores) return hasNote ? style.faint(noteOn(scene, seat, width)) : '';
  const crown = scene.crowns?.[seat].isChampion ? `${style.fire('♛')} ` : '';
  const space = width - widthOf(crown);
  const score = booms
    ? starLine(booms[seat], rules.booms ?? 0, space - 2, style)
    : fitting(space, plural(scores[seat], 'point'), plural(scores[seat], 'pt'), String(scores[seat]));
  const note = hasNote ? noteOn(scene, seat, space - widthOf(score) - 3) : '';
  return crown + style.faint(note ? `${note} · ${score}` : score);
}

function oddsLine(chance: number | undefined, width: number, style: Style): string {
  if (chance === undefined) return '';
  return `${style.strong(chanceText(chance).padStart(3))}${width > 9 ? ' ' : ''}${bar(chance, Math.max(3, Math.min(8, width - 6)), style)}`;
}

/** A hand's size in large figures, on the colour of the cards' backs so that it is not taken for a rank. A last card is on red. */
function largeCount(size: number, width: number, style: Style): string[] {
  const figures = banner(String(size), width);
  if (figures.length === 0) return ['', '', style.strong(plural(size, 'card')), '', ''];
  const [ink, paper] = size === 1 ? [PALETTE.flash, PALETTE.alarm] : [PALETTE.white, PALETTE.back];
  return figures.map((row) => solid(centre(row, Math.min(width, widthOf(row) + 4)), ink, paper));
}

/** Who sits here, and how they stand. */
function whoLines(
  scene: Scene,
  { seat, name, mood, size }: SeatFacts,
  grid: SeatGrid,
  style: Style,
): string[] {
  const { portrait, hasTags, isOpen, isBig, isBeside } = grid;
  const width = whoWidthOf(grid);
  const plate = Math.min(width, Math.max(portrait?.width ?? 14, widthOf(name) + 2));
  const badged = (text: string): string => badge(centre(text, plate), seat, style);
  const face = faceOf(seat, mood, style);
  const inLetters = hasTags ? [badge(` ${face} ${name} `, seat, style)] : [face, name].map(badged);
  const who = portrait ? [...characterArt(style.looks[seat], mood, portrait), badged(name)] : inLetters;
  const score = scoreLine(scene, seat, width, style, !isBig && !grid.hasNoteRow);
  const note = grid.hasNoteRow ? [style.faint(noteOn(scene, seat, width))] : [];
  const below = isBig
    ? [score, ...largeCount(size, width, style)]
    : [...(isOpen ? [] : [handSize(size, width, style)]), score, ...note];
  // A card that lies as near to the next character as to its own is joined to its owner's name.
  const gapAt = (row: number): string =>
    row === who.length - 1 && plate === width ? badge(' ', seat, style) : ' ';
  return [...who, ...below].map((line, row) => centre(line, width) + (isBeside ? gapAt(row) : ''));
}

function labelLine({ label: [text, tone], matcher, hasWon }: SeatFacts, width: number, style: Style): string {
  if (hasWon && style.isSolid) return solid(centre(text, width), PALETTE.black, PALETTE.flash);
  if (matcher === undefined) return style[tone](text);
  return badge(centre('fit this', width), matcher, style);
}

/** Where there is one column for the label: the card to match, or the one that is ahead. */
function labelSign({ label: [text, tone], matcher }: SeatFacts, style: Style): string {
  if (matcher !== undefined) return style.strong(style.seats[matcher]('◂'));
  return text.startsWith('▲') ? style[tone]('▲') : '';
}

/** A seat's place for its card, over a label. The frame round the card to match reaches into the gaps. */
function CardSlot({ facts, grid }: { readonly facts: SeatFacts; readonly grid: SeatGrid }): ReactNode {
  const style = useStyle();
  const { seat, card, matcher, isOnTurn, label } = facts;
  const { size, hasHeadroom, isBig, isBeside } = grid;
  const art = card ? cardArt(card, size, style, { matcher }) : emptyArt(size, style, isOnTurn);
  const colour =
    matcher === undefined ? (facts.hasWon ? PALETTE.flash : undefined) : style.seatColours[matcher];
  const frame = card && style.isSolid ? colour : undefined;
  const width = frame === undefined ? size.width : size.width + 2;
  const labelWidth = Math.max(8, isBeside ? size.width : width);
  const words = isBig && label[0] === 'by rank' ? '' : labelLine(facts, labelWidth, style);
  return (
    <Column width={size.width} alignItems="center">
      {hasHeadroom && <Line width={width}>{frame !== undefined && solid('▄'.repeat(width), frame)}</Line>}
      <Spot name={`slot ${seat}`} width={width}>
        <Art lines={withPosts(art, frame)} />
      </Spot>
      <Line width={labelWidth} align="centre">
        {words}
      </Line>
    </Column>
  );
}

function stockWords({ view: { stockSize } }: Scene, width: number, style: Style): string {
  return stockSize > 0
    ? style.faint(fitting(width, `stock ${stockSize}`, String(stockSize)))
    : style.alarm(fitting(width, 'no stock', 'empty'));
}

interface SeatColumnsProps {
  readonly scene: Scene;
  readonly columns: SeatGrid;
  /** What lies under the seats. */
  readonly children?: ReactNode;
}

/** A column for each seat, with its card drawn, and then the stock. */
export function SeatColumns({ scene, columns, children }: SeatColumnsProps): ReactNode {
  const style = useStyle();
  const { seatWidth, stockSize, stockWidth, isBeside, hasHeadroom } = columns;
  const whoWidth = whoWidthOf(columns);
  const hasStock = scene.view.stockSize > 0;
  return (
    <>
      <Box justifyContent="center" alignItems="flex-end" flexShrink={0}>
        {seatsOf(scene, whoWidth).map((facts) => (
          <Column key={facts.seat} width={seatWidth}>
            <Box
              flexDirection={isBeside ? 'row' : 'column'}
              justifyContent="center"
              alignItems={isBeside ? 'flex-start' : 'center'}
              paddingRight={1}
              flexShrink={0}
            >
              <Spot name={`seat ${facts.seat}`} marginTop={Number(Boolean(isBeside && hasHeadroom))}>
                <Art lines={whoLines(scene, facts, columns, style)} />
              </Spot>
              <CardSlot facts={facts} grid={columns} />
            </Box>
            {scene.odds && (
              <Line align="centre">{oddsLine(scene.odds[facts.seat], seatWidth - 1, style)}</Line>
            )}
          </Column>
        ))}
        {stockSize && (
          <Column width={stockWidth} paddingBottom={scene.odds ? 1 : 0}>
            <Spot name="stock" alignSelf="center">
              <Art lines={hasStock ? backArt(stockSize, style) : emptyArt(stockSize, style, false)} />
            </Spot>
            <Line align="centre">{` ${stockWords(scene, stockWidth - 1, style)}`}</Line>
          </Column>
        )}
      </Box>
      {children}
      {!stockSize && (
        <Spot name="stock" alignSelf="flex-end" marginRight={1} height={1}>
          <Words>
            {(hasStock && style.isSolid ? `${solid('▌▌▌', PALETTE.white, PALETTE.back)} ` : '') +
              stockWords(scene, Infinity, style)}
          </Words>
        </Spot>
      )}
    </>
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
  const labelWidth = (hands && !isRoomy) || width < 46 ? 2 : 10;
  const rest = width - nameWidth - labelWidth - oddsWidth - 6;
  return (
    <Column alignSelf="center">
      {seatsOf(scene, nameWidth > 7 ? nameWidth - 6 : nameWidth).map((facts) => {
        const { seat, name, mood, isOnTurn, size, card } = facts;
        const who = nameWidth > 7 ? `${faceOf(seat, mood, style)} ${name}` : name;
        return (
          <Box key={seat}>
            <Line width={1} tone="accent">
              {isOnTurn && '▸'}
            </Line>
            <Line width={nameWidth + 1}>{badge(padRight(who, nameWidth), seat, style)}</Line>
            <Line width={4}>{card && scene.voice.card(card)}</Line>
            <Line width={labelWidth}>
              {labelWidth > 2 ? labelLine(facts, labelWidth - 1, style) : labelSign(facts, style)}
            </Line>
            {scene.odds && <Line width={oddsWidth}>{oddsLine(scene.odds[seat], oddsWidth - 1, style)}</Line>}
            {hands ? (
              <Line width={Math.min(rest, 64)}>
                {`${style.faint('│')}${handLine(hands[seat], scene.view.rules.aces, Math.min(rest, 64) - 1, style, seat)}`}
              </Line>
            ) : (
              <>
                <Line width={9}>{cardCount(size, 8, style)}</Line>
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
