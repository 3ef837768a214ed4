import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TableConnection } from './table-connection.ts';

const MINUTE = 60_000;

/** When each request was made, in ms from the first. */
let asked = [];
let hangUp = null;

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  const page = { baseURI: 'http://127.0.0.1/', hidden: false, querySelector: () => null };
  vi.stubGlobal('document', Object.assign(new EventTarget(), page));
  vi.stubGlobal('window', Object.assign(new EventTarget(), { setTimeout }));
  asked = [];
});

afterEach(() => {
  hangUp();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function connectTo(answer) {
  vi.stubGlobal('fetch', async () => {
    asked.push(Date.now());
    return answer();
  });
  const connection = new TableConnection('BCDF', {});
  hangUp = connection.open();
  return connection;
}

function refusal(status, error, headers) {
  return () => Response.json({ error, message: '' }, { status, headers });
}

test.each([
  [429, 'roomFull'],
  [429, 'tooManyRequests'],
  [503, 'unavailable'],
  [400, 'badRequest'],
])('a join that is answered with %i %s gives that cause', async (status, error) => {
  const connection = connectTo(refusal(status, error));
  await vi.advanceTimersByTimeAsync(1);
  expect(connection.snapshot()).toMatchObject({ status: 'connecting', failure: error });
});

test.each(['roomFull', 'tooManyRequests'])(
  'a page that is refused with %s asks ever more seldom, but does not give up',
  async (error) => {
    connectTo(refusal(429, error));
    await vi.advanceTimersByTimeAsync(5 * MINUTE);
    expect(asked.filter((at) => at < MINUTE).length).toBeLessThanOrEqual(5);
    expect(asked.length).toBeLessThanOrEqual(15);
    expect(asked.at(-1)).toBeGreaterThan(4 * MINUTE);
  },
);

test('Retry-After is honoured, even by a page that wakes meanwhile', async () => {
  connectTo(refusal(429, 'tooManyRequests', { 'Retry-After': '40' }));
  await vi.advanceTimersByTimeAsync(1_000);
  document.dispatchEvent(new Event('visibilitychange'));
  await vi.advanceTimersByTimeAsync(38_999);
  expect(asked).toEqual([0]);
  await vi.advanceTimersByTimeAsync(21_000);
  expect(asked).toHaveLength(2);
});

test('pages that are refused together do not come back together', async () => {
  vi.spyOn(Math, 'random').mockReturnValueOnce(0.1).mockReturnValueOnce(0.9);
  const tooMany = refusal(429, 'tooManyRequests', { 'Retry-After': '40' });
  connectTo(tooMany);
  const hangUpFirst = hangUp;
  connectTo(tooMany);
  await vi.advanceTimersByTimeAsync(MINUTE);
  hangUpFirst();
  expect(asked).toHaveLength(4);
  expect(asked[3] - asked[2]).toBeGreaterThan(5_000);
});

test('a page whose table is gone asks once', async () => {
  const connection = connectTo(refusal(404, 'notFound'));
  await vi.advanceTimersByTimeAsync(MINUTE);
  window.dispatchEvent(new Event('online'));
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(connection.snapshot().status).toBe('gone');
  expect(asked).toEqual([0]);
});

test('a viewer who has been removed asks once', async () => {
  const connection = connectTo(refusal(403, 'removed'));
  await vi.advanceTimersByTimeAsync(MINUTE);
  window.dispatchEvent(new Event('online'));
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(connection.snapshot().status).toBe('removed');
  expect(asked).toEqual([0]);
});

test('a server that is down behind a proxy is asked for again within 2 s', async () => {
  const connection = connectTo(() => new Response('<h1>Bad Gateway</h1>', { status: 502 }));
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(connection.snapshot()).toMatchObject({ status: 'connecting', failure: 'offline' });
  expect(asked.at(-1)).toBeGreaterThanOrEqual(MINUTE - 2_000);
});
