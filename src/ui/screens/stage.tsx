import { type ReactNode, useMemo } from 'react';
import type { Turnabout } from '../../coach/broadcast.js';
import type { Card } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { isTrickCleared } from '../../match/table/snapshot.js';
import { clip } from '../../terminal/width.js';
import type { Command } from '../../viewer/controls/command.js';
import type { Moment } from '../../viewer/moment.js';
import { coachSays } from '../../viewer/wording/coach.js';
import { waitingSentence } from '../../viewer/wording/play.js';
import { resultSentences } from '../../viewer/wording/scores.js';
import { lastTrickSentences, tablePrompt } from '../../viewer/wording/table.js';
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
import { TableLayout } from '../components/table.js';
import { useAdvice, useOdds } from '../hooks/analysis.js';
import { useLayout, useSettings } from '../hooks/context.js';
import { useStory } from '../hooks/story.js';
import type { Space } from '../layout.js';

export interface StageProps {
  readonly moment: Moment;
  /** Of a round of bots that has just ended. */
  readonly turns?: readonly Turnabout[];
  readonly voice: Voice;
  readonly legend: readonly Command[];
  readonly onCardClick: (card: Card) => Command | undefined;
}

/** Draws a moment of a match: the table, the Boom or the round's scores. */
export function Stage({ moment, voice, legend, turns, onCardClick }: StageProps): ReactNode {
  const { view, ended, notice, ranking, coaching, stage, isLookingBack, people, terms } = moment;
  const { speed } = useSettings().settings;
  const layout = useLayout();
  const { shows, allows } = terms;
  const levels = useMemo(() => (shows.players ? moment.levels : []), [shows.players, String(moment.levels)]);
  const seated = sceneOf(moment, voice, levels, isTrickCleared(stage));
  const isSeatless = moment.seats.length === 0;
  const hasOdds = shows.odds && speed !== 'instant';
  const odds = useOdds(hasOdds ? { view, levels, hands: moment.openHands } : undefined);
  const advice = useAdvice(moment.studied);
  const sentences = useStory(moment, odds, hasOdds, voice);
  const out = view.handSizes.indexOf(0);
  if (
    ended &&
    !isLookingBack &&
    ((stage === 'scores' && shows.scores) || (stage === 'boom' && people.includes(out) && !shows.spread))
  ) {
    return (
      <Frame
        title={shows.scores ? `End of round ${moment.round}` : terms.title}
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
            chart={hasOdds && turns ? { turns, isOpen: moment.openHands !== undefined } : undefined}
            footnote={
              coaching
                ? coachSays(coaching, voice)
                : moment.devices.length > 0
                  ? waitingSentence(moment, voice)
                  : moment.result && terms.tally
                    ? `${resultSentences(moment.result, view, voice)[0]} ${terms.tally}`
                    : moment.roundNote
            }
          />
        )}
      </Frame>
    );
  }

  const scene = {
    ...seated,
    motion: moment.motion,
    hasScores: shows.scores,
    away: moment.away,
    resting: moment.resting,
    popping: stage === 'boom' ? out : undefined,
    odds: hasOdds ? (odds.shown ?? []) : undefined,
  };
  const common = {
    notice,
    legend,
    showsAllHands: isSeatless,
    openHands: isSeatless ? undefined : moment.openHands,
    isTall: moment.prompt !== undefined && view.seat === ONLOOKER,
    children: (room: Space) => <HandArea {...room} {...{ moment, scene, onCardClick }} />,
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
  if (spread && moment.openHands)
    return (
      <Spread
        {...{ scene, notice, legend }}
        hands={moment.openHands}
        size={spread}
        title={terms.title}
        aside={terms.subject}
        story={sentences}
        prompt={tablePrompt(moment, voice)}
      >
        {common.children}
      </Spread>
    );
  const isHandUp = moment.prompt?.kind === 'choose' || moment.keepsHandUp;
  const isBig = moment.isHostScreen && !isHandUp && voice.style.isSolid;
  const poster =
    isBig &&
    planPosters(layout, { seatCount: voice.names.length, nameWidth: widestName(voice.names), isSolid: true });
  if (poster) {
    const call = moment.prompt && callFor(moment, voice);
    const caption = [!moment.remark && sentences.at(-1), tablePrompt(moment, voice)]
      .filter(Boolean)
      .join('  ');
    return <BigTable {...{ scene, notice, legend, caption, call }} columns={poster} />;
  }
  const ranked = ranking ?? advice;
  const pace = moment.isPaused ? voice.style.accent('Paused') : voice.style.faint(`Speed: ${speed}`);
  const status = clip(terms.tally ? `${pace}  ${terms.tally}` : pace, layout.width - 2);
  return (
    <TableLayout
      {...common}
      title={terms.title}
      aside={terms.subject}
      scene={scene}
      story={sentences}
      prompt={allows.steering ? status : tablePrompt(moment, voice)}
      panel={
        ranked &&
        ((room) => (
          <Ranking
            {...room}
            advice={ranked}
            seat={(moment.studied ?? view).seat}
            voice={voice}
            cursor={moment.cursor}
          />
        ))
      }
    />
  );
}
