import type { ReactNode } from 'react';
import { type Card, sortHand } from '../../engine/card.js';
import { ONLOOKER } from '../../engine/view.js';
import type { Command } from '../../viewer/command.js';
import type { ViewerState } from '../../viewer/state.js';
import { drawnSinceChoice, drawPrompt, lastDrawn } from '../../viewer/wording/play.js';
import { handoverPrompt, shoutPrompt, stayPrompt } from '../../viewer/wording/prompts.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { spokenPhrasing } from '../../words/phrasing.js';
import { useSettings } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { Call, type CallProps } from './call.js';
import { Hand } from './hand.js';
import { OpenHands } from './open-hands.js';
import type { Scene } from './scene.js';
import { Standings } from './standings.js';

interface HandAreaProps extends Space {
  readonly state: ViewerState;
  readonly scene: Scene;
  readonly onCardClick: (card: Card) => Command | undefined;
}

/** Who is being called on while no hand is shown, if anyone is. */
export function callFor(state: ViewerState, voice: Voice): Omit<CallProps, keyof Space> | undefined {
  const { view, prompt, names, seats, waitingFor, devices, openHands, hidesHands } = state;
  const led = view.trick.at(0)?.card;
  const awaited = waitingFor.find((seat) => devices.includes(seat));
  if ((seats.length === 0 || hidesHands) && !prompt && awaited !== undefined && !openHands)
    return { seat: awaited, mood: 'ready', word: names[awaited], led };
  if (!prompt) return undefined;
  const { kind, seat, isStaying } = prompt;
  const word = names[seat];
  const isLit = state.remark?.kind === 'needs-space' || state.remark?.kind === 'needs-enter';
  if (kind === 'handover')
    return {
      seat,
      mood: 'glad',
      word,
      keys: ['Space'],
      isLit,
      prompt: isStaying ? stayPrompt(seat, voice) : handoverPrompt(seat, names, 'Space'),
    };
  if (kind === 'shout')
    return {
      seat,
      mood: 'excited',
      word: 'Shout!',
      keys: ['Enter'],
      isLit,
      prompt: shoutPrompt(seat, voice),
    };
  return kind === 'draw' && hidesHands
    ? {
        seat,
        mood: 'worried',
        word,
        led,
        keys: ['Enter'],
        isLit,
        prompt: drawPrompt({ ...view, seat }, spokenPhrasing(voice.names)),
      }
    : undefined;
}

/** In the lesson in pictures, this takes the place of every sentence. */
export function pictureCallFor({
  prompt,
  view,
  ended,
  seats: [seat],
}: ViewerState): Omit<CallProps, keyof Space> | undefined {
  if (!prompt) return undefined;
  if (ended) return { seat, mood: 'boom', word: 'BOOM!', keys: ['Enter'] };
  const led = view.trick.at(0)?.card;
  if (prompt.kind === 'draw') return { seat, mood: 'worried', word: '+1', led, keys: ['Enter'] };
  return {
    seat,
    mood: 'ready',
    word: '',
    led,
    keys: view.legal.length > 1 ? ['Arrows', 'Enter'] : ['Enter'],
  };
}

/** The hand under the table, or whatever takes its place. */
export function HandArea({ state, scene, onCardClick, ...space }: HandAreaProps): ReactNode {
  const { view, prompt, cursor, openHands, names } = state;
  const { sortByRank } = useSettings().settings;
  const call = callFor(state, scene.voice);
  if (call) return <Call {...space} {...call} />;
  if (state.seats.length === 0)
    return openHands ? (
      <OpenHands {...space} scene={scene} hands={openHands} />
    ) : (
      <Standings
        board={view}
        names={scene.voice.names}
        levels={scene.levels}
        width={space.width}
        rows={Math.min(space.rows, names.length)}
      />
    );
  if (view.seat === ONLOOKER) return null;
  const isChoosing = prompt?.kind === 'choose';
  const hasJustDrawn =
    !isChoosing && view.history.findLast(({ type }) => type !== 'trick')?.seat === view.seat;
  // Among several people a draw is made face down, so its owner has not seen it yet.
  const fresh = state.hidesHands ? drawnSinceChoice(view) : hasJustDrawn ? lastDrawn(view) : [];
  return (
    <Hand
      {...space}
      cards={sortHand(view.hand, view.rules.aces, sortByRank)}
      legal={isChoosing ? view.legal : []}
      cursor={cursor}
      fresh={fresh}
      marks={state.marks}
      onClick={onCardClick}
    />
  );
}
