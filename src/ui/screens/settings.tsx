import type { ReactNode } from 'react';
import type { Card } from '../../engine/card.js';
import { SPEEDS } from '../../storage/speed.js';
import type { Key } from '../../terminal/keys.js';
import { padRight } from '../../terminal/width.js';
import type { App, Screen } from '../app.js';
import { cardArt, SMALL_CARD } from '../components/card-art.js';
import { Frame } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import type { Layout } from '../layout.js';
import { cycle, type Item, List } from '../list.js';
import { style } from '../style.js';

const SWITCHES = [
  ['tutor', 'Tutor', 'Offers a second thought before a costly card.'],
  ['colour', 'Colour', 'Everything is marked by shape as well.'],
  ['fourColour', 'Four-colour pack', 'Green clubs and blue diamonds.'],
  ['ascii', 'ASCII only', 'For when suits or borders look wrong.'],
  ['reducedMotion', 'Reduced motion', 'No explosion at the Boom.'],
  ['bell', 'Bell', 'Rings at the Boom.'],
] as const;

const SAMPLES: Card[] = ['AS', 'KH', 'QC', '10D'];

export class SettingsScreen implements Screen {
  private readonly list = new List();

  constructor(private readonly app: App) {}

  onKey(key: Key): void {
    if (key === 'Escape' || key === 'q') this.app.pop();
    else this.list.onKey(key === ' ' ? 'Enter' : key, this.items());
  }

  view(layout: Layout): ReactNode {
    const { width } = layout;
    const items = this.items();
    const arts = SAMPLES.map((card) => cardArt(card, SMALL_CARD));
    return (
      <Frame
        layout={layout}
        title="Settings"
        notice={this.app.preferences.notice}
        legend={[
          ['↑↓', 'move'],
          ['←→', 'change'],
          ['Esc', 'back'],
        ]}
      >
        <Lines
          lines={this.list.lines(items, items.length, 20).map((line) => padRight(line, 34))}
          width={width}
          isCentred
        />
        <Lines lines={[style.faint(this.list.current(items)?.about ?? '')]} width={width} isCentred />
        <Lines
          lines={arts[0].map((_, row) => arts.map((art) => art[row]).join(' '))}
          width={width}
          isCentred
        />
      </Frame>
    );
  }

  private items(): Item[] {
    const { preferences } = this.app;
    const { settings } = preferences;
    return [
      {
        label: 'Speed',
        about: 'How long each card stays before the next.',
        value: settings.speed,
        change: (direction) => preferences.change({ speed: cycle(SPEEDS, settings.speed, direction) }),
      },
      ...SWITCHES.map(([key, label, about]) => ({
        label,
        about,
        value: settings[key] ? 'on' : 'off',
        change: () => preferences.change({ [key]: !settings[key] }),
      })),
    ];
  }
}
