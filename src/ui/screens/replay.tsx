import type { ReactNode } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { sortHand } from '../../engine/card.js';
import { isFinished } from '../../engine/scoring.js';
import { ONLOOKER } from '../../engine/view.js';
import { namesOf, peopleAmong } from '../../match/lineup.js';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { CoveredHand, Hand, OpenHands, type Room } from '../components/hand.js';
import { RoundEnd } from '../components/round-end.js';
import { type Scene, sceneOf } from '../components/scene.js';
import { Table } from '../components/table.js';
import type { Layout } from '../layout.js';
import { cycle } from '../list.js';
import { style } from '../style.js';
import { atSpeed, timeToSee } from '../table/pace.js';
import { decisionHeadline, decisionReason } from '../wording/coach.js';
import { story } from '../wording/play.js';
import type { Topic } from '../wording/rules.js';
import { verdict } from '../wording/scores.js';
import { screenVoice, type Voice } from '../wording/voice.js';
import { helpScreen } from './help.js';
import { Playback, type Recorded } from './playback.js';

const KEYS: Topic[] = [
  ['← →', 'Back and forward by a card.'],
  ['↑ ↓', 'By a trick.'],
  ['[ ]', 'By a round. PgUp and PgDn do the same.'],
  ['Home End', 'To the start and the end.'],
  ['Space', 'Play by itself, or stop.'],
  ['v', 'See it from the next seat. o opens all hands.'],
];

const OPEN = 'open';

interface Opening {
  readonly isOpen?: boolean;
  /** Opens on this decision, with the coach's words. */
  readonly moment?: Decision;
}

export class ReplayScreen implements Screen {
  private readonly playback: Playback;
  private readonly voice: Voice;
  private readonly moment: Decision | undefined;
  private viewpoint: number | typeof OPEN;
  private isPlaying = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly app: App,
    private readonly match: Recorded,
    { isOpen, moment }: Opening = {},
  ) {
    this.playback = new Playback(match);
    this.voice = screenVoice(namesOf(match.record.seats));
    this.moment = moment;
    this.viewpoint = isOpen ? OPEN : (moment?.seat ?? peopleAmong(match.record.seats).at(0) ?? OPEN);
    if (moment) this.playback.goTo(moment.round, moment.step);
  }

  onShow(): void {
    this.autoplay();
  }

  onHide(): void {
    clearTimeout(this.timer);
  }

  onClose(): void {
    this.onHide();
  }

  onKey(key: Key): void {
    const { app, playback, match } = this;
    if (key === 'Escape' || key === 'q') app.pop();
    else if (key === '?') app.push(helpScreen(app, KEYS, match.state.rules));
    else if (key === 'v' || key === 'Tab')
      this.viewpoint = cycle([...match.record.seats.keys(), OPEN], this.viewpoint, 1);
    else if (key === 'o')
      this.viewpoint = this.viewpoint === OPEN ? (peopleAmong(match.record.seats)[0] ?? 0) : OPEN;
    else {
      this.isPlaying = key === ' ' && !this.isPlaying;
      if (key === 'Left' || key === 'Right' || key === 'Enter') playback.byCard(key === 'Left' ? -1 : 1);
      else if (key === 'Up' || key === 'Down') playback.byTrick(key === 'Up' ? -1 : 1);
      else if (key === '[' || key === 'PageUp') playback.byRound(-1);
      else if (key === ']' || key === 'PageDown') playback.byRound(1);
      else if (key === 'Home') playback.goTo(0, 0);
      else if (key === 'End') playback.goTo(Infinity, Infinity);
      this.autoplay();
    }
  }

  view(layout: Layout): ReactNode {
    const { playback, voice, viewpoint } = this;
    const { state } = playback.step;
    const title = `Replay · Round ${playback.round + 1} of ${this.match.record.rounds.length}`;
    const legend: KeyTip[] = [
      ['←→', 'card'],
      ['↑↓', 'trick', 'spare'],
      ['[ ]', 'round', 'spare'],
      ['Space', this.isPlaying ? 'stop' : 'play'],
      ['v', 'view'],
      ['o', 'open', 'spare'],
      ['?', 'help'],
      ['Esc', 'back'],
    ];
    if (playback.isAtScores) {
      const footnote = isFinished(state) ? verdict(state, voice).join(' ') : undefined;
      return (
        <Frame layout={layout} title={title} legend={legend}>
          <RoundEnd layout={layout} state={state} voice={voice} footnote={footnote} />
        </Frame>
      );
    }
    const viewer = playback.isRoundFinished && viewpoint !== OPEN ? viewpoint : ONLOOKER;
    const moment = this.momentHere();
    const scene = sceneOf(state, viewer, voice, moment !== undefined);
    return (
      <Table
        layout={layout}
        scene={scene}
        title={title}
        story={story(scene.view, voice)}
        prompt={
          moment
            ? `${decisionHeadline(moment, voice)} ${decisionReason(moment, voice)}`
            : style.faint(this.caption())
        }
        legend={legend}
        showsAllHands={viewpoint === OPEN}
        lower={(room) => this.hands(scene, room)}
      />
    );
  }

  private momentHere(): Decision | undefined {
    const { moment, playback } = this;
    const isHere =
      moment?.round === playback.round && moment.step === playback.index && moment.seat === this.viewpoint;
    return isHere ? moment : undefined;
  }

  private caption(): string {
    if (!this.playback.isRoundFinished) return 'This round is still being played, so hands stay face down.';
    return this.viewpoint === OPEN ? 'All hands are open.' : `Seen by: ${this.voice.names[this.viewpoint]}`;
  }

  private hands({ view, turn }: Scene, room: Room): ReactNode {
    const { playback, viewpoint, voice } = this;
    const { aces } = view.rules;
    if (!playback.isRoundFinished)
      return <CoveredHand {...room} count={view.handSizes[viewpoint === OPEN ? 0 : viewpoint]} />;
    if (viewpoint === OPEN)
      return (
        <OpenHands
          {...room}
          hands={playback.step.state.round.hands}
          names={voice.names}
          aces={aces}
          turn={turn}
        />
      );
    const cursor = this.momentHere()?.best;
    return <Hand {...room} cards={sortHand(view.hand, aces)} legal={cursor && view.legal} cursor={cursor} />;
  }

  private autoplay(): void {
    const { app, playback } = this;
    clearTimeout(this.timer);
    this.isPlaying &&= !playback.isAtEnd;
    if (!this.isPlaying) return;
    const ms = atSpeed(
      playback.isAtScores ? 4000 : timeToSee(playback.step, []),
      app.preferences.settings.speed,
    );
    this.timer = setTimeout(() => {
      playback.byCard(1);
      this.autoplay();
      app.refresh();
    }, ms);
  }
}
