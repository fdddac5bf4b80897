import { type ReactNode, useMemo } from 'react';
import type { Card } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { type EndedRound, isTrickCleared } from '../../table/snapshot.js';
import type { Command } from '../../viewer/command.js';
import type { ViewerState } from '../../viewer/state.js';
import { botReasonSentence } from '../../viewer/wording/broadcast.js';
import { coachSays } from '../../viewer/wording/coach.js';
import { latecomersSentence } from '../../viewer/wording/hosting.js';
import {
  boomSentence,
  lastCardNews,
  lastCardPlayed,
  story,
  waitingSentence,
} from '../../viewer/wording/play.js';
import { awayOnTurn, tablePrompt } from '../../viewer/wording/prompts.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { cardLabel } from '../../words/cards.js';
import { BigTable } from '../components/big-table.js';
import { Blast } from '../components/blast.js';
import { Call } from '../components/call.js';
import { Frame } from '../components/frame.js';
import { callFor, HandArea, pictureCallFor } from '../components/hand-area.js';
import { useTableArea } from '../components/panel/panel.js';
import type { PanelFacts } from '../components/panel/sections.js';
import { planBigTable } from '../components/plan.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { widestName } from '../components/standings.js';
import { TableLayout } from '../components/table-layout.js';

/** What each of a match's screens is drawn from. */
interface StageProps {
  readonly state: ViewerState;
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

function Scores({ state, voice, ended }: StageProps & { readonly ended: EndedRound }): ReactNode {
  const { view, people } = state;
  return (
    <RoundEnd
      {...{ view, ended, voice, people }}
      levels={useLevels(state)}
      footnote={scoresFootnote(state, voice)}
    />
  );
}

export const panelAtTable = (state: ViewerState, voice: Voice): PanelFacts => ({
  position: state,
  voice,
  hasScores: state.terms.shows.scores,
  hasTracker: state.terms.allows.tracker,
});

/** The sentences under the table: what has just happened, and then anything that a bot has said about it. */
function storyAtTable({ view, terms, round, botReason }: ViewerState, voice: Voice): string[] {
  const hasBegun = view.history.length > 0;
  if (terms.opening && round === 1 && !hasBegun) return [terms.opening];
  return [
    // Where there are no scores, there was no deal to tell of either.
    ...(terms.shows.scores || hasBegun ? story(view, voice) : []),
    ...lastCardNews(view, voice),
    ...(botReason ? [botReasonSentence(botReason, voice)] : []),
  ];
}

/** Every screen that has the table on it. The big table gives way to the ordinary one in a small window. */
function InPlay({ state, voice, legend, onCardClick }: StageProps): ReactNode {
  const { screen, view, notice, stage, terms, openHands } = state;
  const area = useTableArea(voice.names.length);
  const levels = useLevels(state);
  const told = storyAtTable(state, voice);
  const panel = panelAtTable(state, voice);
  const scene = {
    ...sceneOf(state, voice, levels, isTrickCleared(stage)),
    motion: state.motion,
    hasScores: terms.shows.scores,
    away: state.away,
    resting: state.resting,
    crowns: state.crowns,
  };
  const prompt = tablePrompt(state, voice);
  if (screen.kind === 'big-table' && voice.style.isSolid) {
    const columns = planBigTable(area, {
      seatCount: voice.names.length,
      nameWidth: widestName(voice.names),
      isSolid: true,
    });
    const missing = awayOnTurn(state);
    // What to do about someone who is away goes in the band, and leaves the caption to the story.
    const caption = missing === undefined ? [!state.remark && told.at(-1), prompt] : told.slice(-1);
    const call =
      missing === undefined
        ? state.prompt && callFor(state, voice)
        : { seat: missing, mood: 'asleep' as const, word: voice.names[missing], prompt };
    if (columns)
      return (
        <BigTable
          {...{ scene, notice, legend, call, columns, area, panel }}
          aside={latecomersSentence(state.attendance)}
          caption={caption.filter(Boolean).join('  ')}
        />
      );
  }
  const isWatching = state.seats.length === 0;
  const pictured = pictureCallFor(state);
  return (
    <TableLayout
      {...{ scene, notice, legend, panel, prompt }}
      story={told}
      band={terms.isInPictures ? (space) => pictured && <Call {...space} {...pictured} /> : undefined}
      title={terms.title}
      aside={latecomersSentence(state.attendance) ?? terms.subject}
      allHands={isWatching ? (openHands ?? 'hidden') : undefined}
      openHands={isWatching ? undefined : openHands}
      isTall={state.prompt !== undefined && view.seat === ONLOOKER}
    >
      {(space) => <HandArea {...space} {...{ state, scene, onCardClick }} />}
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
            sentence={`${boomSentence(screen.ended.winner, voice)} Last card: ${cardLabel(lastCardPlayed(state.view))}`}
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
