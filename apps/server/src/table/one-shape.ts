import type { TableRecord } from './record.ts';

/**
 * An equal record, as V8 reads it fastest. On Node 20 a copy made by a spread has a hidden shape
 * that depends on where it was made, and every move reads its table's record many times.
 */
export function inOneShape(record: TableRecord): TableRecord {
  return Object.assign({}, record, {
    players: record.players.map(copyOf),
    match: record.match && copyOf(record.match),
    evening: copyOf(record.evening),
  });
}

function copyOf<Fields extends object>(fields: Fields): Fields {
  return Object.assign({}, fields);
}
