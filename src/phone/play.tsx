import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Card, rankOf, SUITS, suitOf } from '../engine/card.js';
import type { Connection } from '../net/client.js';
import type { PlayingSnapshot } from '../net/protocol.js';
import { spokenPhrasing } from '../phrasing.js';
import type { Snapshot } from '../table/snapshot.js';
import { Attention } from '../viewer/attention.js';
import { boomSentence, choosePrompt, story, waitingSentence } from '../viewer/wording/play.js';
import { colourOf, Icon, SuitPicture } from './art.js';
import { Cards, OtherHands } from './cards.js';
import { chime, useStored } from './device.js';
import { ScoreSheet } from './scores.js';
import { Seats } from './seats.js';

interface PlayProps {
  readonly snapshot: PlayingSnapshot;
  readonly connection: Connection;
  readonly trouble?: string;
}

/** Says whether a tap was meant: one that comes with a new question, or in a run of taps, is not. Draws can be tapped through. */
function useAttention({ request, view, seat }: Snapshot): Attention {
  const [attention] = useState(() => new Attention());
  const last = view.history.at(-1);
  const isDrawingOn = request?.kind === 'draw' && last?.type === 'draw' && last.seat === seat;
  useLayoutEffect(() => attention.show(isDrawingOn ? undefined : request?.id, performance.now()));
  return attention;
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

function Turn({
  snapshot,
  connection,
  isMeant,
}: PlayProps & { readonly isMeant: (isLook?: boolean) => boolean }): ReactNode {
  const { view, request, terms } = snapshot;
  const [picked, setPicked] = useState<Card>();
  const [tip, setTip] = useState<string>();
  const id = request?.id ?? 0;
  const play = async (card: Card): Promise<void> => {
    const objection = request?.isCoached && (await connection.consult(id, card));
    if (objection) setTip(objection.text);
    else await connection.answer(id, card);
  };
  const tap = (card: Card): void => {
    if (isMeant(card !== picked) && card === picked) void play(card);
    setPicked(card);
  };
  const hint = async (): Promise<void> => {
    const given = await connection.consult(id);
    setTip(given?.text);
    setPicked(given?.card);
  };
  if (request?.kind === 'choose' && view.hand.length === 1) {
    return (
      <section className="turn shout" aria-label="Your last card">
        <button
          type="button"
          className="boom"
          onClick={() => isMeant() && connection.answer(id, view.hand[0])}
        >
          <span>BOOM!</span>
        </button>
        <Cards view={view} />
      </section>
    );
  }
  const isChoosing = request?.kind === 'choose';
  // The stock stays up while a draw is on its way, so that the screen does not jump between taps.
  const isDrawing =
    !isChoosing &&
    snapshot.turn === snapshot.seat &&
    snapshot.people.includes(snapshot.seat) &&
    view.legal.length === 0 &&
    view.stockSize > 0;
  return (
    <section
      className={`turn ${isChoosing ? 'choosing' : isDrawing ? 'drawing' : 'waiting'}`}
      aria-label="Your cards"
    >
      {isDrawing && (
        <button
          type="button"
          className="stock"
          aria-label="Draw a card"
          onClick={() => isMeant() && request && connection.answer(id)}
        />
      )}
      <Cards view={view} picked={picked} onTap={isChoosing ? tap : undefined} />
      <p className="tip" role="status">
        {tip}
      </p>
      {!isDrawing && (
        <div className="actions">
          {isChoosing && terms.allows.hints && (
            <button type="button" className="round" aria-label="Hint" onClick={hint}>
              <Icon name="bulb" />
            </button>
          )}
          {isChoosing && (
            <button
              type="button"
              className="big"
              disabled={!picked}
              onClick={() => picked && isMeant() && play(picked)}
            >
              <Icon name="play" /> Play
            </button>
          )}
        </div>
      )}
    </section>
  );
}

/** A match in progress: the table, what is needed, and the hand. */
export function InPlay(props: PlayProps): ReactNode {
  const { snapshot, connection, trouble } = props;
  const { view, request, names, seat, turn, ended, stage, steps } = snapshot;
  const attention = useAttention(snapshot);
  const isMeant = (isLook = false): boolean => {
    const counts = attention.admits(performance.now(), 'normal');
    if (counts && isLook) attention.noteLook();
    return counts;
  };
  const [hasSound, setSound] = useStored('sound', true);
  const isResting = snapshot.resting.includes(seat);
  const isMyTurn = turn === seat && stage === 'playing' && !isResting;
  // Once a turn, however many cards are drawn in it.
  const turnNumber = isMyTurn
    ? `${snapshot.round} ${view.history.filter(({ type }) => type !== 'draw').length}`
    : '';
  const wantsSound = useRef(hasSound);
  wantsSound.current = hasSound;
  useEffect(() => void (turnNumber && wantsSound.current && chime()), [turnNumber]);

  const phrasing = spokenPhrasing(names);
  const warning = (
    <p role="alert" className="trouble">
      {trouble}
    </p>
  );
  if (ended && (stage === 'scores' || stage === 'over')) {
    return (
      <ScoreSheet snapshot={snapshot} ended={ended}>
        {warning}
        {request ? (
          <button type="button" className="big" onClick={() => isMeant() && connection.answer(request.id)}>
            <Icon name="tick" /> Ready
          </button>
        ) : (
          <p className="after">
            {snapshot.isOver ? 'Thanks for playing!' : waitingSentence(snapshot, phrasing)}
          </p>
        )}
      </ScoreSheet>
    );
  }
  const led = view.trick.at(0)?.card;
  const told = ended ? boomSentence(ended.winner, phrasing) : story(view, phrasing).at(-1);
  const asked =
    request?.kind === 'draw' && led
      ? `You need ${phrasing.followers(led)}. Draw a card.`
      : request && choosePrompt(view, phrasing);
  return (
    <main className={ended ? 'play ended' : 'play'} style={colourOf(snapshot.looks[ended?.winner ?? seat])}>
      <h1 className="unseen">Go Boom: {names[seat]}</h1>
      <div className="felt">
        <Seats snapshot={snapshot} />
        <OtherHands snapshot={snapshot} />
      </div>
      <div className={isMyTurn || ended ? 'band lit' : 'band'}>
        <div className="need" aria-hidden="true">
          {ended ? (
            <strong>{told}</strong>
          ) : isMyTurn ? (
            <Need led={led} />
          ) : (
            <span className="told">
              {isResting ? 'A bot is playing for you.' : waitingSentence(snapshot, phrasing) || told}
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
      {warning}
      {/* A pick and a tip belong to one choice. */}
      <Turn key={view.legal.length > 0 ? steps : 'none'} {...props} isMeant={isMeant} />
    </main>
  );
}
