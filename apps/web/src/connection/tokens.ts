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

/** This browser's token for a table, made on first use. */
export function seatToken(code: string): string {
  const token = recall(`seat.${code}`) ?? randomHex(24);
  remember(`seat.${code}`, token);
  return token;
}

export function forgetTokens(code: string): void {
  remember(`seat.${code}`, undefined);
  remember(`host.${code}`, undefined);
}

/** Not `crypto.randomUUID`, which is missing over plain HTTP on a home network. */
export function randomHex(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
