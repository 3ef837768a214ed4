import type { ServerInfo } from '@standoff/protocol';
import { useSyncExternalStore } from 'react';
import { serverInfo } from '../../connection/api.ts';
import { Channel } from '../../connection/channel.ts';
import { baseUrl } from '../../routes.ts';
import { remember, useRemembered } from '../../storage/storage.ts';

const loopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** A tunnel may start, stop or change its address at any time. */
const ASK_EVERY_MS = 2_000;
/** Long enough for everyone who was cut off to have come back. */
const NEWS_FOR_MS = 90_000;

interface Known extends Pick<ServerInfo, 'addresses' | 'publicAddress'> {
  /** What there is to say of the tunnel. */
  readonly sharing?: 'byKey' | 'starting' | 'down' | 'changed' | undefined;
}

interface Address extends Pick<Known, 'sharing'> {
  /** Undefined while it is being asked for; null if phones cannot reach this server at all. */
  readonly url: string | null | undefined;
  readonly tryAnother: (() => void) | null;
}

const changes = new Channel<void>();
let known: Known | undefined;
let isAsking = false;
let listeners = 0;
let lastPublicAddress: string | undefined;
let changedAt = Number.NEGATIVE_INFINITY;

async function ask(): Promise<void> {
  const answer = await serverInfo();
  const info = 'body' in answer ? answer.body : null;
  if (info?.publicAddress) {
    if (lastPublicAddress && info.publicAddress !== lastPublicAddress) changedAt = Date.now();
    lastPublicAddress = info.publicAddress;
  }
  const news = Date.now() - changedAt < NEWS_FOR_MS ? 'changed' : undefined;
  known = info
    ? { ...info, sharing: info.sharing === 'up' ? news : info.sharing }
    : (known ?? { addresses: [] });
  changes.tell();
  isAsking = listeners > 0 && (!info || info.sharing !== undefined);
  if (isAsking) setTimeout(ask, ASK_EVERY_MS);
}

function subscribe(listener: () => void): () => void {
  if (!isAsking) void ask();
  isAsking = true;
  listeners++;
  const stop = changes.listen(listener);
  return () => {
    listeners--;
    stop();
  };
}

/** The address to give out: a public one, or the one by which this page was reached, or the machine's own. */
export function useAddress(): Address {
  const info = useSyncExternalStore(subscribe, () => known);
  const picked = useRemembered('address');
  if (!info) return { url: undefined, tryAnother: null };
  const { publicAddress, sharing } = info;
  if (publicAddress) return { url: publicAddress, tryAnother: null, sharing };

  const page = loopback.test(location.hostname) ? [] : [baseUrl().href];
  const addresses = [...new Set([...page, ...info.addresses])];
  const index = Math.max(0, addresses.indexOf(picked ?? ''));
  const next = (): void => remember('address', addresses[(index + 1) % addresses.length]);
  return { url: addresses[index] ?? null, tryAnother: addresses.length > 1 ? next : null, sharing };
}
