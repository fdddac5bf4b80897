/* All that a seat may see and do is settled in this file, for the keyboard and for devices alike. */
import type { Card } from '../engine/card.js';
import { templatePhrasing } from '../words/phrasing.js';
import { ChoiceCoach } from './counsel.js';
import type { Counsel, Rejection, SeatHandle } from './handle.js';
import type { OpenRequest, Runner } from './runner.js';
import { positionFor, type SeatSnapshot } from './snapshot.js';

export class TableSeat implements SeatHandle {
  private cached: { readonly state: object; readonly snapshot: SeatSnapshot } | undefined;
  private coaching: { readonly requestId: number; readonly coach: ChoiceCoach } | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly seat: number,
  ) {}

  snapshot(): SeatSnapshot {
    const state = this.runner.getSnapshot();
    if (this.cached?.state !== state) this.cached = { state, snapshot: this.takeSnapshot() };
    return this.cached.snapshot;
  }

  subscribe(onChange: () => void): () => void {
    return this.runner.subscribe(onChange);
  }

  async act(requestId: number, card?: Card): Promise<Rejection | undefined> {
    const { request, runner } = this;
    if (!request || request.id !== requestId) {
      const isForAnotherSeat = [...runner.requests].some(
        ([seat, { id }]) => id === requestId && seat !== this.seat,
      );
      return isForAnotherSeat ? 'wrong-seat' : 'stale-request';
    }
    if (request.kind === 'choose' && !(card && this.snapshot().view.legal.includes(card)))
      return 'illegal-card';
    runner.answer(this.seat, { card });
    return undefined;
  }

  /** A hint or a warning marks the player as helped. A lesson's or a puzzle's script keeps track of that itself. */
  async consult(requestId: number, card?: Card): Promise<Counsel | undefined> {
    const { request } = this;
    const { match, script, terms } = this.runner.game;
    if (request?.kind !== 'choose' || request.id !== requestId || !terms.allows.hints) return undefined;
    if (script?.hint) {
      const tip = card ? script.objection?.(card, match.state) : script.hint(match.state);
      return tip && { kind: 'script', text: tip.text, card: tip.card };
    }
    if (card && !request.isCoached) return undefined;
    if (this.coaching?.requestId !== requestId) {
      const { view, names } = this.snapshot();
      this.coaching = { requestId, coach: new ChoiceCoach(view, templatePhrasing(names), request.signal) };
    }
    const { coach } = this.coaching;
    const counsel = await (card ? coach.objectTo(card) : coach.hint());
    if (!counsel || this.request !== request) return undefined;
    match.markHelped(this.seat, counsel.card);
    return counsel;
  }

  noteShown(requestId: number): void {
    if (this.request?.id === requestId) this.runner.update({ lastChooser: undefined });
  }

  async undo(): Promise<boolean> {
    if (!this.canUndo) return false;
    this.runner.game.match.undo(this.seat);
    this.runner.restart();
    return true;
  }

  private get request(): OpenRequest | undefined {
    return this.runner.getSnapshot().isPaused ? undefined : this.runner.requests.get(this.seat);
  }

  /** A lone person may go back through the round. Among several, a card comes back only until anything else is seen. */
  private get canUndo(): boolean {
    const { match, terms } = this.runner.game;
    const { lastChooser, isPaused } = this.runner.getSnapshot();
    const undoer = match.people.length === 1 ? match.people[0] : lastChooser;
    return terms.allows.undo && !isPaused && undoer === this.seat && match.canUndo(this.seat);
  }

  /** Built field by field, so that nothing hidden gets out. */
  private takeSnapshot(): SeatSnapshot {
    const { seat, runner, request } = this;
    const { match, script, terms } = runner.game;
    const { stage, steps, isPaused, attendance, ending, roundNote, awards, crowns } = runner.getSnapshot();
    const { state, autosave, record } = match;
    const { view, round, rounds, turn, ended, result } = positionFor(state, seat);
    const areHandsOpen = terms.shows.hands;
    const isCutShort = record.cutShort !== undefined;
    const canFinishEarly =
      terms.allows.finishEarly && stage !== 'over' && (isCutShort || match.canBeCutShort);
    const promptText = runner.requests.size > 0 ? script?.say(state) : undefined;
    return {
      view,
      round,
      rounds,
      turn,
      ended,
      result,
      seat,
      names: match.names,
      levels: match.levels.map((level, each) => (match.resting.includes(each) ? 'bot' : level)),
      looks: match.looks,
      people: match.people,
      resting: match.resting,
      devices: attendance?.devices ?? [],
      away: attendance?.away.filter((each) => match.people.includes(each)) ?? [],
      terms: { allows: terms.allows, shows: terms.shows, refusal: terms.refusal },
      openHands: areHandsOpen ? state.round.hands : undefined,
      botReason: areHandsOpen ? match.reason : undefined,
      stage,
      isOver: stage === 'over',
      isPaused,
      steps,
      request: request ? { id: request.id, kind: request.kind, isCoached: request.isCoached } : null,
      waitingFor: [...runner.requests.keys()],
      undoSeat: this.canUndo ? seat : undefined,
      isLastRound: canFinishEarly ? isCutShort : undefined,
      coaching: ending?.text ?? promptText ?? script?.narration?.(state),
      roundNote,
      nextLabel: ending?.label,
      awards,
      crowns,
      isSaved: Boolean(autosave?.hasFile && !autosave.failure),
    };
  }
}
