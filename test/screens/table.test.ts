import { describe, expect, test } from 'vitest';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { openMatch } from '../../src/storage/matches.js';
import { callJson } from '../support/call.js';
import {
  cardsOn,
  fixture,
  handOn,
  KEYS,
  newHome,
  playUntil,
  readJson,
  repeatUntil,
  savesIn,
  WAITING,
} from '../support/program.js';
import { open } from '../support/screen.js';

/** Opens a table at which the second seat has just led its first card. */
function following(hands, { stock = '', settings = {}, speed = 'instant' } = {}) {
  const record = arrange({ hands, stock, leader: 1 });
  record.rounds[0].plays.push(hands[1].split(' ')[0]);
  const home = newHome({ 'm.json': makeRecordText(record), 'settings.json': settings });
  return {
    game: open(['resume', 'm.json', '--speed', speed], { home }),
    saved: () => readJson(`${home}/m.json`),
  };
}

const HANDS = ['7S 2H 10H KH 4C', '7H 3D 4D 5D 6D'];

/** The card that is raised above the others. */
const raised = (game) => handOn(game.lines)[0];

describe('one person', () => {
  test('plays a whole match with Enter alone, from one key at the menu, and can have a rematch', async () => {
    const home = newHome();
    const game = open(['--seed', '1', '--speed', 'instant', '--target', '60'], { home });
    await game.waitFor(/▸ p +Quick game/);
    await game.press(KEYS.enter, 'Enter play');
    let booms = 0;
    await playUntil(game, /Match over/, (screen) => {
      expect(screen).not.toContain('Pass the keyboard');
      if (screen.includes('End of round')) booms += Number(screen.includes('BOOM'));
    });
    const { finished, rounds, scores } = await callJson(['replay'], { home });
    expect([finished, booms]).toEqual([true, rounds.length]);
    expect([rounds.length > 1, Math.max(...scores) >= 60]).toEqual([true, true]);
    expect(game.screen).toMatch(/ wins?![\s\S]*Round 1 [\s\S]*Total/);
    expect(game.screen.match(/\bwins?!|won/g)).toHaveLength(1);
    expect(game.screen).toContain('reached 60 points, and lost');
    const result = game.screen;
    await game.wait(1000);
    game.send(KEYS.enter);
    await game.wait(1000);
    expect(game.screen).toBe(result);
    await game.press('r', 'Round 1 ');
    expect(savesIn(home)).toHaveLength(2);
  });

  test('plays a long match on from its last round until a score reaches 250', async () => {
    const match = readJson(fixture('refereed/2-seats.json'));
    match.seats[1] = { name: 'Rex', kind: 'bot', level: 'easy' };
    match.rounds.pop();
    const home = newHome({ 'm.json': { ...match, seed: '1' } });
    const game = open(['resume', 'm.json', '--speed', 'instant'], { home });
    await playUntil(game, /Match over/);
    expect(game.screen).toMatch(
      /Player 1 wins![\s\S]*6 tricks in a row[\s\S]*round by round[\s\S]*Rex reached 250 points, and lost/,
    );
    expect(Math.max(...openMatch(`${home}/m.json`).state.scores)).toBeGreaterThanOrEqual(250);
  });

  test('moves among legal cards, jumps by typing, and is told why a card will not do', async () => {
    const { game, saved } = following(HANDS);
    expect(await game.waitFor('Enter play')).toContain('play a heart or a seven');
    expect(raised(game)).toBe('7S');
    // The card that cannot be played lies lowest.
    expect(handOn(game.lines)).toEqual(['7S', '2H', '10H', 'KH', '4C']);
    for (const [keys, card] of [
      [KEYS.left, 'KH'],
      ['10', '10H'],
      [KEYS.left + KEYS.left, '7S'],
      [KEYS.right, '2H'],
      ['kh', 'KH'],
    ]) {
      game.send(keys);
      await game.waitFor(() => raised(game) === card);
    }
    await game.press('4', '4♣ does not fit 7♥. You need a heart or a seven.');
    await game.press('q', 'You have no queens.');
    await game.press(`k${KEYS.enter}`, 'You won the trick with K♥, the highest heart.');
    expect(saved().rounds[0].plays).toBe('7H KH');
    expect(await game.press(KEYS.tab, 'Tricks')).toMatch(/Tricks +You +Fuse\n.*1 +▸ K♥ +7♥/);
  });

  test('draws one card for each Enter, sees it, and the match is played at once', async () => {
    const { game, saved } = following(['2C 3C', '7H 3D'], { stock: '9S KH' });
    await game.waitFor('Enter draw');
    await game.press(KEYS.enter, 'You drew 9♠, which does not fit.');
    expect(handOn(game.lines)).toContain('9S');
    expect(saved().rounds[0].drawn).toBe(1);
    await game.press(KEYS.enter, 'You drew 2 cards, then played K♥.');
  });

  test('a key that skips a pause does nothing else', async () => {
    const { game, saved } = following(HANDS, { speed: 'slow' });
    await game.waitFor('Enter play');
    await game.press(`k${KEYS.enter}${KEYS.enter}`, 'lead any card');
    expect(saved().rounds[0].plays).toBe('7H KH');
  });

  test('gets a hint with a reason, as often as asked, and can undo', async () => {
    const { game, saved } = following(['9S KD 2C', '9D 4C 5C']);
    await game.waitFor('Enter play');
    await game.press('i', 'Play K♦. Fuse is nearly out, and nobody can beat it.');
    expect(raised(game)).toBe('KD');
    await game.press(KEYS.left);
    await game.press('i', '! best');
    expect(raised(game)).toBe('KD');
    await game.press(KEYS.enter, 'lead any card');
    await game.press('u', 'Taken back');
    expect(saved()).toMatchObject({
      seats: [{ helped: true }, {}],
      rounds: [{ plays: '9D', hinted: ['KD'] }],
    });
    await game.press('m', /♦ .* 9 /);
  });

  test('with the tutor on, gets a second thought before a costly card, and may insist', async () => {
    const { game } = following(['9S KD', '9D 4C'], { settings: { tutor: true, bell: true } });
    await game.waitFor('Enter play');
    await game.confirm(KEYS.enter, 'Think again? K♦ is better.');
    await game.confirm(KEYS.enter, 'BOOM! Fuse went out.');
    expect(game.rings).toBe(1);
  });
});

