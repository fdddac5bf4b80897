import type { Step } from '../engine/reducer.js';
import { roundNumber } from '../engine/state.js';
import { ONLOOKER, viewOf } from '../engine/view.js';
import { Match } from '../match/table/match.js';
import { cleanText } from '../text.js';
import type { Table } from '../viewer/moment.js';
import { GameStore } from '../viewer/viewer.js';
import { awardLines, introduction, tellStep } from '../viewer/wording/account.js';
import { coachSays } from '../viewer/wording/coach.js';
import { callFor, farewell } from '../viewer/wording/farewell.js';
import { story } from '../viewer/wording/play.js';
import { scoreList } from '../viewer/wording/scores.js';
import type { Voice } from '../viewer/wording/voice.js';
import type { Dialogue } from './dialogue.js';
import { choosePrivately, privacyFor, privacyWarning } from './privacy.js';
import { TurnDialogue } from './turn.js';

/** A step as the whole table saw it, and first the card drawn, if the only person drew it. */
function stepLines(step: Step, { people, scenario }: Match, voice: Voice, isOpen: boolean): string[] {
  const [first, second] = step.events;
  const isOwnDraw = people.length === 1 && first.seat === people[0] && first.type === 'draw';
  const drawn =
    isOwnDraw && first.card && !second ? [`  You draw ${voice.card(first.card)}. It does not fit.`] : [];
  return [...drawn, ...tellStep(step, voice, isOpen, scenario?.kind !== 'puzzle')];
}

function opening(match: Match, voice: Voice): string[] {
  const { scenario, record, state, people } = match;
  if (scenario)
    return [
      '',
      `${scenario.title}${scenario.kind === 'retry' ? ',' : ':'} ${scenario.subject}. Type quit to leave at any time.`,
      ...(match.fileNotice ? [match.fileNotice] : []),
      ...(scenario.kind === 'retry' ? story(viewOf(state, ONLOOKER), voice) : []),
    ];
  return [
    ...(record.daily
      ? [
          `The daily deal of ${record.daily.date}${match.isPractice ? ', as practice' : ''}: no hints and no undo.`,
          ...(match.fileNotice ? [match.fileNotice] : []),
        ]
      : []),
    ...introduction(record.seats, state, voice),
    ...(people.length > 0 ? ['Type help at any prompt, or quit to save and leave.'] : []),
    ...(record.rounds.length > 0
      ? [`Round ${roundNumber(state)}. Scores: ${scoreList(state, voice.names)}.`]
      : []),
    ...privacyWarning(privacyFor(match)),
    ...(state.round.turn === null ? [] : story(viewOf(state, ONLOOKER), voice)),
  ];
}

/** Answers what a store asks until it is over. */
async function attend(match: Match, dialogue: Dialogue, voice: Voice, isOpen: boolean): Promise<Table> {
  const { preferences, print } = dialogue;
  const privacy = privacyFor(match);
  let notice = match.fileNotice;
  // Lines wait here while a hand is up, or they would be wiped with it.
  let held: string[] | undefined;
  let { state } = match;
  const tellNotice = (): void => {
    if (match.notice && match.notice !== notice) console.error(match.notice);
    notice = match.notice;
  };
  const onStep = (step: Step): void => {
    if (!held) tellNotice();
    const isFirstDraw = step.action.type === 'draw' && state.round.history.at(-1)?.type !== 'draw';
    const coaching = isFirstDraw && match.people.includes(step.events[0].seat) && match.scenario?.say(state);
    const narration = match.scenario?.narration?.(step.state);
    const isNews = narration && narration !== match.scenario?.narration?.(state);
    const lines = [
      ...(coaching ? [coachSays(coaching, voice)] : []),
      ...stepLines(step, match, voice, isOpen && match.people.length === 0),
      ...(isNews ? [coachSays(narration, voice)] : []),
    ];
    if (held) held.push(...lines);
    else print(...lines);
    if (step.state.round.turn === null && preferences.settings.bell && process.stdout.isTTY)
      process.stdout.write('\x07');
    state = step.state;
  };
  const game = new GameStore(match, { preferences, isPlain: true, isOpen, onStep });
  game.start();
  try {
    for (;;) {
      const table = await game.settled();
      const { request, coaching, failure } = table;
      if (failure) throw failure.error;
      if (!request) return table;
      if (table.remark?.kind === 'undone') print(...story(viewOf(match.state, ONLOOKER), voice));
      if (coaching) print(coachSays(coaching, voice));
      if (request.kind === 'choose') {
        const lines: string[] = [];
        held = lines;
        await choosePrivately(game, dialogue, voice, privacy);
        held = undefined;
        tellNotice();
        print(...lines);
      } else if (request.kind === 'handover' && privacy !== 'none')
        await new TurnDialogue(game, dialogue, voice).handOver(request.seat);
      else game.answer(request.kind);
    }
  } finally {
    game.stop();
  }
}

/** Plays a match as lines of text, or a scenario and those that follow it. */
export async function playPlain(match: Match, dialogue: Dialogue, isOpen = false): Promise<void> {
  const hasPeople = match.people.length > 0;
  const voice = dialogue.voice(match.names, hasPeople || dialogue.isSpoken);
  dialogue.preferences.notePlayed(match.record);
  dialogue.print(...opening(match, voice));
  try {
    const { ending } = await attend(match, dialogue, voice, isOpen);
    if (ending?.notice) console.error(ending.notice);
    if (ending?.next) await playPlain(Match.of(ending.next), dialogue);
    if (!match.scenario) dialogue.print(...awardLines(match.record, voice));
    if (hasPeople && !match.scenario && !match.record.daily)
      dialogue.print(
        `Seed: ${cleanText(match.record.seed ?? '')}. Saved matches in the menu can deal it again.`,
      );
    if (hasPeople && match.autosave?.hasFile)
      dialogue.print(`To see how well it was played: ${callFor('review', match.autosave)}`);
  } finally {
    match.flush();
    const parting = farewell(match);
    if (parting) dialogue.print(parting);
  }
}
