import type { ReactNode } from 'react';
import { commentOn } from '../../coach/broadcast.js';
import { type Card, sortHand } from '../../engine/card.js';
import type { Step } from '../../engine/reducer.js';
import { ONLOOKER } from '../../engine/view.js';
import type { Match } from '../../match/table/match.js';
import type { Command } from '../../viewer/controls/command.js';
import type { Table } from '../../viewer/moment.js';
import { botRemark } from '../../viewer/wording/banter.js';
import { commentSentence } from '../../viewer/wording/broadcast.js';
import { coachSays } from '../../viewer/wording/coach.js';
import { drawnSinceChoice, lastCardSentence, lastDrawn, story } from '../../viewer/wording/play.js';
import { handoverPrompt, lastTrickSentences, shoutPrompt, tablePrompt } from '../../viewer/wording/table.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { Blast } from '../components/blast.js';
import { Call } from '../components/call.js';
import { tag } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { CoveredHand, Hand, type Room } from '../components/hand.js';
import { OpenHands } from '../components/open-hands.js';
import { Ranking } from '../components/ranking.js';
import { RoundEnd } from '../components/round-end.js';
import { type Scene, sceneOf } from '../components/scene.js';
import { Scores } from '../components/scores.js';
import { TableLayout } from '../components/table.js';
import { useSettings } from '../hooks/context.js';
import { type Odds, useAdvice, useOdds } from '../hooks/odds.js';

interface StageProps {
  /** None of its cards. */
  readonly match: Pick<Match, 'names' | 'people' | 'seats' | 'scenario' | 'isPractice'>;
  /** The date of a daily deal. */
  readonly day?: string;
  readonly table: Table;
  /** Of a round of bots that has just ended. */
  readonly steps?: readonly Step[];
  readonly voice: Voice;
  readonly legend: readonly Command[];
  readonly onCardClick: (card: Card) => Command | undefined;
}

/** What is in the hand's place. */
function Lower({
  match,
  table,
  scene,
  onCardClick,
  width,
  rows,
}: StageProps & Room & { readonly scene: Scene }): ReactNode {
  const { view, request, cursor, openHands } = table;
  const { sortByRank } = useSettings().settings;
  const room = { width, rows };
  if (match.people.length === 0)
    return openHands ? (
      <OpenHands {...room} scene={scene} hands={openHands} />
    ) : (
      <Scores
        {...view}
        names={scene.voice.names}
        levels={scene.levels}
        width={Math.min(width, 52)}
        rows={rows}
      />
    );
  if (request?.kind === 'handover')
    return (
      <Call
        {...room}
        seat={request.seat}
        mood="glad"
        word={match.names[request.seat]}
        prompt={handoverPrompt(request.seat, match.names, 'Space')}
      />
    );
  if (request?.kind === 'shout')
    return (
      <Call
        {...room}
        seat={request.seat}
        mood="excited"
        word="Shout!"
        prompt={shoutPrompt(request.seat, scene.voice)}
      />
    );
  if (view.seat === ONLOOKER)
    return request?.kind === 'draw' ? (
      <CoveredHand
        {...room}
        count={view.handSizes[request.seat]}
        label={tag(request.seat, scene.voice.names[request.seat], 'ready', width, scene.voice.style)}
      />
    ) : (
      <CoveredHand {...room} count={0} />
    );
  const isChoosing = request?.kind === 'choose';
  const hasJustDrawn =
    !isChoosing && view.history.findLast(({ type }) => type !== 'trick')?.seat === view.seat;
  // Among several people a draw is made face down, so its owner has not seen it yet.
  const fresh =
    match.people.length > 1 && !openHands ? drawnSinceChoice(view) : hasJustDrawn ? lastDrawn(view) : [];
  return (
    <Hand
      {...room}
      cards={sortHand(view.hand, view.rules.aces, sortByRank)}
      legal={isChoosing ? view.legal : []}
      cursor={cursor}
      fresh={fresh}
      onClick={onCardClick}
    />
  );
}