describe('pass-and-play', () => {
  test('no frame shows a card of a hand that is not uncovered', async () => {
    const home = newHome();
    const game = open(['play', 'Ann', 'Bo', 'bot', '--seed', '5', '--speed', 'fast'], { home });
    let handovers = 0;
    game.onFrame.add(() => {
      const { screen } = game;
      const { round } = openMatch(savesIn(home)[0]).state;
      if (round.turn === null) return;
      const isCovered = !screen.includes('Space hide');
      const hidden = round.hands.flatMap((hand, seat) => (isCovered || seat !== round.turn ? hand : []));
      expect(cardsOn(game.lines).filter((card) => hidden.includes(card))).toEqual([]);
    });
    await repeatUntil(game, 'BOOM', async () => {
      const isHandover = (await game.waitFor(WAITING)).includes('Space show');
      await game.confirm(isHandover ? ' ' : KEYS.enter, WAITING, 410);
      if (!isHandover) return;
      const { hands, turn } = openMatch(savesIn(home)[0]).state.round;
      expect(handOn(game.lines).sort()).toEqual(hands[turn].toSorted());
      handovers++;
    });
    expect(handovers).toBeGreaterThan(8);
    await game.press(KEYS.escape, 'Paused');
    game.send('q');
    await game.waitFor(() => game.hasExited);
    expect(game.printed.trim()).toBe('The match is saved. To go on with it: go-boom resume');
  });

  test('a held Enter neither shows nor plays the next hand, and a hint is covered with its hand', async () => {
    const home = newHome();
    const game = open(['play', 'Ann', 'Bo', '--seed', '1', '--speed', 'instant'], { home });
    await game.waitFor('Pass the keyboard to Ann');
    await game.confirm(' ', 'Enter play');
    await game.press('i', 'Coach: ');
    await game.press(`${KEYS.enter.repeat(40)}?`, 'Keys');
    expect(await game.press('?', 'Pass the keyboard to Bo')).not.toContain('Coach: ');
    expect(handOn(game.lines)).toEqual([]);
    expect(readJson(savesIn(home)[0]).rounds[0].plays.split(' ')).toHaveLength(1);
  });
});

test('a watcher can pause, step, hide the hands and change speed', async () => {
  const game = open(['watch', '--seed', '1', '--rounds', '2', '--speed', 'slow'], {
    home: newHome({ 'settings.json': { reducedMotion: true } }),
  });
  await game.waitFor('Space pause');
  await game.press(' ', 'Paused');
  expect(new Set(cardsOn(game.lines)).size).toBe(28);
  await game.press('o');
  expect(cardsOn(game.lines)).toEqual([]);
  const cardsHeld = () =>
    game.screen.match(/(?<=▌)\d+/g).reduce((sum, text) => sum + Number.parseInt(text, 10), 0);
  const before = cardsHeld();
  await game.press(KEYS.right, 'Paused');
  expect(Math.abs(cardsHeld() - before)).toBeLessThanOrEqual(1);
  await game.press('+++ ', 'Match over');
  game.send('q');
  await game.waitFor(() => game.hasExited);
});

test('the lesson explains a wrong try, covers every topic, and saves no match', async () => {
  const home = newHome();
  const game = open(['--speed', 'instant'], { home });
  await game.waitFor('New here?');
  await game.press('l', 'n skip');
  await game.press('n', /Lesson 1 of 4[\s\S]*Enter play/);
  expect(raised(game)).toBe('KH');
  await game.press(KEYS.left);
  let seen = '';
  await playUntil(game, /Enter play an easy game/, (screen) => {
    seen += screen.replace(/\s+/g, ' ');
  });
  for (const topic of [
    'This time, try K♥',
    'Follow suit',
    'by rank',
    'Only the led suit can win',
    'draw from the pile',
    'BOOM',
    'only 1 here',
    'you passed',
    'Tip 1',
    'Tip 2',
    'Tip 3',
  ]) {
    expect(seen).toContain(topic);
  }
  await game.press(KEYS.escape, 'Paused');
  expect(await game.press('m', 'Quick game')).not.toMatch(/New here|Continue/);
});
