import type { ReactNode } from 'react';
import { Sunset } from '../../ui/Sunset.tsx';
import './defaults.css';

export function Backdrop(): ReactNode {
  return (
    <div className="backdrop plain-backdrop">
      <Sunset />
    </div>
  );
}
