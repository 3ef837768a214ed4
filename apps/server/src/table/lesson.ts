import { type Decision, refused, type Standing } from './decision.ts';
import type { Player } from './record.ts';

/** Whether the match waits for this player. Once it has begun it waits for nobody. */
export function isLearning({ record, play }: Standing, player: Player): boolean {
  return play?.logLength === 0 && record.match?.learners.includes(player.id) === true;
}

export function ready({ record }: Standing, player: Player): Decision {
  if (!record.match) return refused('noMatch');
  const learners = record.match.learners.filter((id) => id !== player.id);
  return { record: { ...record, match: { ...record.match, learners } } };
}
