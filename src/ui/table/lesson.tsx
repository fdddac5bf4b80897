import { CHAPTERS, type Chapter } from '../../coach/chapters.js';
import { beatAt, isChapterOver, lessonCard, objectionTo } from '../../coach/lesson.js';
import type { Card } from '../../engine/card.js';
import type { Step } from '../../engine/reducer.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import type { App } from '../app.js';
import type { KeyTip } from '../components/frame.js';
import type { Scene } from '../components/scene.js';
import { lessonGame } from '../lesson-game.js';
import { style } from '../style.js';
import { lessonText } from '../wording/coach.js';
import type { Choosing, Request } from './keyboard-seat.js';
import { HELP_AND_MENU, type Trimmings } from './match.js';
import { PlayScreen } from './play.js';

/** One chapter of the lesson, at the real table. */
export class LessonScreen extends PlayScreen {
  private readonly chapter: Chapter;
  private isOver = false;

  constructor(
    app: App,
    private readonly index = 0,
  ) {
    super(app, lessonGame(CHAPTERS[index]));
    this.chapter = CHAPTERS[index];
  }

  protected override async show(step: Step, signal: AbortSignal): Promise<void> {
    this.isOver = isChapterOver(this.chapter, viewOf(step.state, ONLOOKER));
    // A Boom brings its own wait, at the scores.
    if (this.isOver && step.state.round.turn !== null) await this.waitForEnter(signal);
    else await super.show(step, signal);
    if (!this.isOver) return;
    if (this.index + 1 < CHAPTERS.length) this.app.start(new LessonScreen(this.app, this.index + 1));
    else this.app.goHome();
    signal.throwIfAborted();
  }

  protected override confirm(card: Card, { chooser, done }: Choosing): void {
    const objection = objectionTo(card, this.chapter, chooser.view);
    if (objection) chooser.warn(lessonCard(this.chapter, chooser.view), this.say(objection));
    else done(card);
  }

  protected override hint({ chooser }: Choosing): void {
    chooser.moveTo(lessonCard(this.chapter, chooser.view));
  }

  protected override prompt(request: Request): string {
    const beat = beatAt(this.chapter, viewOf(this.game.state, this.viewer));
    return beat ? this.say(beat.say) : super.prompt(request);
  }

  protected override footnote(): string {
    return this.say(this.chapter.closing);
  }

  protected override trimmings(scene: Scene): Trimmings {
    const isClosing = this.isOver && scene.turn !== null;
    return {
      ...super.trimmings(scene),
      ...(isClosing && { prompt: this.footnote(), legend: this.tallyLegend() }),
      title: `Lesson ${this.index + 1} of ${CHAPTERS.length}`,
      aside: this.chapter.title,
    };
  }

  protected override tallyLegend(): KeyTip[] {
    return [['Enter', this.index + 1 < CHAPTERS.length ? 'next lesson' : 'finish'], ...HELP_AND_MENU];
  }

  private say(text: string): string {
    return `${style.good('Coach:')} ${lessonText(text, this.voice)}`;
  }
}
