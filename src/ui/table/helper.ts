import type { Advice } from '../../coach/advice.js';
import { Consultation } from '../../coach/consultation.js';
import type { Card } from '../../engine/card.js';
import { padLeft, padRight } from '../../terminal/width.js';
import type { Room } from '../components/hand.js';
import { style } from '../style.js';
import { wrap } from '../text/prose.js';
import { hintSentence, RANKING_NOTE, rankedRows, secondThought } from '../wording/coach.js';
import { choosePrompt } from '../wording/play.js';
import type { Voice } from '../wording/voice.js';
import type { Chooser } from './chooser.js';

/** Hints and the tutor, for one choice. It goes when the choice is made, so its words are covered with the hand. */
export class Helper {
  /** Set while all the options are on show. */
  ranking: Advice | undefined;
  private readonly coach: Consultation;

  constructor(
    readonly chooser: Chooser,
    private readonly voice: Voice,
    onHelped: () => void,
  ) {
    this.coach = new Consultation(chooser.view, onHelped);
  }

  async hint(signal: AbortSignal): Promise<void> {
    const { advice, isRanking } = await this.coach.hint(signal);
    this.ranking = isRanking ? advice : undefined;
    if (!isRanking) this.chooser.moveTo(advice.cards[0].card, hintSentence(advice, this.voice));
  }

  /** Whether a card may be played without a second thought. */
  async approves(card: Card, signal: AbortSignal): Promise<boolean> {
    const { chooser, voice } = this;
    const advice = await this.coach.warningFor(card, signal);
    if (!advice) return true;
    this.ranking = undefined;
    chooser.warn(
      card,
      `${secondThought(advice, card, chooser.view, voice)} Enter plays ${voice.card(card)} anyway.`,
    );
    return false;
  }

  rankingLines(advice: Advice, { width, rows }: Room): string[] {
    const note = wrap(RANKING_NOTE, width).map(style.faint);
    const all = rankedRows(advice);
    const room = rows - note.length - 2;
    const first = Math.max(0, all.findIndex(({ card }) => card === this.chooser.cursor) - room + 1);
    const line = (mark: string, card: string, goesOut: string, points: string, remark: string): string =>
      `${padRight(mark, 2)}${padRight(card, 4)}${padLeft(goesOut, 16)}${padLeft(points, 14)}  ${remark}`;
    return [
      style.strong(choosePrompt(this.chooser.view, this.voice)),
      style.faint(line('', 'Card', 'Goes out first', 'Points ahead', '')),
      ...all
        .slice(first, first + room)
        .map(({ card, goesOut, points, remark }) =>
          line(
            card === this.chooser.cursor ? style.accent('▸') : '',
            this.voice.card(card),
            goesOut,
            points,
            style.good(remark),
          ),
        ),
      ...(all.length < room ? [''] : []),
      ...note,
    ];
  }
}
