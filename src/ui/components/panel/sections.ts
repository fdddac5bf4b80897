/* The lines of the side panel. Its cards are only those that were played, so everyone at the screen may see it. */

import { suitOf } from '../../../engine/card.js';
import { type Trick, tricksOf } from '../../../engine/trick.js';
import { asOnlooker } from '../../../engine/view.js';
import type { Position } from '../../../table/snapshot.js';
import type { Style } from '../../../terminal/style.js';
import { clip } from '../../../terminal/width.js';
import { range } from '../../../viewer/command.js';
import type { Waypoint } from '../../../viewer/timeline/reel.js';
import type { ListedTrick, Tableau } from '../../../viewer/timeline/tableau.js';
import { commentNote } from '../../../viewer/wording/comments.js';
import { markLine } from '../../../viewer/wording/marks.js';
import { narrowestSheet, type ScoreSheet, scoreSheet } from '../../../viewer/wording/sheet.js';
import { trackerLines } from '../../../viewer/wording/tracker.js';
import type { Voice } from '../../../viewer/wording/voice.js';
import { cardLabel } from '../../../words/cards.js';
import type { Layout, Space } from '../../layout.js';
import { oddsGraph } from '../charts.js';

/** A timeline's facts, or else those of a live table. */
export interface PanelFacts {
  readonly position: Position;
  readonly voice: Voice;
  readonly hasScores: boolean;
  readonly hasTracker?: boolean;
  readonly tableau?: Tableau;
  readonly goTo?: (waypoint: Waypoint) => void;
}

export interface TrickLine {
  readonly text: string;
  /** Where a click on it leads. */
  readonly waypoint?: Waypoint;
}

/** Two fit side by side in 80 columns. A very wide window can spare more, for the comments. */
export const panelWidthFor = (seatCount: number, { width }: Layout): number =>
  Math.max(
    width >= 168 ? 46 : 37,
    narrowestSheet(seatCount) + (width >= 140 && seatCount > 5 ? seatCount : 0),
  );

const sheetFor = ({ position: { rounds, view }, voice }: PanelFacts, width: number): ScoreSheet =>
  scoreSheet(rounds, view, voice, width);

/** The latest rounds, and the total. */
export function scoreLines(facts: PanelFacts, width: number, mostRounds: number): string[] {
  if (!facts.hasScores) return [];
  const sheet = sheetFor(facts, width);
  const count = facts.position.rounds.length;

  return [
    ...sheet.names(facts.voice.style.strong('Score')),
    ...range(Math.max(0, count - mostRounds), count - 1).map(sheet.round),
    sheet.total,
    '',
  ];
}

/** The odds for a watcher, and the tracker for players. */
export function insightLines({ tableau, position, voice, hasTracker }: PanelFacts, space: Space): string[] {
  if (tableau) return [voice.style.strong('Who goes out first?'), ...oddsGraph(tableau, voice, space), ''];
  return hasTracker ? [...trackerLines(asOnlooker(position.view), voice, space.width), ''] : [];
}

function cardCell(trick: Trick, seat: number, style: Style): string {
  const turn = trick.turns.find((each) => each.seat === seat);
  if (!turn?.card) return turn?.passed ? style.faint('pass') : '';
  const name = cardLabel(turn.card);
  const hasWon = trick.winner === seat;

  return style.isSolid
    ? (hasWon ? style.fire('▸') : '') +
        style.chip(name.padStart(3), hasWon ? 'lit' : 'white', suitOf(turn.card))
    : (hasWon ? '▸' : '') + style.suits[suitOf(turn.card)](name);
}

/** A line for each trick, in the score's columns, with how many cards were drawn and a note of any comment under it. */
export function trickLines(facts: PanelFacts, width: number, hasGaps = false): TrickLine[] {
  const { tableau, position, voice } = facts;
  const { style, names } = voice;
  const sheet = sheetFor(facts, width);
  const tricks: readonly (Omit<ListedTrick, 'end'> & { end?: Waypoint })[] =
    tableau?.tricks ??
    tricksOf(position.view.history).map((trick) => ({ trick, comments: [], decisions: [] }));
  return tricks.flatMap(({ trick, end, comments, decisions }, index) => {
    const label = `${style.faint(String(index + 1).padStart(3))} ${markLine(decisions, 4, style)}`;
    const draws = names.map((_, seat) => trick.turns.find((turn) => turn.seat === seat)?.draws);
    const notes = [
      ...(draws.some(Boolean)
        ? [
            sheet.line(
              '    drew',
              draws.map((count) => (count ? String(count) : '')),
            ),
          ]
        : []),
      ...comments.map((comment) => clip(`    ${commentNote(comment, voice)}`, width)),
    ];
    return [
      sheet.line(
        label,
        names.map((_, seat) => cardCell(trick, seat, style)),
      ),
      ...notes.map(style.faint),
      ...(hasGaps && notes.length === 0 ? [''] : []),
    ].map((text) => ({ text, waypoint: end }));
  });
}

export const tricksHeading = (facts: PanelFacts, width: number): string[] =>
  sheetFor(facts, width).names(facts.voice.style.strong('Tricks'));
