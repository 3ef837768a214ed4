import type { ReactNode } from 'react';
import { Wearing } from './puppet/costume.ts';
import { stetson } from './puppet/hats.tsx';
import { Puppet } from './puppet/Puppet.tsx';

const costume = { hat: stetson };

/** Two of the cast with their guns on each other, for a poster. */
export function Rivals(): ReactNode {
  return (
    <Wearing value={costume}>
      <Puppet look={0} mood="glaring" gaze={0} guns={[{ side: 1, degrees: 0 }]} />
      <Puppet look={1} mood="sweating" gaze={180} guns={[{ side: -1, degrees: 180 }]} />
    </Wearing>
  );
}
