/* The end of a round, and the end of a match. */
import type { ReactNode } from 'react';
import { PACK, SUITS, sortHand } from '../engine/card.js';
import { gainOf, type MatchResult, ranking } from '../engine/scoring.js';
import type { RoomState } from '../net/protocol.js';
import type { EndedRound } from '../table/snapshot.js';
import type { ViewerState } from '../viewer/state.js';
import { awardText } from '../viewer/wording/awards.js';
import { boomSentence, waitingSentence } from '../viewer/wording/play.js';
import { NOT_SENT } from '../viewer/wording/remarks.js';
import { firstsSentence, goal, matchLength, roundName, winSentence } from '../viewer/wording/scores.js';
import { spokenPhrasing } from '../words/phrasing.js';
import { plural } from '../words/text.js';
import { CardFace, colourOf, Icon, Stars, SuitPicture, variables } from './art.js';
import { Button } from './button.js';
import { Character, Name } from './people.js';
import { MuteButton, useSound } from './sounds.js';
import type { MatchProps } from './your-turn.js';

const GOLDEN_ANGLE = 137.5;
const SCATTERED_CARDS = 8;
const MOST_CROWNS = 3;

/** Suits and stars, each with a direction and a distance of its own. The style sheet makes them fly or fall. */
function Confetti({ count, hasCards }: { readonly count: number; readonly hasCards?: boolean }): ReactNode {
  return (
    <div className="confetti" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i
          key={index}
          style={variables({
            angle: `${index * GOLDEN_ANGLE}deg`,
            far: (index * 0.618) % 1,
            late: (index * 0.755) % 1,
          })}
        >
          {hasCards && index < SCATTERED_CARDS ? (
            <CardFace card={PACK[(index * 19 + 11) % PACK.length]} isPicture />
          ) : index % 5 === 4 ? (
            <Icon name="star" />
          ) : (
            <SuitPicture suit={SUITS[index % 5]} />
          )}
        </i>
      ))}
    </div>
  );
}

function Standing({
  state,
  seat,
  children,
}: {
  readonly state: ViewerState;
  readonly seat: number;
  readonly children: ReactNode;
}): ReactNode {
  const { view, names, looks, seats, ended } = state;
  return (
    <li className={seats.includes(seat) ? 'own' : undefined}>
      <Character look={looks[seat]} mood={ended?.winner === seat ? 'boom' : 'glad'} />
      <Name name={names[seat]} />
      {children}
      <b>{view.booms ? <Stars won={view.booms[seat]} all={view.rules.booms ?? 0} /> : view.scores[seat]}</b>
    </li>
  );
}

/** The card that went out, which the Boom would otherwise hide at once. */
function LastCard({ state }: { readonly state: ViewerState }): ReactNode {
  const play = state.view.history.findLast((event) => event.type === 'play');
  return (
    play && (
      <span className="last-played">
        <CardFace card={play.card} />
      </span>
    )
  );
}

/** What the round that has just ended added to a score. */
function Gain({
  state: { view, ended },
  seat,
}: {
  readonly state: ViewerState;
  readonly seat: number;
}): ReactNode {
  const gain = ended && !view.booms ? gainOf(ended, seat, view.rules) : 0;
  return gain > 0 && <em>+{gain}</em>;
}

