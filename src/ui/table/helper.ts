import { type Advice, advise, isCostly, ratingOf } from '../../coach/advice.js';
import type { Card } from '../../engine/card.js';
import { think } from '../../search/thinking.js';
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
  private advice: Promise<Advice> | undefined;
  private hints = 0;
  private hasWarned = false;

  constructor(
    readonly chooser: Chooser,
    private readonly voice: Voice,
    private readonly onHelped: () => void,
  ) {}

  /** The first time, the best card and why. After that, all the options, on and off. */
  async hint(signal: AbortSignal): Promise<void> {
    const showsRanking = this.hints++ % 2 === 1;
    const advice = await this.getAdvice(signal);
    this.onHelped();
    this.ranking = showsRanking ? advice : undefined;
    if (!showsRanking) this.chooser.moveTo(advice.cards[0].card, hintSentence(advice, this.voice));
  }

  /** Whether a card may be played without a second thought. The tutor speaks once a turn at most. */
  async approves(card: Card, signal: AbortSignal): Promise<boolean> {
    const { view } = this.chooser;
    if (this.hasWarned || view.legal.length === 1) return true;
    const advice = await this.getAdvice(signal);
    if (!isCostly(ratingOf(advice, card))) return true;
    this.hasWarned = true;
    this.ranking = undefined;
    this.onHelped();
    this.chooser.moveTo(card, `${secondThought(advice, card, view, this.voice)} Enter plays it anyway.`);
    return false;
  }

  rankingLines(advice: Advice, { width, rows }: Room): string[] {
    const note = wrap(RANKING_NOTE, width).map(style.faint);
    const all = rankedRows(advice);
    const room = rows - note.length - 2;
    const first = Math.max(0, all.findIndex(({ card }) => card === this.chooser.cursor) - room + 1);
    const line = (mark: string, card: string, goesOut: string, points: string, remark: string): string =>
      `${padRight(mark, 2)}${padRight(card, 5)}${padLeft(goesOut, 15)}${padLeft(points, 9)}   ${remark}`;
    return [
      style.strong(choosePrompt(this.chooser.view, this.voice)),
      style.faint(line('', 'Card', 'Goes out first', 'Points', '')),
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

  private getAdvice(signal: AbortSignal): Promise<Advice> {
    this.advice ??= think(advise(this.chooser.view), signal);
    return this.advice;
  }
}
