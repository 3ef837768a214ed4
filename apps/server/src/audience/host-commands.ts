import { randomInt } from 'node:crypto';
import { type AudienceCommand, closeCodes, type Reply } from '@standoff/protocol';
import { refuse } from '../table/change.ts';
import { playerWithKey, type State } from '../table/state.ts';
import type { Table } from '../table/table.ts';
import type { Crowd } from './crowd.ts';
import { carryPoints } from './influence.ts';
import type { Viewer } from './roster.ts';
import { entryOf, isPending, shownName } from './views.ts';

const MOST_FOUND = 30;

/** What a host may do about viewers. The sender is known to be one. */
export async function manageViewers(
  table: Table,
  crowd: Crowd,
  command: Exclude<AudienceCommand, { type: 'setAudience' }>,
): Promise<Reply> {
  const { roster } = crowd;
  if (command.type === 'findViewers') {
    const found = search(table.state, crowd, command.search).slice(0, MOST_FOUND);
    return { ok: true, viewers: found.map((viewer) => entryOf(table.state, crowd, viewer)) };
  }
  if (command.type === 'seatViewer') return await seat(table, crowd, command.viewer);

  const viewer = roster.all().find(({ record }) => record.id === command.viewer);
  if (!viewer) return refuse('noSuchPlayer');
  switch (command.type) {
    case 'muteViewer':
      await roster.update([[viewer, { muted: command.muted }]]);
      break;
    case 'approveViewer':
      if (command.name !== viewer.record.name) return refuse('stale', 'name');
      await roster.update([[viewer, { approved: true }]]);
      break;
    case 'removeViewer':
      await roster.update([[viewer, { removed: command.removed }]]);
      if (!command.removed) break;
      crowd.withdraw(viewer);
      roster.sendAway(viewer, closeCodes.viewerRemoved);
  }
  return { ok: true };
}

/** A match by id comes first, then names that wait for approval, then the noisiest, then those with most points. */
function search(state: State, { roster }: Crowd, typed: string): Viewer[] {
  const text = typed.trim().toLowerCase();
  const id = Number(text.replace('#', ''));
  const hasId = ({ record }: Viewer): number => Number(record.id === id);
  const waits = (viewer: Viewer): number => Number(isPending(state, viewer));
  return roster
    .all()
    .filter((viewer) => hasId(viewer) || (viewer.record.name ?? '').toLowerCase().includes(text))
    .sort(
      (a, b) =>
        hasId(b) - hasId(a) ||
        waits(b) - waits(a) ||
        b.reactions - a.reactions ||
        roster.pointsOf(b) - roster.pointsOf(a),
    );
}

async function seat(table: Table, crowd: Crowd, which: 'top' | 'random' | number): Promise<Reply> {
  const viewer = pick(table.state, crowd, which);
  if (!viewer) return refuse('noSuchPlayer');
  const { id, look, head } = viewer.record;
  const name = shownName(table.state, viewer) ?? `#${id}`;
  const reply = await table.hearAudience({ type: 'seatViewer', key: viewer.key, name, look, head });
  if (!reply.ok) return reply;
  await carryPoints(table, crowd);
  return { ok: true, viewers: [entryOf(table.state, crowd, viewer)] };
}

function pick(
  { record }: State,
  { roster }: Crowd,
  which: 'top' | 'random' | number,
): Viewer | undefined {
  const eligible = [...roster.present].filter(
    (viewer) => !viewer.record.muted && !playerWithKey(record, viewer.key),
  );
  if (eligible.length === 0) return undefined;
  if (which === 'random') return eligible[randomInt(eligible.length)];
  if (which !== 'top') return eligible.find((viewer) => viewer.record.id === which);
  return eligible.sort(
    (a, b) => roster.pointsOf(b) - roster.pointsOf(a) || a.record.id - b.record.id,
  )[0];
}
