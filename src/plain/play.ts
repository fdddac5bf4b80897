import type { View } from '../engine/view.js';
import type { Destination, Go } from '../match/table/mode.js';
import type { Table } from '../match/table/table.js';
import type { Moment } from '../viewer/moment.js';
import { Viewer } from '../viewer/viewer.js';
import { awardLines, introduction, tellStep } from '../viewer/wording/account.js';
import { coachSays } from '../viewer/wording/coach.js';
import { story } from '../viewer/wording/play.js';
import { scoreList } from '../viewer/wording/scores.js';
import type { Voice } from '../viewer/wording/voice.js';
import type { Dialogue } from './dialogue.js';
import { choosePrivately, privacyFor, privacyWarning } from './privacy.js';
import { TurnDialogue } from './turn.js';

function opening(table: Table, moment: Moment, voice: Voice): string[] {
  const { terms, view, round, turn, seats } = moment;
  const match = [
    ...introduction(table.setup.seats, view.rules, voice),
    ...(seats.length > 0 ? ['Type help at any prompt, or quit to save and leave.'] : []),
    ...(round > 0 ? [`Round ${round}. Scores: ${scoreList(view, voice.names)}.`] : []),
    ...privacyWarning(privacyFor(moment)),
  ];
  return [
    ...(terms.intro ?? []),
    ...(terms.shows.players ? match : []),
    ...(terms.shows.story && turn !== null ? publicStory(view, voice) : []),
  ];
}

/** The story without the viewer's own draws, which are told with the hand. */
const publicStory = (view: View, voice: Voice): string[] =>
  story(
    {
      ...view,
      history: view.history.map((event) => (event.type === 'draw' ? { ...event, card: undefined } : event)),
    },
    voice,
  );

/** A step as the whole table saw it, and first the card drawn, if the only person here drew it. */
function stepLines(moment: Moment, voice: Voice): string[] {
  const { view, seats, openHands, terms } = moment;
  const last = view.history.at(-1);
  const drawn = seats.length === 1 && last?.type === 'draw' ? last.card : undefined;
  return [
    ...(drawn ? [`  You draw ${voice.card(drawn)}. It does not fit.`] : []),
    ...tellStep(moment, voice, seats.length === 0 ? openHands : [], terms.shows.scores),
  ];
}

/** Tells each step as it happens. While a hand is up the lines are held back, or they would be wiped with it. */
class Narrator {
  private held: string[] | undefined;
  private told: Moment;
  private notice: string | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly dialogue: Dialogue,
    private readonly voice: Voice,
  ) {
    this.told = viewer.getSnapshot();
    this.notice = this.told.notice;
    viewer.subscribe(() => this.tell(viewer.getSnapshot()));
  }

  async holdDuring(work: () => Promise<void>): Promise<void> {
    const held: string[] = [];
    this.held = held;
    await work();
    this.held = undefined;
    this.print(held);
  }

  private tell(moment: Moment): void {
    const { steps, coaching, nextLabel, ended } = moment;
    if (steps === this.told.steps) return;
    const isNews = coaching && !nextLabel && coaching !== this.told.coaching;
    const lines = [...stepLines(moment, this.voice), ...(isNews ? [coachSays(coaching, this.voice)] : [])];
    this.told = moment;
    if (this.held) this.held.push(...lines);
    else this.print(lines);
    if (ended && this.dialogue.preferences.settings.bell && process.stdout.isTTY)
      process.stdout.write('\x07');
  }

  private print(lines: readonly string[]): void {
    const { notice } = this.viewer.getSnapshot();
    if (notice && notice !== this.notice) console.error(notice);
    this.notice = notice;
    this.dialogue.print(...lines);
  }
}

/** Answers what a viewer asks until its table is over. Draws and the next round need no word from anyone. */
async function attend(
  viewer: Viewer,
  table: Table,
  turn: () => TurnDialogue,
  dialogue: Dialogue,
  voice: Voice,
): Promise<void> {
  const narrator = new Narrator(viewer, dialogue, voice);
  const playing = table.play(dialogue.unpaced);
  // A failure may come while a question is open, and is raised when that has been answered.
  playing.catch(() => {});
  for (;;) {
    await Promise.race([viewer.when(({ prompt, isOver }) => prompt !== undefined || isOver), playing]);
    const moment = viewer.getSnapshot();
    const { prompt, coaching, remark, view } = moment;
    const privacy = privacyFor(moment);
    if (!prompt) return;
    if (remark?.kind === 'undone') dialogue.print(...publicStory(view, voice));
    if (coaching && !(prompt.kind === 'draw' && view.history.at(-1)?.type === 'draw'))
      dialogue.print(coachSays(coaching, voice));
    if (prompt.kind === 'choose')
      await narrator.holdDuring(() => choosePrivately(viewer, turn(), dialogue, voice));
    else if (prompt.kind === 'handover' && privacy !== 'none') await turn().handOver(prompt.seat);
    else viewer.answer(prompt.kind);
  }
}

/** Plays at a table as lines of text, and returns what follows. */
export async function playPlain(table: Table, dialogue: Dialogue, go: Go): Promise<Destination> {
  const { preferences, print } = dialogue;
  const { list, closing, farewell } = table.links;
  const viewer = new Viewer(table, { preferences: dialogue.unpaced, choosesLastCard: true });
  const first = viewer.getSnapshot();
  const voice = dialogue.voice(first.names, first.seats.length > 0 || dialogue.isSpoken);
  const turn = (): TurnDialogue => new TurnDialogue(viewer, dialogue, voice, list && (() => go(list)));
  preferences.notePlayed(table.setup);
  print(...opening(table, first, voice));
  try {
    await attend(viewer, table, turn, dialogue, voice);
    print(...awardLines(viewer.getSnapshot().awards ?? [], voice), ...(closing?.() ?? []));
    return table.next();
  } finally {
    viewer.leave();
    const parting = farewell?.();
    if (parting) print(parting);
  }
}
