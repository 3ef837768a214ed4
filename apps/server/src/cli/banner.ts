import { type AddressInfo, isIPv6 } from 'node:net';
import { renderUnicodeCompact } from 'uqr';

const anyAddress = ['::', '0.0.0.0'];

/** What the person at the terminal sees: where to go, and a QR code if phones can get there. */
export function banner(bound: AddressInfo, addresses: readonly string[]): string {
  const [likeliest, ...others] = addresses;
  const lines = [`Standoff is ready at http://${ownHost(bound.address)}:${bound.port}/`, ''];
  if (likeliest) {
    lines.push(`Phones join at ${likeliest}`, '', renderUnicodeCompact(likeliest, { border: 2 }));
    if (others.length > 0) lines.push('', `If they cannot reach it, try ${others.join(' or ')}`);
  } else {
    lines.push('Phones cannot reach it: it is not listening on any network. See --host.');
  }
  return `${lines.join('\n')}\n`;
}

export function sharedBanner(address: string): string {
  return `\nFriends anywhere join at ${address}\n\n${renderUnicodeCompact(address, { border: 2 })}\n`;
}

function ownHost(address: string): string {
  if (anyAddress.includes(address)) return 'localhost';
  return isIPv6(address) ? `[${address}]` : address;
}
