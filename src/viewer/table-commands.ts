import { type CardPattern, parseRank, parseSuit } from '../engine/spelling.js';
import type { HostControls } from '../table/host.js';
import { isForeignLetter, type Key } from '../terminal/keys.js';
import type { Command } from './command.js';
import type { ViewerState } from './state.js';
import type { Viewer } from './viewer.js';
import { SHOW_BUTTON } from './wording/prompts.js';

export type PageName =
  'hand' | 'table' | 'scores' | 'tracker' | 'last' | 'tricks' | 'rules' | 'help' | 'pause';

/** What the table's commands need from the front end that runs them. */
export interface TableFront {
  show(page: PageName): void;
  /** Shows the mode's list, where it has one. */
  readonly list?: () => unknown;
  readonly skip?: () => unknown;
  readonly host?: HostControls;
  /** Opens the invitation, while the table is being hosted. */
  readonly invite?: () => unknown;
}

/** A ten is typed as 1 and 0, or as either. */
function patternOfKey(key: Key): CardPattern | undefined {
  const rank = key === '1' || key === '0' ? '10' : parseRank(key);
  const suit = parseSuit(key);
  return rank ? { rank } : suit && { suit };
}

const isBigTable = ({ screen }: ViewerState): boolean => screen.kind === 'big-table';
const isBetweenRounds = ({ stage }: ViewerState): boolean => stage === 'boom' || stage === 'scores';

/** The host's answers to a device that wants its hand. */
function claimCommands({ attendance }: Pick<ViewerState, 'attendance'>): Command[] {
  const claim = attendance?.claim;
  return [
    {
      keys: ['y'],
      word: 'send',
      label: 'send',
      isEnabled: claim !== undefined,
      run: () => claim?.answer(true),
    },
    {
      keys: ['n'],
      word: 'keep',
      label: 'keep',
      isEnabled: claim !== undefined,
      run: () => claim?.answer(false),
    },
  ];
}

