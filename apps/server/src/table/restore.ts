import { InputError, NEVER, parseInput, rulesAt } from '@standoff/rules';
import type { StoredTable } from '../store/store.ts';
import { gameOf, replayLog } from './match/live-match.ts';
import { restartedPacing, runningPacing } from './match/pacing.ts';
import { rememberedSetup, withSetup } from './match/setup.ts';
import { logLine, tableRecord } from './record.ts';
import { NO_PARTY_TIMER, type State, type StoredState, unfinishedMatch } from './state.ts';

/** More than any match has, so that the table's turn does not go back when a match is lost. */
const TURNS_OF_A_LOST_MATCH = 1_000_000;

/** Throws if the table is damaged. The error quotes nothing from it, so it is safe to log. */
export function restore(stored: StoredTable): StoredState {
  const saved = parseInput(tableRecord, parseJson(stored.record, 'record'), 'record');
  if (saved.code !== stored.code) throw new InputError('record.code: belongs to another table');
  const setup = rememberedSetup(saved, saved.game);
  if ('reason' in setup) throw new InputError('record.game: not one that this server has');
  // An owner had no way to object while the server was down, so a claim needs approving again.
  const players = saved.players.map((player) => ({ ...player, movesAt: null }));
  const record = withSetup({ ...saved, players }, setup);
  if (!record.match) return { record, live: null };

  if (!rulesAt(gameOf(record.game), record.match.version)) {
    // A newer release began this match. It cannot go on here, but the group can.
    const baseTurn = record.baseTurn + TURNS_OF_A_LOST_MATCH;
    return { record: { ...record, match: null, baseTurn }, live: null };
  }
  const log = Array.from(stored.log, (line, index) =>
    parseInput(logLine, parseJson(line, `log.${index}`), `log.${index}`),
  );
  return { record, live: replayLog(record, record.match, log) };
}

/** A table that opens with a match under way has come through a restart. */
export function openingState(stored: StoredState, now: number): State {
  const matchTime = stored.live?.match.now ?? 0;
  return {
    ...stored,
    clients: [],
    arrivals: 0,
    pacing: unfinishedMatch(stored) ? restartedPacing(matchTime) : runningPacing(now - matchTime),
    host: { status: 'here', awaySince: NEVER, changesAt: NEVER },
    talk: { restedAt: {}, reactions: null, nextBatchAt: 0 },
    partyTimer: NO_PARTY_TIMER,
    controlsPassAt: NEVER,
    isPublic: false,
    retryAt: NEVER,
    usedAt: now,
    emptySince: NEVER,
  };
}

function parseJson(text: string | undefined, path: string): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    throw new InputError(`${path}: missing, or not JSON`);
  }
}
