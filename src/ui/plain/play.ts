import { setImmediate } from 'node:timers/promises';
import type { Step } from '../../engine/reducer.js';
import { isFinished } from '../../engine/scoring.js';
import { roundNumber } from '../../engine/state.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import type { Game } from '../game.js';
import type { Preferences } from '../preferences.js';
import { introduction, tellStep } from '../text/account.js';
import { print } from '../text/print.js';
import { commandFor, farewell } from '../wording/farewell.js';
import { story } from '../wording/play.js';
import { scoreList } from '../wording/scores.js';
import { textVoice, type Voice } from '../wording/voice.js';
import { privately } from './privacy.js';
import { typingSeat, Undone } from './seat.js';

export interface Telling {
  /** Cards in words, not symbols. A match with people in it is always told so. */
  readonly isSpoken?: boolean;
  readonly isOpen?: boolean;
}

/** A step as the whole table saw it, and first the card drawn, if the only person drew it. */
export function printStep(step: Step, game: Game, voice: Voice, isOpen?: boolean): void {
  const [first, second] = step.events;
  const isOwnDraw = game.people.length === 1 && first.seat === game.people[0] && first.type === 'draw';
  if (isOwnDraw && first.card && !second) print(`  You draw ${voice.card(first.card)}. It does not fit.`);
  print(...tellStep(step, voice, isOpen));
}

/** Plays a match as lines of text, on the same loop as the full screen. */
export async function playPlain(game: Game, preferences: Preferences, telling: Telling = {}): Promise<void> {
  const hasPeople = game.people.length > 0;
  const voice = textVoice(game.names, hasPeople || Boolean(telling.isSpoken));
  print(...introduction(game.record.seats, game.state, voice));
  if (hasPeople) {
    preferences.notePlayed();
    print('Type help at any prompt, or quit to save and leave.');
  }
  if (game.record.rounds.length > 0)
    print(`Round ${roundNumber(game.state)}. Scores: ${scoreList(game.state, voice)}.`);

  const seat = typingSeat(game, { hasTutor: preferences.settings.tutor });
  const person = game.people.length > 1 ? privately(seat, game, voice) : seat;
  let notice = game.opening;
  const onStep = (step: Step): Promise<void> | undefined => {
    if (game.notice && game.notice !== notice) console.error(game.notice);
    notice = game.notice;
    printStep(step, game, voice, telling.isOpen && !hasPeople);
    // Gives a closed pipe or a signal the chance to be noticed.
    return step.action.type === 'deal' ? setImmediate() : undefined;
  };

  try {
    while (!isFinished(game.state)) {
      if (game.state.round.turn !== null) print(...story(viewOf(game.state, ONLOOKER), voice));
      try {
        await game.play({ person, onStep, savesSeldom: !hasPeople });
      } catch (error) {
        if (!(error instanceof Undone)) throw error;
        print('Taken back.');
      }
    }
    if (hasPeople && game.autosave?.hasFile)
      print(`To see how well it was played: ${commandFor('review', game.autosave)}`);
  } finally {
    const parting = farewell(game);
    if (parting) print(parting);
  }
}
