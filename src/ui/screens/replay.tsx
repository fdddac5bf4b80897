import { type ReactNode, useMemo, useState } from 'react';
import { whySentence } from '../../coach/sentences.js';
import { sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import type { DestinationTo } from '../../table/destination.js';
import { clip } from '../../terminal/width.js';
import { cycle } from '../../viewer/command.js';
import { playbackAt, playersOf, type ReplayPlace } from '../../viewer/playback.js';
import { decisionHeadline } from '../../viewer/wording/coach.js';
import { story } from '../../viewer/wording/play.js';
import { resultSentences } from '../../viewer/wording/scores.js';
import { Frame } from '../components/frame.js';
import { Hand } from '../components/hand.js';
import { OpenHands } from '../components/open-hands.js';
import { RoundEnd } from '../components/round-end.js';
import { sceneOf } from '../components/scene.js';
import { TableLayout } from '../components/table-layout.js';
import { useBack, useCommands } from '../hooks/commands.js';
import { useApp, useSettings, useVoice } from '../hooks/context.js';
import type { Space } from '../layout.js';

/** A replay is seen from one seat, or as an onlooker with all the hands open. */
export function ReplayScreen({ match, isOpen, decision, about }: DestinationTo<'replay'>): ReactNode {
  const { family } = useApp();
  const { names, levels, people } = useMemo(() => playersOf(match, family.people), [match]);
  const voice = useVoice(names);
  const { sortByRank } = useSettings().settings;
  const [place, setPlace] = useState<ReplayPlace>(decision ?? { round: 0, step: 0 });
  const [seat, setSeat] = useState(isOpen ? ONLOOKER : (decision?.seat ?? people.at(0) ?? ONLOOKER));
  const playback = playbackAt(match, place, seat);
  const { round, step, roundCount, position, hands, seed } = playback;
  const { view, ended, result } = position;
  const nextRound = round + 1 < roundCount ? { round: round + 1, step: 0 } : { round, step: Infinity };
  const legend = useCommands([
    {
      keys: ['Left', 'Right', 'Enter'],
      shown: '←→',
      label: 'card',
      run: (key) => setPlace(key === 'Left' ? playback.previous : playback.next),
    },
    {
      keys: ['Up', 'Down'],
      shown: '↑↓',
      label: 'round',
      // Going back from the middle of a round stops at its own deal first.
      run: (key) => setPlace(key === 'Up' ? { round: step > 0 ? round : round - 1, step: 0 } : nextRound),
    },
    { keys: ['v'], label: 'view', run: () => setSeat(cycle([...names.keys(), ONLOOKER], seat, 1)) },
    useBack(),
  ]);

  const title = `Replay · Round ${round + 1} of ${roundCount}`;
  const aside = seed && `Seed ${clip(seed, 32)}`;
  if (playback.isAtScores && ended) {
    const footnote = result && resultSentences(result, view, voice).join(' ');
    return (
      <Frame title={title} aside={aside} legend={legend}>
        <RoundEnd {...{ view, ended, voice, people, levels, footnote }} />
      </Frame>
    );
  }
  const isAtDecision = decision?.round === round && decision.step === step && decision.seat === seat;
  const scene = sceneOf(position, voice, levels, isAtDecision);
  const caption = (): string => {
    if (isAtDecision) return `${decisionHeadline(decision, voice)} ${whySentence(decision.why, voice)}`;
    if (about && round === 0 && step === 0) return about;
    if (!hands) return 'This round is still being played, so hands stay face down.';
    return voice.style.faint(seat === ONLOOKER ? 'All hands are open.' : `Seen by: ${voice.names[seat]}`);
  };
  const lower = (room: Space): ReactNode => {
    if (!hands) return null;
    if (seat === ONLOOKER) return <OpenHands {...room} scene={scene} hands={hands} />;
    const advice = isAtDecision && { legal: view.legal, cursor: decision.best };
    return <Hand {...room} {...advice} cards={sortHand(view.hand, view.rules.aces, sortByRank)} />;
  };
  return (
    <TableLayout
      {...{ scene, title, aside, legend }}
      story={story(view, voice)}
      prompt={caption()}
      showsAllHands={seat === ONLOOKER}
    >
      {lower}
    </TableLayout>
  );
}
