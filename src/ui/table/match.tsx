import type { ReactNode } from 'react';
import type { Step } from '../../engine/reducer.js';
import type { Seat } from '../../match/loop.js';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import { BLAST_FRAMES, blast } from '../components/banner.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { RoundEnd } from '../components/round-end.js';
import { type Scene, sceneOf } from '../components/scene.js';
import { Table, type TableProps } from '../components/table.js';
import type { Game } from '../game.js';
import type { Layout } from '../layout.js';
import { helpScreen } from '../screens/help.js';
import { PauseScreen } from '../screens/pause.js';
import { ResultScreen } from '../screens/result.js';
import { boomSentence, lastCardSentence, story, trickSentence, turnSentences } from '../wording/play.js';
import type { Topic } from '../wording/rules.js';
import { screenVoice, type Voice } from '../wording/voice.js';
import { atSpeed, timeToSee } from './pace.js';
import { Pacer } from './pacer.js';

const BLAST_FRAME_MS = 85;

export const HELP_AND_MENU: KeyTip[] = [
  ['?', 'help'],
  ['Esc', 'menu'],
];

/** What a kind of match adds to the table. */
export type Trimmings = Omit<TableProps, 'layout' | 'scene' | 'story' | 'notice'>;

/** What playing and watching share: the loop, its pace, the Boom, and the keys that always work. */
export abstract class MatchScreen implements Screen {
  protected readonly voice: Voice;
  protected readonly pacer = new Pacer();
  protected loop = new AbortController();
  protected stage: 'table' | 'blast' | 'tally' = 'table';
  private blastFrame = 0;
  private isTrickCleared = true;
  private hasStarted = false;

  protected abstract readonly keys: readonly Topic[];
  protected abstract readonly person: Seat | undefined;
  protected abstract get viewer(): number;
  protected abstract trimmings(scene: Scene): Trimmings;
  protected abstract tallyLegend(): KeyTip[];
  protected abstract onTableKey(key: Key): void;
  /** Resolves when the scores of a round have been seen. */
  protected abstract afterTally(signal: AbortSignal): Promise<void>;
  protected abstract again(game: Game): Screen;

  constructor(
    protected readonly app: App,
    protected readonly game: Game,
  ) {
    this.voice = screenVoice(game.names);
  }

  onShow(): void {
    this.pacer.hold('hidden', false);
    if (this.hasStarted) return;
    this.hasStarted = true;
    this.app.lastGame = this.game;
    this.runLoop();
  }

  onHide(): void {
    this.pacer.hold('hidden', true);
  }

  onClose(): void {
    this.stopLoop();
  }

  onKey(key: Key): void {
    const { app, game, pacer } = this;
    if (pacer.isHeldFor('looking back')) pacer.hold('looking back', false);
    else if (key === 'Tab') pacer.hold('looking back', true);
    else if (key === '?') app.push(helpScreen(app, this.keys, game.state.rules));
    else if (key === 'Escape') app.push(new PauseScreen(app, game, this.keys));
    else if (this.stage === 'blast') {
      this.blastFrame = BLAST_FRAMES;
      pacer.skip();
    } else this.onTableKey(key);
  }

  view(layout: Layout): ReactNode {
    const { game, voice, stage } = this;
    const { state, notice } = game;
    const isLookingBack = this.pacer.isHeldFor('looking back');
    if (stage === 'table' || isLookingBack) {
      const scene = sceneOf(state, this.viewer, voice, this.isTrickCleared);
      const props = { layout, scene, notice, story: this.story(scene), ...this.trimmings(scene) };
      return <Table {...props} {...(isLookingBack && this.lastTrick(scene))} />;
    }
    const caption = boomSentence(state.results[state.results.length - 1].winner, voice);
    const legend: KeyTip[] = stage === 'blast' ? [['any key', 'skip'], ...HELP_AND_MENU] : this.tallyLegend();
    return (
      <Frame layout={layout} title={`End of round ${state.results.length}`} notice={notice} legend={legend}>
        {stage === 'blast' ? (
          <Lines lines={blast(this.blastFrame, caption, layout.width, layout.height)} width={layout.width} />
        ) : (
          <RoundEnd layout={layout} state={state} voice={voice} footnote={this.footnote()} />
        )}
      </Frame>
    );
  }

  protected footnote(): string | undefined {
    return undefined;
  }

  protected runLoop(): void {
    this.stopLoop();
    this.loop = new AbortController();
    this.isTrickCleared = true;
    const { app, game, person } = this;
    const { signal } = this.loop;
    const onStep = (step: Step): Promise<void> => {
      this.isTrickCleared = false;
      return this.show(step, signal);
    };
    const match = game.play({ person, signal, onStep });
    app.run(
      match.then(() => app.start(new ResultScreen(app, game, () => app.start(this.again(game.rematch()))))),
      signal,
    );
  }

  protected pause(ms: number, signal: AbortSignal): Promise<void> {
    this.app.refresh();
    return this.pacer.wait(atSpeed(ms, this.app.preferences.settings.speed), signal);
  }

  protected async show(step: Step, signal: AbortSignal): Promise<void> {
    this.stage = 'table';
    const ms = timeToSee(step, this.game.people);
    if (ms > 0) await this.pause(ms, signal);
    this.isTrickCleared = true;
    if (step.state.round.turn === null) await this.boom(signal);
  }

  private async boom(signal: AbortSignal): Promise<void> {
    const { bell, reducedMotion, speed } = this.app.preferences.settings;
    if (bell) this.app.display.ring();
    this.stage = 'blast';
    for (
      this.blastFrame = 0;
      !reducedMotion && speed !== 'instant' && this.blastFrame < BLAST_FRAMES;
      this.blastFrame++
    ) {
      this.app.refresh();
      await this.pacer.wait(BLAST_FRAME_MS, signal);
    }
    this.stage = 'tally';
    const seen = this.afterTally(signal);
    this.app.paint();
    await seen;
  }

  private stopLoop(): void {
    this.loop.abort();
    this.pacer.skip();
  }

  private story({ view, voice }: Scene): string[] {
    const last = view.history.at(-1);
    const isDownToOne = last?.type === 'play' && view.handSizes[last.seat] === 1 && last.seat !== view.seat;
    return [...story(view, voice), ...(isDownToOne ? [lastCardSentence(last.seat, voice)] : [])];
  }

  private lastTrick(scene: Scene): Partial<TableProps> {
    const { voice, tricks } = scene;
    const trick = tricks.findLast((each) => each.winner !== undefined);
    const base = { legend: [['any key', 'back to the game']] satisfies KeyTip[], panel: undefined };
    if (trick?.winner === undefined) return { ...base, prompt: 'There is no last trick yet in this round.' };
    return {
      ...base,
      title: 'The last trick',
      scene: { ...scene, trick },
      story: turnSentences(trick, voice),
      prompt: trickSentence(trick, trick.winner, voice),
    };
  }
}
