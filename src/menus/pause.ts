import type { SeatSnapshot } from '../table/snapshot.js';
import type { ViewerState } from '../viewer/state.js';
import type { Viewer } from '../viewer/viewer.js';
import { choiceOf, type Menu, type Row } from './menu.js';
import type { Services } from './services.js';
import { settingsMenu } from './settings.js';

export interface PauseFacts {
  readonly seen: SeatSnapshot;
  /** A guest cannot stop the match, or change it. */
  readonly isHost: boolean;
  readonly notice?: string;
  /** For a table of people. */
  readonly rows: readonly Row[];
  openHelp(): unknown;
  toggleLastRound(): void;
}

/** The standings, and all that can be done with a match beside playing it. */
export const pauseMenu = (
  services: Services,
  { seen, isHost, notice, rows, openHelp, toggleLastRound }: PauseFacts,
): Menu => ({
  page({ go, open, back }) {
    const { isSaved, isLastRound, view, names, levels, terms } = seen;
    const finish: Row = {
      id: 'finish',
      hotkey: 'f',
      label: isLastRound ? 'Play on to the end' : 'Finish after this round',
      run() {
        toggleLastRound();
        return back();
      },
    };
    return {
      title: isHost ? 'Paused' : 'Menu',
      aside: !isHost ? 'The match goes on' : isSaved ? 'The match is saved' : '',
      notice,
      picture: terms.shows.players ? { of: 'standings', board: view, names, levels } : undefined,
      groups: [
        [
          { hotkey: 'r', label: 'Resume', run: back },
          ...(isHost && isLastRound !== undefined ? [finish] : []),
          ...rows,
          { hotkey: '?', label: 'Help and rules', run: openHelp },
          { hotkey: 's', label: 'Settings', run: () => open(settingsMenu(services)) },
          { hotkey: 'm', label: 'Leave for the main menu', run: () => go({ to: 'menu' }) },
          { hotkey: 'q', label: 'Quit', run: () => go({ to: 'quit' }) },
        ],
      ],
    };
  },
});

/** The host's answers to a device that wants its hand. */
export const claimRows = ({ attendance }: ViewerState): Row[] =>
  attendance?.claim
    ? [
        { hotkey: 'y', label: 'Send the cards to the phone', run: () => attendance.claim?.answer(true) },
        { hotkey: 'n', label: 'Keep the cards here', run: () => attendance.claim?.answer(false) },
      ]
    : [];

export const bedtimeMenu = (viewer: Viewer): Menu => ({
  page() {
    const { names, looks, people, resting } = viewer.getSnapshot();
    const rows = [...people, ...resting].sort().map((seat) => ({
      label: names[seat],
      player: { look: looks[seat], isPlaying: !resting.includes(seat) },
      about:
        'A bot can play for anyone who has to go, until you give the seat back. Its cards are never graded as theirs.',
      choice: choiceOf(
        [false, true],
        resting.includes(seat),
        (isResting) => (isResting ? 'A bot plays' : 'Playing'),
        () => viewer.toggleResting(seat),
      ),
    }));
    return { title: 'Bedtime', groups: [rows] };
  },
});
