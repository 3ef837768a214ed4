import { type ReactNode, useEffect } from 'react';
import { findRoom } from '../../connection/api.ts';
import { forgetTable, ownTables, useOwnTables, wayBackTo } from '../../connection/own-tables.ts';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { shownCode } from '../invite/shown-code.ts';

const MOST_SHOWN = 3;

/** The way back to the tables that this device sits at or hosts. */
export function OwnTables(): ReactNode {
  const tables = useOwnTables().slice(0, MOST_SHOWN);

  useEffect(() => {
    for (const { code } of ownTables()) {
      void findRoom(code).then((answer) => {
        if ('error' in answer && answer.error === 'notFound') forgetTable(code);
      });
    }
  }, []);

  if (tables.length === 0) return null;
  return (
    <nav className="home-tables" aria-label={t('home.yourTables')}>
      {tables.map((table, index) => (
        <a
          key={table.code}
          className="button"
          data-tone={index === 0 ? 'main' : 'plain'}
          href={hrefOf(wayBackTo(table))}
        >
          {t(table.sits ? 'home.backToSeat' : 'home.backToControls', { code: shownCode(table) })}{' '}
          <small>{gameWord(table.game, 'name')}</small>
        </a>
      ))}
    </nav>
  );
}
