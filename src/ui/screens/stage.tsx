import type { ReactNode } from 'react';
import type { Command } from '../../controls/command.js';
import { sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import type { Match } from '../../game/match.js';
import { BOOM_MS } from '../../game/pace.js';
import type { Table } from '../../game/table.js';
import { coachSays } from '../../wording/coach.js';
import { boomSentence, lastCardSentence, lastDrawn, story } from '../../wording/play.js';
import { lastTrickSentences, tablePrompt } from '../../wording/table.js';
import type { Voice } from '../../wording/voice.js';
import { BLAST_FRAMES, blast } from '../components/banner.js';
import { Frame } from '../components/frame.js';
import { CoveredHand, Hand, OpenHands, type Room } from '../components/hand.js';
import { Ranking } from '../components/ranking.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { Scores } from '../components/scores.js';
import { TableLayout } from '../components/table.js';
import { Art } from '../components/text.js';
import { useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useFrames } from '../hooks/work.js';

interface StageProps {
  readonly match: Pick<Match, 'names' | 'people' | 'scenario'>;
  readonly table: Table;
  readonly voice: Voice;
  readonly legend: readonly Command[];
}

function Blast({ caption }: { readonly caption: string }): ReactNode {
  const { width, height } = useLayout();
  return (
    <Art lines={blast(useFrames(BLAST_FRAMES, BOOM_MS / BLAST_FRAMES), caption, width, height, useStyle())} />
  );
}

function Hands({ match, table, voice, ...room }: StageProps & Room): ReactNode {
  const { view, request, cursor, openHands, turn } = table;
  if (openHands)
    return <OpenHands {...room} hands={openHands} names={voice.names} aces={view.rules.aces} turn={turn} />;
  if (match.people.length === 0)
    return <Scores {...view} names={voice.names} width={Math.min(room.width, 46)} rows={room.rows} />;
  if (view.seat === ONLOOKER)
    return <CoveredHand {...room} count={request?.kind === 'handover' ? view.handSizes[request.seat] : 0} />;
  const isChoosing = request?.kind === 'choose';
  const hasJustDrawn =
    !isChoosing && view.history.findLast(({ type }) => type !== 'trick')?.seat === view.seat;
  return (
    <Hand
      {...room}
      cards={sortHand(view.hand, view.rules.aces)}
      legal={isChoosing ? view.legal : []}
      cursor={cursor}
      fresh={hasJustDrawn ? lastDrawn(view) : []}
    />
  );
}

/** Draws a moment of a match: the table, the Boom or the round's scores. */
export function Stage(props: StageProps): ReactNode {
  const { match, table, voice, legend } = props;
  const { view, ended, notice, ranking, coaching } = table;
  const { speed } = useSettings().settings;
  if (ended && table.stage !== 'playing' && !table.isLookingBack) {
    return (
      <Frame title={`End of round ${table.round}`} notice={notice} legend={legend}>
        {table.stage === 'boom' ? (
          <Blast caption={boomSentence(view.handSizes.indexOf(0), voice)} />
        ) : (
          <RoundEnd state={ended} voice={voice} footnote={coaching && coachSays(coaching, voice)} />
        )}
      </Frame>
    );
  }

  const scene = sceneOf(table, voice);
  const isWatching = match.people.length === 0;
  const common = {
    notice,
    legend,
    showsAllHands: isWatching,
    children: (room: Room) => <Hands {...props} {...room} />,
  };
  if (table.isLookingBack) {
    const sentences = lastTrickSentences(view, voice);
    const trick = scene.tricks.findLast(({ winner }) => winner !== undefined) ?? scene.trick;
    return (
      <TableLayout
        {...common}
        title="The last trick"
        scene={{ ...scene, trick }}
        story={sentences.slice(0, -1)}
        prompt={sentences.at(-1)}
      />
    );
  }
  const last = view.history.at(-1);
  const isDownToOne = last?.type === 'play' && view.handSizes[last.seat] === 1 && last.seat !== view.seat;
  const status = table.isPaused ? voice.style.accent('Paused') : voice.style.faint(`Speed: ${speed}`);
  return (
    <TableLayout
      {...common}
      title={match.scenario?.title}
      aside={match.scenario?.subject}
      scene={scene}
      story={[...story(view, voice), ...(isDownToOne ? [lastCardSentence(last.seat, voice)] : [])]}
      prompt={isWatching ? status : tablePrompt(table, voice, match.names)}
      panel={
        ranking && ((room) => <Ranking {...room} advice={ranking} scene={scene} cursor={table.cursor} />)
      }
    />
  );
}
