import type { Standing } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { someNames } from '../../locales/names.ts';
import { t } from '../../locales/party.ts';
import { leads, Podium } from './Podium.tsx';
import { StandingsList } from './StandingsList.tsx';
import './champion.css';

const PLACES_ON_PODIUM = 5;

/** The party's winner and its final standings, which open the awards. */
export function Champion({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const { players } = useTable().table;
  const names = standings
    .filter((standing) => leads(standing, standings))
    .flatMap(({ player }) => players.filter(({ id }) => id === player))
    .map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <section className="champion">
      <h3>
        <span className="eyebrow">{t('champion')}</span> {someNames(names)}
      </h3>
      <Podium standings={standings.slice(0, PLACES_ON_PODIUM)} />
      <StandingsList standings={standings} />
    </section>
  );
}
