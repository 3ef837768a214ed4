import type { PlayerView, TableView } from '@standoff/protocol';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';

export function winsOf({ id }: PlayerView, table: TableView): string | undefined {
  const count = table.evening.tally.find(({ player }) => player === id)?.wins;
  return count ? evening('awards.champion.why', { count }) : undefined;
}

export function noteOn({ present, sittingOut, upNext }: PlayerView): string | undefined {
  if (!present) return t('seat.away');
  if (sittingOut) return t('seat.sittingOut');
  return upNext ? undefined : t('seat.waiting');
}

export function headCountText({ players }: TableView): string {
  return players.length === 0 ? t('lobby.empty') : t('lobby.count', { count: players.length });
}

const alphabet = new Intl.Collator(undefined, { numeric: true });

export function byName(a: PlayerView, b: PlayerView): number {
  return alphabet.compare(a.name, b.name);
}
