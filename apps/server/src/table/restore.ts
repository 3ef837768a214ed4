import { InputError, isRefusal, parseInput } from '@standoff/rules';
import type { StoredTable } from '../store/store.ts';
import type { Standing } from './decision.ts';
import { rememberedSetup, withSetup } from './lobby.ts';
import { beginPlay, gameOf, type Play, stepPlay } from './play.ts';
import {
  type LogLine,
  lineupOf,
  logLine,
  type MatchRecord,
  type TableRecord,
  tableRecord,
} from './record.ts';

/** More than any match has, so that the table's turn does not go back when a match is lost. */
const TURNS_OF_A_LOST_MATCH = 1_000_000;

/** Throws if the table is damaged. The error quotes nothing from it, so it is safe to log. */
export function restore(stored: StoredTable): Standing {
  const saved = parseInput(tableRecord, parseJson(stored.record, 'record'), 'record');
  if (saved.code !== stored.code) throw new InputError('record.code: belongs to another table');
  const setup = rememberedSetup(saved, saved.game);
  if ('refused' in setup) throw new InputError('record.game: not one that this server has');
  const record = withSetup(saved, setup);
  if (!record.match) return { record, play: null };

  if (record.match.version !== gameOf(record.game).version) {
    // The rules changed in an upgrade. The match cannot go on, but the group can.
    const baseTurn = record.baseTurn + TURNS_OF_A_LOST_MATCH;
    return { record: { ...record, match: null, baseTurn }, play: null };
  }
  return { record, play: restorePlay(record, record.match, readLog(stored)) };
}

function readLog({ log }: StoredTable): LogLine[] {
  return Array.from(log, (line, index) =>
    parseInput(logLine, parseJson(line, `log.${index}`), `log.${index}`),
  );
}

export function restorePlay(
  record: TableRecord,
  match: MatchRecord,
  log: readonly LogLine[],
): Play {
  const begun = beginPlay(gameOf(record.game), match.header, lineupOf(record)).play;
  return log.reduce((play, line, index) => {
    const step = stepPlay(play, line);
    if (isRefusal(step)) throw new InputError(`log.${index}: refused (${step.refused})`);
    return step.play;
  }, begun);
}

function parseJson(text: string | undefined, path: string): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    throw new InputError(`${path}: missing, or not JSON`);
  }
}
