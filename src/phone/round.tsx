import { type ReactNode, useLayoutEffect } from 'react';
import { rankOf, suitOf } from '../engine/card.js';
import { choosePrompt, latestNews } from '../viewer/wording/play.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { colourOf, SuitPicture } from './art.js';
import { Button } from './button.js';
import { TableTop } from './felt.js';
import { Character } from './people.js';
import { useSound } from './sounds.js';
import { type MatchProps, type TurnProps, YourTurn } from './your-turn.js';

/**
 * On a shared phone the next person begins here, in the band. Nothing else is ever tapped there, so
 * the last person's finger, still tapping at their cards, the stock or Play, cannot reach it.
 */
function Uncovering({ viewer, state, tap }: MatchProps): ReactNode {
  return state.prompt?.kind === 'shout' ? (
    <Button
      icon="burst"
      className="big shout"
      onClick={() => tap({ isHarmless: true, run: () => viewer.answer('shout') })}
    >
      BOOM!
    </Button>
  ) : (
    <Button icon="eye" className="big quiet" onClick={() => tap({ run: () => viewer.answer('handover') })}>
      Show my hand
    </Button>
  );
}

/** A round in progress: the table, a band that says what is needed or what has just happened, and the hand. */
export function RoundScreen(props: TurnProps): ReactNode {
  const { state } = props;
  const { view, prompt, names, looks, seats, turn, stage, notice, motion, steps } = state;
  const isMyTurn =
    turn !== null && seats.includes(turn) && state.people.includes(turn) && stage === 'playing';
  // Once a turn, however many cards are drawn in it.
  useSound('turn', isMyTurn ? view.history.filter(({ type }) => type !== 'draw').length : undefined);
  useSound('card', motion?.kind === 'play' && seats.includes(motion.seat) ? steps : undefined);

  const isCovered = prompt?.kind === 'handover' || prompt?.kind === 'shout';
  // A hand that filled a small page may have left it scrolled, with Show my hand where a card was.
  useLayoutEffect(() => void (isCovered && window.scrollTo(0, 0)), [isCovered]);
  const phrasing = spokenPhrasing(names);
  const led = view.trick.at(0)?.card;
  const isResting = state.resting.includes(seats[0]);
  const told = latestNews(view, phrasing);

  const actor = isMyTurn ? turn : (view.history.at(-1)?.seat ?? view.dealer);
  const need = led ? (
    <>
      <span className="tile">
        <SuitPicture suit={suitOf(led)} />
      </span>
      or <span className="tile">{rankOf(led)}</span>
    </>
  ) : (
    'Any card will do'
  );
  const asked =
    prompt?.kind === 'draw' && led
      ? `You need ${phrasing.followers(led)}. Draw a card.`
      : prompt && choosePrompt({ ...view, seat: prompt.seat }, phrasing);
  return (
    <main className="play" style={colourOf(looks[isMyTurn ? turn : seats[0]])}>
      <h1 className="unseen">Go Boom: {seats.map((seat) => names[seat]).join(', ')}</h1>
      <TableTop state={state} />
      <p className="band trouble" role="alert" hidden={!notice}>
        {notice}
      </p>
      <div className={isMyTurn ? 'band lit' : 'band'} hidden={notice !== undefined}>
        {isCovered ? (
          <Uncovering {...props} />
        ) : (
          <div aria-hidden="true">
            <Character look={looks[actor]} mood={prompt?.kind === 'draw' ? 'worried' : 'ready'} />
            {isMyTurn ? (
              need
            ) : (
              <span className="told">{isResting ? `A bot is playing for you. ${told}` : told}</span>
            )}
          </div>
        )}
        {state.hidesHands && prompt?.kind === 'choose' && (
          <Button
            icon="shut"
            className="round"
            aria-label="Hide my hand"
            onClick={() => props.viewer.cover()}
          />
        )}
      </div>
      <p role="status" className="unseen">
        {told} {asked}
      </p>
      <YourTurn {...props} story={told} />
    </main>
  );
}
