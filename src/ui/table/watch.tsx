import { ONLOOKER } from '../../engine/view.js';
import { SPEEDS } from '../../storage/speed.js';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import type { KeyTip } from '../components/frame.js';
import { OpenHands } from '../components/hand.js';
import { Lines } from '../components/lines.js';
import type { Scene } from '../components/scene.js';
import { scoreLines } from '../components/scores.js';
import type { Game } from '../game.js';
import { style } from '../style.js';
import type { Topic } from '../wording/rules.js';
import { HELP_AND_MENU, MatchScreen, type Trimmings } from './match.js';

const KEYS: Topic[] = [
  ['Space', 'Pause, or go on.'],
  ['→ or n', 'One step.'],
  ['+ -', 'Faster and slower.'],
  ['o', 'Open or hide the hands.'],
  ['Tab', 'Look at the last trick.'],
  ['Esc', 'Scores, settings and quit. q quits at once.'],
];

const TALLY_MS = 4500;

/** A match of bots alone. */
export class WatchScreen extends MatchScreen {
  protected readonly keys = KEYS;
  protected readonly person = undefined;

  constructor(
    app: App,
    game: Game,
    private isOpen = false,
  ) {
    super(app, game);
  }

  protected get viewer(): number {
    return ONLOOKER;
  }

  protected again(game: Game): Screen {
    return new WatchScreen(this.app, game, this.isOpen);
  }

  protected afterTally(signal: AbortSignal): Promise<void> {
    return this.pause(TALLY_MS, signal);
  }

  protected onTableKey(key: Key): void {
    const { pacer } = this;
    if (key === ' ' || key === 'p') pacer.hold('paused', !pacer.isHeldFor('paused'));
    else if (key === '+' || key === '=' || key === 'Up') this.changeSpeed(1);
    else if (key === '-' || key === 'Down') this.changeSpeed(-1);
    else if (key === 'o') this.isOpen = !this.isOpen;
    else if (key === 'q') this.app.quit();
    else {
      if (key === 'Right' || key === 'n') pacer.hold('paused', true);
      pacer.skip();
    }
  }

  protected trimmings({ view, voice, turn }: Scene): Trimmings {
    const { hands } = this.game.state.round;
    return {
      prompt: this.pacer.isHeldFor('paused')
        ? style.accent('Paused')
        : style.faint(`Speed: ${this.app.preferences.settings.speed}`),
      legend: this.tallyLegend(),
      showsAllHands: true,
      lower: (room) =>
        this.isOpen ? (
          <OpenHands {...room} hands={hands} names={voice.names} aces={view.rules.aces} turn={turn} />
        ) : (
          <Lines {...room} lines={scoreLines(view, voice.names, Math.min(room.width, 46))} isCentred />
        ),
    };
  }

  protected tallyLegend(): KeyTip[] {
    return [
      ['Space', this.pacer.isHeldFor('paused') ? 'go on' : 'pause'],
      ['→', 'step'],
      ['+-', 'speed', 'spare'],
      ['o', 'hands', 'spare'],
      ['Tab', 'last trick', 'spare'],
      ...HELP_AND_MENU,
    ];
  }

  private changeSpeed(direction: number): void {
    const { preferences } = this.app;
    const speed = SPEEDS[SPEEDS.indexOf(preferences.settings.speed) + direction];
    if (speed) preferences.changeForNow({ speed });
  }
}
