import type { Epitaph as Words } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import './epitaph.css';

/** Someone's last words, on their headstone. */
export function Epitaph({ look, name, text }: Omit<Words, 'id' | 'player'>): ReactNode {
  return (
    <span className="epitaph">
      <Portrait look={look} mood="down" />
      <bdi className="epitaph-text">{text}</bdi> <bdi className="epitaph-name">{name}</bdi>
    </span>
  );
}
