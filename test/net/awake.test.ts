import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { nobodyYet } from '../../src/viewer/wording/hosting.js';
import { host } from '../support/host.js';
import { newHome } from '../support/program.js';

/** Hosts where the system's own commands are stood in for by a script, or are missing. */
function hostWith(
  script,
  { commands = ['systemd-inhibit', 'caffeinate'], desktop = '', platform = process.platform } = {},
) {
  const files = script ? Object.fromEntries(commands.map((name) => [`bin/${name}`, script])) : {};
  const home = newHome({
    ...files,
    'system.cjs': `Object.defineProperty(process, 'platform', { value: '${platform}' });`,
  });
  for (const name of Object.keys(files)) chmodSync(join(home, name), 0o755);
  return host(['host'], {
    home,
    env: { PATH: join(home, 'bin'), XDG_CURRENT_DESKTOP: desktop, NODE_OPTIONS: '-r ./system.cjs' },
  });
}

const isRunning = (pid) => {
  try {
    // A container may have nobody to clear an ended process away.
    return process.kill(pid, 0) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
};

test.each(['SIGTERM', 'SIGKILL'])(
  'the computer is kept awake until the host has had a %s',
  async (signal) => {
    const { home, child, done } = await hostWith(
      '#!/bin/sh\necho $$ >started; /bin/mv started pid; exec /bin/cat\n',
    );
    await vi.waitUntil(() => existsSync(join(home, 'pid')), 60_000);
    const pid = Number(readFileSync(join(home, 'pid'), 'utf8'));
    expect(process.kill(pid, 0)).toBe(true);
    child.kill(signal);
    expect((await done).stdout).not.toContain('awake');
    await vi.waitUntil(() => !isRunning(pid), 60_000);
  },
);

test.runIf(process.platform === 'linux')(
  "GNOME is asked through its own session, since it ignores systemd's",
  async () => {
    const { home } = await hostWith('#!/bin/sh\necho "$@" >started; /bin/mv started asked; exec /bin/cat\n', {
      commands: ['gnome-session-inhibit'],
      desktop: 'ubuntu:GNOME',
    });
    await vi.waitUntil(() => existsSync(join(home, 'asked')), 60_000);
    expect(readFileSync(join(home, 'asked'), 'utf8')).toContain('--inhibit idle:suspend');
  },
);

test('Windows is asked through PowerShell, for as long as the game runs', async () => {
  const { home, child } = await hostWith(
    '#!/bin/sh\necho "$@" >started; /bin/mv started asked; exec /bin/cat\n',
    {
      commands: ['powershell.exe'],
      platform: 'win32',
    },
  );
  await vi.waitUntil(() => existsSync(join(home, 'asked')), 60_000);
  expect(readFileSync(join(home, 'asked'), 'utf8')).toContain(
    `SetThreadExecutionState(2147483651)) { Wait-Process -Id ${child.pid} }`,
  );
});

test.each([
  ['win32', /Windows Firewall.*rule.*Node/],
  ['darwin', /Local Network/],
  ['linux', /firewall/],
])('the advice for when nobody can join suits %s', (platform, advice) =>
  expect(nobodyYet(platform)).toMatch(advice),
);

test.each([
  ['offers no way', undefined],
  ['refuses', '#!/bin/sh\nexit 1\n'],
])('the host is told where the system %s', async (_, script) => {
  const { waitFor, output } = await hostWith(script);
  await waitFor('stdout', 'cannot keep this computer awake');
  expect(output.stderr).toBe('');
});
