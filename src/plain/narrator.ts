import type { Remark, ViewerState } from '../viewer/state.js';
import type { Viewer } from '../viewer/viewer.js';
import { type CommentLines, tellStep } from '../viewer/wording/account.js';
import { botReasonSentence } from '../viewer/wording/broadcast.js';
import { coachSays } from '../viewer/wording/coach.js';
import { claimQuestion } from '../viewer/wording/hosting.js';
import { awayOnTurn } from '../viewer/wording/prompts.js';
import { remarkSentence } from '../viewer/wording/remarks.js';
import type { Voice } from '../viewer/wording/voice.js';
import { nameAndVerb } from '../words/phrasing.js';
import type { Dialogue } from './dialogue.js';

/** The lines for the latest step. A drawn card is named only if the one person at this keyboard drew it. */
function stepLines(
  state: ViewerState,
  voice: Voice,
  reason: readonly string[],
  comments?: readonly string[],
): string[] {
  const { view, seats, openHands, terms } = state;
  const last = view.history.at(-1);
  const drawn = seats.length === 1 && last?.type === 'draw' ? last.card : undefined;
  const [played, ...outcome] = tellStep(
    state,
    voice,
    seats.length === 0 ? openHands : [],
    terms.shows.scores,
    comments,
  );
  const lines = [drawn && `  You draw ${voice.card(drawn)}. It does not fit.`, played, ...reason, ...outcome];
  return lines.filter((line) => line !== undefined);
}

/** Tells each step as it happens. While a hand is on the alternate screen the lines are held back, or they would be wiped with it. */
export class Narrator {
  private heldLines: string[] | undefined;
  private lastTold: ViewerState;
  private away: readonly number[];
  private missing: number | undefined;
  private returned: Remark | undefined;
  private claimed: number | undefined;
  private notice: string | undefined;
  private roundNote: string | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly dialogue: Dialogue,
    private readonly voice: Voice,
    /** Only a match of bots has a commentator. */
    private readonly commentsOn?: CommentLines,
  ) {
    this.lastTold = viewer.getSnapshot();
    this.notice = this.lastTold.notice;
    this.away = this.lastTold.away;
    viewer.subscribe(() => this.tellChanges(viewer.getSnapshot()));
  }

  async holdDuring(work: () => Promise<void>): Promise<void> {
    const heldLines: string[] = [];
    this.heldLines = heldLines;
    try {
      await work();
    } finally {
      this.heldLines = undefined;
      this.print(heldLines);
    }
  }

  private tellChanges(state: ViewerState): void {
    const { steps, coaching, nextLabel, ended, botReason } = state;
    this.tellWhoIsAway(state);
    this.tellOfDevices(state);
    if (!this.heldLines) this.tellNotice();
    if (state.roundNote && state.roundNote !== this.roundNote) this.say([state.roundNote]);
    this.roundNote = state.roundNote;
    if (steps === this.lastTold.steps) return;
    const hasNewCoaching = coaching && !nextLabel && coaching !== this.lastTold.coaching;
    const reason =
      botReason && botReason !== this.lastTold.botReason
        ? [`    ${botReasonSentence(botReason, this.voice)}`]
        : [];
    const lines = [
      ...stepLines(state, this.voice, reason, this.commentsOn?.(state, state.openHands ?? [])),
      ...(hasNewCoaching ? [coachSays(coaching, this.voice)] : []),
    ];
    this.lastTold = state;
    this.say(lines);
    if (ended && this.dialogue.settings.bell && process.stdout.isTTY) process.stdout.write('\x07');
  }

  private say(lines: readonly string[]): void {
    if (this.heldLines) this.heldLines.push(...lines);
    else this.print(lines);
  }

  private tellWhoIsAway(state: ViewerState): void {
    const { away, names } = state;
    const news = (seats: readonly number[], others: readonly number[], state: string): string[] =>
      seats
        .filter((seat) => !others.includes(seat))
        .map((seat) => `${nameAndVerb(this.voice, seat, 'is', 'are')} ${state}.`);
    this.say([...news(away, this.away, 'away'), ...news(this.away, away, 'here')]);
    this.away = away;
    const missing = awayOnTurn(state);
    if (missing !== undefined && missing !== this.missing)
      this.say([`Type bedtime ${names[missing]} to let a bot play, or invite to free the seat.`]);
    this.missing = missing;
  }

  private tellOfDevices({ remark, view, attendance, names }: ViewerState): void {
    if (remark?.kind === 'on-device' && remark !== this.returned)
      this.say([remarkSentence(remark, view, this.voice)]);
    this.returned = remark;
    const claimed = attendance?.claim?.seat;
    if (claimed !== undefined && claimed !== this.claimed)
      this.say([`${claimQuestion(names[claimed])} Type send or keep.`]);
    this.claimed = claimed;
  }

  private tellNotice(): void {
    const { notice } = this.viewer.getSnapshot();
    if (notice && notice !== this.notice) console.error(notice);
    this.notice = notice;
  }

  private print(lines: readonly string[]): void {
    this.tellNotice();
    this.dialogue.print(...lines);
  }
}
