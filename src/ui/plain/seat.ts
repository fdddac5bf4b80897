import { type Advice, advise, isCostly, ratingOf } from '../../coach/advice.js';
import { type Card, sortHand } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import { think } from '../../search/thinking.js';
import { capitalised, listed, plural, quoted } from '../../text.js';
import type { Game } from '../game.js';
import { print } from '../text/print.js';
import { spokenTracker } from '../text/tracker.js';
import { cardWords, fitsWish, parseWish } from '../wording/cards.js';
import { hintSentence, RANKING_NOTE, rankedRows, secondThought } from '../wording/coach.js';
import { choosePrompt, lastDrawn, refusal } from '../wording/play.js';
import { ruleTopics } from '../wording/rules.js';
import { matchLength, scoreList } from '../wording/scores.js';
import { textVoice, type Voice } from '../wording/voice.js';
import { ask } from './prompter.js';

const HELP = [
  'To play, type the number of a choice, or a card: 10h, TH or ten of hearts.',
  'A rank or a suit alone will do when only one card fits, but a number in the list means that choice.',
  'Other words: hand, table, scores, hint, tracker, undo, rules, help, quit.',
];

/** Thrown to stop the loop after an undo, so that it can start again from the earlier position. */
export class Undone extends Error {}

export interface Coaching {
  readonly hasTutor?: boolean;
  /** Says why a legal card should not be played now. */
  readonly objectTo?: (card: Card, view: View) => string | undefined;
}

/** A person's turn, as questions and answers. */
class Question {
  private readonly choices: Card[];
  private advice: Advice | undefined;
  private wasHinted = false;
  private wasWarned = false;

  constructor(
    private readonly view: View,
    private readonly game: Game,
    private readonly voice: Voice,
    private readonly coaching: Coaching,
  ) {
    this.choices = sortHand(view.legal, view.rules.aces);
  }

  put(): Promise<Card> {
    const { view, voice, choices } = this;
    const drawn = lastDrawn(view);
    if (drawn.length > 0) print(`Last turn you drew and kept ${listed(drawn.map(voice.card))}.`);
    this.tellHand();
    const list = choices.map((card, place) => `  ${place + 1}) ${cardWords(card)}`);
    return ask([choosePrompt(view, voice), ...list].join('\n'), (line) => this.read(line));
  }

  private async read(line: string): Promise<Card | undefined> {
    const { view, game, voice } = this;
    const words = new Map<string, () => void | Promise<void>>([
      ['help', () => print(...HELP)],
      ['?', () => print(...HELP)],
      ['hand', () => this.tellHand()],
      ['table', () => this.tellTable()],
      ['scores', () => print(`Scores: ${scoreList(game.state, voice)}. ${matchLength(view.rules)}.`)],
      ['rules', () => print(...ruleTopics(view.rules).map((topic) => topic.join(': ')))],
      ['tracker', () => print(...spokenTracker(view, voice))],
      ['hint', () => this.hint()],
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
    else print(`Which one? That could be ${listed(fitting.map(voice.card), 'or')}.`);
    return undefined;
  }

  private tellHand(): void {
    const { hand, rules } = this.view;
    print(`Your hand: ${sortHand(hand, rules.aces).map(cardWords).join(', ')}.`);
  }

  private tellTable(): void {
    const { trick, handSizes, stockSize } = this.view;
    const { names, card } = this.voice;
    print(
      `This trick: ${trick.map((play) => `${names[play.seat]}, ${card(play.card)}`).join('; ') || 'no card yet'}.`,
      `Cards in hand: ${handSizes.map((size, seat) => `${names[seat]} ${size}`).join(', ')}.`,
      `The stock has ${plural(stockSize, 'card')}.`,
    );
  }

  private async getAdvice(): Promise<Advice> {
    this.advice ??= await think(advise(this.view));
    return this.advice;
  }

  private async hint(): Promise<void> {
    const advice = await this.getAdvice();
    this.game.markHelped(this.view.seat);
    if (this.wasHinted) {
      const rows = rankedRows(advice).map(
        ({ card, goesOut, points, remark }) =>
          `${capitalised(cardWords(card))}: out first ${goesOut}, ${points} points${remark && `, ${remark}`}.`,
      );
      print(...rows, RANKING_NOTE);
    } else print(hintSentence(advice, this.voice));
    this.wasHinted = true;
  }

  private async tutorOn(card: Card): Promise<string | undefined> {
    if (!this.coaching.hasTutor || this.wasWarned || this.choices.length === 1) return undefined;
    const advice = await this.getAdvice();
    if (!isCostly(ratingOf(advice, card))) return undefined;
    this.wasWarned = true;
    this.game.markHelped(this.view.seat);
    return `${secondThought(advice, card, this.view, this.voice)} Choose it again to play it anyway.`;
  }

  private undo(): void {
    if (this.game.undo()) throw new Undone();
    print(
      this.game.people.length > 1
        ? 'Undo is for one person alone.'
        : 'There is no choice to take back in this round.',
    );
  }
}

export const typingSeat = (game: Game, coaching: Coaching): Seat => ({
  choose: (view) => new Question(view, game, textVoice(game.names, true), coaching).put(),
});
