import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { banner } from './banner.ts';

const bound = { address: '::', family: 'IPv6', port: 2567 };

test('the QR code holds the likeliest address, and the others are offered', () => {
  const text = banner(bound, ['http://192.168.1.20:2567/', 'http://10.8.0.2:2567/']);
  expect(text).toContain('http://localhost:2567/');
  expect(text).toContain(renderUnicodeCompact('http://192.168.1.20:2567/', { border: 2 }));
  expect(text).toContain('try http://10.8.0.2:2567/');
});

test('with no network there is a reason in place of a QR code of localhost', () => {
  expect(banner(bound, [])).toContain('Phones cannot reach it');
  expect(banner(bound, [])).not.toContain('█');
});