function useStory({ match, table: { view }, voice }: StageProps): string[] {
  const { chat } = useSettings().settings;
  const last = view.history.at(-1);
  const isDownToOne =
    match.people.length > 0 &&
    last?.type === 'play' &&
    view.handSizes[last.seat] === 1 &&
    last.seat !== view.seat;
  const bots = [...match.names.keys()].filter((seat) => !match.people.includes(seat));
  const remark = chat && !match.scenario && botRemark(view, bots, voice);
  return [
    ...(match.scenario?.kind === 'puzzle' && !last ? [] : story(view, voice)),
    ...(isDownToOne ? [lastCardSentence(last.seat, voice)] : []),
    ...(remark ? [voice.style.seats[remark.seat](`${voice.names[remark.seat]}: "${remark.text}"`)] : []),
  ];
}

function commentary({ view, studied }: Table, { before, shown }: Odds, voice: Voice): string[] {
  if (studied?.legal.length === 0)
    return [voice.style.accent(`Nothing to rank: ${voice.names[studied.seat]} has no card that fits.`)];
  const comment = commentOn(view, before, shown);
  return comment ? [voice.style.accent(commentSentence(comment, voice))] : [];
}

/** Draws a moment of a match: the table, the Boom or the round's scores. */
export function Stage(props: StageProps): ReactNode {
  const { match, table, voice, legend, day, steps } = props;
  const { view, ended, notice, ranking, coaching, stage, isLookingBack } = table;
  const { speed } = useSettings().settings;
  const sentences = useStory(props);
  const kind = match.scenario?.kind;
  // The seats of a scenario are stand-ins, with no level.
  const seated = sceneOf(table, voice, kind ? [] : match.seats);
  const { levels } = seated;
  const isWatching = match.people.length === 0;
  const hasOdds = isWatching && speed !== 'instant';
  const odds = useOdds(hasOdds ? { view, levels, hands: table.openHands } : undefined);
  const advice = useAdvice(table.studied);
  const out = view.handSizes.indexOf(0);
  if (
    ended &&
    !isLookingBack &&
    ((stage === 'scores' && kind !== 'puzzle') || (stage === 'boom' && match.people.includes(out)))
  ) {
    return (
      <Frame
        title={kind === 'puzzle' ? match.scenario?.title : `End of round ${table.round}`}
        notice={notice}
        legend={legend}
      >
        {stage === 'boom' ? (
          <Blast seat={out} voice={voice} />
        ) : (
          <RoundEnd
            state={ended}
            voice={voice}
            people={match.people}
            levels={levels}
            chart={hasOdds && steps ? { steps, isOpen: table.openHands !== undefined } : undefined}
            footnote={coaching && coachSays(coaching, voice)}
          />
        )}
      </Frame>
    );
  }

  const scene = { ...seated, hasScores: kind !== 'puzzle', odds: hasOdds ? (odds.shown ?? []) : undefined };
  const common = {
    notice,
    legend,
    showsAllHands: isWatching,
    openHands: isWatching ? undefined : table.openHands,
    isTall: table.request?.kind === 'handover' || table.request?.kind === 'shout',
    children: (room: Room) => <Lower {...props} {...room} scene={scene} />,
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
  const ranked = ranking ?? advice;
  const status = table.isPaused ? voice.style.accent('Paused') : voice.style.faint(`Speed: ${speed}`);
  return (
    <TableLayout
      {...common}
      title={match.scenario?.title}
      aside={match.scenario?.subject ?? (day && `${match.isPractice ? 'Practice' : 'Daily'} ${day}`)}
      scene={scene}
      story={[...sentences, ...(isWatching ? commentary(table, odds, voice) : [])]}
      prompt={isWatching ? status : tablePrompt(table, voice)}
      popping={stage === 'boom' ? out : undefined}
      panel={
        ranked &&
        ((room) => (
          <Ranking
            {...room}
            advice={ranked}
            scene={{ ...scene, view: table.studied ?? view }}
            cursor={table.cursor}
          />
        ))
      }
    />
  );
}
