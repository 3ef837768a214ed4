import type { Faction, Power, RoleId } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { LineDrawing } from '../../../ui/Icon.tsx';

const strokes: Record<Faction | RoleId | Power, string> = {
  official: 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 8v7',
  syndicate: 'M12 20L2 9c5-6 15-6 20 0zM12 20L9 6M12 20l3-14',
  mole: 'M2 8c4-2 7 0 10 1 3-1 6-3 10-1 0 6-2 9-5 9-2 0-3-2-5-2s-3 2-5 2c-3 0-5-3-5-9zM6.5 11.5l2 1M17.5 11.5l-2 1',
  turncoat: 'M3 8h17l-5-5M21 16H4l5 5',
  undercover:
    'M2 11h20M6 11l2-7h8l2 7M7.5 15a2.5 2.5 0 1 0 .1 0M16.5 15a2.5 2.5 0 1 0 .1 0M10 17h4',
  kin: 'M8.5 6a6 6 0 1 0 .1 0M15.5 6a6 6 0 1 0 .1 0',
  boss: 'M8 2h8l-2 5 3 11-5 4-5-4 3-11zM10 7h4',
  veteran: 'M4 8l8-5 8 5M4 14.5l8-5 8 5M4 21l8-5 8 5',
  driver: 'M12 2.5a9.5 9.5 0 1 0 .1 0M3 11h18M12 12v9M8 11l4 4 4-4',
  rookie: 'M12 22V12C12 7 8 5 3 5c0 5 3 8 9 8M12 11c0-5 4-8 9-8 0 5-3 8-9 8',
  twoGuns: 'M21 4H6l-2 7h4l1-3h12zM21 14H6l-2 7h4l1-3h12z',
  stare: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .1 0',
  dossier: 'M3 20V4h6l3 3h9v13zM8 12h8M8 16h5',
  vest: 'M6 3h3c0 5 6 5 6 0h3c0 4 1 6 3 8v10H3V11c2-2 3-4 3-8zM12 8v13',
};

/** The sign of a faction, a Role or a Power. */
export function Glyph({ of }: { readonly of: keyof typeof strokes }): ReactNode {
  return <LineDrawing className="jiangju-glyph" path={strokes[of]} weight={2.4} />;
}
