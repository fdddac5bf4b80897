import { type ReactNode, useMemo } from 'react';
import type { PositionAfterTurn } from '../../coach/broadcast.js';
import type { Card } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { type EndedRound, isTrickCleared } from '../../table/snapshot.js';
import type { Command } from '../../viewer/command.js';
import type { ViewerState } from '../../viewer/state.js';
import { coachSays } from '../../viewer/wording/coach.js';
import { latecomersSentence } from '../../viewer/wording/hosting.js';
import { boomSentence, waitingSentence } from '../../viewer/wording/play.js';
import { awayOnTurn, tablePrompt } from '../../viewer/wording/prompts.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { BigTable } from '../components/big-table.js';
import { Blast } from '../components/blast.js';
import { Frame } from '../components/frame.js';
import { callFor, HandArea } from '../components/hand-area.js';
import { planBigTable } from '../components/plan.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { widestName } from '../components/standings.js';
import { TableLayout } from '../components/table-layout.js';
import { useOdds } from '../hooks/analysis.js';
import { useLayout, useSettings } from '../hooks/context.js';
import { useStory } from '../hooks/story.js';

/** What each of a match's screens is drawn from. */
interface StageProps {
  readonly state: ViewerState;
  /** Of a round of bots that has just ended. */
  readonly turns?: readonly PositionAfterTurn[];
  readonly voice: Voice;
  readonly legend: readonly Command[];
  readonly onCardClick: (card: Card) => Command | undefined;
}

/** A lesson's or a puzzle's other seats are not real bots, and show no level. */
const useLevels = ({ terms, levels }: ViewerState): readonly string[] =>
  useMemo(() => (terms.shows.players ? levels : []), [terms.shows.players, String(levels)]);

function scoresFootnote(state: ViewerState, voice: Voice): string | undefined {
  if (state.coaching) return coachSays(state.coaching, voice);
  return state.devices.length > 0 ? waitingSentence(state, voice) : state.roundNote;
}

function Scores({ state, voice, turns, ended }: StageProps & { readonly ended: EndedRound }): ReactNode {
  const { view, people, terms } = state;
  const { speed } = useSettings().settings;
  return (
    <RoundEnd
      {...{ view, ended, voice, people }}
      levels={useLevels(state)}
      turns={terms.shows.odds && speed !== 'instant' ? turns : undefined}
      footnote={scoresFootnote(state, voice)}
    />
  );
}

/** Every screen that has the table on it. The big table gives way to the ordinary one in a small window. */
function InPlay({ state, voice, legend, onCardClick }: StageProps): ReactNode {
  const { screen, view, notice, stage, terms, openHands } = state;
  const { speed } = useSettings().settings;
  const layout = useLayout();
  const levels = useLevels(state);
  const hasOdds = terms.shows.odds && speed !== 'instant';
  const odds = useOdds(hasOdds ? { view, levels, hands: state.oddsHands } : undefined);
  const story = useStory(state, hasOdds, voice);
  const scene = {
    ...sceneOf(state, voice, levels, isTrickCleared(stage)),
    motion: state.motion,
    hasScores: terms.shows.scores,
    away: state.away,
    resting: state.resting,
    crowns: state.crowns,
    odds: hasOdds ? odds : undefined,
  };
  const prompt = tablePrompt(state, voice);
  if (screen.kind === 'big-table' && voice.style.isSolid) {
    const columns = planBigTable(layout, {
      seatCount: voice.names.length,
      nameWidth: widestName(voice.names),
      isSolid: true,
    });
    const missing = awayOnTurn(state);
    // What to do about someone who is away goes in the band, and leaves the caption to the story.
    const caption = missing === undefined ? [!state.remark && story.at(-1), prompt] : story.slice(-1);
    const call =
      missing === undefined
        ? state.prompt && callFor(state, voice)
        : { seat: missing, mood: 'asleep' as const, word: voice.names[missing], prompt };
    if (columns)
      return (
        <BigTable
          {...{ scene, notice, legend, call, columns }}
          aside={latecomersSentence(state.attendance)}
          caption={caption.filter(Boolean).join('  ')}
        />
      );
  }
  const isWatching = state.seats.length === 0;
  const pace = state.isPaused ? voice.style.accent('Paused') : voice.style.faint(`Speed: ${speed}`);
  const basis = hasOdds && state.oddsHands && 'Odds with all hands known';
  const status = [pace, basis].filter(Boolean).join('  ');
  return (
    <TableLayout
      {...{ scene, notice, legend, story }}
      title={terms.title}
      aside={latecomersSentence(state.attendance) ?? terms.subject}
      prompt={terms.allows.steering ? status : prompt}
      showsAllHands={isWatching}
      openHands={isWatching ? undefined : openHands}
      isTall={state.prompt !== undefined && view.seat === ONLOOKER}
    >
      {(room) => <HandArea {...room} {...{ state, scene, onCardClick }} />}
    </TableLayout>
  );
}

/** Draws the screen that a viewer says is up. */
export function Stage(props: StageProps): ReactNode {
  const { state, voice, legend } = props;
  const { screen, terms, notice, round } = state;
  const frame = {
    title: terms.shows.scores ? `End of round ${round}` : terms.title,
    aside: latecomersSentence(state.attendance),
    notice,
    legend,
  };
  switch (screen.kind) {
    case 'blank':
    case 'over':
      return null;
    case 'boom':
      return (
        <Frame {...frame}>
          <Blast
            seat={screen.ended.winner}
            voice={voice}
            sentence={boomSentence(screen.ended.winner, voice)}
          />
        </Frame>
      );
    case 'scores':
      return (
        <Frame {...frame}>
          <Scores {...props} ended={screen.ended} />
        </Frame>
      );
    default:
      return <InPlay {...props} />;
  }
}
