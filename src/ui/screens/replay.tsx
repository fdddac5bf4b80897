import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { oddsOfRound } from '../../coach/broadcast.js';
import type { Decision } from '../../coach/decisions.js';
import { sortHand } from '../../engine/card.js';
import { isFinished } from '../../engine/scoring.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import { levelName, namesOf, peopleAmong } from '../../match/lineup.js';
import { atSpeed, SCORES_MS, timeToSee } from '../../match/table/pace.js';
import { think } from '../../thinking.js';
import { type Command, cycle } from '../../viewer/controls/command.js';
import { Playback, type Recorded } from '../../viewer/playback.js';
import { turningSentence } from '../../viewer/wording/broadcast.js';
import { decisionHeadline, decisionReason } from '../../viewer/wording/coach.js';
import { story } from '../../viewer/wording/play.js';
import { verdict } from '../../viewer/wording/scores.js';
import { Frame } from '../components/frame.js';
import { CoveredHand, Hand, type Room } from '../components/hand.js';
import { OpenHands } from '../components/open-hands.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { TableLayout } from '../components/table.js';
import { useBack, useCommands, wheel } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useVoice } from '../hooks/context.js';
import { useOdds } from '../hooks/odds.js';
import { HelpPage } from './page.js';

const OPEN = 'open';

interface ReplayProps {
  readonly match: Recorded;
  readonly isOpen?: boolean;
  readonly moment?: Decision;
}

