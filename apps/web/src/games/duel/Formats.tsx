import type { DuelGame } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { PhoneProps, StageProps } from '../screens.ts';
import { KnockoutPhone } from './knockout/KnockoutPhone.tsx';
import { Town } from './knockout/Town.tsx';
import { Phone } from './Phone.tsx';
import { Street } from './Street.tsx';

export function StageOfFormat({ view, cast }: StageProps<DuelGame>): ReactNode {
  return 'ties' in view ? <Town view={view} cast={cast} /> : <Street view={view} cast={cast} />;
}

export function PhoneOfFormat({ view, ...rest }: PhoneProps<DuelGame>): ReactNode {
  return 'ties' in view ? <KnockoutPhone view={view} {...rest} /> : <Phone view={view} {...rest} />;
}
