import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ranking, resultOf } from '../../engine/scoring.js';
import type { Key } from '../../terminal/keys.js';
import { centre, padLeft, padRight } from '../../terminal/width.js';
import type { App, Screen } from '../app.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { scoreChart, seatMarks } from '../components/score-chart.js';
import { widestName } from '../components/scores.js';
import type { Game } from '../game.js';
import type { Layout } from '../layout.js';
import { style } from '../style.js';
import { wrap } from '../text/prose.js';
import { boomSentence } from '../wording/play.js';
import { verdict } from '../wording/scores.js';
import { screenVoice } from '../wording/voice.js';
import { ReplayScreen } from './replay.js';
import { ReviewScreen } from './review.js';

/** The end of a match. Enter does nothing here, so that a held key cannot skip it. */
export class ResultScreen implements Screen {
  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly rematch: () => void,
  ) {}

  onKey(key: Key): void {
    const { app, game } = this;
    const letter = key.toLowerCase();
    if (letter === 'r') this.rematch();
    else if (letter === 'v' && game.people.length > 0) app.push(new ReviewScreen(app, game));
    else if (letter === 'p') app.push(new ReplayScreen(app, game));
    else if (letter === 'q') app.quit();
    else if (key === 'Escape') app.goHome();
  }

  view(layout: Layout): ReactNode {
    const { state, names, people, notice } = this.game;
    const { width, height } = layout;
    const voice = screenVoice(names);
    const [won, lost] = verdict(state, voice);
    const headline = [...wrap(won, width).map(style.good), ...wrap(lost ?? '', width)].map((line) =>
      centre(line, width),
    );
    const marks = seatMarks(names);
    const { winners, losers, scores, rounds } = resultOf(state);
    const nameWidth = Math.min(widestName(voice.names), width < 60 ? 7 : 14);
    const standings = ranking(scores, state.rules).map((seat) => {
      const outcome = winners.includes(seat)
        ? style.good('winner')
        : losers.includes(seat)
          ? style.alarm('loser')
          : '';
      const who = style.seats[seat](`${style.strong(marks[seat])} ${padRight(voice.names[seat], nameWidth)}`);
      return `${who}${padLeft(String(scores[seat]), 6)} ${outcome}`;
    });
    const sideWidth = nameWidth + 15;
    const chartWidth = Math.min(90, width - sideWidth - 2);
    const chartRows = Math.min(20, height - headline.length - (layout.hasRules ? 3 : 0));
    const legend: KeyTip[] = [
      ['r', 'rematch'],
      ...(people.length > 0 ? [['v', 'review'] as const] : []),
      ['p', 'replay', 'spare'],
      ['Esc', 'menu'],
      ['q', 'quit'],
    ];
    const lastBoom = boomSentence(rounds[rounds.length - 1].winner, voice);
    return (
      <Frame
        layout={layout}
        title="Match over"
        aside={`Round ${rounds.length}: ${lastBoom}`}
        notice={notice}
        legend={legend}
      >
        <Lines lines={headline} width={width} />
        <Box justifyContent="center" gap={2} flexShrink={0}>
          <Lines lines={scoreChart(state, marks, chartWidth, chartRows)} width={chartWidth} />
          <Lines lines={standings} width={sideWidth} isCentred />
        </Box>
      </Frame>
    );
  }
}
