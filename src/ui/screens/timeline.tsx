/* The one screen for watching, for a replay, and for the review's look at a choice. */

import { type ReactNode, useEffect, useMemo } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import { sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { isWorthRetrying, restOfRound } from '../../modes/retry.js';
import type { Series } from '../../table/destination.js';
import { toTable } from '../../table/table.js';
import type { Command } from '../../viewer/command.js';
import { playersOf } from '../../viewer/players.js';
import { timelineCommands } from '../../viewer/timeline/commands.js';
import type { Tableau } from '../../viewer/timeline/tableau.js';
import type { Timeline } from '../../viewer/timeline/timeline.js';
import { decisionHeadline, decisionReason } from '../../viewer/wording/coach.js';
import { commentText } from '../../viewer/wording/comments.js';
import { lastCardNews, latestNews } from '../../viewer/wording/play.js';
import { resultSentences } from '../../viewer/wording/scores.js';
import { winsSentence } from '../../viewer/wording/sheet.js';
import {
  explanationSentence,
  searchSentence,
  timelineStatus,
  viewingSentence,
} from '../../viewer/wording/timeline.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { Frame } from '../components/frame.js';
import { Hand } from '../components/hand.js';
import { OpenHands } from '../components/open-hands.js';
import { BesidePanel, PanelPage, useTableArea } from '../components/panel/panel.js';
import type { PanelFacts } from '../components/panel/sections.js';
import { RoundEnd } from '../components/round-end.js';
import { type Scene, sceneOf, trickTitle } from '../components/scene.js';
import { Standings } from '../components/standings.js';
import { TableLayout } from '../components/table-layout.js';
import { TimeBar } from '../components/time-bar.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useStore, useVoice } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { HelpPage } from './page.js';

export interface TimelineViewProps {
  readonly timeline: Timeline;
  readonly series?: Series;
  /** Which match this is, where the player did not choose it. */
  readonly about?: string;
  /** The reviewed choice whose answer was asked for. Any other mistake keeps its answer, so that it can be tried first. */
  readonly answered?: Decision;
  readonly onRetry?: (mistake: Decision) => unknown;
  /** The ways out. They are given the help page. */
  readonly exits: (help: () => ReactNode) => Command[];
}

function usePlayers({ reel }: Timeline): ReturnType<typeof playersOf> {
  const { family } = useApp();
  return useMemo(() => playersOf(reel.match, family.people), [reel, family]);
}

const panelOf = (timeline: Timeline, tableau: Tableau, voice: Voice): PanelFacts => ({
  position: tableau,
  tableau,
  voice,
  hasScores: true,
  goTo: (waypoint) => timeline.goTo(waypoint),
});

/** It reads the timeline for itself, so the odds and the comments come in while it is open. */
function TimelinePanelPage({ timeline }: { readonly timeline: Timeline }): ReactNode {
  const { tableau } = useStore(timeline);
  const voice = useVoice(usePlayers(timeline).names);
  return tableau && <PanelPage facts={panelOf(timeline, tableau, voice)} />;
}

function Hands({
  tableau,
  scene,
  hasAnswer,
  ...space
}: Space & { readonly tableau: Tableau; readonly scene: Scene; readonly hasAnswer: boolean }): ReactNode {
  const { sortByRank } = useSettings().settings;
  const { hands, view, decision } = tableau;
  if (hands) return <OpenHands {...space} scene={scene} hands={hands} />;
  if (view.seat === ONLOOKER)
    return (
      <Standings
        board={view}
        names={scene.voice.names}
        levels={scene.levels}
        width={space.width}
        rows={Math.min(space.rows, view.scores.length)}
      />
    );
  const cards = sortHand(view.hand, view.rules.aces, sortByRank);
  return <Hand {...space} cards={cards} legal={view.legal} cursor={hasAnswer ? decision?.best : undefined} />;
}

export function TimelineView({
  timeline,
  series,
  about,
  answered,
  onRetry,
  exits,
}: TimelineViewProps): ReactNode {
  const { preferences, family, go, push, shell } = useApp();
  const { speed, bell } = useSettings().settings;
  const state = useStore(timeline);
  const { tableau, isPlaying, boomsSeen } = state;
  const { names, levels, people } = usePlayers(timeline);
  const voice = useVoice(names);
  const area = useTableArea(names.length, 1);
  const hasPanel = area.width < useLayout().width;
  const isInSight = useIsInSight();
  useEffect(() => timeline.setInSight(isInSight), [timeline, isInSight]);
  useEffect(() => () => timeline.leave(), [timeline]);
  useEffect(() => {
    if (boomsSeen > 0 && bell) shell.display.ring();
  }, [boomsSeen]);

  const { reel, isLive, seed, notice } = timeline;
  const mistake = tableau?.mistake;
  const help = (): ReactNode => (
    <HelpPage commands={legend} rules={timeline.rules} more={seed ? [['Seed', seed]] : []} />
  );
  const retrying: Command = {
    keys: ['t'],
    label: 'try again',
    help: 'At a mistake: have another go at it.',
    isEnabled: mistake !== undefined && isWorthRetrying(mistake),
    run: () => mistake && onRetry?.(mistake),
  };
  const legend: readonly Command[] = useCommands([
    ...(onRetry ? [retrying] : []),
    ...timelineCommands(timeline, state, {
      preferences,
      hasPanel,
      takeSeat: (where) => go(toTable(restOfRound(family, reel.match, where, tableau?.hands !== undefined))),
      showPanel: () => push(<TimelinePanelPage timeline={timeline} />),
    }),
    { keys: ['?'], label: 'help', run: () => push(help()) },
    ...exits(help),
  ]);
  if (!tableau) return null;

  const { view, ended, result, decision, waypoint } = tableau;
  const panel = panelOf(timeline, tableau, voice);
  const footer = (
    <TimeBar
      {...{ timeline, waypoint, isPlaying }}
      status={timelineStatus(reel, waypoint, { isLive, isPlaying, speed })}
    />
  );
  const aside = series && series.number > 1 ? winsSentence(series.wins, voice) : undefined;
  const titled = (text: string): string =>
    [!isLive && 'Replay', text, series && series.number > 1 && `match ${series.number}`]
      .filter(Boolean)
      .join(' · ');
  if (tableau.isAtScores && ended)
    return (
      <Frame title={titled(`End of round ${tableau.round}`)} {...{ aside, notice, legend }}>
        <BesidePanel area={area} facts={panel}>
          <RoundEnd
            {...{ view, ended, voice, people, levels }}
            comment={tableau.comment ? commentText(tableau.comment, voice) : ''}
            footnote={searchSentence(state) ?? (result && resultSentences(result, view, voice).join(' '))}
          />
        </BesidePanel>
        {footer}
      </Frame>
    );

  const hasAnswer = decision !== undefined && (decision === answered || !isWorthRetrying(decision));
  const isAtChoice = decision !== undefined && (decision === answered || !isClose(decision));
  const scene = {
    ...sceneOf(tableau, voice, levels, isAtChoice),
    motion: state.motion,
    odds: tableau.odds,
    hasScores: !hasPanel,
    isForBots: people.length === 0,
  };
  const comment = tableau.viewing.asksWhy ? undefined : tableau.comment;
  const caption = (): string | undefined => {
    if (isAtChoice)
      return [decisionHeadline(decision, voice, !hasAnswer), hasAnswer && decisionReason(decision, voice)]
        .filter(Boolean)
        .join(' ');
    if (about && waypoint.round === 0 && waypoint.step === 0) return about;
    if (tableau.explanation) return explanationSentence(tableau.explanation, voice);
    if (comment) return commentText(comment, voice);
    return voice.style.faint(viewingSentence(tableau, voice, isLive || reel.hasEnded(waypoint.round)));
  };
  return (
    <TableLayout
      {...{ scene, aside, notice, legend, panel, footer }}
      title={titled(trickTitle(scene))}
      story={
        comment || tableau.explanation?.verdict
          ? []
          : [latestNews(view, voice) ?? '', ...lastCardNews(view, voice)]
      }
      prompt={searchSentence(state) ?? caption()}
      isStoryFirst={!isAtChoice}
      allHands={view.seat === ONLOOKER ? (tableau.hands ?? 'hidden') : undefined}
    >
      {(space) => <Hands {...space} {...{ tableau, scene }} hasAnswer={isAtChoice && hasAnswer} />}
    </TableLayout>
  );
}
