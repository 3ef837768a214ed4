import { expect, test } from 'vitest';
import { addressIn } from './address.ts';

test.each([
  [
    '2026-01-02T03:04:05Z INF |  https://red-fox-sun.trycloudflare.com     |',
    'red-fox-sun.trycloudflare.com',
  ],
  ['1a2b.lhr.life tunneled with tls termination, https://1a2b.lhr.life\r', '1a2b.lhr.life'],
  ['\u001b[32mhttps://rnabc.a.free.pinggy.link\u001b[0m', 'rnabc.a.free.pinggy.link'],
  ['msg="started tunnel" addr=http://localhost:80 url=https://x.example.app', 'x.example.app'],
  ['Forwarding from https://party.example.org:8443/', 'party.example.org:8443'],
])('%j gives an address', (line, host) => {
  expect(addressIn(line)).toBe(`https://${host}/`);
});

test.each([
  'INF Terms of Use (https://www.cloudflare.com/website-terms/), see https://developers.cloudflare.com/one',
  'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
  'To set up custom domains go to https://admin.localhost.run/',
  'Upgrade at https://dashboard.pinggy.io',
  'ERR Request failed dest=https://red-fox.trycloudflare.com/?url=https://evil.example type=http',
  'forwarding to http://127.0.0.1:2567',
])('%j gives none', (line) => {
  expect(addressIn(line)).toBeNull();
});
