/* The one screen for watching, for a replay, and for the review's look at a choice. */

import { type ReactNode, useEffect, useMemo } from 'react';
import type { Decision } from '../../coach/decisions.js';
import { isClose } from '../../coach/marks.js';
import { whySentence } from '../../coach/sentences.js';
import { sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { isWorthRetrying } from '../../modes/retry.js';
import type { Series } from '../../table/destination.js';
import type { Command } from '../../viewer/command.js';
import { playersOf } from '../../viewer/players.js';
import { timelineCommands } from '../../viewer/timeline/commands.js';
import type { Moment } from '../../viewer/timeline/moment.js';
import type { Timeline } from '../../viewer/timeline/timeline.js';
import { turningSentence } from '../../viewer/wording/broadcast.js';
import { decisionHeadline } from '../../viewer/wording/coach.js';
import { lastCardNews, story } from '../../viewer/wording/play.js';
import { resultSentences } from '../../viewer/wording/scores.js';
import { winsSentence } from '../../viewer/wording/sheet.js';
import {
  commentSentence,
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
import type { Scene } from '../components/scene.js';
import { sceneOf, trickTitle } from '../components/scene.js';
import { Standings } from '../components/standings.js';
import { TableLayout } from '../components/table-layout.js';
import { TimeBar } from '../components/time-bar.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useSettings, useStore, useVoice } from '../hooks/context.js';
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

const panelOf = (timeline: Timeline, moment: Moment, voice: Voice): PanelFacts => ({
  position: moment,
  moment,
  voice,
  hasScores: true,
  goTo: (place) => timeline.goTo(place),
});

/** It reads the timeline for itself, so the odds and the comments come in while it is open. */
function TimelinePanelPage({ timeline }: { readonly timeline: Timeline }): ReactNode {
  const { moment } = useStore(timeline);
  const voice = useVoice(usePlayers(timeline).names);
  return moment && <PanelPage facts={panelOf(timeline, moment, voice)} />;
}

function Hands({
  moment,
  scene,
  hasAnswer,
  ...room
}: Space & { readonly moment: Moment; readonly scene: Scene; readonly hasAnswer: boolean }): ReactNode {
  const { sortByRank } = useSettings().settings;
  const { hands, view, decision } = moment;
  if (hands) return <OpenHands {...room} scene={scene} hands={hands} />;
  if (view.seat === ONLOOKER)
    return (
      <Standings
        board={view}
        names={scene.voice.names}
        levels={scene.levels}
        width={room.width}
        rows={Math.min(room.rows, view.scores.length)}
      />
    );
  const cards = sortHand(view.hand, view.rules.aces, sortByRank);
  return <Hand {...room} cards={cards} legal={view.legal} cursor={hasAnswer ? decision?.best : undefined} />;
}

export function TimelineView({
  timeline,
  series,
  about,
  answered,
  onRetry,
  exits,
}: TimelineViewProps): ReactNode {
  const { preferences, push, shell } = useApp();
  const { speed, bell } = useSettings().settings;
  const state = useStore(timeline);
  const { moment, isPlaying, boomsSeen } = state;
  const { names, levels, people } = usePlayers(timeline);
  const voice = useVoice(names);
  const area = useTableArea(names.length, 1);
  const isInSight = useIsInSight();
  useEffect(() => timeline.setInSight(isInSight), [timeline, isInSight]);
  useEffect(() => () => timeline.leave(), [timeline]);
  useEffect(() => {
    if (boomsSeen > 0 && bell) shell.display.ring();
  }, [boomsSeen]);

  const { reel, isLive, seed, notice } = timeline;
  const mistake = moment?.mistake;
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
      showPanel: () => push(<TimelinePanelPage timeline={timeline} />),
    }),
    { keys: ['?'], label: 'help', run: () => push(help()) },
    ...exits(help),
  ]);
  if (!moment) return null;

  const { view, ended, result, decision, place } = moment;
  const panel = panelOf(timeline, moment, voice);
  const footer = (
    <TimeBar
      {...{ timeline, place, isPlaying }}
      status={timelineStatus(reel, place, { isLive, isPlaying, speed })}
    />
  );
  const aside = series && series.number > 1 ? winsSentence(series.wins, voice) : undefined;
  const titled = (text: string): string =>
    [!isLive && 'Replay', text, series && series.number > 1 && `match ${series.number}`]
      .filter(Boolean)
      .join(' · ');
  if (moment.isAtScores && ended)
    return (
      <Frame title={titled(`End of round ${moment.round}`)} {...{ aside, notice, legend }}>
        <BesidePanel area={area} facts={panel}>
          <RoundEnd
            {...{ view, ended, voice, people, levels }}
            turningPoint={moment.turningPoint ? turningSentence(moment.turningPoint, voice) : ''}
            footnote={searchSentence(state) ?? (result && resultSentences(result, view, voice).join(' '))}
          />
        </BesidePanel>
        {footer}
      </Frame>
    );

  const hasAnswer = decision !== undefined && (decision === answered || !isWorthRetrying(decision));
  const isAtChoice = decision !== undefined && (decision === answered || !isClose(decision));
  const scene = {
    ...sceneOf(moment, voice, levels, isAtChoice),
    motion: state.motion,
    odds: moment.odds,
    isWatched: true,
    isForBots: people.length === 0,
  };
  const caption = (): string | undefined => {
    if (isAtChoice)
      return [decisionHeadline(decision, voice, !hasAnswer), hasAnswer && whySentence(decision.why, voice)]
        .filter(Boolean)
        .join(' ');
    if (about && place.round === 0 && place.step === 0) return about;
    if (moment.comment) return commentSentence(moment.comment, voice);
    return voice.style.faint(viewingSentence(moment, voice, isLive || reel.hasEnded(place.round)));
  };
  return (
    <TableLayout
      {...{ scene, aside, notice, legend, panel, footer }}
      title={titled(trickTitle(scene))}
      story={[...story(view, voice), ...lastCardNews(view, voice)]}
      prompt={searchSentence(state) ?? caption()}
      isStoryFirst={!isAtChoice}
      allHands={view.seat === ONLOOKER ? (moment.hands ?? 'hidden') : undefined}
    >
      {(room) => <Hands {...room} {...{ moment, scene }} hasAnswer={isAtChoice && hasAnswer} />}
    </TableLayout>
  );
}
