import { type Proof, seatsWhere } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { replayUrl } from '../../connection/api.ts';
import { contributedTo } from '../../connection/contributions.ts';
import { currentLanguage } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import { languages } from '../../locales/languages.ts';
import { t } from '../../locales/replay.ts';
import { hrefOf } from '../../routes.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { useTheme } from '../../theme/theme.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LanguagePicker } from '../../ui/LanguagePicker.tsx';
import type { Replay } from './open.ts';
import './about.css';

interface Props {
  readonly replay: Replay;
}

/** How long the link lasts, the file, and what the check of the deal proves. */
export function About({ replay }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [hasSound, setSound] = useSwitch('sound');
  const [hasMusic, setMusic] = useSwitch('sound.music');
  const theme = useTheme();
  const { proof } = replay.saved;
  const ownPart = ownPartIn(proof);
  const isDoubtful = ownPart === 'missing';
  const givers = seatsWhere(proof.contributions, (contribution) => contribution !== null);
  return (
    <div className="replay-about">
      <Download replay={replay} />
      <Button tone={isDoubtful ? 'danger' : 'plain'} onClick={() => setOpen(true)}>
        <Icon name={isDoubtful ? 'query' : 'tick'} />
        {t(isDoubtful ? 'proof.doubtful' : 'proof.checked')}
      </Button>
      {isOpen && (
        <Dialog title={t('about.title')} onClose={() => setOpen(false)}>
          <p>{datesOf(replay)}</p>
          <div className="replay-links">
            <a className="button" href={hrefOf({ page: 'replay', theme })}>
              {t('file.title')}
            </a>
            <a className="button" href={hrefOf({ page: 'home' })}>
              {common('home.link')}
            </a>
          </div>
          <Switch label={common('sound.on')} on={hasSound} onChange={setSound} />
          {hasSound && <Switch label={common('sound.music')} on={hasMusic} onChange={setMusic} />}
          <h3>{t('proof.title')}</h3>
          <p>
            {t('proof.passed')}{' '}
            {givers.length > 0
              ? t('proof.mixed', { names: replay.everyone.names(givers) })
              : t('proof.unmixed')}
          </p>
          <p className="replay-own-part" data-part={ownPart}>
            {t(`proof.own.${ownPart}`)}
          </p>
          <h3>{t('proof.limitsTitle')}</h3>
          <p>{t('proof.limits')}</p>
          <p className="muted">
            {t('proof.commitment')} <code>{proof.commitment}</code>
          </p>
          <p className="muted replay-keys">{t('about.keys')}</p>
          <LanguagePicker />
        </Dialog>
      )}
    </div>
  );
}

/** When the match was played, and until when its link lasts. */
export function datesOf({ saved, link }: Replay): string {
  const played = t('about.played', { date: dateText(saved.endedAt) });
  if (!link?.expiresAt) return played;
  return `${played} ${t('about.lasts', { date: dateText(link.expiresAt) })}`;
}

/** Nothing, for a match that came from a file. */
function Download({ replay: { saved, link } }: Props): ReactNode {
  if (!link) return null;
  const minute = new Date(saved.endedAt).toISOString().slice(0, 16).replace(/[T:]/g, '-');
  return (
    <a
      className="button"
      aria-label={t('download')}
      href={replayUrl(link.id)}
      download={`standoff-${saved.game}-${minute}.json`}
    >
      <Icon name="download" />
      <span>{t('download')}</span>
    </a>
  );
}

type OwnPart = 'unknown' | 'present' | 'unused' | 'missing';

/** Only a device that saw the commitment before the match can vouch that it came first. */
function ownPartIn({ commitment, contributions }: Proof): OwnPart {
  const own = contributedTo(commitment);
  if (own === undefined) return 'unknown';
  if (contributions.includes(own.randomness)) return 'present';
  return own.isOwed ? 'missing' : 'unused';
}

function dateText(time: number): string {
  const { tag } = languages[currentLanguage()];
  return new Date(time).toLocaleString(tag, { dateStyle: 'long', timeStyle: 'short' });
}
