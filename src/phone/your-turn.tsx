/* The lower part of the page during a round: the hand, and whatever is to be done with it. */

import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Card } from '../engine/card.js';
import { lastStepIn } from '../engine/trick.js';
import type { ViewerState } from '../viewer/state.js';
import type { Viewer } from '../viewer/viewer.js';
import { waitingSentence } from '../viewer/wording/play.js';
import { remarkSentence } from '../viewer/wording/remarks.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { CardFace, Icon, variables } from './art.js';
import { Button } from './button.js';
import { type Fan, fanFor } from './fan.js';
import { FannedHand } from './hand.js';
import type { Confirmation } from './pages.js';
import { Character, Name } from './people.js';
import { useSound } from './sounds.js';
import type { Tap } from './taps.js';

/** The least that the hand leaves over it, for a few words, a draw, or the Boom button. */
const SPACE_OVER_HAND = { words: 52, draw: 92, shout: 110 };

export interface MatchProps {
  readonly viewer: Viewer;
  readonly state: ViewerState;
  readonly tap: Tap;
}

function useSize(): [RefObject<HTMLDivElement | null>, { width: number; height: number } | undefined] {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size];
}

export interface TurnProps extends MatchProps {
  readonly onAsk: (question: Confirmation) => void;
  readonly story?: string;
}

function Words({ state: { remark, view, names }, story }: TurnProps): ReactNode {
  return remark ? (
    <p>{remarkSentence(remark, view, spokenPhrasing(names))}</p>
  ) : (
    <p className="aside">{story}</p>
  );
}

interface LatestDraw {
  readonly fits: boolean;
  /** It stays face down where several hands share the phone, unless it fits. */
  readonly card?: Card;
}

/** The draw that has just been made on this phone, if that is the last thing that happened. */
function latestDraw({ view, seats, people, prompt }: ViewerState): LatestDraw | undefined {
  const step = lastStepIn(view.history);
  // The stock's last card stays up through the pass that follows it at once.
  const isPass = step[0]?.type === 'pass' && !prompt;
  const [first, second] = isPass ? lastStepIn(view.history.slice(0, -step.length)) : step;
  if (isPass && first?.seat !== step[0].seat) return undefined;
  if (first?.type !== 'draw' || !seats.includes(first.seat) || !people.includes(first.seat)) return undefined;
  if (second?.type !== 'play') return { fits: false, card: first.card };
  return prompt ? undefined : { fits: true, card: second.card };
}

function Draw({ viewer, state, tap, drawn }: MatchProps & { readonly drawn?: LatestDraw }): ReactNode {
  const { view, steps } = state;
  useSound(drawn?.fits ? 'cheer' : 'groan', drawn && steps);
  return (
    <div className="draw">
      <Button
        className="stock back"
        aria-label="Draw a card"
        disabled={drawn?.fits || view.stockSize === 0}
        data-left={view.stockSize}
        data-harmless
        onClick={() => tap({ isHarmless: true, run: () => viewer.answer('draw') })}
      />
      <div id="drawn" className={drawn?.fits ? 'drawn fits' : 'drawn'}>
        {drawn && (
          <span key={steps}>
            {drawn.card ? <CardFace card={drawn.card} isPicture /> : <i className="back" />}
          </span>
        )}
      </div>
      <strong key={steps}>{drawn && (drawn.fits ? 'Yes!' : 'Oh no!')}</strong>
    </div>
  );
}

/** Its arrow points to the button, which is in the band above. */
function Cover({ state, seat }: MatchProps & { readonly seat: number }): ReactNode {
  return (
    <div className="cover">
      <Icon name="play" />
      <Character look={state.looks[seat]} mood={state.prompt?.kind === 'shout' ? 'excited' : 'ready'} />
      <h2>
        <Name name={state.names[seat]} />
      </h2>
    </div>
  );
}

