import type { Card } from '../../engine/card.js';
import { isFinished } from '../../engine/scoring.js';
import { type CardPattern, parseRank, parseSuit } from '../../engine/spelling.js';
import type { Preferences } from '../../storage/preferences.js';
import { SPEEDS } from '../../storage/speed.js';
import { isForeignLetter, type Key } from '../../terminal/keys.js';
import type { Table } from '../moment.js';
import type { GameStore } from '../viewer.js';
import { SHOW_BUTTON } from '../wording/table.js';
import type { Command } from './command.js';

export type PageName =
  'hand' | 'table' | 'scores' | 'tracker' | 'last' | 'rules' | 'help' | 'pause' | 'puzzles';

/** What a front end does in its own way. */
export interface TableFront {
  readonly preferences: Preferences;
  show(page: PageName): void;
  quit(): void;
}

/** A ten is typed as 1 and 0, or as either. */
function patternOfKey(key: Key): CardPattern | undefined {
  const rank = key === '1' || key === '0' ? '10' : parseRank(key);
  const suit = parseSuit(key);
  return rank ? { rank } : suit && { suit };
}

function playing(game: GameStore, table: Table, { show }: TableFront): Command[] {
  const { request, ranking, stage, ended, ending } = table;
  const isChoosing = request?.kind === 'choose';
  const isPicking = isChoosing || request?.kind === 'draw';
  const isPuzzle = game.match.scenario?.kind === 'puzzle';
  const isInPlay = stage === 'playing' && !ending;
  const after = ending?.label ?? (ended && isFinished(ended) ? 'see who won' : 'next round');
  return [
    {
      keys: ['Escape'],
      isEnabled: ranking !== undefined,
      run: () => game.change((choice) => choice.closeRanking()),
    },
    {
      keys: ['Left', 'Right', 'Up', 'Down'],
      shown: '←→',
      label: isChoosing ? 'pick' : undefined,
      help: 'Move among the cards that you may play.',
      isEnabled: isPicking,
      isLook: true,
      run: (key) => game.change((choice) => choice.move(key === 'Left' || key === 'Up' ? -1 : 1)),
    },
    {
      keys: ['Home', 'End'],
      isEnabled: isPicking,
      isLook: true,
      run: (key) => game.change((choice) => choice.pick(choice.legal.at(key === 'Home' ? 0 : -1))),
    },
    {
      keys: [...'1234567890tjqkashcd♠♥♣♦'],
      shown: '2-9 t j q k a',
      help: 'Jump to a rank. s h c d jump to a suit.',
      isEnabled: isPicking,
      isLook: true,
      run: (key) => game.change((choice) => choice.name(patternOfKey(key) ?? {}, key === '0')),
    },
    {
      keys: ['Enter'],
      label: 'play',
      help: 'Play the card, draw one, or go on to the next round.',
      isEnabled: isChoosing,
      run: () => game.play(),
    },
    {
      keys: ['Enter'],
      label: 'draw',
      spot: 'stock',
      isEnabled: request?.kind === 'draw',
      run: () => game.answer('draw'),
    },
    {
      keys: ['Enter'],
      label: after,
      spot: 'body',
      isEnabled: request?.kind === 'go-on',
      run: () => game.answer('go-on'),
    },
    {
      keys: ['Enter'],
      label: 'play',
      isEnabled: request?.kind === 'shout',
      run: () => game.answer('shout'),
    },
    // Different keys uncover a hand and play from it, so a key that is held down can never do both.
    {
      keys: [' '],
      label: 'show my hand',
      button: SHOW_BUTTON,
      help:
        game.match.people.length > 1
          ? 'Show your hand, when the keyboard is passed to you, or hide it again.'
          : undefined,
      isEnabled: request?.kind === 'handover',
      run: () => game.answer('handover'),
    },
    {
      keys: ['Enter'],
      spot: 'body',
      isEnabled: request?.kind === 'handover',
      isHarmless: true,
      run: () => game.pointToSpace(),
    },
    {
      keys: 'any',
      shown: '→',
      label: 'skip',
      spot: 'body',
      isEnabled: !request,
      run: (key) => game.skipPause(patternOfKey(key)),
    },
    {
      keys: 'any',
      isEnabled: isChoosing,
      run: (key) => /^\p{L}$/u.test(key) && game.change((choice) => choice.stray(isForeignLetter(key))),
    },
    { word: 'hand', help: 'Your cards.', isEnabled: isChoosing, run: () => show('hand') },
    {
      keys: ['i'],
      word: 'hint',
      label: game.match.allowsHints ? 'hint' : undefined,
      help: game.match.scenario ? 'A hint.' : 'A hint. Ask again to rank all your options.',
      isEnabled: isChoosing,
      isLook: true,
      run: () => game.hint(),
    },
    {
      keys: [' '],
      label: 'hide',
      isEnabled: isChoosing && game.match.people.length > 1 && !table.openHands,
      isSpare: true,
      run: () => game.cover(),
    },
    {
      keys: ['u'],
      word: 'undo',
      label: table.canUndo ? 'undo' : undefined,
      help: 'Undo. Among several people, only until something else happens or is shown.',
      isEnabled: isInPlay,
      isSpare: true,
      run: () => game.undo(),
    },
    {
      keys: ['l'],
      word: 'list',
      label: 'list',
      help: isPuzzle ? 'The list of puzzles. In each, go out before the others.' : undefined,
      isEnabled: isPuzzle,
      run: () => show('puzzles'),
    },
    {
      keys: ['m'],
      word: 'tracker',
      label: 'track',
      help: 'The card tracker: what is gone, and who lacks what.',
      isEnabled: isInPlay && !isPuzzle,
      isSpare: true,
      run: () => show('tracker'),
    },
  ];
}

