import { readFileSync } from 'node:fs';
import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { BIN, newHome, openInPty } from '../support/program.js';

const TWO = ['play', 'Ann', 'Bo', '--seed', '1', '--speed', 'instant'];

async function inShell(args, home = newHome()) {
  const shell = openInPty([], {
    home,
    command: ['bash', '--norc', '--noprofile', '-i'],
    env: { PS1: 'prompt> ' },
  });
  await shell.waitFor('prompt>');
  await shell.press(
    `sh -c 'echo $$ > pid; exec "$@"' sh '${process.execPath}' '${BIN}' ${args.join(' ')}\r`,
    'Pass the keyboard',
  );
  return shell;
}

/** All that a terminal with no alternate screen would be left holding. */
async function withoutAlternateScreen(output) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((done) => terminal.write(output.replaceAll('\x1b[?1049', '\x1b[?9999'), done));
  const { normal } = terminal.buffer;
  return Array.from({ length: normal.length }, (_, row) => normal.getLine(row).translateToString(true)).join(
    '\n',
  );
}

test('Ctrl+Z in plain mode wipes the hand, and fg comes back to the handover', async () => {
  const shell = await inShell([...TWO, '--plain']);
  await shell.press(' \r', '7) ');
  await shell.press('\x1a', /Stopped[\s\S]*prompt>/);
  expect(shell.terminal.buffer.active.type).toBe('normal');
  expect(await shell.press('fg\r', /fg\n[\s\S]*Pass the keyboard to Ann/)).not.toContain('Your hand');
  await shell.press(' \r', '7) ');
  await shell.press('1\r', 'Pass the keyboard to Bo');
});

test.each([
  ['Ctrl+\\', '\x1c', 131],
  ['Ctrl+C', '\x03', 130],
  ['the end of input', '\x04', 0],
])('%s in plain mode leaves no hand, even with no alternate screen', async (_, key, exitCode) => {
  const game = openInPty([...TWO, '--plain'], { env: { TERM: 'screen', STY: '1.pts' } });
  await game.waitFor('Pass the keyboard');
  await game.press(' \r', '7) ');
  game.send(key);
  expect(await game.exited).toMatchObject({ exitCode });
  expect(game.terminal.buffer.active.type).toBe('normal');
  const left = await withoutAlternateScreen(game.output);
  expect(left).toContain('Go Boom: Ann and Bo.');
  expect(left).not.toMatch(/Your hand| of (spades|hearts|clubs|diamonds)/);
});

test('the full screen leaves no card behind where there is no alternate screen', async () => {
  const game = openInPty(TWO);
  await game.waitFor('Pass the keyboard');
  await game.confirm(' ', 'Enter play');
  game.send('\x03');
  await game.exited;
  expect((await withoutAlternateScreen(game.output)).trim()).toBe('');
});

test('after a stop that cannot be caught, fg brings the keys back', async () => {
  const home = newHome();
  const shell = await inShell(TWO, home);
  process.kill(Number(readFileSync(`${home}/pid`, 'utf8')), 'SIGSTOP');
  await shell.waitFor('prompt>');
  shell.send('fg\r');
  await shell.waitFor((screen) => screen.includes('Pass the keyboard') && !screen.includes('prompt>'));
  await shell.press('?', 'Keys');
});

test.each([
  [{ TERM: 'alacritty' }, /\[38;5;/],
  [{ TERM: 'foot' }, /\[38;5;/],
  [{ TERM: 'wezterm' }, /\[38;5;/],
  [{ TERM: 'tmux' }, /\[38;5;/],
  [{ TERM: 'screen-256color' }, /\[38;5;/],
  [{ NO_COLOR: '' }, /\[38;5;/],
  [{ TERM: 'linux' }, /^\p{ASCII}*\[91m\p{ASCII}*$/u],
])('%j gets the colours and the symbols that it can show', async (env, expected) => {
  const game = openInPty(['play'], { env });
  await game.waitFor('Enter play');
  expect(game.output).toMatch(expected);
});

test('a window that is too small mentions plain mode', async () => {
  expect(await openInPty([], { columns: 40 }).waitFor('enlarge')).toContain('--plain');
});

test('a hand that was up when the full screen was suspended comes back behind its handover', async () => {
  const shell = await inShell(TWO);
  await shell.confirm(' ', 'Enter play');
  await shell.press('\x1a', /Stopped[\s\S]*prompt>/);
  const start = shell.output.length;
  await shell.press('fg\r', 'Pass the keyboard to Ann');
  expect(shell.output.slice(start)).not.toContain('♠');
});

test.each([
  ['on the full screen', [], 'kill %1'],
  ['after bg', [], 'bg; wait %1; kill %1'],
  ['in plain mode', ['--plain'], 'kill %1'],
])('kill ends a suspended game %s', async (_, flags, command) => {
  const home = newHome();
  const shell = await inShell([...TWO, ...flags], home);
  await shell.press('\x1a', /Stopped[\s\S]*prompt>/);
  const pid = readFileSync(`${home}/pid`, 'utf8').trim();
  await shell.press(`${command}; while kill -0 ${pid}; do sleep 0.05; done; echo GONE$?\r`, 'GONE0');
});

test('a turn in plain mode never scrolls, however much is asked for, so no scrollback can keep it', async () => {
  const game = openInPty([...TWO, '--plain'], { columns: 60, rows: 16 });
  await game.waitFor('Pass the keyboard');
  await game.press(' \r', '7) ');
  let scrolls = 0;
  game.terminal.onScroll(() => scrolls++);
  await game.press('hint\r', /(Lead|Play) the/);
  await game.press('help\r', 'Press Enter for more.');
  await game.press('nonsense\r', '"nonsense"');
  await game.press('hand\r', 'Your hand');
  expect(scrolls).toBe(0);
});
