import { expect, test } from 'vitest';
import { isOwnAddress, reachableHosts } from './addresses.ts';

function adapter(address, mac = 'a4:83:e7:00:00:01') {
  return [{ address, mac, internal: address.startsWith('127.') }];
}

const tunnel = '00:00:00:00:00:00';

test.each([
  {
    system: 'Linux',
    adapters: {
      lo: adapter('127.0.0.1'),
      docker0: adapter('172.17.0.1'),
      virbr0: adapter('192.168.122.1'),
      tailscale0: adapter('100.64.0.7', tunnel),
      wlp3s0: [...adapter('fe80::1'), ...adapter('10.0.0.23')],
    },
    best: '10.0.0.23',
  },
  {
    system: 'macOS',
    adapters: {
      utun3: adapter('10.8.0.2', tunnel),
      bridge100: adapter('192.168.64.1'),
      en5: adapter('169.254.3.4'),
      en0: adapter('172.20.10.2'),
    },
    best: '172.20.10.2',
  },
  {
    system: 'Windows',
    adapters: {
      'vEthernet (WSL)': adapter('192.168.80.1'),
      'Ethernet 2': adapter('192.168.56.1'),
      NordLynx: adapter('10.5.0.2', tunnel),
      'Wi-Fi': adapter('192.168.1.20'),
    },
    best: '192.168.1.20',
  },
])('on $system the real network comes before VPNs and containers', ({ adapters, best }) => {
  const hosts = reachableHosts(adapters, '::');
  expect(hosts[0]).toBe(best);
  expect(hosts).toHaveLength(4);
  expect(hosts).not.toContain('127.0.0.1');
});

test('a server bound to one address offers only that, and none if it is loopback', () => {
  const adapters = { eth0: adapter('192.168.1.20'), eth1: adapter('10.0.0.2') };
  expect(reachableHosts(adapters, '10.0.0.2')).toEqual(['10.0.0.2']);
  expect(reachableHosts(adapters, 'fd00::2')).toEqual(['[fd00::2]']);
  expect(reachableHosts(adapters, '127.0.0.1')).toEqual([]);
});

test('a browser is on this machine if it comes from loopback or one of its adapters', () => {
  const adapters = { eth0: adapter('192.168.1.20') };
  const remotes = ['::1', '::ffff:127.0.0.1', '::ffff:192.168.1.20', '192.168.1.21'];
  expect(remotes.map((remote) => isOwnAddress(adapters, remote))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
