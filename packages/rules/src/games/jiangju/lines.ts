import type { JiangjuView } from './types.ts';

const always = ['notMole', 'moleTo', 'trustTo', 'lowerGunTo', 'gunsDown'] as const;
const ofTeams = ['amOfficial', 'amSyndicate'] as const;
export type JiangjuLine = (typeof always | typeof ofTeams)[number];

/** Fast mode has no teams to claim. */
export function lines({ settings }: JiangjuView): readonly JiangjuLine[] {
  return settings.mode === 'fast' ? always : [...ofTeams, ...always];
}
