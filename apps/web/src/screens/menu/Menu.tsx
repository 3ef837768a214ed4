import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { goTo, hrefOf } from '../../routes.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LanguagePicker } from '../../ui/LanguagePicker.tsx';
import { useFaceUp } from '../../ui/Secret.tsx';
import { useAudiencePrefetch } from '../audience/lazy.tsx';
import { SoundOptions } from '../audio/SoundOptions.tsx';
import { Players, Refills } from '../host/Players.tsx';
import { TakeControl } from '../host/Requests.tsx';
import { Invite } from '../invite/Invite.tsx';
import { shownCode } from '../invite/shown-code.ts';
import { WatchInvite } from '../invite/WatchInvite.tsx';
import { useGuidance } from '../learn/guidance.ts';
import { Rename } from '../name/Rename.tsx';
import { Rules } from '../rules/Rules.tsx';
import { TempoSettings } from '../settings/Settings.tsx';
import { StageSwitch } from './StageSwitch.tsx';
import { Streaming } from './Streaming.tsx';
import './menu.css';

/** The button that opens everything which is not play: the rules, the players, the way out. */
export function Menu({ children }: { readonly children?: ReactNode }): ReactNode {
  const { table, identity } = useTable();
  const [open, setOpen] = useState<'menu' | 'rules' | null>(null);
  const [guided, setGuided] = useGuidance();
  useAudiencePrefetch();
  const close = (): void => setOpen(null);
  return (
    <>
      <Button
        className="icon-button rules-button"
        aria-label={t('menu.rules')}
        onClick={() => setOpen('rules')}
      >
        <Icon name="query" />
      </Button>
      <Button className="icon-button" aria-label={t('menu.open')} onClick={() => setOpen('menu')}>
        <Icon name="menu" />
      </Button>
      {open === 'rules' && (
        <Dialog title={t('rules.title', { game: gameWord(table.game, 'name') })} onClose={close}>
          <Rules game={table.game} />
        </Dialog>
      )}
      {open === 'menu' && (
        <Dialog title={t('menu.title', { code: shownCode(table) })} onClose={close}>
          <LanguagePicker />
          {children}
          {identity.host && <Refills />}
          {(identity.player !== null || (identity.host && table.codeHidden)) && (
            <Invite canReveal />
          )}
          {identity.player !== null && !identity.host && <WatchInvite canShare />}
          <Button className="rules-in-menu" onClick={() => setOpen('rules')}>
            {t('menu.rules')}
          </Button>
          <SoundOptions />
          <StageSwitch />
          <Switch label={t('lesson.guidance')} on={guided} onChange={setGuided} />
          {identity.host && <HostOptions />}
          {identity.player !== null && <PlayerOptions />}
        </Dialog>
      )}
    </>
  );
}

function HostOptions(): ReactNode {
  const { table, send } = useTable();
  return (
    <>
      <Players />
      <Switch
        label={t('host.lock')}
        on={table.locked}
        onChange={(locked) => void send({ type: 'lock', locked })}
      />
      <Streaming />
      {table.match && !table.match.winners && (
        <>
          <div className="settings">
            <TempoSettings />
          </div>
          <ConfirmButton
            sure={t('host.endMatchSure')}
            onConfirm={() => void send({ type: 'endMatch', turn: table.turn })}
          >
            {t('host.endMatch')}
          </ConfirmButton>
        </>
      )}
    </>
  );
}

function PlayerOptions(): ReactNode {
  const { table, send } = useTable();
  const [faceUp, setFaceUp] = useFaceUp();

  async function leave(): Promise<void> {
    if ((await send({ type: 'leave' })).ok) goTo({ page: 'home' });
  }

  return (
    <>
      <TakeControl />
      <Switch label={t('secret.faceUp')} on={faceUp} onChange={setFaceUp} />
      <Rename />
      <div className="button-row">
        <a
          className="button"
          href={hrefOf({ page: 'narrator', code: table.code })}
          target="_blank"
          rel="noreferrer"
        >
          {t('menu.bigScreen')}
        </a>
        <ConfirmButton sure={t('menu.leaveSure')} onConfirm={() => void leave()}>
          {t('menu.leave')}
        </ConfirmButton>
      </div>
    </>
  );
}
