import { CHAPTERS, type Chapter } from '../../coach/chapters.js';
import { beatAt, isChapterOver, lessonCard, objectionTo } from '../../coach/lesson.js';
import { ONLOOKER, type View, viewOf } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import { lessonGame } from '../lesson-game.js';
import type { Preferences } from '../preferences.js';
import { print } from '../text/print.js';
import { lessonText } from '../wording/coach.js';
import { textVoice } from '../wording/voice.js';
import { printStep } from './play.js';
import { typingSeat, Undone } from './seat.js';

async function teach(chapter: Chapter): Promise<void> {
  const game = lessonGame(chapter);
  const voice = textVoice(game.names, true);
  const typing = typingSeat(game, {
    hint: (view) => lessonText(`Try {${lessonCard(chapter, view)}}.`, voice),
    objectTo(card, view) {
      const objection = objectionTo(card, chapter, view);
      return objection && lessonText(objection, voice);
    },
  });
  const explain = (view: View): void =>
    print(`Coach: ${lessonText(beatAt(chapter, view)?.say ?? '', voice)}`);
  const person: Seat = {
    choose(view) {
      explain(view);
      return typing.choose(view);
    },
    async beforeDraw(view) {
      if (view.history.at(-1)?.type !== 'draw') explain(view);
    },
  };

  const ending = new AbortController();
  while (!ending.signal.aborted) {
    try {
      await game.play({
        person,
        signal: ending.signal,
        onStep(step) {
          printStep(step, game, voice);
          if (isChapterOver(chapter, viewOf(step.state, ONLOOKER))) ending.abort();
          ending.signal.throwIfAborted();
        },
      });
    } catch (error) {
      if (!ending.signal.aborted && !(error instanceof Undone)) throw error;
    }
  }
  print(`Coach: ${lessonText(chapter.closing, voice)}`);
}

export async function learnPlain(preferences: Preferences): Promise<void> {
  preferences.notePlayed();
  print('A short lesson in Go Boom. Type quit to leave at any time.');
  for (const [index, chapter] of CHAPTERS.entries()) {
    print('', `Lesson ${index + 1} of ${CHAPTERS.length}: ${chapter.title}.`);
    await teach(chapter);
  }
}
