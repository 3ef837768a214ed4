import type { PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { NameTag } from '../../ui/Emblem.tsx';
import { Menu } from '../host/Menu.tsx';
import './phone-header.css';

interface Props {
  readonly me: PlayerView;
  readonly children: ReactNode;
  /** Shown at the top of the menu. */
  readonly menu?: ReactNode;
}

export function PhoneHeader({ me, children, menu }: Props): ReactNode {
  return (
    <header className="phone-header">
      <h1>
        <NameTag look={me.look} name={me.name} />
      </h1>
      {children}
      <Menu>{menu}</Menu>
    </header>
  );
}
