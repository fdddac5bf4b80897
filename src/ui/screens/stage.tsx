import { type ReactNode, useMemo } from 'react';
import type { Turnabout } from '../../coach/broadcast.js';
import type { Card } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { isTrickCleared } from '../../table/snapshot.js';
import { clip } from '../../terminal/width.js';
import type { Command } from '../../viewer/controls/command.js';
import type { ViewerState } from '../../viewer/state.js';
import { coachSays } from '../../viewer/wording/coach.js';
import { waitingSentence } from '../../viewer/wording/play.js';
import { lastTrickSentences, tablePrompt } from '../../viewer/wording/prompts.js';
import { resultSentences } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { BigTable } from '../components/big-table.js';
import { Frame } from '../components/frame.js';
import { callFor, HandArea } from '../components/hand-area.js';
import { Blast } from '../components/motion.js';
import { planPosters } from '../components/plan.js';
import { Ranking } from '../components/ranking.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { Spread, spreadSize } from '../components/spread.js';
import { widestName } from '../components/standings.js';
import { TableLayout } from '../components/table-layout.js';
import { useAdvice, useOdds } from '../hooks/analysis.js';
import { useLayout, useSettings } from '../hooks/context.js';
import { useStory } from '../hooks/story.js';
import type { Space } from '../layout.js';

export interface StageProps {
  readonly state: ViewerState;
  /** Of a round of bots that has just ended. */
  readonly turns?: readonly Turnabout[];
  readonly voice: Voice;
  readonly legend: readonly Command[];
  readonly onCardClick: (card: Card) => Command | undefined;
}

/** Draws a moment of a match: the table, the Boom or the round's scores. */
export function Stage({ state, voice, legend, turns, onCardClick }: StageProps): ReactNode {
  const { view, ended, notice, ranking, coaching, stage, isLookingBack, people, terms } = state;
  const { speed } = useSettings().settings;
  const layout = useLayout();
  const { shows, allows } = terms;
  const levels = useMemo(() => (shows.players ? state.levels : []), [shows.players, String(state.levels)]);
  const seated = sceneOf(state, voice, levels, isTrickCleared(stage));
  const isSeatless = state.seats.length === 0;
  const hasOdds = shows.odds && speed !== 'instant';
  const odds = useOdds(hasOdds ? { view, levels, hands: state.openHands } : undefined);
  const advice = useAdvice(state.studied);
  const sentences = useStory(state, odds, hasOdds, voice);
  const out = view.handSizes.indexOf(0);
  if (
    ended &&
    !isLookingBack &&
    ((stage === 'scores' && shows.scores) || (stage === 'boom' && people.includes(out) && !shows.spread))
  ) {
    return (
      <Frame
        title={shows.scores ? `End of round ${state.round}` : terms.title}
        notice={notice}
        legend={legend}
      >
        {stage === 'boom' ? (
          <Blast seat={out} voice={voice} />
        ) : (
          <RoundEnd
            view={view}
            ended={ended}
            voice={voice}
            people={people}
            levels={levels}
            chart={hasOdds && turns ? { turns, isOpen: state.openHands !== undefined } : undefined}
            footnote={
              coaching
                ? coachSays(coaching, voice)
                : state.devices.length > 0
                  ? waitingSentence(state, voice)
                  : state.result && terms.tally
                    ? `${resultSentences(state.result, view, voice)[0]} ${terms.tally}`
                    : state.roundNote
            }
          />
        )}
      </Frame>
    );
  }

  const scene = {
    ...seated,
    motion: state.motion,
    hasScores: shows.scores,
    away: state.away,
    resting: state.resting,
    popping: stage === 'boom' ? out : undefined,
    odds: hasOdds ? (odds.shown ?? []) : undefined,
  };
  const common = {
    notice,
    legend,
    showsAllHands: isSeatless,
    openHands: isSeatless ? undefined : state.openHands,
    isTall: state.prompt !== undefined && view.seat === ONLOOKER,
    children: (room: Space) => <HandArea {...room} {...{ state, scene, onCardClick }} />,
  };
  if (isLookingBack) {
    const told = lastTrickSentences(view, voice);
    const trick = scene.tricks.findLast(({ winner }) => winner !== undefined) ?? scene.trick;
    return (
      <TableLayout
        {...common}
        title="The last trick"
        scene={{ ...scene, trick, motion: undefined }}
        story={told.slice(0, -1)}
        prompt={told.at(-1)}
      />
    );
  }
  const spread = shows.spread && spreadSize(layout, voice.style.isSolid, voice.names.length, view.rules.deal);
  if (spread && state.openHands)
    return (
      <Spread
        {...{ scene, notice, legend }}
        hands={state.openHands}
        size={spread}
        title={terms.title}
        aside={terms.subject}
        story={sentences}
        prompt={tablePrompt(state, voice)}
      >
        {common.children}
      </Spread>
    );
  const isHandUp = state.prompt?.kind === 'choose' || state.keepsHandUp;
  const isBig = state.isHostScreen && !isHandUp && voice.style.isSolid;
  const poster =
    isBig &&
    planPosters(layout, { seatCount: voice.names.length, nameWidth: widestName(voice.names), isSolid: true });
  if (poster) {
    const call = state.prompt && callFor(state, voice);
    const caption = [!state.remark && sentences.at(-1), tablePrompt(state, voice)].filter(Boolean).join('  ');
    return <BigTable {...{ scene, notice, legend, caption, call }} columns={poster} />;
  }
  const ranked = ranking ?? advice;
  const pace = state.isPaused ? voice.style.accent('Paused') : voice.style.faint(`Speed: ${speed}`);
  const status = clip(terms.tally ? `${pace}  ${terms.tally}` : pace, layout.width - 2);
  return (
    <TableLayout
      {...common}
      title={terms.title}
      aside={terms.subject}
      scene={scene}
      story={sentences}
      prompt={allows.steering ? status : tablePrompt(state, voice)}
      panel={
        ranked &&
        ((room) => (
          <Ranking
            {...room}
            advice={ranked}
            seat={(state.studied ?? view).seat}
            voice={voice}
            cursor={state.cursor}
          />
        ))
      }
    />
  );
}
