import { type Card, sortHand } from '../engine/card.js';
import { fitsPattern } from '../engine/spelling.js';
import { type Command, enabled } from '../viewer/command.js';
import { isSamePrompt, type ViewerState } from '../viewer/state.js';
import { type PageName, type TableFront, tableCommands } from '../viewer/table-commands.js';
import type { Viewer } from '../viewer/viewer.js';
import { markSentences } from '../viewer/wording/marks.js';
import { choosePrompt, lastDrawn, refusal } from '../viewer/wording/play.js';
import {
  handoverPrompt,
  lastTrickSentences,
  openHandSentences,
  tableSentences,
  terminalRemark,
} from '../viewer/wording/prompts.js';
import { ruleTopics } from '../viewer/wording/rules.js';
import { matchLength, scoreList } from '../viewer/wording/scores.js';
import { spokenTracker } from '../viewer/wording/tracker.js';
import type { Voice } from '../viewer/wording/voice.js';
import { cardWords, parsePattern } from '../words/cards.js';
import { listed, plural, quoted } from '../words/text.js';
import type { Dialogue } from './dialogue.js';

/** The whole hand is read out next. */
const MOST_DRAWN_NAMED = 4;

const HOW_TO_PLAY = [
  'To play, type the number of a choice, or a card: 10h, TH or ten of hearts.',
  'A rank or a suit alone will do when only one card fits, but a number in the list means that choice.',
];

/** Asks a person for one handover or one card, and runs any commands that they type meanwhile. */
export class TurnDialogue {
  private readonly state: ViewerState;

  constructor(
    private readonly viewer: Viewer,
    private readonly dialogue: Dialogue,
    private readonly voice: Voice,
    private readonly extras: Pick<TableFront, 'list' | 'host' | 'invite'>,
    /** Fires when the question is no longer being asked. */
    private readonly signal: AbortSignal,
  ) {
    this.state = viewer.getSnapshot();
  }

  /** Made afresh, since a phone can ask for a hand while a question is up. */
  private get commands(): Command[] {
    const { viewer, dialogue, extras } = this;
    return tableCommands(viewer, viewer.getSnapshot(), {
      show: (page) => dialogue.print(...this.page(page)),
      ...extras,
    }).filter(({ word }) => word);
  }

  handOver(seat: number): Promise<unknown> {
    return this.dialogue.ask(
      handoverPrompt(seat, this.voice.names, 'Space and Enter'),
      async (line, untrimmed) => {
        // Enter alone will not do, or a held one would uncover the next hand.
        if (/^[ \u3000]+$/.test(untrimmed)) await this.viewer.answer('handover');
        else if (!(await this.runCommand(line)))
          this.dialogue.print('Only Space and then Enter shows the hand.');
        return this.isAnswered();
      },
      this.signal,
    );
  }

  choose(interruption?: AbortSignal): Promise<unknown> {
    const { dialogue, voice, viewer } = this;
    const { view } = this.state;
    const choices = this.sorted(view.legal);
    const drawn = lastDrawn(view);
    if (drawn.length > 0)
      dialogue.print(
        `Last turn you drew and kept ${drawn.length > MOST_DRAWN_NAMED ? plural(drawn.length, 'card') : listed(drawn.map(voice.card))}.`,
      );
    dialogue.print(...this.page('hand'));
    const read = async (line: string): Promise<true | undefined> => {
      const card = (await this.runCommand(line)) ? undefined : this.cardFor(line, choices);
      if (card) await this.runAndPrintRemark(() => viewer.play(card));
      return this.isAnswered();
    };
    const list = choices.map((card, index) => `  ${index + 1}) ${cardWords(card)}`);
    return dialogue.ask(
      [choosePrompt(view, voice), ...list].join('\n'),
      read,
      interruption ? AbortSignal.any([this.signal, interruption]) : this.signal,
    );
  }

  private sorted(cards: readonly Card[]): Card[] {
    return sortHand(cards, this.state.view.rules.aces, this.dialogue.settings.sortByRank);
  }

  /** Undefined stands for false, since that is what makes `Dialogue.ask` ask again. */
  private isAnswered(): true | undefined {
    return isSamePrompt(this.viewer.getSnapshot().prompt, this.state.prompt) ? undefined : true;
  }

  /** Runs a typed command such as `hint` or `undo`. Returns false if the line is not one. */
  async runCommand(line: string): Promise<boolean> {
    const typed = line === '?' ? 'help' : line.toLowerCase();
    const command = enabled(this.commands).find(({ word }) => word === typed);
    if (command) await this.runAndPrintRemark(() => command.run(typed));
    return command !== undefined;
  }

  private async runAndPrintRemark(work: () => unknown): Promise<void> {
    const { dialogue, voice, viewer } = this;
    const before = viewer.getSnapshot();
    await work();
    const { remark, marks, view, cursor } = viewer.getSnapshot();
    if (marks && marks !== before.marks) {
      dialogue.print(...markSentences(marks, voice));
    } else if (remark && remark !== before.remark) {
      const insist =
        remark.kind === 'warning' && cursor ? ` Choose ${voice.card(cursor)} again to play it anyway.` : '';
      dialogue.print(terminalRemark(remark, view, voice) + insist);
    }
  }

  private cardFor(line: string, choices: readonly Card[]): Card | undefined {
    const { print } = this.dialogue;
    const numbered = /^\d+$/.test(line) ? choices[Number(line) - 1] : undefined;
    if (numbered) return numbered;
    const pattern = line === '' ? {} : parsePattern(line);
    const fitting = pattern ? choices.filter((card) => fitsPattern(card, pattern)) : [];
    if (fitting.length === 1) return fitting[0];
    if (!pattern)
      print(`${quoted(line)} is not a choice or a card. Type a number from 1 to ${choices.length}, or help.`);
    else if (fitting.length === 0) print(refusal(pattern, this.state.view, this.voice));
    else if (line === '') print(`Type a number from 1 to ${choices.length}, or a card.`);
    else print(`Which one? That could be ${listed(fitting.map(this.voice.card), 'or')}.`);
    return undefined;
  }

  private page(page: PageName): string[] {
    const { voice, commands } = this;
    const { view, openHands } = this.state;
    switch (page) {
      case 'hand':
        return [
          ...(openHands ? ['All hands:', ...openHandSentences(openHands, view, voice)] : []),
          `Your hand: ${this.sorted(view.hand).map(cardWords).join(', ')}.`,
        ];
      case 'table':
        return tableSentences(view, voice);
      case 'last':
      case 'tricks':
        return lastTrickSentences(view, voice);
      case 'tracker':
        return spokenTracker(view, voice);
      case 'rules':
        return ruleTopics(view.rules).map((topic) => topic.join(': '));
      case 'help':
        return [
          ...HOW_TO_PLAY,
          'Other words:',
          ...enabled(commands).flatMap(({ word, help }) => (help ? [`  ${word}: ${help}`] : [])),
          '  quit: Leave.',
        ];
      case 'scores':
      case 'pause':
        return [`Scores: ${scoreList(view, voice.names)}. ${matchLength(view)}.`];
    }
  }
}
