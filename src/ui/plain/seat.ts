import { Consultation } from '../../coach/consultation.js';
import { type Card, sortHand } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import { capitalised, listed, quoted } from '../../text.js';
import type { Game } from '../game.js';
import { print } from '../text/print.js';
import { spokenTracker } from '../text/tracker.js';
import { cardWords, fitsWish, parseWish } from '../wording/cards.js';
import { hintSentence, RANKING_NOTE, rankedRows, secondThought } from '../wording/coach.js';
import { choosePrompt, lastDrawn, refusal, whyNoUndo } from '../wording/play.js';
import { textVoice, type Voice } from '../wording/voice.js';
import { publicCommands } from './commands.js';
import { ask } from './prompter.js';

/** Thrown to stop the loop after an undo, so that it can start again from the earlier position. */
export class Undone extends Error {}

export interface Coaching {
  readonly hasTutor?: boolean;
  /** Takes the place of the search's hint. */
  readonly hint?: (view: View) => string;
  /** Says why a legal card should not be played now. */
  readonly objectTo?: (card: Card, view: View) => string | undefined;
}

/** A person's turn, as questions and answers. */
class Question {
  private readonly choices: Card[];
  private readonly coach: Consultation;

  constructor(
    private readonly view: View,
    private readonly game: Game,
    private readonly voice: Voice,
    private readonly coaching: Coaching,
  ) {
    this.choices = sortHand(view.legal, view.rules.aces);
    this.coach = new Consultation(view, () => game.markHelped(view.seat));
  }

  put(signal?: AbortSignal): Promise<Card> {
    const { view, voice, choices } = this;
    const drawn = lastDrawn(view);
    if (drawn.length > 0) print(`Last turn you drew and kept ${listed(drawn.map(voice.card))}.`);
    this.tellHand();
    const list = choices.map((card, place) => `  ${place + 1}) ${cardWords(card)}`);
    return ask([choosePrompt(view, voice), ...list].join('\n'), (line) => this.read(line), signal);
  }

  private async read(line: string): Promise<Card | undefined> {
    const { view, game, voice } = this;
    const words = new Map<string, () => void | Promise<void>>([
      ...publicCommands(view, game, voice),
      ['hand', () => this.tellHand()],
      ['tracker', () => print(...spokenTracker(view, voice))],
      ['hint', () => (this.coaching.hint ? print(this.coaching.hint(view)) : this.hint())],
      ['undo', () => this.undo()],
    ]);
    const command = words.get(line.toLowerCase());
    if (command) {
      await command();
      return undefined;
    }
    const card = this.cardFor(line);
    const objection = card && (this.coaching.objectTo?.(card, view) ?? (await this.tutorOn(card)));
    if (objection) print(objection);
    return objection ? undefined : card;
  }

  private cardFor(line: string): Card | undefined {
    const { choices, view, voice } = this;
    const numbered = /^\d+$/.test(line) ? choices[Number(line) - 1] : undefined;
    if (numbered) return numbered;
    const wish = line === '' ? {} : parseWish(line);
    const fitting = wish ? choices.filter((card) => fitsWish(card, wish)) : [];
    if (fitting.length === 1) return fitting[0];
    if (!wish)
      print(`${quoted(line)} is not a choice or a card. Type a number from 1 to ${choices.length}, or help.`);
    else if (fitting.length === 0) print(refusal(wish, view, voice));
    else if (line === '') print(`Type a number from 1 to ${choices.length}, or a card.`);
    else print(`Which one? That could be ${listed(fitting.map(voice.card), 'or')}.`);
    return undefined;
  }

  private tellHand(): void {
    const { hand, rules } = this.view;
    print(`Your hand: ${sortHand(hand, rules.aces).map(cardWords).join(', ')}.`);
  }

  private async hint(): Promise<void> {
    const { advice, isRanking } = await this.coach.hint();
    if (!isRanking) return print(hintSentence(advice, this.voice));
    const rows = rankedRows(advice).map(
      ({ card, goesOut, points, remark }) =>
        `${capitalised(cardWords(card))}: out first ${goesOut}, ${points} points${remark && `, ${remark}`}.`,
    );
    print(...rows, RANKING_NOTE);
  }

  private async tutorOn(card: Card): Promise<string | undefined> {
    const { view, voice } = this;
    const advice = this.coaching.hasTutor ? await this.coach.warningFor(card) : undefined;
    return (
      advice &&
      `${secondThought(advice, card, view, voice)} Choose ${voice.card(card)} again to play it anyway.`
    );
  }

  private undo(): void {
    if (this.game.undo()) throw new Undone();
    print(whyNoUndo(this.game.people.length));
  }
}

export const typingSeat = (game: Game, coaching: Coaching): Seat => ({
  choose: (view, signal) => new Question(view, game, textVoice(game.names, true), coaching).put(signal),
});
