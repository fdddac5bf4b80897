/* The page that a phone holds its cards on. It is built into one file, which the table serves. */
import { type ReactNode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Trouble } from '../net/client.js';
import { Button } from './button.js';
import { NextSteps, OutOfDate, TitlePage, WAITING_FOR_TABLE, WaitingRoom } from './lobby.js';
import { MatchScreen } from './match.js';
import { Names } from './names.js';
import { type Owner, useOwners } from './owners.js';
import { ignoreStrayTaps } from './taps.js';

const hasTrouble = ({ connection }: Owner, ...kinds: Trouble['kind'][]): boolean =>
  kinds.some((kind) => connection.getSnapshot().trouble?.kind === kind);

function Phone(): ReactNode {
  const owners = useOwners();
  const [isAddingHand, setAddingHand] = useState(false);
  if (owners.playHere)
    return (
      <TitlePage heading="Go Boom is open in another tab.">
        <Button onClick={owners.playHere}>Play here</Button>
      </TitlePage>
    );
  if (!owners.all) return <TitlePage heading="Finding the table…" />;
  const known = owners.all.filter((owner) => hasTrouble(owner, 'no-seat'));
  const seated = owners.all.filter((owner) => !hasTrouble(owner, 'no-seat', 'unseated'));
  if (seated.length === 0) return <Names {...{ owners, known }} />;

  const states = seated.map(({ connection }) => connection.getSnapshot());
  const { latest, playing, trouble } = states.find((state) => state.trouble) ?? states[0];
  if (trouble?.kind === 'garbled') return <OutOfDate />;
  if (trouble?.kind === 'no-table' || trouble?.kind === 'failed')
    return <TitlePage heading={trouble.reason} />;
  // A table that is only out of reach stays on the page, with a notice of its own.
  if (trouble && (trouble.kind === 'closed' || !latest?.view))
    return (
      <TitlePage
        heading={
          playing?.isSaved && !playing.isOver ? `The match is saved. ${WAITING_FOR_TABLE}` : WAITING_FOR_TABLE
        }
      />
    );
  const room = latest?.room;
  if (!room || states.some((state) => !state.latest)) return <TitlePage heading="Finding the table…" />;
  if (isAddingHand && room.phase === 'playing') setAddingHand(false);
  if (isAddingHand) return <Names owners={owners} known={[]} onClose={() => setAddingHand(false)} />;

  const seatedProps = { owners, seated, known, room, onAddHand: () => setAddingHand(true) };
  const matches = states.map((state) => (state.latest?.view ? state.latest.match : undefined));
  const match = matches.find((each) => each !== undefined);
  const players = seated.filter((_, place) => matches[place] === match);
  // Every hand must have its cards before any is shown, or the first to come would lie uncovered.
  const isDealt =
    match !== undefined && (players.length === seated.length || players[0].connection.snapshot().isOver);
  if (!isDealt) return <WaitingRoom {...seatedProps} isBack={playing !== undefined && !playing.isOver} />;
  return (
    <MatchScreen
      key={[match, ...players.map(({ token }) => token)].join()}
      connections={players.map(({ connection }) => connection)}
    >
      <NextSteps {...seatedProps} />
    </MatchScreen>
  );
}

ignoreStrayTaps();
// page.html takes this away in a browser that is too old.
const root = document.getElementById('game');
if (root) createRoot(root).render(<Phone />);
