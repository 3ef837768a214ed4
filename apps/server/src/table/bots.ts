import type { Command } from '@standoff/protocol';
import { at } from '@standoff/rules';
import type { CommonLevel } from '@standoff/rules/bots';
import { type Decision, refused, type Situation } from './decision.ts';
import { cleanName } from './names.ts';
import { botOf } from './play.ts';
import type { TableRecord } from './record.ts';
import { admit, refill } from './seats.ts';

/** No token hashes to this, so no connection can play a bot's seat or see its secrets. */
const BOT_KEY = 'bot';
const USUAL_LEVEL: CommonLevel = 'normal';

export function addBot(situation: Situation, command: Command & { type: 'addBot' }): Decision {
  const { level, seat } = command;
  if (!botOf(situation.record.game).levels.includes(level)) return refused('noSuchLevel');
  const name = cleanName(command.name);
  if (name === null) return refused('blankName');
  const admitted = admit(situation.record, { name, key: BOT_KEY, bot: level });
  if ('refused' in admitted || seat === undefined) return admitted;
  const { record } = admitted;
  return refill({ ...situation, record }, seat, at(record.players, record.players.length - 1));
}

/** A level that only the last game had gives way to the usual one. */
export function withLevelsFor(record: TableRecord): TableRecord {
  const { levels } = botOf(record.game);
  const players = record.players.map((player) =>
    player.bot === null || levels.includes(player.bot) ? player : { ...player, bot: USUAL_LEVEL },
  );
  return { ...record, players };
}
