import { MAX_LAG_ALLOWANCE_MS } from '@standoff/protocol';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** Each is far above real use, and `--limit name=value` changes it. docs/hosting.md explains them. */
export const defaultLimits = {
  rooms: 10_000,
  roomsPerAddress: 200,
  requestsPerMinute: 6_000,
  wrongCodesPerTenMinutes: 200,
  bodyBytes: 4_096,

  spectators: 250,
  viewers: 2_000,
  connectionsPerSeat: 8,
  messageBytes: 16_384,
  messagesPerSecond: 30,
  unreadBytes: 262_144,
  heartbeatMs: 5_000,

  lagAllowanceMs: MAX_LAG_ALLOWANCE_MS,
  logEntries: 20_000,
  unusedTableMs: 30 * MINUTE,
  emptyTableMs: 6 * HOUR,
  idleTableMs: 24 * HOUR,
  storedTableMs: 72 * HOUR,
  replayMs: 30 * 24 * HOUR,
};

export type Limits = Readonly<typeof defaultLimits>;
