import { recall, remember } from './storage.ts';

export function hostToken(code: string): string | undefined {
  return recall(`host.${code}`);
}

export function keepHostToken(code: string, token: string): void {
  remember(`host.${code}`, token);
}

export function hasSeatToken(code: string): boolean {
  return recall(`seat.${code}`) !== undefined;
}

export function seatToken(code: string): string {
  return keptToken(`seat.${code}`);
}

/** It is never seated, but a watcher's points are kept under it. */
export function watchToken(code: string): string {
  return keptToken(`watch.${code}`);
}

/** Made on first use. */
function keptToken(key: string): string {
  const token = recall(key) ?? randomHex(24);
  remember(key, token);
  return token;
}

export function forgetTokens(code: string): void {
  for (const kind of ['seat', 'host', 'watch']) remember(`${kind}.${code}`, undefined);
}

/** Not `crypto.randomUUID`, which is missing over plain HTTP on a home network. */
export function randomHex(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