function playerCommands(
  viewer: Viewer,
  state: ViewerState,
  { show, list, skip, host, invite }: TableFront,
): Command[] {
  const { prompt, terms, nextLabel } = state;
  const helpIfAllowed = (what: keyof typeof terms.allows, help: string): string | undefined =>
    terms.allows[what] ? help : undefined;
  const isChoosing = prompt?.kind === 'choose';
  const isCovered = state.hidesHands && prompt !== undefined;
  const isPicking = isChoosing || (prompt?.kind === 'draw' && !isCovered);
  const lightUpKey = (): void =>
    viewer.say({ kind: prompt?.kind === 'handover' ? 'needs-space' : 'needs-enter' });
  const hasLoneHand = state.keepsHandUp !== undefined;
  const isInPlay = !isBetweenRounds(state) && !nextLabel;
  const goOnLabel = nextLabel ?? (state.result ? (terms.resultLabel ?? 'see who won') : 'next round');
  const answering = (kind: 'draw' | 'shout' | 'go-on', label: string, spot: string): Command => ({
    keys: ['Enter'],
    label,
    spot,
    isEnabled: prompt?.kind === kind,
    run: () => viewer.answer(kind),
  });
  return [
    ...claimCommands(state),
    {
      keys: ['Left', 'Right', 'Up', 'Down'],
      shown: '←→',
      label: isChoosing ? 'pick' : undefined,
      help: 'Move among the cards that you may play.',
      isEnabled: isPicking,
      isLook: true,
      run: (key) => viewer.change((picker) => picker.move(key === 'Left' || key === 'Up' ? -1 : 1)),
    },
    {
      keys: [...'1234567890tjqkashcd♠♥♣♦'],
      shown: '2-9 t j q k a',
      help: 'Jump to a rank. s h c d jump to a suit.',
      isEnabled: isPicking,
      isLook: true,
      run: (key) => viewer.change((picker) => picker.name(patternOfKey(key) ?? {}, key === '0')),
    },
    {
      keys: ['Enter'],
      label: 'play',
      help: 'Play the card, draw one, or go on to the next round.',
      isEnabled: isChoosing,
      run: () => viewer.play(),
    },
    answering('draw', 'draw', 'stock'),
    answering('shout', 'play', 'body'),
    answering('go-on', goOnLabel, 'body'),
    {
      keys: ['Enter'],
      word: 'next',
      label: `${goOnLabel} now`,
      help: invite && 'Go on from the scores, whether or not everyone is ready.',
      isEnabled: invite !== undefined && state.stage === 'scores' && !prompt,
      run: () => host?.leaveScores(),
    },
    {
      word: 'invite',
      help: 'Open the invitation again.',
      isEnabled: invite !== undefined,
      run: () => invite?.(),
    },
    // Different keys uncover a hand and play from it, so a key that is held down can never do both.
    {
      keys: [' '],
      label: 'show my hand',
      button: SHOW_BUTTON,
      pointToButton: lightUpKey,
      help: state.hidesHands
        ? 'Show your hand, when the keyboard is passed to you, or hide it again.'
        : undefined,
      isEnabled: prompt?.kind === 'handover',
      run: () => viewer.answer('handover'),
    },
    { keys: 'any', spot: 'body', isEnabled: prompt?.kind === 'handover', isHarmless: true, run: lightUpKey },
    {
      keys: 'any',
      spot: 'band',
      isEnabled: isCovered && prompt.kind === 'draw',
      isHarmless: true,
      run: lightUpKey,
    },
    { keys: 'any', isEnabled: prompt?.kind === 'shout', isHarmless: true, run: lightUpKey },
    {
      keys: 'any',
      shown: '→',
      label: skip ? undefined : 'skip',
      spot: 'body',
      isEnabled: host !== undefined && state.waitingFor.length === 0,
      run: (key) => viewer.skipWait(patternOfKey(key)),
    },
    {
      keys: 'any',
      isEnabled: isChoosing,
      run: (key) =>
        /^\p{L}$/u.test(key) && viewer.change((picker) => picker.noteUnknownLetter(isForeignLetter(key))),
    },
    { word: 'hand', help: 'Your cards.', isEnabled: isChoosing, run: () => show('hand') },
    {
      keys: ['i'],
      word: 'hint',
      label: terms.allows.hints
        ? state.remark?.kind === 'hint' && !state.marks && state.view.legal.length > 1
          ? 'mark all'
          : 'hint'
        : undefined,
      help: helpIfAllowed('hints', 'A hint. A second one marks every card.'),
      isEnabled: isChoosing,
      isLook: true,
      run: () => viewer.hint(),
    },
    {
      keys: [' '],
      label: 'hide',
      isEnabled: isChoosing && state.hidesHands,
      isSpare: true,
      run: () => viewer.cover(),
    },
    {
      keys: ['v'],
      label: state.keepsHandUp ? 'cover hand' : isChoosing ? 'keep hand up' : undefined,
      help: hasLoneHand
        ? 'With your hand up: leave it up between turns, if nobody else can see this screen.'
        : undefined,
      isEnabled: hasLoneHand && (isChoosing || state.keepsHandUp),
      run: () => viewer.toggleHandUp(),
    },
    {
      keys: ['u'],
      word: 'undo',
      label: state.canUndo ? 'undo' : undefined,
      help: helpIfAllowed(
        'undo',
        'Undo. Among several people, only until something else happens or is shown.',
      ),
      isEnabled: isInPlay,
      isSpare: true,
      run: () => viewer.undo(),
    },
    {
      keys: ['n'],
      label: 'skip',
      help: skip && 'Go on to the next one.',
      isEnabled: skip !== undefined,
      run: () => skip?.(),
    },
    {
      keys: ['l'],
      label: 'list',
      isSpare: true,
      word: 'list',
      help: list && 'The list of puzzles. In each, go out before the others.',
      isEnabled: list !== undefined,
      run: () => list?.(),
    },
    {
      // The tracker's key is hidden while the hands are covered.
      ...((isChoosing || !state.hidesHands) && { keys: ['m'] }),
      label: (isChoosing || !state.hidesHands) && !isBigTable(state) ? 'track' : undefined,
      word: 'tracker',
      help: helpIfAllowed('tracker', 'The card tracker: what is gone, and who lacks what.'),
      isEnabled: isInPlay && terms.allows.tracker,
      isSpare: true,
      run: () => show('tracker'),
    },
  ];
}

export function tableCommands(viewer: Viewer, state: ViewerState, front: TableFront): Command[] {
  const { show, host } = front;
  const { allows, isSideTrip } = state.terms;
  const offersTricks = !isBetweenRounds(state) && !isBigTable(state);
  return [
    ...playerCommands(viewer, state, front),
    {
      keys: ['Tab'],
      label: offersTricks && state.view.history.some(({ type }) => type === 'trick') ? 'tricks' : undefined,
      help: "The score by round, this round's tricks and the cards that are gone.",
      isSpare: true,
      run: () => show('tricks'),
    },
    { word: 'last', help: 'The last trick.', run: () => show('last') },
    { word: 'table', help: 'This trick, the size of each hand and the stock.', run: () => show('table') },
    {
      word: 'finish',
      help: 'Finish the match after this round, or call that off.',
      isEnabled: host !== undefined && state.isLastRound !== undefined,
      run: () => viewer.toggleLastRound(),
    },
    ...[...state.people, ...state.resting].sort().map((seat, index) => ({
      word: `bedtime ${state.names[seat].toLowerCase()}`,
      help:
        index === 0
          ? 'Let a bot play for that person, or for any other. The same again gives the seat back.'
          : undefined,
      isEnabled: host !== undefined && allows.bedtime,
      run: () => viewer.toggleResting(seat),
    })),
    { word: 'scores', help: 'The scores.', run: () => show('scores') },
    { word: 'rules', help: 'The rules at this table.', run: () => show('rules') },
    { keys: ['?'], word: 'help', label: 'help', run: () => show('help') },
    {
      keys: ['Escape'],
      label: isSideTrip ? 'back' : 'menu',
      help: isSideTrip ? 'Go back.' : 'Pause, for the settings or to leave.',
      run: () => show('pause'),
    },
  ];
}