export function ReplayScreen({ match, isOpen, moment }: ReplayProps): ReactNode {
  const { push } = useApp();
  const { isCramped } = useLayout();
  const { seats, rounds } = match.record;
  const voice = useVoice(useMemo(() => namesOf(seats), [seats]));
  const [playback, setPlayback] = useState(() => new Playback(match, moment?.round, moment?.step));
  const [viewpoint, setViewpoint] = useState<number | typeof OPEN>(
    isOpen ? OPEN : (moment?.seat ?? peopleAmong(seats).at(0) ?? OPEN),
  );
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = useIsInSight() && wantsToPlay && !playback.isAtEnd;
  const { speed, sortByRank } = useSettings().settings;
  useEffect(() => {
    const ms = atSpeed(playback.isAtScores ? SCORES_MS : timeToSee(playback.step, []), speed);
    const timer = isPlaying ? setTimeout(() => setPlayback(playback.byCard(1)), ms) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, playback, speed]);

  const { round, index, isRoundFinished, steps } = playback;
  const { state } = playback.step;
  const levels = seats.map(levelName);
  const sight = {
    view: viewOf(state, ONLOOKER),
    levels,
    hands: viewpoint === OPEN ? state.round.hands : undefined,
  };
  const odds = useOdds(isRoundFinished ? sight : undefined);
  const [turningPoint, setTurningPoint] = useState<{ playback: Playback; isOpen: boolean; text: string }>();
  const jump = async (): Promise<void> => {
    setPlaying(false);
    const found = await think(oddsOfRound(steps, levels, viewpoint === OPEN));
    const there = playback.at(round, found.turningPoint.step);
    setTurningPoint({ playback: there, isOpen: viewpoint === OPEN, text: turningSentence(found, voice) });
    // Unless it has been moved on meanwhile.
    setPlayback((now) => (now === playback ? there : now));
  };

  const goTo = (place: Playback): void => {
    setPlaying(false);
    setPlayback(place);
  };
  const moving = (back: string[], forward: string[], move: (direction: number) => Playback): Command => ({
    keys: [...back, ...forward],
    run: (key) => goTo(move(back.includes(key) ? -1 : 1)),
  });
  const legend: readonly Command[] = useCommands([
    ...wheel(round > 0 || index > 0, !playback.isAtEnd, (by) => goTo(playback.byCard(by))),
    {
      ...moving(['Left'], ['Right', 'Enter'], (by) => playback.byCard(by)),
      shown: '←→',
      label: 'card',
      help: 'Back and forward by a card.',
    },
    {
      ...moving(['Up'], ['Down'], (by) => playback.byTrick(by)),
      shown: '↑↓',
      label: 'trick',
      help: 'By a trick.',
      isSpare: true,
    },
    {
      ...moving(['[', 'PageUp'], [']', 'PageDown'], (by) => playback.byRound(by)),
      shown: '[ ]',
      label: 'round',
      help: 'By a round. PgUp and PgDn do the same.',
      isSpare: true,
    },
    {
      ...moving(['Home'], ['End'], (by) => playback.at(by * Infinity, by * Infinity)),
      shown: 'Home End',
      help: 'To the start and the end.',
    },
    {
      keys: [' '],
      label: isPlaying ? 'stop' : 'play',
      help: 'Play by itself, or stop.',
      run: () => setPlaying(!isPlaying),
    },
    {
      keys: ['t'],
      label: 'turning point',
      help: "Jump to the round's turning point.",
      isEnabled: isRoundFinished,
      isSpare: isCramped,
      run: jump,
    },
    {
      keys: ['v', 'Tab', 'Shift+Tab'],
      label: 'view',
      help: 'See it from the next seat.',
      run: (key) => setViewpoint(cycle([...seats.keys(), OPEN], viewpoint, key === 'Shift+Tab' ? -1 : 1)),
    },
    {
      keys: ['o'],
      label: 'open',
      help: 'Open all hands.',
      isSpare: true,
      run: () => setViewpoint(viewpoint === OPEN ? (peopleAmong(seats)[0] ?? 0) : OPEN),
    },
    { keys: ['?'], label: 'help', run: () => push(<HelpPage commands={legend} rules={match.state.rules} />) },
    useBack(),
  ]);

  const title = `Replay · Round ${round + 1} of ${rounds.length}`;
  if (playback.isAtScores) {
    return (
      <Frame title={title} legend={legend}>
        <RoundEnd
          state={state}
          voice={voice}
          people={peopleAmong(seats)}
          levels={levels}
          chart={{ steps, isOpen: viewpoint === OPEN }}
          footnote={isFinished(state) ? verdict(state, voice).join(' ') : undefined}
        />
      </Frame>
    );
  }
  const view = viewOf(state, isRoundFinished && viewpoint !== OPEN ? viewpoint : ONLOOKER);
  const { turn, hands } = state.round;
  const here =
    moment?.round === round && moment.step === index && moment.seat === viewpoint ? moment : undefined;
  const caption = !isRoundFinished
    ? 'This round is still being played, so hands stay face down.'
    : viewpoint === OPEN
      ? 'All hands are open.'
      : `Seen by: ${voice.names[viewpoint]}`;
  const scene = {
    ...sceneOf({ view, round: round + 1, turn, isTrickCleared: here !== undefined }, voice, seats),
    odds: isRoundFinished && !moment ? (odds.shown ?? []) : undefined,
  };
  const said =
    turningPoint?.playback === playback && turningPoint.isOpen === (viewpoint === OPEN)
      ? turningPoint.text
      : voice.style.faint(caption);
  const lower = (room: Room): ReactNode => {
    if (!isRoundFinished)
      return <CoveredHand {...room} count={view.handSizes[viewpoint === OPEN ? 0 : viewpoint]} />;
    if (viewpoint === OPEN) return <OpenHands {...room} scene={scene} hands={hands} />;
    return (
      <Hand
        {...room}
        cards={sortHand(view.hand, view.rules.aces, sortByRank)}
        legal={here && view.legal}
        cursor={here?.best}
      />
    );
  };
  return (
    <TableLayout
      scene={scene}
      title={title}
      story={story(view, voice)}
      prompt={here ? `${decisionHeadline(here, voice)} ${decisionReason(here, voice)}` : said}
      legend={legend}
      showsAllHands={viewpoint === OPEN}
    >
      {lower}
    </TableLayout>
  );
}
