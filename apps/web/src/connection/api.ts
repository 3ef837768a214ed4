import type { SeatReservation } from '@colyseus/sdk';
import type {
  CreatedRoom,
  Credentials,
  HttpError,
  RoomSummary,
  ServerInfo,
} from '@standoff/protocol';
import { baseUrl } from '../routes.ts';

export type ApiError = HttpError['error'] | 'offline';
export type Answer<Body> =
  { readonly body: Body } | { readonly error: ApiError; readonly retryAfterMs?: number };

const TIMEOUT_MS = 8_000;

async function ask<Body>(path: string, init?: RequestInit): Promise<Answer<Body>> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(path, baseUrl()), { ...init, signal });
    return response.ok ? { body: (await response.json()) as Body } : await refusalIn(response);
  } catch {
    return { error: 'offline' };
  }
}

/** A proxy may answer in the server's place, and then the body is not ours. */
async function refusalIn(response: Response): Promise<Answer<never>> {
  const body = (await response.json().catch(() => null)) as Partial<HttpError> | null;
  const error = body?.error ?? (response.status === 429 ? 'tooManyRequests' : 'offline');
  return { error, retryAfterMs: Number(response.headers.get('Retry-After')) * 1_000 || 0 };
}

function post<Body>(path: string, body: object): Promise<Answer<Body>> {
  const headers = { 'content-type': 'application/json' };
  return ask(path, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** What makes a table run from the sofa. The API itself gives none of it unless asked. */
const PAGE_OPTIONS = {
  preset: 'party',
  sharesControls: true,
  voting: true,
  filter: 'auto',
  large: true,
};

export function createRoom(game?: string): Promise<Answer<CreatedRoom>> {
  return post('api/rooms', { game, ...PAGE_OPTIONS });
}

/** The first half of the SDK's `joinById`, which would hide a refusal's cause and `Retry-After`. */
export function reserveSeat(
  code: string,
  credentials: Credentials,
): Promise<Answer<SeatReservation>> {
  return post(`matchmake/joinById/${code}`, credentials);
}

export function findRoom(code: string): Promise<Answer<RoomSummary>> {
  return ask(`api/rooms/${code}`);
}

export function serverInfo(): Promise<Answer<ServerInfo>> {
  return ask('api/server');
}

export function replayUrl(id: string): string {
  return new URL(`api/replays/${id}`, baseUrl()).href;
}

/** As text, for `readSavedMatch` to judge. It may be long, so it has no time limit. */
export async function fetchReplay(id: string): Promise<Answer<string>> {
  try {
    const response = await fetch(replayUrl(id));
    return response.ok ? { body: await response.text() } : await refusalIn(response);
  } catch {
    return { error: 'offline' };
  }
}

/** A page left open across an upgrade may no longer speak the server's language. */
export async function reloadIfOutdated(): Promise<void> {
  const ours = document.querySelector<HTMLMetaElement>('meta[name="standoff-build"]')?.content;
  if (!ours) return;
  const answer = await serverInfo();
  if ('body' in answer && answer.body.build !== ours) location.reload();
}