/** An excited child taps fast. BOOM!, a draw and Play for a picked card can each mean only one thing, so they never wait. */
export function YourTurn(props: TurnProps): ReactNode {
  const { viewer, state, tap, onAsk } = props;
  const { view, prompt, terms, cursor, turn, stage } = state;
  const [box, size] = useSize();
  const drawn = latestDraw(state);
  const isChoosing = prompt?.kind === 'choose';
  const isShouting = isChoosing && view.hand.length === 1;
  // The stock stays up while a draw is on its way, so that the screen does not jump between taps.
  const isStuck =
    turn === view.seat && stage === 'playing' && state.people.includes(turn) && view.legal.length === 0;
  const isDrawing = prompt?.kind === 'draw' || drawn !== undefined || (isStuck && view.stockSize > 0);
  const isCovered = prompt?.kind === 'handover' || prompt?.kind === 'shout';
  // The phone may be in the next person's hands by now.
  const askBeforeUndo = (): void =>
    onAsk({
      question: `Take back the card that ${state.names[view.history.findLast(({ type }) => type === 'play')?.seat ?? 0]} has just played?`,
      yes: 'Yes, take it back',
      run: () => viewer.undo(),
    });
  const shout = (): unknown => viewer.play(view.hand[0]);
  // What is said never changes this, so no card moves between two taps on it.
  const space = SPACE_OVER_HAND[isShouting ? 'shout' : isDrawing ? 'draw' : 'words'];
  const fanIn = (height: number): Fan | undefined =>
    size && view.hand.length > 0 ? fanFor(view.hand.length, size.width, height) : undefined;
  const fan = fanIn((size?.height ?? 0) - space);
  const isLong = state.remark?.kind === 'hint' || state.remark?.kind === 'warning';
  return (
    <section className={isCovered || isShouting ? 'turn lit' : 'turn'} aria-label="Your cards">
      <div
        className="cards"
        ref={box}
        style={{
          ...variables({
            spare: `${(size?.height ?? 0) - (fan?.height ?? 0)}px`,
            width: `${size?.width ?? 0}px`,
          }),
          // With less than this, the page scrolls.
          minHeight: Math.max(SPACE_OVER_HAND.shout, space + (fanIn(0)?.height ?? 0)),
        }}
      >
        {isCovered && <Cover {...props} seat={prompt.seat} />}
        {isShouting && (
          <Button
            icon="burst"
            className="boom"
            data-harmless
            onClick={() => tap({ isHarmless: true, run: shout })}
          >
            <span>BOOM!</span>
          </Button>
        )}
        {isDrawing && <Draw {...props} drawn={drawn} />}
        <div
          className={isCovered || isShouting || isDrawing ? 'words brief' : isLong ? 'words long' : 'words'}
          role="status"
        >
          <div className="said">
            {(isChoosing && !isShouting) || state.remark ? (
              <Words {...props} />
            ) : (
              !prompt &&
              (!isDrawing || drawn?.fits) && (
                <p className="aside">{waitingSentence(state, spokenPhrasing(state.names))}</p>
              )
            )}
          </div>
        </div>
        {state.hidesHands && !prompt && !isDrawing && (
          <div className="holders">
            {state.seats.map((seat) => (
              <Character key={seat} look={state.looks[seat]} mood="calm" />
            ))}
          </div>
        )}
        {fan && <FannedHand key={view.seat} {...{ state, fan }} onTap={(card) => tap(viewer.tapOn(card))} />}
      </div>
      <div className="actions">
        <Button
          icon="bulb"
          className="round"
          aria-label="Hint"
          hidden={!isChoosing || isShouting || !terms.allows.hints}
          onClick={() => tap({ isLook: true, run: () => viewer.hint() })}
        />
        <Button
          icon="play"
          className={state.remark?.kind === 'already-picked' ? 'big beckoning' : 'big'}
          hidden={!isChoosing || isShouting}
          disabled={!cursor}
          data-harmless={!prompt?.objections}
          onClick={() => tap({ isHarmless: !prompt?.objections, run: () => viewer.play() })}
        >
          Play
        </Button>
        <Button
          icon="undo"
          className="round"
          aria-label="Undo"
          hidden={!state.canUndo}
          onClick={() => tap({ run: isCovered ? askBeforeUndo : () => viewer.undo() })}
        />
      </div>
    </section>
  );
}