/** The Boom fills the page, and then shrinks to a heading over the scores. */
export function BoomSheet({
  viewer,
  state,
  tap,
  ended,
}: MatchProps & { readonly ended: EndedRound }): ReactNode {
  const { view, names, looks, screen, prompt, notice, round, crowns } = state;
  const phrasing = spokenPhrasing(names);
  useSound('boom', round);
  return (
    <main
      className={screen.kind === 'boom' ? 'sheet bursting' : 'sheet'}
      style={colourOf(looks[ended.winner])}
    >
      <header className="burst">
        <Confetti count={26} hasCards />
        <MuteButton />
        <div className="bang" aria-hidden="true">
          <Icon name="burst" />
          <Icon name="burst" />
          <span>BOOM!</span>
        </div>
        <div className="winner">
          <Character look={looks[ended.winner]} mood="boom" />
          {view.booms && <Icon name="star" />}
          <LastCard state={state} />
        </div>
        <h1 aria-live="polite">{boomSentence(ended.winner, phrasing)}</h1>
        <p>{firstsSentence(crowns, phrasing)}</p>
      </header>
      {screen.kind === 'scores' && (
        <>
          <ol aria-label="The scores">
            {ranking(view).map((seat) => (
              <Standing key={seat} {...{ state, seat }}>
                <span className="left" style={variables({ cards: ended.hands[seat].length })}>
                  {sortHand(ended.hands[seat], view.rules.aces).map((card) => (
                    <CardFace key={card} card={card} />
                  ))}
                </span>
                <Gain {...{ state, seat }} />
              </Standing>
            ))}
          </ol>
          <p className={notice ? 'trouble' : 'aside'} role="alert">
            {notice ??
              (state.remark?.kind === 'not-sent'
                ? NOT_SENT
                : `${view.rules.rounds ? roundName(round, view.rules) : matchLength(view)}. ${goal(view.rules)}`)}
          </p>
          <footer>
            {prompt ? (
              <Button icon="tick" onClick={() => tap({ run: () => viewer.answer('go-on') })}>
                Ready
              </Button>
            ) : (
              <p>{!notice && waitingSentence(state, phrasing)}</p>
            )}
          </footer>
        </>
      )}
    </main>
  );
}

interface PartyProps {
  readonly state: ViewerState;
  readonly room: RoomState;
  /** What can be done next, at the top of the page and at the bottom. */
  readonly links: ReactNode;
  readonly children: ReactNode;
}

export function Party({ state, room, links, children }: PartyProps): ReactNode {
  const { view, names, looks, crowns, awards = [], seats } = state;
  const result = state.result as MatchResult;
  const phrasing = spokenPhrasing(names);
  useSound('party', state.round);
  const isReady = (name: string): boolean =>
    room.seats.some((seat) => seat.name === name && seat.isReady && seat.next !== 'out');
  // A newcomer may have a name that a bot had in the match.
  const people = [...state.people, ...state.resting].map((seat) => names[seat]);
  const newcomers = room.seats.filter(({ name, status }) =>
    status === 'bot' ? !names.includes(name) : !people.includes(name) && isReady(name),
  );
  const tick = (name: string): ReactNode => (
    <span className="ready" role="img" aria-label={`${name} is ready`} hidden={!isReady(name)}>
      <Icon name="tick" />
    </span>
  );
  return (
    <main className="sheet party">
      <Confetti count={30} />
      <nav className="links">
        {links}
        <MuteButton />
      </nav>
      <header>
        <div className="winners">
          {result.winners.map((seat) => (
            <Character key={seat} look={looks[seat]} mood="boom" isCrowned={!crowns?.[seat].isStandInsWin} />
          ))}
        </div>
        <h1 aria-live="polite">{winSentence(result, phrasing)}</h1>
        <p>{firstsSentence(crowns, phrasing)}</p>
      </header>
      <ol aria-label="The result">
        {ranking(view).map((seat) => {
          const wins = crowns?.[seat].winsTonight ?? 0;
          const award = seats.includes(seat) && awards.find((each) => each.seat === seat);
          return (
            <Standing key={seat} {...{ state, seat }}>
              <small>{award && awardText(award)}</small>
              {state.ended?.winner === seat && <LastCard state={state} />}
              <Gain {...{ state, seat }} />
              <span className="crowns" role="img" aria-label={`${plural(wins, 'win')} tonight`}>
                {Array.from({ length: wins > MOST_CROWNS ? 1 : wins }, (_, index) => (
                  <Icon key={index} name="crown" />
                ))}
                {wins > MOST_CROWNS && wins}
              </span>
              {people.includes(names[seat]) && tick(names[seat])}
            </Standing>
          );
        })}
        {newcomers.map(({ name, look }) => (
          <li key={name}>
            <Character look={look} />
            <Name name={name} />
            <small>Plays next</small>
            {tick(name)}
          </li>
        ))}
      </ol>
      {!view.booms && <p className="aside">{goal(view.rules)}</p>}
      {children}
    </main>
  );
}
