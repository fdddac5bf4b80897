/* The page that a phone holds its cards on. It is built into one file, which the table serves. */

import { type ReactNode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Trouble } from '../net/client.js';
import { Button } from './button.js';
import { NextSteps, RoomLinks, seatOfOwner, WaitingRoom } from './lobby.js';
import { MatchScreen } from './match.js';
import { Names } from './names.js';
import { type Owner, type Remembered, useOwners } from './owners.js';
import { AskFirst, type Confirmation, NoTable, OutOfDate, TitlePage } from './pages.js';
import { ignoreStrayTaps } from './taps.js';

const hasTrouble = ({ connection }: Owner, ...kinds: Trouble['kind'][]): boolean =>
  kinds.some((kind) => connection.getSnapshot().trouble?.kind === kind);

function Phone(): ReactNode {
  const owners = useOwners();
  const [isAddingHand, setAddingHand] = useState(false);
  const [asked, setAsked] = useState<{ confirmation: Confirmation; tokens: string }>();
  // A question is about the people who were seated when it was asked.
  const tokens = String(
    owners.all?.filter((owner) => !hasTrouble(owner, 'unseated', 'no-table')).map(({ token }) => token),
  );
  const ask = (confirmation: Confirmation | undefined): void =>
    setAsked(confirmation && { confirmation, tokens });
  const confirmation = asked?.tokens === tokens ? asked.confirmation : undefined;
  const [hasLeft, setLeft] = useState(false);
  const [isShared, setShared] = useState(false);
  if (!isShared && (owners.all?.length ?? 0) > 1) setShared(true);
  if (owners.playHere)
    return (
      <TitlePage heading="Go Boom is open in another tab.">
        <Button onClick={owners.playHere}>Play here</Button>
      </TitlePage>
    );
  if (hasLeft)
    return (
      <TitlePage heading="You have left the table. Thanks for playing!">
        <Button onClick={() => setLeft(false)}>Come back</Button>
      </TitlePage>
    );
  const isPlaying = owners.all?.some(({ connection }) =>
    connection.getSnapshot().latest?.view?.handSizes.every(Boolean),
  );
  // A deal answers any question that was up, since the others are then waiting.
  if (isPlaying && confirmation) ask(undefined);
  if (isPlaying && isAddingHand) setAddingHand(false);
  if (confirmation) return <AskFirst confirmation={confirmation} onClose={() => ask(undefined)} />;
  if (!owners.all) return <TitlePage heading="Finding the table…" />;
  const known: Remembered[] = [
    ...owners.all
      .filter((owner) => hasTrouble(owner, 'no-seat'))
      .map((owner) => ({ name: owner.name, forget: () => owners.giveBack(owner) })),
    ...owners.leavers,
  ];
  const seated = owners.all.filter((owner) => !hasTrouble(owner, 'no-seat', 'unseated'));
  if (seated.length === 0) return <Names {...{ owners, known }} onAsk={ask} />;

  const states = seated.map(({ connection }) => connection.getSnapshot());
  const { latest, playing, trouble } = states.find((state) => state.trouble) ?? states[0];
  if (trouble?.kind === 'garbled') return <OutOfDate />;
  if (trouble?.kind === 'no-table' || trouble?.kind === 'failed')
    return <TitlePage heading={trouble.reason} />;
  // A table that is only out of reach stays on the page, with a notice of its own.
  if (trouble && (trouble.kind === 'closed' || !latest?.view))
    return <NoTable isSaved={playing?.isSaved && !playing.isOver} />;
  const room = latest?.room;
  if (!room || states.some((state) => !state.latest)) return <TitlePage heading="Finding the table…" />;
  if (isAddingHand)
    return <Names owners={owners} known={[]} onAsk={ask} onClose={() => setAddingHand(false)} />;

  const seatedProps = {
    owners,
    seated,
    known,
    room,
    onAsk: ask,
    onAddHand: () => setAddingHand(true),
    onLeft: () => setLeft(true),
  };
  const matches = states.map((state) => (state.latest?.view ? state.latest.match : undefined));
  const match = matches.find((each) => each !== undefined);
  const players = seated.filter((_, index) => matches[index] === match);
  // Every hand that is coming here must have come before any is shown, or the first would lie uncovered.
  const isComing = (owner: Owner): boolean => {
    const seat = seatOfOwner(owner, room);
    return seat?.hasHand === true && !['claimed', 'free'].includes(seat.status) && !players.includes(owner);
  };
  if (match === undefined || seated.some(isComing)) return <WaitingRoom {...seatedProps} />;
  return (
    <MatchScreen
      key={[match, ...players.map(({ token }) => token)].join()}
      connections={players.map(({ connection }) => connection)}
      isShared={isShared}
      links={<RoomLinks {...seatedProps} />}
    >
      <NextSteps {...seatedProps} />
    </MatchScreen>
  );
}

ignoreStrayTaps();
// page.html takes this away in a browser that is too old.
const root = document.getElementById('game');
if (root) createRoot(root).render(<Phone />);
