import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { turningPointOf } from '../../coach/broadcast.js';
import { whySentence } from '../../coach/sentences.js';
import { sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import type { DestinationTo } from '../../table/destination.js';
import { atSpeed } from '../../table/pace.js';
import { clip } from '../../terminal/width.js';
import { think } from '../../thinking.js';
import { type Command, cycle } from '../../viewer/controls/command.js';
import { Playback, playersOf } from '../../viewer/playback.js';
import { turningSentence } from '../../viewer/wording/broadcast.js';
import { decisionHeadline } from '../../viewer/wording/coach.js';
import { story } from '../../viewer/wording/play.js';
import { resultSentences } from '../../viewer/wording/scores.js';
import { Frame } from '../components/frame.js';
import { Hand } from '../components/hand.js';
import { OpenHands } from '../components/open-hands.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { TableLayout } from '../components/table-layout.js';
import { useOdds } from '../hooks/analysis.js';
import { useBack, useCommands, wheel } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useVoice, useWindow } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { HelpPage } from './page.js';

const OPEN = 'open';

export function ReplayScreen({ match, isOpen, decision, about }: DestinationTo<'replay'>): ReactNode {
  const { push } = useApp();
  const { isCramped } = useLayout();
  const { problem } = useWindow();
  const { names, levels, people } = useMemo(() => playersOf(match), [match]);
  const voice = useVoice(names);
  const [playback, setPlayback] = useState(() => new Playback(match, decision?.round, decision?.step));
  const [viewpoint, setViewpoint] = useState<number | typeof OPEN>(
    isOpen ? OPEN : (decision?.seat ?? people.at(0) ?? OPEN),
  );
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = useIsInSight() && wantsToPlay && !playback.isAtEnd;
  const { speed, sortByRank } = useSettings().settings;
  useEffect(() => {
    const timer = isPlaying
      ? setTimeout(() => setPlayback(playback.byCard(1)), atSpeed(playback.ms, speed))
      : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, playback, speed]);

  const { round, index, isRoundFinished, turns, hands } = playback;
  const position = playback.positionFor(viewpoint === OPEN ? ONLOOKER : viewpoint);
  const { view, turn, ended, result } = position;
  const hasOdds = isRoundFinished && !decision;
  const odds = useOdds(hasOdds ? { view: playback.positionFor(ONLOOKER).view, levels } : undefined);
  const [remark, setRemark] = useState({ playback, text: about });
  const jump = async (): Promise<void> => {
    setPlaying(false);
    const found = await think(turningPointOf(turns, levels));
    const there = found ? playback.at(round, found.step) : playback;
    setRemark({
      playback: there,
      text: found ? turningSentence(found, voice) : 'No one turn swung this round.',
    });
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
      run: (key) => setViewpoint(cycle([...names.keys(), OPEN], viewpoint, key === 'Shift+Tab' ? -1 : 1)),
    },
    {
      keys: ['o'],
      label: 'open',
      help: 'Open all hands.',
      isSpare: true,
      run: () => setViewpoint(viewpoint === OPEN ? (people[0] ?? 0) : OPEN),
    },
    {
      keys: ['w'],
      label: 'write view',
      help: 'Write the view of the seat on turn to a file, as a bot is given it.',
      isEnabled: isRoundFinished && turn !== null,
      isSpare: true,
      run() {
        setPlaying(false);
        const text = `The view of ${voice.names[turn ?? 0]} is in ${playback.saveView(turn ?? 0)}.`;
        setRemark({ playback, text });
      },
    },
    { keys: ['?'], label: 'help', run: () => push(<HelpPage commands={legend} rules={view.rules} />) },
    useBack(),
  ]);

  const title = `Replay · Round ${round + 1} of ${playback.lastRound + 1}`;
  const aside = playback.seed && `Seed ${clip(playback.seed, 32)}`;
  if (playback.isAtScores && ended) {
    return (
      <Frame title={title} aside={aside} legend={legend}>
        <RoundEnd
          view={view}
          ended={ended}
          voice={voice}
          people={people}
          levels={levels}
          turns={turns}
          footnote={result && resultSentences(result, view, voice).join(' ')}
        />
      </Frame>
    );
  }
  const here =
    decision?.round === round && decision.step === index && decision.seat === viewpoint
      ? decision
      : undefined;
  const caption = !isRoundFinished
    ? 'This round is still being played, so hands stay face down.'
    : viewpoint === OPEN
      ? 'All hands are open.'
      : `Seen by: ${voice.names[viewpoint]}`;
  const scene = {
    ...sceneOf(position, voice, levels, here !== undefined),
    odds: hasOdds ? odds : undefined,
  };
  const said = remark.playback === playback ? remark.text : undefined;
  const lower = (room: Space): ReactNode => {
    if (!hands) return null;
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
      aside={aside}
      notice={problem}
      story={story(view, voice)}
      prompt={
        here && !said
          ? `${decisionHeadline(here, voice)} ${whySentence(here.why, voice)}`
          : (said ?? voice.style.faint(caption))
      }
      legend={legend}
      showsAllHands={viewpoint === OPEN}
    >
      {lower}
    </TableLayout>
  );
}
