import { recall, remember } from '../storage/storage.ts';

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
  return keptToken(`seat.${code}`, `watch.${code}`);
}

/** Kept apart from the seat's, so that someone who has only watched is still asked for a name. */
export function watchToken(code: string): string {
  return keptToken(`watch.${code}`, `seat.${code}`);
}

/** A viewer who is given a seat is known at the table by the token that they watched with. */
export function carryToken(watchCode: string, seatCode: string): void {
  remember(`seat.${seatCode}`, watchToken(watchCode));
}

/** Made on first use. A device plays and watches with one token, so its points and any mute follow it. */
function keptToken(key: string, twin: string): string {
  const token = recall(key) ?? recall(twin) ?? randomHex(24);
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