function watching(
  game: GameStore,
  { isPaused, openHands, studied }: Table,
  { preferences, quit }: TableFront,
): Command[] {
  const changeSpeed = (key: Key): void => {
    const speed =
      SPEEDS[SPEEDS.indexOf(preferences.settings.speed) + (key === '-' || key === 'Down' ? -1 : 1)];
    if (speed) preferences.changeForNow({ speed });
  };
  const step = (): void => {
    game.hold('paused', true);
    game.skipPause();
  };
  return [
    {
      keys: [' ', 'p'],
      label: isPaused ? 'go on' : 'pause',
      help: 'Pause, or go on.',
      run: () => game.hold('paused', !isPaused),
    },
    { keys: ['Right', 'n'], label: 'step', help: 'One step.', run: step },
    {
      keys: ['+', '=', '-', 'Up', 'Down'],
      shown: '+-',
      label: 'speed',
      help: 'Faster and slower.',
      isSpare: true,
      run: changeSpeed,
    },
    {
      keys: ['o'],
      label: 'hands',
      help: 'Open or hide the hands.',
      isSpare: true,
      run: () => game.toggleHands(),
    },
    {
      keys: ['c'],
      label: studied ? undefined : 'coach',
      help: 'With the hands open: pause, and see how the coach ranks the cards.',
      isEnabled: openHands !== undefined,
      run: () => game.toggleStudy(),
    },
    { keys: ['Escape'], isEnabled: studied !== undefined, run: () => game.toggleStudy() },
    { keys: ['q'], help: 'Quit at once.', run: quit },
    { keys: 'any', run: () => game.skipPause() },
  ];
}

export function tableCommands(game: GameStore, table: Table, front: TableFront): Command[] {
  const { show } = front;
  if (table.isLookingBack)
    return [
      { keys: 'any', label: 'back to the game', spot: 'body', run: () => game.hold('looking back', false) },
    ];
  const isInSight = table.stage === 'playing' || game.match.people.length === 0;
  return [
    ...(game.match.people.length > 0 ? playing : watching)(game, table, front),
    {
      keys: ['Tab'],
      word: 'last',
      label: isInSight ? 'last trick' : undefined,
      help: 'Look at the last trick.',
      isSpare: true,
      run: () => show('last'),
    },
    { word: 'table', help: 'This trick, the size of each hand and the stock.', run: () => show('table') },
    {
      word: 'finish',
      help: 'Finish the match after this round, or call that off.',
      isEnabled: game.match.canBeCutShort || game.match.isCutShort,
      run: () => game.toggleLastRound(),
    },
    { word: 'scores', help: 'The scores.', run: () => show('scores') },
    { word: 'rules', help: 'The rules at this table.', run: () => show('rules') },
    { keys: ['?'], word: 'help', label: 'help', run: () => show('help') },
    {
      keys: ['Escape'],
      label: game.match.scenario?.kind === 'retry' ? 'back' : 'menu',
      help: 'Pause: scores, settings and quit.',
      run: () => show('pause'),
    },
  ];
}

/** A click picks a card, and a second one plays it. */
export function cardClick(
  game: GameStore,
  { request, cursor, isClicked, isLookingBack }: Table,
  card: Card,
): Command | undefined {
  if (request?.kind !== 'choose' || isLookingBack) return undefined;
  if (isClicked && cursor === card) return { run: () => game.play() };
  return { isLook: true, isHarmless: true, run: () => game.change((choice) => choice.click(card)) };
}
