import type { PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { t } from '../../locales/evening.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import type { Mood } from '../../ui/puppet/Expression.tsx';
import { Menu } from '../menu/Menu.tsx';
import { Talk } from '../talk/Talk.tsx';
import { PoorConnection } from './PoorConnection.tsx';
import './phone-header.css';

interface Props {
  /** A watcher has no name. */
  readonly me: PlayerView | undefined;
  readonly mood?: Mood | undefined;
  readonly children: ReactNode;
  /** Shown at the top of the menu. */
  readonly menu?: ReactNode;
  readonly lines?: ((close: () => void) => ReactNode) | undefined;
}

export function PhoneHeader({ me, mood, children, menu, lines }: Props): ReactNode {
  return (
    <header className="phone-header">
      <h1>{me ? <NameTag look={me.look} name={me.name} mood={mood} /> : t('predict.watching')}</h1>
      <PoorConnection />
      {children}
      {me && <Talk lines={lines} />}
      <Menu>{menu}</Menu>
    </header>
  );
}
