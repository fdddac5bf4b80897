import { once } from 'node:events';
import { asOnlooker } from '../engine/view.js';
import { typedLevel } from '../match/lineup.js';
import type { Destination, Go, OpenTable } from '../table/destination.js';
import { IN_LINES } from '../viewer/manners.js';
import { isSamePrompt, type ViewerState } from '../viewer/state.js';
import { Viewer } from '../viewer/viewer.js';
import { awardLines, commentLines, introduction } from '../viewer/wording/account.js';
import { coachSays } from '../viewer/wording/coach.js';
import { story } from '../viewer/wording/play.js';
import { scoreList } from '../viewer/wording/scores.js';
import type { Voice } from '../viewer/wording/voice.js';
import type { Dialogue } from './dialogue.js';
import { hearUntil, invite } from './host.js';
import { Narrator } from './narrator.js';
import { choosePrivately, privacyFor, privacyWarning } from './privacy.js';
import { TurnDialogue } from './turn.js';

function opening(table: OpenTable, state: ViewerState, voice: Voice): string[] {
  const { terms, view, round, turn, seats } = state;
  const levels = table.host?.setup.seats.map(typedLevel) ?? state.levels;
  const match = [
    ...introduction(levels, view, voice, terms.seed),
    ...(seats.length > 0 ? ['Type help at any prompt, or quit to leave.'] : []),
    ...(round > 0 ? [`Round ${round}. Scores: ${scoreList(view, voice.names)}.`] : []),
    ...privacyWarning(privacyFor(state)),
  ];
  return [
    ...(terms.intro ?? []),
    ...(terms.shows.players ? match : []),
    ...(terms.shows.story && turn !== null ? story(asOnlooker(view), voice) : []),
  ];
}

/** Does what the viewer is waiting for. Draws and the next round happen without asking. */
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
  if (remark?.kind === 'undone') dialogue.print(...story(asOnlooker(view), voice));
  const isFurtherDraw = prompt.kind === 'draw' && view.history.at(-1)?.type === 'draw';
  if (coaching && !isFurtherDraw) dialogue.print(coachSays(coaching, voice));
  if (prompt.kind === 'choose')
    await narrator.holdDuring(() => choosePrivately(viewer, turn, dialogue, voice));
  else if (prompt.kind === 'handover' && privacyFor(state) !== 'none') await turn.handOver(prompt.seat);
  else await viewer.answer(prompt.kind);
}

/** Plays the table, and asks whatever the viewer asks until it is over. */
async function askUntilOver(
  table: OpenTable,
  viewer: Viewer,
  dialogue: Dialogue,
  voice: Voice,
  go: Go,
): Promise<void> {
  const { room } = dialogue.services.hosting;
  const { list, broadcast } = table.links;
  const narrator = new Narrator(viewer, dialogue, voice, broadcast && commentLines(voice));
  const extras = {
    list: list && (() => go(list)),
    host: table.host,
    invite: room && (() => invite({ table }, dialogue)),
  };
  let isOver = false;
  /** Fires when the table no longer asks what it did: after an answer, an undo elsewhere or a lost connection. */
  let promptEnded = new AbortController();
  const playing = table.play(dialogue.pacing).finally(() => {
    isOver = true;
    promptEnded.abort();
  });
  // Keeps a failure from being unhandled now. It is thrown by the `return` below.
  playing.catch(() => {});
  while (!isOver) {
    const { prompt, seats } = viewer.getSnapshot();
    promptEnded = new AbortController();
    const { signal } = promptEnded;
    const unsubscribe = viewer.subscribe(() => {
      if (!isSamePrompt(viewer.getSnapshot().prompt, prompt)) promptEnded.abort();
    });
    const turn = (): TurnDialogue => new TurnDialogue(viewer, dialogue, voice, extras, signal);
    const runCommand = async (line: string): Promise<void> => {
      if (!(await turn().runCommand(line))) dialogue.print('Type help for the words.');
    };
    try {
      if (prompt) await answer(viewer, turn(), narrator, dialogue, voice);
      // A host may type commands between turns. Piped input is left alone if it holds the answers of a player here.
      else if (room && (process.stdin.isTTY || seats.length === 0))
        await hearUntil(signal, dialogue, runCommand);
      if (!signal.aborted) await once(signal, 'abort');
    } catch (error) {
      if (error !== signal.reason) throw error;
    } finally {
      unsubscribe();
    }
  }
  return playing;
}

/** Plays at a table as lines of text, and returns what follows. */
export async function playPlain(table: OpenTable, dialogue: Dialogue, go: Go): Promise<Destination> {
  const { services, print } = dialogue;
  const { closing, farewell } = table.links;
  const isHosted = services.hosting.room !== undefined;
  const viewer = new Viewer(table, dialogue.pacing, IN_LINES);
  const first = viewer.getSnapshot();
  const voice = dialogue.voice(first.names, first.seats.length > 0 || dialogue.isSpoken);
  if (table.host) services.preferences.notePlayed(table.host.setup);
  print(...opening(table, first, voice));
  try {
    await askUntilOver(table, viewer, dialogue, voice, go);
    const next = table.next();
    print(...awardLines(viewer.getSnapshot().awards ?? [], voice), ...(closing?.(isHosted) ?? []));
    return next;
  } finally {
    viewer.leave();
    table.leave();
    const parting = farewell?.();
    if (parting) print(parting);
  }
}
