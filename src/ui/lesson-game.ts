import type { Chapter } from '../coach/chapters.js';
import { arrange, lessonBot } from '../coach/lesson.js';
import { Game } from './game.js';

/** A lesson is never saved, and so never counts in the stats. */
export const lessonGame = (chapter: Chapter): Game =>
  new Game(arrange(chapter), new Map(chapter.hands.map((_, seat) => [seat, lessonBot])));
