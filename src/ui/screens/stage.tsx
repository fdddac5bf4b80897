import { type ReactNode, useMemo } from 'react';
import { commentOn, type Turnabout, type Verdict } from '../../coach/broadcast.js';
import { type Card, sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import { clip } from '../../terminal/width.js';
import type { Command } from '../../viewer/controls/command.js';
import type { Moment } from '../../viewer/moment.js';
import { botRemark } from '../../viewer/wording/banter.js';
import { botReasonSentence, commentSentence, verdictSentence } from '../../viewer/wording/broadcast.js';
import { coachSays } from '../../viewer/wording/coach.js';
import {
  drawnSinceChoice,
  drawPrompt,
  lastCardSentence,
  lastDrawn,
  story,
  waitingSentence,
} from '../../viewer/wording/play.js';
import { verdict } from '../../viewer/wording/scores.js';
import {
  handoverPrompt,
  lastTrickSentences,
  shoutPrompt,
  stayPrompt,
  tablePrompt,
} from '../../viewer/wording/table.js';
import { spokenPhrasing, type Voice } from '../../viewer/wording/voice.js';
import { BigTable } from '../components/big-table.js';
import { Call } from '../components/call.js';
import { Frame } from '../components/frame.js';
import { Hand, type Space } from '../components/hand.js';
import { Blast } from '../components/motion.js';
import { OpenHands } from '../components/open-hands.js';
import { planPosters } from '../components/plan.js';
import { Ranking } from '../components/ranking.js';
import { RoundEnd } from '../components/round-end.js';
import { type Scene, sceneOf } from '../components/scene.js';
import { Spread, spreadSize } from '../components/spread.js';
import { Standings, widestName } from '../components/standings.js';
import { TableLayout } from '../components/table.js';
import { useLayout, useSettings } from '../hooks/context.js';
import { type Odds, useAdvice, useOdds, useVerdict } from '../hooks/odds.js';

export interface StageProps {
  readonly moment: Moment;
  /** Of a round of bots that has just ended. */
  readonly turns?: readonly Turnabout[];
  readonly voice: Voice;
  readonly legend: readonly Command[];
  readonly onCardClick: (card: Card) => Command | undefined;
}

/** What is in the hand's place. */
function Lower({
  moment,
  scene,
  onCardClick,
  width,
  rows,
}: StageProps & Space & { readonly scene: Scene }): ReactNode {
  const { view, prompt, cursor, openHands, names } = moment;
  const { sortByRank } = useSettings().settings;
  const room = { width, rows };
  const awaited = moment.waitingFor.find((seat) => moment.devices.includes(seat));
  if (moment.seats.length === 0 && awaited !== undefined && !openHands)
    return <Call {...room} seat={awaited} mood="ready" word={names[awaited]} led={view.trick.at(0)?.card} />;
  if (moment.seats.length === 0)
    return openHands ? (
      <OpenHands {...room} scene={scene} hands={openHands} />
    ) : (
      <Standings
        board={view}
        names={scene.voice.names}
        levels={scene.levels}
        width={width}
        rows={Math.min(rows, names.length)}
      />
    );
  if (prompt?.kind === 'handover')
    return (
      <Call
        {...room}
        seat={prompt.seat}
        mood="glad"
        word={names[prompt.seat]}
        prompt={
          prompt.isStaying
            ? stayPrompt(prompt.seat, scene.voice)
            : handoverPrompt(prompt.seat, names, 'Space')
        }
      />
    );
  if (prompt?.kind === 'shout')
    return (
      <Call
        {...room}
        seat={prompt.seat}
        mood="excited"
        word="Shout!"
        prompt={shoutPrompt(prompt.seat, scene.voice)}
      />
    );
  if (prompt?.kind === 'draw' && moment.hidesHands) {
    const sentence = drawPrompt({ ...view, seat: prompt.seat }, spokenPhrasing(scene.voice.names));
    return (
      <Call
        {...room}
        seat={prompt.seat}
        mood="worried"
        word={names[prompt.seat]}
        led={view.trick[0].card}
        prompt={sentence}
      />
    );
  }
  if (view.seat === ONLOOKER) return null;
  const isChoosing = prompt?.kind === 'choose';
  const hasJustDrawn =
    !isChoosing && view.history.findLast(({ type }) => type !== 'trick')?.seat === view.seat;
  // Among several people a draw is made face down, so its owner has not seen it yet.
  const fresh = moment.hidesHands ? drawnSinceChoice(view) : hasJustDrawn ? lastDrawn(view) : [];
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

function useStory({ moment: { view, names, people, terms, round }, voice }: StageProps): string[] {
  const { chat } = useSettings().settings;
  const last = view.history.at(-1);
  // Beside the odds, the commentary says so instead.
  const isDownToOne =
    !terms.shows.odds && last?.type === 'play' && view.handSizes[last.seat] === 1 && last.seat !== view.seat;
  const bots = [...names.keys()].filter((seat) => !people.includes(seat));
  const remark = chat && terms.shows.players && botRemark(view, bots, voice);
  if (terms.opening && round === 1 && !last) return [terms.opening];
  return [
    // Where there are no scores, there was no deal to tell of either.
    ...(terms.shows.scores || last ? story(view, voice) : []),
    ...(isDownToOne ? [lastCardSentence(last.seat, voice)] : []),
    ...(remark ? [voice.style.seats[remark.seat](`${voice.names[remark.seat]}: "${remark.text}"`)] : []),
  ];
}

function commentary(
  { view, studied }: Moment,
  { before, shown }: Odds,
  judged: Verdict | undefined,
  voice: Voice,
): string[] {
  if (studied?.legal.length === 0)
    return [voice.style.accent(`Nothing to rank: ${voice.names[studied.seat]} has no card that fits.`)];
  // Beside the ranking there is no room for it, and after a draw its facts may no longer hold.
  if (judged && !studied && !view.history.slice(judged.at).some(({ type }) => type === 'draw'))
    return [verdictSentence(judged, voice)];
  const comment = commentOn(view, before, shown);
  return comment ? [voice.style.accent(commentSentence(comment, voice))] : [];
}

/** Draws a moment of a match: the table, the Boom or the round's scores. */
export function Stage(props: StageProps): ReactNode {
  const { moment, voice, legend, turns } = props;
  const { view, ended, notice, ranking, coaching, stage, isLookingBack, people, terms } = moment;
  const { speed } = useSettings().settings;
  const layout = useLayout();
  const sentences = useStory(props);
  const { shows, allows } = terms;
  const levels = useMemo(() => (shows.players ? moment.levels : []), [shows.players, String(moment.levels)]);
  const seated = sceneOf(moment, voice, levels, stage !== 'showing' && stage !== 'sweeping');
  const isSeatless = moment.seats.length === 0;
  const hasOdds = shows.odds && speed !== 'instant';
  const odds = useOdds(hasOdds ? { view, levels, hands: moment.openHands } : undefined);
  const advice = useAdvice(moment.studied);
  const judged = useVerdict(hasOdds ? moment.lastChoice : undefined, moment.levels);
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
                    ? `${verdict(moment.result, view, voice)[0]} ${terms.tally}`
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
    children: (room: Space) => <Lower {...props} {...room} scene={scene} />,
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
  const isBig = isSeatless && moment.devices.length > 0 && !moment.openHands && voice.style.isSolid;
  const poster =
    isBig &&
    planPosters(layout, { seatCount: voice.names.length, nameWidth: widestName(voice.names), isSolid: true });
  if (poster) {
    const caption = [sentences.at(-1), waitingSentence(moment, voice)].join('  ');
    return <BigTable {...{ scene, notice, legend, caption }} columns={poster} />;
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
      story={[
        ...sentences,
        ...(moment.botReason && !moment.studied
          ? [botReasonSentence(moment.botReason, voice)]
          : shows.odds
            ? commentary(moment, odds, judged, voice)
            : []),
      ]}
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
