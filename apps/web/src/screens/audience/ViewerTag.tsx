import type { Leader } from '@standoff/protocol';
import { at } from '@standoff/rules';
import type { ReactNode } from 'react';
import { t } from '../../locales/audience.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { animalNames } from '../../ui/puppet/animals.tsx';

type Viewer = Pick<Leader, 'id' | 'name' | 'look' | 'head'>;

/** Someone with no name to show goes by their number, which the host can search for. */
export function nameOf({ id, name }: Viewer): string {
  return name ?? t('unnamed', { id });
}

export function ViewerTag({ viewer }: { readonly viewer: Viewer }): ReactNode {
  return <NameTag look={viewer.look} animal={at(animalNames, viewer.head)} name={nameOf(viewer)} />;
}
