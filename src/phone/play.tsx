import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { type Card, rankOf, SUITS, suitOf } from '../engine/card.js';
import type { Connection } from '../net/client.js';
import { seatingOf } from '../net/seating.js';
import type { ViewerState } from '../viewer/state.js';
import { Viewer } from '../viewer/viewer.js';
import { boomSentence, choosePrompt, story, waitingSentence } from '../viewer/wording/play.js';
import { remarkSentence } from '../viewer/wording/remarks.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { colourOf, Icon, SuitPicture } from './art.js';
import { Cards, OtherHands } from './cards.js';
import { chime, useStored } from './device.js';
import { ScoreSheet } from './scores.js';
import { Seats } from './seats.js';
import { type Tap, useTap } from './taps.js';

const PACING = {
  settings: { speed: 'normal', reducedMotion: false, tutor: false, sortByRank: false },
} as const;

interface PlayProps {
  readonly viewer: Viewer;
  readonly state: ViewerState;
  readonly tap: Tap;
}

/** What is needed, in pictures. */
function Need({ led }: { readonly led?: Card }): ReactNode {
  return led ? (
    <>
      <span className="tile">
        <SuitPicture suit={suitOf(led)} />
      </span>
      or <span className="tile">{rankOf(led)}</span>
    </>
  ) : (
    SUITS.map((suit) => (
      <span key={suit} className="tile small">
        <SuitPicture suit={suit} />
      </span>
    ))
  );
}

function Remarks({ state: { remark, ranking, view, names } }: Pick<PlayProps, 'state'>): ReactNode {
  const phrasing = spokenPhrasing(names);
  return (
    <div className="tip" role="status">
      {ranking ? (
        <table aria-label="How often each card goes out first">
          <tbody>
            {ranking.rows.map(({ card, goesOut, remark: note }) => (
              <tr key={card}>
                <th>{phrasing.card(card)}</th>
                <td>{goesOut}</td>
                <td>{note}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        remark && remarkSentence(remark, view, phrasing)
      )}
    </div>
  );
}

function Hand({ viewer, state, tap }: PlayProps): ReactNode {
  const { view, prompt, terms, cursor, seat } = state;
  const isChoosing = prompt?.kind === 'choose';
  const cards = (
    <Cards view={view} picked={cursor} isChoosing={isChoosing} onTap={(card) => tap(viewer.tapOn(card))} />
  );
  if (isChoosing && view.hand.length === 1) {
    return (
      <section className="turn shout" aria-label="Your last card">
        <button type="button" className="boom" onClick={() => tap({ run: () => viewer.play(view.hand[0]) })}>
          <span>BOOM!</span>
        </button>
        {cards}
      </section>
    );
  }
  // The stock stays up while a draw is on its way, so that the screen does not jump between taps.
  const isDrawing =
    state.turn === seat && state.people.includes(seat) && view.legal.length === 0 && view.stockSize > 0;
  return (
    <section className={isDrawing ? 'turn drawing' : 'turn'} aria-label="Your cards">
      {isDrawing && (
        <button
          type="button"
          className="stock"
          aria-label="Draw a card"
          onClick={() => tap({ run: () => viewer.answer('draw') })}
        />
      )}
      {cards}
      <Remarks state={state} />
      <div className="actions">
        <button
          type="button"
          className="round"
          aria-label="Hint"
          hidden={!isChoosing || !terms.allows.hints}
          onClick={() => tap({ isLook: true, run: () => viewer.hint() })}
        >
          <Icon name="bulb" />
        </button>
        <button
          type="button"
          className="big"
          hidden={!isChoosing}
          disabled={!cursor}
          onClick={() => tap({ run: () => viewer.play() })}
        >
          <Icon name="play" /> Play
        </button>
        <button
          type="button"
          className="round"
          aria-label="Undo"
          hidden={!state.canUndo}
          onClick={() => tap({ run: () => viewer.undo() })}
        >
          <Icon name="undo" />
        </button>
      </div>
    </section>
  );
}

function TableScreen(props: PlayProps): ReactNode {
  const { state } = props;
  const { view, prompt, names, seat, turn, ended, stage } = state;
  const [hasSound, setSound] = useStored('sound', true);
  const isResting = state.resting.includes(seat);
  const isMyTurn = turn === seat && stage === 'playing' && !isResting;
  // Once a turn, however many cards are drawn in it.
  const turnNumber = isMyTurn ? view.history.filter(({ type }) => type !== 'draw').length : undefined;
  const wantsSound = useRef(hasSound);
  wantsSound.current = hasSound;
  useEffect(() => void (turnNumber !== undefined && wantsSound.current && chime()), [turnNumber]);

  const phrasing = spokenPhrasing(names);
  const led = view.trick.at(0)?.card;
  const told = ended ? boomSentence(ended.winner, phrasing) : story(view, phrasing).at(-1);
  const asked =
    prompt?.kind === 'draw' && led
      ? `You need ${phrasing.followers(led)}. Draw a card.`
      : prompt && choosePrompt(view, phrasing);
  return (
    <main className={ended ? 'play ended' : 'play'} style={colourOf(state.looks[ended?.winner ?? seat])}>
      <h1 className="unseen">Go Boom: {names[seat]}</h1>
      <div className="felt">
        <Seats snapshot={state} />
        <OtherHands snapshot={state} />
      </div>
      <div className={isMyTurn || ended ? 'band lit' : 'band'}>
        <div className="need" aria-hidden="true">
          {ended ? (
            <strong>{told}</strong>
          ) : isMyTurn ? (
            <Need led={led} />
          ) : (
            <span className="told">
              {isResting ? 'A bot is playing for you.' : waitingSentence(state, phrasing) || told}
            </span>
          )}
        </div>
        <button
          type="button"
          className="round"
          aria-label="Sound and buzz"
          aria-pressed={hasSound}
          onClick={() => setSound(!hasSound)}
        >
          <Icon name={hasSound ? 'sound' : 'mute'} />
        </button>
      </div>
      <p role="status" className="unseen">
        {told} {asked}
      </p>
      <p role="alert" className="trouble">
        {state.notice}
      </p>
      <Hand {...props} />
    </main>
  );
}

/** One match, on whichever screen its viewer says is up. */
export function InPlay({ connection }: { readonly connection: Connection }): ReactNode {
  const [viewer] = useState(() => new Viewer(seatingOf([connection]), PACING, 'phone'));
  useEffect(() => () => viewer.leave(), [viewer]);
  const state = useSyncExternalStore(viewer.subscribe, viewer.getSnapshot);
  const tap = useTap(state.question);
  const { screen, prompt } = state;
  switch (screen.kind) {
    case 'over':
      return (
        <ScoreSheet snapshot={state} ended={screen.ended}>
          <p className="after">Thanks for playing!</p>
        </ScoreSheet>
      );
    case 'scores':
      return (
        <ScoreSheet snapshot={state} ended={screen.ended}>
          <p role="alert" className="trouble">
            {state.notice}
          </p>
          {prompt ? (
            <button type="button" className="big" onClick={() => tap({ run: () => viewer.answer('go-on') })}>
              <Icon name="tick" /> Ready
            </button>
          ) : (
            <p className="after">{waitingSentence(state, spokenPhrasing(state.names))}</p>
          )}
        </ScoreSheet>
      );
    default:
      return <TableScreen {...{ viewer, state, tap }} />;
  }
}
