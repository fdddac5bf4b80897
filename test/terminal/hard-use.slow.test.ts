/* One test for each of the ways in which a full-screen program can mistreat a terminal. */
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import {
  BIN,
  handOn,
  inProject,
  KEYS,
  newHome,
  openInPty,
  playUntil,
  readJson,
  savesIn,
} from '../support/program.js';

const PLAY = ['play', 'Ann', 'bot', '--seed', '1', '--speed', 'instant'];
const GAME = `'${process.execPath}' '${BIN}' ${PLAY.join(' ')}`;
const raised = (game) => handOn(game.lines)[0];

async function atTable(options) {
  const game = openInPty(PLAY, options);
  await game.waitFor('Enter play');
  return game;
}

function expectRestored(game) {
  expect(game.terminal.buffer.active.type).toBe('normal');
  expect(game.terminal.modes).toMatchObject({
    mouseTrackingMode: 'none',
    sendFocusMode: false,
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(game.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(game.output.lastIndexOf('\x1b[?25l'));
}

describe('the terminal is given back', () => {
  test('after quitting, with scrollback and line settings as they were', async () => {
    const game = openInPty([], {
      command: ['sh', '-c', `seq 100; stty -g; ${GAME}; echo "status $?"; stty -g`],
    });
    await playUntil(game, /Trick 2/);
    game.resize(60, 18);
    await game.waitFor(() => game.lines[17].includes('Esc menu'));
    await game.press(KEYS.escape, 'Paused');
    game.send('q');
    await game.exited;
    expectRestored(game);
    expect(game.output).not.toMatch(/\[[23]J/);
    const numbers = Array.from({ length: 100 }, (_, index) => index + 1).join('');
    expect(game.history.replaceAll('\n', '')).toMatch(
      new RegExp(`^${numbers}([\\da-f:]+)The match is saved.*status 0\\1$`),
    );
  });

  test('after Ctrl+C, with status 130', async () => {
    const game = await atTable();
    game.send('\x03');
    expect((await game.exited).exitCode).toBe(130);
    expectRestored(game);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('after %s, which is then raised again', async (signal) => {
    const game = await atTable();
    expect((await game.kill(signal)).signal).toBe(constants.signals[signal]);
    expectRestored(game);
  });

  test.each([
    ['a render error', 'String.prototype.repeat = () => { throw new Error("planted"); };'],
    ['an uncaught error', 'throw new Error("planted");'],
  ])('before %s is printed, without a stack trace', async (_, sabotage) => {
    const home = newHome({
      'plant.cjs': `process.on('SIGUSR2', () => { ${sabotage} process.stdout.emit('resize'); });`,
    });
    const game = await atTable({
      home,
      command: [process.execPath, '--require', join(home, 'plant.cjs'), BIN],
    });
    expect((await game.kill('SIGUSR2')).exitCode).toBe(1);
    expectRestored(game);
    expect(game.history.trim()).toMatch(/go-boom: planted$/);
  });

  test('on Ctrl+Z, even under a parent process, and taken again after fg', async () => {
    const shell = openInPty([], {
      command: ['bash', '--norc', '--noprofile', '-i'],
      env: { PS1: 'prompt> ' },
    });
    await shell.waitFor('prompt>');
    await shell.press(`sh -c "${GAME}; true"\r`, 'Enter play');
    const table = shell.screen;
    await shell.press('\x1a', /Stopped[\s\S]*prompt>/);
    expect([shell.terminal.buffer.active.type, shell.terminal.modes.mouseTrackingMode]).toEqual([
      'normal',
      'none',
    ]);
    shell.send('fg\r');
    await shell.waitFor((screen) => screen === table);
    await shell.press(KEYS.right, 'Enter play');
    expect(shell.terminal.modes.mouseTrackingMode).toBe('drag');
  });

  test('Ctrl+Z with no shell to return to leaves the game running', async () => {
    const game = await atTable();
    await game.press('\x1a?', 'Keys');
  });
});

test('a closed window ends the game as a hang-up does, not with an abort', async () => {
  const home = newHome();
  // The shell ignores the hang-up, so the game hears of it only through its streams.
  const game = await atTable({ home, command: ['sh', '-c', `trap '' HUP; ${GAME}; echo $? > status`] });
  game.process._socket.destroy();
  await vi.waitUntil(
    () => readdirSync(home).includes('status') && readFileSync(join(home, 'status'), 'utf8'),
    { timeout: 60_000 },
  );
  expect(readFileSync(join(home, 'status'), 'utf8')).toBe('129\n');
  expect(readJson(savesIn(home)[0]).rounds).toHaveLength(1);
});

describe('keys', () => {
  test('that arrive in one chunk each count', async () => {
    const home = newHome();
    const game = await atTable({ home });
    const hand = handOn(game.lines);
    await game.press(`${KEYS.right.repeat(5)}\r`, /Trick 2|Ann led/);
    expect(readJson(savesIn(home)[0]).rounds[0].plays.split(' ')[0]).toBe(hand[5]);
  });

  test('that are pasted do nothing at the table', async () => {
    const game = await atTable();
    const hand = handOn(game.lines);
    await game.press(`\x1b[200~${KEYS.right}\r\r\x03?\x1bq\x1b[201~${KEYS.right}`);
    expect(raised(game)).toBe(hand[1]);
    expect(handOn(game.lines)).toHaveLength(7);
  });
});

describe('painting', () => {
  test('changes only the lines that differ, inside one synchronized update', async () => {
    const game = await atTable();
    const start = game.output.length;
    await game.press(KEYS.right);
    const update = game.output.slice(start);
    expect(update.startsWith('\x1b[?2026h') && update.endsWith('\x1b[?2026l')).toBe(true);
    // A card's six rows, and the one that it rises into.
    expect(new Set(update.match(/\[\d+;(?=\d+H)/g)).size).toBeLessThanOrEqual(7);
  });

  test.each([{ CI: 'true' }, { DEV: 'true' }, { NODE_ENV: 'development' }, { INK_SCREEN_READER: 'true' }])(
    'is the same with %j',
    async (env) => {
      const [plain, other] = await Promise.all([atTable(), atTable({ env })]);
      expect(other.screen).toBe(plain.screen);
      expect(other.output).toContain('\x1b[38;5;');
    },
  );

  test('leaves a clean screen after any resize, and waits while the window is too small', async () => {
    const game = await atTable();
    for (const [columns, rows] of [
      [50, 16],
      [140, 45],
      [49, 30],
      [100, 15],
      [80, 24],
    ]) {
      const fresh = openInPty(PLAY, { columns, rows });
      const expected = await fresh.waitFor(/Enter play|Please enlarge/);
      game.resize(columns, rows);
      await game.waitFor((screen) => screen.replace(/ +$/gm, '') === expected.replace(/ +$/gm, ''));
      expect(expected.includes('Please enlarge')).toBe(columns < 50 || rows < 16);
    }
  });

  test('keeps columns straight after wide and combined characters, and lets no escape through', async () => {
    const game = openInPty([
      'play',
      '李小龍',
      '👩‍👩‍👧=bot',
      'Zoe\u0308\x1b]0;hacked\x07\x1b[41m=bot',
      'Last=bot',
      '--seed',
      '1',
    ]);
    const plain = openInPty(['play', 'abcdef', 'ab=bot', 'abc=bot', 'Last=bot', '--seed', '1']);
    const columnOfLast = async (each) => {
      await each.waitFor('Enter play');
      const line = each.terminal.buffer.active.getLine(each.lines.findIndex((text) => text.includes('Last')));
      return Array.from({ length: 80 }, (_, column) => line.getCell(column).getChars()).indexOf('L');
    };
    expect(await columnOfLast(game)).toBe(await columnOfLast(plain));
    expect(game.output).not.toMatch(/hacked|\[41m/);
  });
});

describe('colour', () => {
  const codes = (game) =>
    new Set(
      Array.from(game.output.matchAll(/\[([\d;]+)m/g), (match) => match[1]).filter((code) => code !== '0'),
    );

  test.each([
    ['NO_COLOR', [], { NO_COLOR: '1' }],
    ['--no-color', ['--no-color'], {}],
  ])('is off with %s, and the marks are still there', async (_, flags, env) => {
    const game = openInPty([...PLAY, ...flags], { env });
    expect(await game.waitFor('Enter play')).toMatch(/▲▲ +••/);
    expect(codes(game).size).toBe(0);
  });

  test('keeps to 16 colours where there are no more, and never sets a background', async () => {
    const game = await atTable({ env: { TERM: 'xterm' } });
    await playUntil(game, /BOOM/);
    expect(codes(game)).toContain('91');
    expect([...codes(game)].filter((code) => !/^(1|2|22|3[1-69]|9[1-6])$/.test(code))).toEqual([]);
  });
});

test('the bundle holds the production build of React alone', () => {
  const folder = inProject('dist/js');
  const code = readdirSync(folder)
    .flatMap((name) => (name.endsWith('.js') ? [readFileSync(join(folder, name), 'utf8')] : []))
    .join('');
  expect(code.includes('Minified React error')).toBe(true);
  expect(code.includes('Invalid hook call')).toBe(false);
});
