import type { View } from '../engine/view.js';
import { typedLevel } from '../match/lineup.js';
import { doing } from '../phrasing.js';
import type { TableAccess } from '../table/access.js';
import type { Destination, Go } from '../table/destination.js';
import { until } from '../thinking.js';
import type { ViewerState } from '../viewer/state.js';
import { Viewer } from '../viewer/viewer.js';
import { awardLines, introduction, tellStep } from '../viewer/wording/account.js';
import { botReasonSentence } from '../viewer/wording/broadcast.js';
import { coachSays } from '../viewer/wording/coach.js';
import { story } from '../viewer/wording/play.js';
import { scoreList } from '../viewer/wording/scores.js';
import type { Voice } from '../viewer/wording/voice.js';
import type { Dialogue } from './dialogue.js';
import { hearUntil, invite } from './host.js';
import { choosePrivately, privacyFor, privacyWarning } from './privacy.js';
import { TurnDialogue } from './turn.js';

function opening(table: TableAccess, state: ViewerState, voice: Voice): string[] {
  const { terms, view, round, turn, seats } = state;
  const levels = table.setup?.seats.map(typedLevel) ?? state.levels;
  const match = [
    ...introduction(levels, view, voice, terms.seed),
    ...(seats.length > 0 ? ['Type help at any prompt, or quit to save and leave.'] : []),
    ...(round > 0 ? [`Round ${round}. Scores: ${scoreList(view, voice.names)}.`] : []),
    ...privacyWarning(privacyFor(state)),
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
function stepLines(state: ViewerState, voice: Voice, reason: readonly string[]): string[] {
  const { view, seats, openHands, terms } = state;
  const last = view.history.at(-1);
  const drawn = seats.length === 1 && last?.type === 'draw' ? last.card : undefined;
  return [
    ...(drawn ? [`  You draw ${voice.card(drawn)}. It does not fit.`] : []),
    ...tellStep(state, voice, seats.length === 0 ? openHands : [], terms.shows.scores).toSpliced(
      1,
      0,
      ...reason,
    ),
  ];
}

/** Tells each step as it happens. While a hand is up the lines are held back, or they would be wiped with it. */
class Narrator {
  private held: string[] | undefined;
  private told: ViewerState;
  private away: readonly number[];
  private notice: string | undefined;
  private roundNote: string | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly dialogue: Dialogue,
    private readonly voice: Voice,
  ) {
    this.told = viewer.getSnapshot();
    this.notice = this.told.notice;
    this.away = this.told.away;
    viewer.subscribe(() => this.tell(viewer.getSnapshot()));
  }

  async holdDuring(work: () => Promise<void>): Promise<void> {
    const held: string[] = [];
    this.held = held;
    try {
      await work();
    } finally {
      this.held = undefined;
      this.print(held);
    }
  }

  private tell(state: ViewerState): void {
    const { steps, coaching, nextLabel, ended, botReason } = state;
    this.tellWhoIsAway(state);
    if (!this.held && state.notice !== this.notice) this.print([]);
    if (state.roundNote && state.roundNote !== this.roundNote) this.say([state.roundNote]);
    this.roundNote = state.roundNote;
    if (steps === this.told.steps) return;
    const isNews = coaching && !nextLabel && coaching !== this.told.coaching;
    const reason =
      botReason && botReason !== this.told.botReason
        ? [`    ${botReasonSentence(botReason, this.voice)}`]
        : [];
    const lines = [
      ...stepLines(state, this.voice, reason),
      ...(isNews ? [coachSays(coaching, this.voice)] : []),
    ];
    this.told = state;
    this.say(lines);
    if (ended && this.dialogue.settings.bell && process.stdout.isTTY) process.stdout.write('\x07');
  }

  private say(lines: readonly string[]): void {
    if (this.held) this.held.push(...lines);
    else this.print(lines);
  }

  private tellWhoIsAway({ away }: ViewerState): void {
    const news = (seats: readonly number[], others: readonly number[], state: string): string[] =>
      seats
        .filter((seat) => !others.includes(seat))
        .map((seat) => `${doing(this.voice, seat, 'is', 'are')} ${state}.`);
    if (away !== this.away)
      this.dialogue.print(...news(away, this.away, 'away'), ...news(this.away, away, 'here'));
    this.away = away;
  }

  private print(lines: readonly string[]): void {
    const { notice } = this.viewer.getSnapshot();
    if (notice && notice !== this.notice) console.error(notice);
    this.notice = notice;
    this.dialogue.print(...lines);
  }
}

/** Does what the viewer is waiting for. Draws and the next round need no word from anyone. */
async function answer(
  viewer: Viewer,
  turn: TurnDialogue,
  narrator: Narrator,
  dialogue: Dialogue,
  voice: Voice,
): Promise<void> {
  const state = viewer.getSnapshot();
  const { prompt, coaching, remark, view } = state;
  if (!prompt) return;
  if (remark?.kind === 'undone') dialogue.print(...publicStory(view, voice));
  if (coaching && !(prompt.kind === 'draw' && view.history.at(-1)?.type === 'draw'))
    dialogue.print(coachSays(coaching, voice));
  if (prompt.kind === 'choose')
    await narrator.holdDuring(() => choosePrivately(viewer, turn, dialogue, voice));
  else if (prompt.kind === 'handover' && privacyFor(state) !== 'none') await turn.handOver(prompt.seat);
  else viewer.answer(prompt.kind);
}

/** Attends to a viewer until its table is over. */
async function attend(
  viewer: Viewer,
  table: TableAccess,
  dialogue: Dialogue,
  voice: Voice,
  go: Go,
): Promise<void> {
  const { hosting, preferences } = dialogue.services;
  const { list } = table.links;
  const narrator = new Narrator(viewer, dialogue, voice);
  const extras = {
    list: list && (() => go(list)),
    host: hosting.room && {
      invite: () => invite({ table }, dialogue),
      startRound: () => hosting.room?.startRound(),
    },
  };
  // A promise would keep each question that had waited on it, and a signal lets go of them.
  const failure = new AbortController();
  // Those on devices need the pauses that lines of text do not.
  table.play(hosting.room ? preferences : dialogue.unpaced).catch((error) => failure.abort(error));
  const asked = (): string => {
    const { question, prompt, request, stage } = viewer.getSnapshot();
    return prompt ? `${request?.id ?? question} ${prompt.kind}` : stage === 'over' ? stage : '';
  };
  while (asked() !== 'over') {
    // A question can be overtaken: by an undo elsewhere, a lost connection or a failure.
    const overtaken = new AbortController();
    const { signal } = overtaken;
    const before = asked();
    const turn = (): TurnDialogue => new TurnDialogue(viewer, dialogue, voice, extras, signal);
    const changed = until<void>(failure.signal, (done) =>
      viewer.when(() => asked() !== before).then(done),
    ).finally(() => overtaken.abort());
    changed.catch(() => {});
    // Between turns a host is heard too, unless the lines are a script's answers for a player here.
    const isHeard = hosting.room && (process.stdin.isTTY || viewer.getSnapshot().seats.length === 0);
    const hear = async (line: string): Promise<unknown> =>
      (await turn().obey(line)) || dialogue.print('Type help for the words.');
    const work = before
      ? answer(viewer, turn(), narrator, dialogue, voice)
      : isHeard && hearUntil(signal, dialogue, hear);
    await Promise.resolve(work).catch((error) => error === signal.reason || Promise.reject(error));
    await changed;
  }
}

/** Plays at a table as lines of text, and returns what follows. */
export async function playPlain(table: TableAccess, dialogue: Dialogue, go: Go): Promise<Destination> {
  const { services, print } = dialogue;
  const { closing, farewell } = table.links;
  const isHosted = services.hosting.room !== undefined;
  const viewer = new Viewer(table, { preferences: dialogue.unpaced, choosesLastCard: true });
  const first = viewer.getSnapshot();
  const voice = dialogue.voice(first.names, first.seats.length > 0 || dialogue.isSpoken);
  if (table.setup) services.preferences.notePlayed(table.setup);
  print(...opening(table, first, voice));
  try {
    await attend(viewer, table, dialogue, voice, go);
    print(...awardLines(viewer.getSnapshot().awards ?? [], voice), ...(closing?.(isHosted) ?? []));
    return table.next();
  } finally {
    viewer.leave();
    const parting = farewell?.();
    if (parting) print(parting);
  }
}
