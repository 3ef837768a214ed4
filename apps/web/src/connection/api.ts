import type { CreatedRoom, HttpError, RoomSummary, ServerInfo } from '@standoff/protocol';
import { baseUrl } from '../routes.ts';

export type ApiError = HttpError['error'] | 'offline';
export type Answer<Body> = { readonly body: Body } | { readonly error: ApiError };

const TIMEOUT_MS = 8_000;

async function ask<Body>(path: string, init?: RequestInit): Promise<Answer<Body>> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(`api/${path}`, baseUrl()), { ...init, signal });
    const body: unknown = await response.json();
    return response.ok ? { body: body as Body } : { error: (body as HttpError).error };
  } catch {
    return { error: 'offline' };
  }
}

export function createRoom(game?: string): Promise<Answer<CreatedRoom>> {
  const headers = { 'content-type': 'application/json' };
  return ask('rooms', { method: 'POST', headers, body: JSON.stringify({ game }) });
}

export function findRoom(code: string): Promise<Answer<RoomSummary>> {
  return ask(`rooms/${code}`);
}

export function serverInfo(): Promise<Answer<ServerInfo>> {
  return ask('server');
}

export function replayUrl(id: string): string {
  return new URL(`api/replays/${id}`, baseUrl()).href;
}

/** As text, for `readSavedMatch` to judge. It may be long, so it has no time limit. */
export async function fetchReplay(id: string): Promise<Answer<string>> {
  try {
    const response = await fetch(replayUrl(id));
    if (response.ok) return { body: await response.text() };
    return { error: ((await response.json()) as HttpError).error };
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
