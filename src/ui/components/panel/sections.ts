/* The lines of the side panel. Its cards are only those that were played, so everyone at the screen may see it. */

import { suitOf } from '../../../engine/card.js';
import type { Trick } from '../../../engine/trick.js';
import { tricksOf } from '../../../engine/trick.js';
import { asOnlooker } from '../../../engine/view.js';
import type { Position } from '../../../table/snapshot.js';
import type { Style } from '../../../terminal/style.js';
import { range } from '../../../viewer/command.js';
import type { ListedTrick, Moment } from '../../../viewer/timeline/moment.js';
import type { MatchPlace } from '../../../viewer/timeline/reel.js';
import { markLine } from '../../../viewer/wording/marks.js';
import { wrap } from '../../../viewer/wording/prose.js';
import type { ScoreSheet } from '../../../viewer/wording/sheet.js';
import { narrowestSheet, scoreSheet } from '../../../viewer/wording/sheet.js';
import { commentSentence } from '../../../viewer/wording/timeline.js';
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
  readonly moment?: Moment;
  readonly goTo?: (place: MatchPlace) => void;
}

export interface TrickLine {
  readonly text: string;
  /** Where a click on it leads. */
  readonly place?: MatchPlace;
  readonly isCurrent: boolean;
}

/** Two fit side by side in 80 columns. A very wide window can spare more, for the comments. */
export const panelWidthFor = (seatCount: number, { width }: Layout): number =>
  Math.max(width >= 168 ? 46 : 37, narrowestSheet(seatCount));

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
export function insightLines({ moment, position, voice, hasTracker }: PanelFacts, room: Space): string[] {
  if (moment) return [voice.style.strong('Who goes out first?'), ...oddsGraph(moment, voice, room), ''];
  return hasTracker ? [...trackerLines(asOnlooker(position.view), voice, room.width), ''] : [];
}

function cardCell(
  { trick, isToCome }: Pick<ListedTrick, 'trick' | 'isToCome'>,
  seat: number,
  style: Style,
): string {
  const turn = trick.turns.find((each) => each.seat === seat);
  if (!turn?.card) return turn?.passed ? style.faint('pass') : '';
  const name = cardLabel(turn.card);
  const hasWon = trick.winner === seat;
  if (isToCome) return style.faint(name);
  return style.isSolid
    ? (hasWon ? style.fire('▸') : '') +
        style.chip(name.padStart(3), hasWon ? 'lit' : 'white', suitOf(turn.card))
    : (hasWon ? '▸' : '') + style.suits[suitOf(turn.card)](name);
}

function drawsSentence({ turns }: Trick, { names }: Voice): string {
  const draws = turns
    .filter(({ draws: count }) => count > 0)
    .map(({ seat, draws: count }) => `${names[seat]} drew ${count}`);
  return draws.length > 0 ? `${draws.join(', ')}.` : '';
}

/** A line for each trick, in the score's columns, with its draws and its comments under it. */
export function trickLines(facts: PanelFacts, width: number, hasGaps = false): TrickLine[] {
  const { moment, position, voice } = facts;
  const { style, names } = voice;
  const sheet = sheetFor(facts, width);
  const tricks: readonly (Omit<ListedTrick, 'end'> & { end?: MatchPlace })[] =
    moment?.tricks ??
    tricksOf(position.view.history).map((trick) => ({ trick, isToCome: false, comments: [], decisions: [] }));
  // Only the cards that were played look like cards, so that the eye can run down them.
  const quiet = { ...voice, card: cardLabel };
  const current = tricks.findLastIndex(({ isToCome }) => !isToCome);
  return tricks.flatMap((listed, index) => {
    const isCurrent = index === current;
    const number = String(index + 1).padStart(2);
    const label = `${isCurrent ? style.accent(`▸${number}`) : style.faint(` ${number}`)} ${markLine(listed.decisions, 4, style)}`;
    const notes = listed.isToCome
      ? []
      : [drawsSentence(listed.trick, voice), ...listed.comments.map((each) => commentSentence(each, quiet))];
    return [
      sheet.line(
        label,
        names.map((_, seat) => cardCell(listed, seat, style)),
      ),
      ...notes
        .filter(Boolean)
        .flatMap((note) => wrap(note, width - 2))
        .map((line) => `  ${style.faint(line)}`),
      ...(hasGaps ? [''] : []),
    ].map((text) => ({ text, place: listed.end, isCurrent }));
  });
}

export const tricksHeading = (facts: PanelFacts, width: number): string[] =>
  sheetFor(facts, width).names(facts.voice.style.strong('Tricks'));
