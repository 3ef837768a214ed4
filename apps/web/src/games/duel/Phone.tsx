import type { DuelGame } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { PhoneProps } from '../screens.ts';
import { DuelPhone } from './parts/DuelPhone.tsx';
import { TournamentPhone } from './parts/tournament/TournamentPhone.tsx';

export function Phone({ view, ...rest }: PhoneProps<DuelGame>): ReactNode {
  return 'ties' in view ? (
    <TournamentPhone view={view} {...rest} />
  ) : (
    <DuelPhone view={view} {...rest} />
  );
}
