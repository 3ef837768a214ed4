import type { ViewerIdentity } from '@standoff/protocol';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/audience.ts';
import { t as common } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, LineDrawing } from '../../ui/Icon.tsx';
import { LanguagePicker } from '../../ui/LanguagePicker.tsx';
import { ViewerTag } from '../audience/ViewerTag.tsx';
import { WatchInvite } from '../invite/WatchInvite.tsx';
import { Rules } from '../rules/Rules.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { ProfileButton } from './Profile.tsx';
import '../header/phone-header.css';
import '../menu/menu.css';

const CUP = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4.5 6M17 6h4q0 6-4.5 6M12 15v5M8 20h8';

interface Props {
  readonly me: ViewerIdentity;
  readonly children: ReactNode;
}

/** Who this viewer is, and the way to their name, the leaderboard and the rules. */
export function ViewerHeader({ me, children }: Props): ReactNode {
  const { game } = useTable().table;
  const [open, setOpen] = useState<'leaderboard' | 'menu' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <header className="phone-header viewer-header">
      <h1 className="unseen">{t('watching', { game: gameWord(game, 'name') })}</h1>
      <ProfileButton me={me} className="viewer-self">
        <ViewerTag viewer={me} />
        <span className="unseen">{t('profile.title')}</span>
      </ProfileButton>
      {children}
      <Button
        className="icon-button"
        aria-label={t('board.title')}
        onClick={() => setOpen('leaderboard')}
      >
        <LineDrawing className="icon" path={CUP} weight={2.2} />
      </Button>
      <Button
        className="icon-button"
        aria-label={common('menu.open')}
        onClick={() => setOpen('menu')}
      >
        <Icon name="menu" />
      </Button>
      {open === 'leaderboard' && (
        <Dialog title={t('board.title')} onClose={close}>
          <Leaderboard me={me} />
        </Dialog>
      )}
      {open === 'menu' && (
        <Dialog title={common('menu.open')} onClose={close}>
          <LanguagePicker />
          <WatchInvite canShare />
          <h2>{common('rules.title', { game: gameWord(game, 'name') })}</h2>
          <Rules game={game} />
        </Dialog>
      )}
    </header>
  );
}
