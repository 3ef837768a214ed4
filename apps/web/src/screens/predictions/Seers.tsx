import type { MatchView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate, listOf } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/evening.ts';
import './predictions.css';

const MOST_NAMED = 2;

/** The stage's credit to those whose last prediction came true. */
export function Seers({ match: { seers } }: { readonly match: MatchView }): ReactNode {
  const { players } = useTable().table;
  const named = players.filter(({ id }) => seers.players.includes(id)).slice(0, MOST_NAMED);
  const others = seers.players.length + seers.others - named.length;
  const arePlayers = seers.players.length > named.length;
  const rest = arePlayers
    ? common('crowd.more', { number: others })
    : t('predict.watchers', { count: others });
  const names = [...named.map(({ name }) => isolate(name)), ...(others > 0 ? [rest] : [])];
  if (names.length === 0) return null;
  return <div className="gallery-note seers">{t('predict.seers', { names: listOf(names) })}</div>;
}
