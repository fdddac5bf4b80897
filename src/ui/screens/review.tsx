import type { ReactNode } from 'react';
import { type PersonReview, type Review, reviewMatch } from '../../coach/review.js';
import { namesOf } from '../../match/lineup.js';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import type { Layout } from '../layout.js';
import { cycle, type Item, List } from '../list.js';
import { style } from '../style.js';
import { bar } from '../text/bars.js';
import { wrap } from '../text/prose.js';
import { CHART_KEY, gradeLine, lossLine, luckChart, momentsOf, NO_MISTAKES } from '../text/review.js';
import { decisionHeadline, decisionReason } from '../wording/coach.js';
import { screenVoice, type Voice } from '../wording/voice.js';
import type { Recorded } from './playback.js';
import { ReplayScreen } from './replay.js';

export class ReviewScreen implements Screen {
  private readonly work = new AbortController();
  private readonly voice: Voice;
  private list = new List();
  private progress = 0;
  private people: Review['people'] = [];
  private person: PersonReview | undefined;

  constructor(
    private readonly app: App,
    private readonly match: Recorded,
    jobs?: number,
  ) {
    this.voice = screenVoice(namesOf(match.record.seats));
    const { signal } = this.work;
    const onProgress = (done: number, total: number): void => {
      this.progress = done / total;
      app.refresh();
    };
    const reviewed = reviewMatch(match.record, match.state, { jobs, signal, onProgress }).then(
      ({ people }) => {
        this.people = people;
        this.person = people[0];
      },
    );
    app.run(reviewed, signal);
  }

  onClose(): void {
    this.work.abort();
  }

  onKey(key: Key): void {
    if (key === 'Escape' || key === 'q') this.app.pop();
    else if (!this.person) return;
    else if (key === 'Left' || key === 'Right' || key === 'Tab') {
      this.person = cycle(this.people, this.person, key === 'Left' ? -1 : 1);
      this.list = new List();
    } else this.list.onKey(key, this.items(this.person));
  }

  view(layout: Layout): ReactNode {
    const { person, people, voice, list } = this;
    const { width, height } = layout;
    if (!person) {
      return (
        <Frame layout={layout} title="Review" legend={[['Esc', 'back']]}>
          <Lines lines={['Looking at every choice…', bar(this.progress, 24)]} width={width} isCentred />
        </Frame>
      );
    }
    const items = this.items(person);
    const why = wrap(list.current(items)?.about ?? '', width - 4).map((line) => `    ${style.faint(line)}`);
    const praise =
      person.choices > 0 && person.costliest.length === 0 ? [`  ${style.good(NO_MISTAKES)}`] : [];
    const moments = [...list.lines(items, items.length).toSpliced(list.index + 1, 0, ...why), ...praise];
    const momentRows = width < 70 ? 6 : 5;
    const legend: KeyTip[] = [
      ['↑↓', 'moment'],
      ['Enter', 'see it'],
      ...(people.length > 1 ? [['←→', 'person'] as const] : []),
      ['Esc', 'back'],
    ];
    const key = height >= 20 ? [style.faint(CHART_KEY)] : [];
    const aside = people.length > 1 ? `Person ${people.indexOf(person) + 1} of ${people.length}` : '';
    return (
      <Frame layout={layout} title="Review" aside={aside} legend={legend}>
        <Lines lines={[gradeLine(person, voice), lossLine(person)]} width={width} />
        <Lines lines={moments} width={width} rows={momentRows} />
        <Lines
          lines={[...luckChart(person, width, height - momentRows - 2 - key.length), ...key]}
          width={width}
        />
      </Frame>
    );
  }

  private items(person: PersonReview): Item[] {
    const { app, match, voice } = this;
    return momentsOf(person).map(({ title, decision }) => ({
      label: (app.layout.width < 70 ? '' : title.padEnd(11)) + decisionHeadline(decision, voice),
      about: decisionReason(decision, voice),
      run: () => app.push(new ReplayScreen(app, match, { moment: decision })),
    }));
  }
}
