import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/audience.ts';
import { isolate } from '../../locales/catalogue.ts';
import { refusalText } from '../../locales/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { InlineForm, TextField } from '../../ui/Fields.tsx';
import { useViewerSearch } from './useViewerSearch.ts';
import { ViewerRow } from './ViewerRow.tsx';
import { nameOf } from './ViewerTag.tsx';
import '../host/host.css';

const LONGEST_SEARCH = 64;

/** The host's list of viewers, and the way to give one of them a seat. */
export function Viewers(): ReactNode {
  const [search, setSearch] = useState('');
  const { found, refresh, amend } = useViewerSearch(search);
  return (
    <>
      <SeatAViewer />
      <InlineForm onSubmit={refresh}>
        <TextField
          label={t('host.find')}
          error={null}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          maxLength={LONGEST_SEARCH}
          autoComplete="off"
          enterKeyHint="search"
        />
        <Button type="submit">{t('host.refresh')}</Button>
      </InlineForm>
      {found && (
        <p className="muted" role="status">
          {t(found.length > 0 ? 'host.order' : search ? 'host.notFound' : 'empty')}
        </p>
      )}
      {found && found.length > 0 && (
        <ul className="players" aria-label={t('host.viewers')}>
          {found.map((viewer) => (
            <ViewerRow key={viewer.id} viewer={viewer} onChange={(to) => amend(viewer.id, to)} />
          ))}
        </ul>
      )}
    </>
  );
}

function SeatAViewer(): ReactNode {
  const { connection } = useTable();
  const [news, setNews] = useState<string | null>(null);

  async function seat(viewer: 'top' | 'random'): Promise<void> {
    const reply = await connection.send({ type: 'seatViewer', viewer });
    if (!reply.ok) {
      const { reason } = reply;
      return setNews(reason === 'noSuchPlayer' ? t('host.nobodyToSeat') : refusalText(reason));
    }
    const [seated] = reply.viewers ?? [];
    // A name that has yet to be approved does not go to the table.
    const shown = seated?.isPending ? { ...seated, name: null } : seated;
    if (shown) setNews(t('host.seated', { name: isolate(nameOf(shown)) }));
  }

  return (
    <>
      <div className="seat-a-viewer">
        <Button onClick={() => void seat('top')}>{t('host.seatTop')}</Button>
        <Button onClick={() => void seat('random')}>{t('host.seatRandom')}</Button>
      </div>
      <p className="muted" role="status">
        {news ?? t('host.seatAbout')}
      </p>
    </>
  );
}
