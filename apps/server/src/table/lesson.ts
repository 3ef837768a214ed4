import { type Decision, refused, type Standing } from './decision.ts';
import type { Player } from './record.ts';

/** Whether this player has yet to read the lesson of a match in which nothing has happened. */
export function isLearning({ record, play }: Standing, player: Player): boolean {
  return play?.hasBegun === false && record.match?.learners.includes(player.id) === true;
}

export function ready({ record }: Standing, player: Player): Decision {
  if (!record.match) return refused('noMatch');
  const learners = record.match.learners.filter((id) => id !== player.id);
  return { record: { ...record, match: { ...record.match, learners } } };
}
