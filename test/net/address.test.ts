import { expect, test } from 'vitest';
import { adviceWithoutAddress, chooseAddresses, homeAddresses } from '../../src/net/address.js';

const chosenFrom = (interfaces) =>
  homeAddresses(
    Object.fromEntries(
      Object.entries(interfaces).map(([name, list]) => [
        name,
        list
          .split(' ')
          .map((each) => ({ address: each.split('@')[0], mac: each.split('@')[1] ?? '3c:22:fb:00:00:01' })),
      ]),
    ),
  );

test.each([
  [
    'Linux with Docker and a VPN',
    {
      lo: '127.0.0.1',
      docker0: '172.17.0.1',
      tun0: '10.8.0.2',
      virbr0: '192.168.122.1',
      wlp3s0: 'fe80::1 192.168.1.20',
    },
    ['192.168.1.20', '192.168.122.1', '10.8.0.2', '172.17.0.1'],
  ],
  [
    'macOS',
    { utun4: '10.5.0.2', bridge100: '192.168.64.1', en0: '10.0.0.7' },
    ['10.0.0.7', '192.168.64.1', '10.5.0.2'],
  ],
  [
    'Windows',
    {
      'vEthernet (WSL)': '172.20.0.1',
      'VirtualBox Host-Only Network': '192.168.56.1',
      'Wi-Fi': '192.168.0.9',
    },
    ['192.168.0.9', '192.168.56.1', '172.20.0.1'],
  ],
  [
    'Windows, where virtual adapters have ordinary names',
    {
      'Ethernet 2': '192.168.56.1@0a:00:27:00:00:0c',
      'Ethernet 3': '192.168.57.2@0A:00:27:00:00:0D',
      'Ethernet 4': '192.168.137.1',
      'Wi-Fi': '10.0.0.9',
    },
    ['10.0.0.9', '192.168.56.1', '192.168.57.2', '192.168.137.1'],
  ],
  [
    'a machine with no private address',
    { lo: '127.0.0.1', eth0: '203.0.113.5 172.32.0.1 169.254.1.1 2001:db8::1' },
    [],
  ],
])('on %s, the likeliest address comes first, and a public one never', (_, interfaces, expected) =>
  expect(chosenFrom(interfaces)).toEqual(expected),
);

test("a Chromebook's Linux is told to forward a port, and not to join the Wi-Fi", () => {
  expect(adviceWithoutAddress({ eth0: [{ address: '100.115.92.198' }] })).toMatch(
    /Forward port 2666.*100\.115\.92\.198/,
  );
  expect(adviceWithoutAddress({ lo: [{ address: '127.0.0.1' }] })).toContain('on no home network');
});

test('an address that is named is taken, even a public one, but not every address at once', () => {
  expect(chooseAddresses('203.0.113.5')).toEqual(['203.0.113.5']);
  for (const all of ['0.0.0.0', '::']) expect(() => chooseAddresses(all)).toThrow('every network');
  expect(() => chooseAddresses('my-laptop')).toThrow('not an IP address');
});
