import type { TallyRow } from '@standoff/protocol';
import type { CSSProperties, ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/evening.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import { Requests } from '../host/Requests.tsx';
import { BestLastWords, VoteButton } from '../last-words/BestLastWords.tsx';
import { Gallery } from '../talk/Gallery.tsx';
import { awardsOf } from './awards.ts';
import { Tonight } from './Tonight.tsx';
import './evening.css';

const MOST_HOLDERS_SHOWN = 8;

interface Props {
  /** A party's winner, who takes the place of the one with most wins. */
  readonly champion?: ReactNode;
  readonly menu?: ReactNode;
}

/** The end of the evening, in place of the lobby. */
export function Awards({ champion, menu }: Props): ReactNode {
  const { table, identity, send } = useTable();
  const { tally, matches } = table.evening;
  const awards = awardsOf(tally).filter(({ id }) => !champion || id !== 'champion');
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and holds nothing else to focus */}
      <section className="awards" aria-label={t('awards.title')} tabIndex={0}>
        <h2>{t('awards.title')}</h2>
        {champion}
        <ul>
          {awards.map(({ id, count, holders }, order) => (
            <li key={id} data-award={id} style={{ '--order': order } as CSSProperties}>
              <h3>{t(`awards.${id}.name`)}</h3>
              <Holders holders={holders} />
              <p>{t(`awards.${id}.why`, { count })}</p>
            </li>
          ))}
          <BestLastWords />
        </ul>
        <VoteButton />
      </section>
      <Gallery hasBubble={() => false} />
      <Requests />
      <footer className="bar">
        <p className="bar-line" role="status">
          {t('awards.played', { count: matches.at(-1)?.number ?? 0 })}
        </p>
        {identity.host && (
          <>
            <Button
              tone="main"
              className="bar-call"
              onClick={() => void send({ type: 'closeEvening', closed: false })}
            >
              {t('awards.playOn')}
            </Button>
            <ConfirmButton
              sure={t('awards.newSure')}
              onConfirm={() => void send({ type: 'newEvening' })}
            >
              {t('awards.new')}
            </ConfirmButton>
          </>
        )}
        <Tonight />
        {menu}
      </footer>
    </>
  );
}

/** If too many share an award to show them all, the reader is among those shown. */
function Holders({ holders }: { readonly holders: readonly TallyRow[] }): ReactNode {
  const { identity } = useTable();
  const shown = holders.filter(
    ({ player }, index) => index < MOST_HOLDERS_SHOWN || player === identity.player,
  );
  const number = holders.length - shown.length;
  return (
    <div>
      {shown.map((holder) => (
        <NameTag key={holder.player} {...holder} />
      ))}
      {number > 0 && <b>{common('crowd.andMore', { number })}</b>}
    </div>
  );
}
